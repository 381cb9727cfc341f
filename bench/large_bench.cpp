// Games beyond the contest's size: the whole command on all cores, over five seeds.
#include <algorithm>
#include <chrono>

#include <benchmark/benchmark.h>
#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "baselines.hpp"
#include "kit/rules/choices.hpp"
#include "measure.hpp"
#include "support/games.hpp"

namespace bestplay::bench {
namespace {

using namespace testing_support;

constexpr int seeds = 5;

/// The runs of one benchmark.
class Runs {
 public:
  /// Returns the score.
  int add(const std::string& arguments, const std::string& input) {
    const Measured run = measure("bestplay solve --json --time-limit 10 " + arguments, input);
    const auto answer = nlohmann::json::parse(run.output);
    seconds_.push_back(run.seconds);
    peak_ = std::max(peak_, run.peak_megabytes);
    gap_ = std::max(gap_, 1 - answer["score"].get<double>() / answer["upper_bound"].get<double>());
    proved_ += answer["optimal"] == true ? 1 : 0;
    return answer["score"];
  }

  void report(benchmark::State& state, const std::vector<double>& speedups) const {
    state.counters["median_s"] = median(seconds_);
    state.counters["worst_s"] = std::ranges::max(seconds_);
    state.counters["peak_MB"] = peak_;
    state.counters["proved"] = proved_;
    state.counters["worst_gap_%"] = 100 * gap_;
    if (speedups.empty()) return;
    state.counters["speedup"] = median(speedups);
    state.counters["least_speedup"] = std::ranges::min(speedups);
  }

 private:
  std::vector<double> seconds_;
  double peak_ = 0;
  double gap_ = 0;
  int proved_ = 0;
};

void LargeYut(benchmark::State& state) {
  const int pieces = static_cast<int>(state.range(0));
  Runs runs;
  std::vector<double> speedups;
  for (int seed = 1; [[maybe_unused]] auto round : state) {
    Random random(seed++);
    const yut::Game game = random_yut(random, static_cast<int>(state.range(1)), pieces);
    const int score = runs.add(fmt::format("yut --pieces {}", pieces), as_input(game));
    if (pieces > 6) continue;  // The baseline would take many minutes.
    const double plain = seconds_for([&] {
      if (baseline::layered_hash_map(game) != score) state.SkipWithError("the baseline disagrees");
    });
    yut::solve(game);  // The first call also starts oneTBB.
    speedups.push_back(plain / seconds_for([&] { yut::solve(game); }));
  }
  runs.report(state, speedups);
}

/// From a sample of placements.
double ring_walk_seconds(const castle::Game& game, Random& random) {
  std::vector<std::vector<int>> sample(2000);
  for (std::vector<int>& archers : sample) {
    while (std::ssize(archers) < game.archers) {
      const int column = random.between(0, game.board.columns() - 1);
      if (std::ranges::count(archers, column) == 0) archers.push_back(column);
    }
  }
  return seconds_for([&] { baseline::ring_walk(game, sample); }) /
         static_cast<double>(sample.size()) * combination_count(game.board.columns(), game.archers);
}

void LargeCastle(benchmark::State& state) {
  const auto argument = [&](int index) { return static_cast<int>(state.range(index)); };
  Runs runs;
  std::vector<double> speedups;
  for (int seed = 1; [[maybe_unused]] auto round : state) {
    Random random(seed++);
    const castle::Game game = random_castle(random, argument(0), argument(1), argument(2),
                                            argument(4) / 100.0, argument(3));
    runs.add(fmt::format("castle --archers {}", game.archers), as_input(game));
    if (game.board.columns() > 30) continue;
    speedups.push_back(ring_walk_seconds(game, random) / seconds_for([&] { castle::solve(game); }));
  }
  runs.report(state, speedups);
}

/// A board with enemies only in its top rows.
castle::Game distant_castle(const benchmark::State& state) {
  const auto argument = [&](int index) { return static_cast<int>(state.range(index)); };
  Random random(1);
  castle::Game game = random_castle(random, argument(0), argument(1), argument(2),
                                    argument(5) / 1000.0, argument(3));
  for (int row = argument(4); row < game.board.rows(); ++row)
    std::ranges::fill(game.board.bits(row), 0);
  return game;
}

/// The library alone, to a proof.
void LongRangeCastle(benchmark::State& state) {
  const castle::Game game = distant_castle(state);
  for ([[maybe_unused]] auto round : state) {
    state.counters["proved"] =
        castle::solve(game, {.time_limit = std::chrono::seconds(10)}).optimal ? 1 : 0;
  }
}

/// How long after its time limit `solve` returns, at worst. It should be under half a second.
void CastleOvershoot(benchmark::State& state) {
  const castle::Game game = distant_castle(state);
  double worst = 0;
  for ([[maybe_unused]] auto round : state) {
    for (const Method method : {Method::fast, Method::plain}) {
      for (const double limit : {0.0, 0.3, 1.0}) {
        const Options options{.method = method, .time_limit = std::chrono::duration<double>(limit)};
        worst = std::max(worst, seconds_for([&] { castle::solve(game, options); }) - limit);
      }
    }
  }
  state.counters["worst_overshoot_s"] = worst;
}

BENCHMARK(LargeYut)
    ->ArgNames({"pieces", "rolls"})
    ->Args({4, 60})
    ->Args({6, 30})
    ->Args({8, 40})
    ->Args({10, 50})
    ->Args({12, 60})
    ->Args({16, 100})
    ->Iterations(seeds);
BENCHMARK(LargeCastle)
    ->ArgNames({"N", "M", "D", "archers", "percent"})
    ->ArgsProduct({{1000}, {1000, 10000}, {10}, {3}, {1, 3, 10, 50}})
    ->Args({10000, 1000, 10, 3, 3})
    ->Args({50, 30, 10, 8, 30})
    ->Args({200, 200, 5, 10, 10})
    ->Args({200, 200, 5, 20, 10})
    ->Iterations(seeds);
BENCHMARK(LongRangeCastle)
    ->ArgNames({"N", "M", "D", "archers", "top_rows", "per_mille"})
    ->Args({1000, 1000, 1000, 3, 10, 1000})
    ->Args({1000, 1000, 1000, 20, 10, 1000})
    ->Args({5000, 5000, 5000, 3, 10, 1000})
    ->Args({2000, 50, 2000, 3, 200, 1000})
    ->Unit(benchmark::kMillisecond)
    ->UseRealTime()
    ->Iterations(seeds);
BENCHMARK(CastleOvershoot)
    ->ArgNames({"N", "M", "D", "archers", "top_rows", "per_mille"})
    ->Args({20'000, 50, 20'000, 3, 2000, 1000})
    ->Args({100'000, 250, 1'000'000, 64, 100'000, 250})
    ->Args({100'000, 250, 1'000'000, 64, 100'000, 1000})
    ->Args({100'000, 250, 100'000, 3, 100, 500})
    ->Args({5000, 5000, 1'000'000, 64, 5000, 10})
    ->Args({250, 100'000, 1'000'000, 64, 100, 1})
    ->Args({250, 100'000, 40, 64, 250, 10})
    ->Iterations(1);

}  // namespace
}  // namespace bestplay::bench
