// How fast the search for the line goes. Through scripts/bench-beside, each figure is also given
// against an earlier commit's, and the two commands take turns.
#include <cstdlib>

#include <benchmark/benchmark.h>
#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "measure.hpp"
#include "support/shell.hpp"

namespace bestplay::bench {
namespace {

struct Searched {
  nlohmann::json report;
  double seconds;         ///< Of the whole check.
  double search_seconds;  ///< What the search added to that.
};

/// Checks a model solution after a change by sed.
Searched searched(const std::string& bestplay, const std::string& problem, const std::string& file,
                  const std::string& change) {
  const testing_support::Shell shell;
  shell.run(fmt::format("sed -E '{}' \"$SOURCE/problems/{}/solutions/{}\" > {}", change, problem,
                        file, file));
  const std::string command =
      fmt::format("{} check {} {} --json", bestplay, problem, shell.path(file).string());
  measure(command + " --repair-budget 0");  // Fills the cache of headers.
  const double without = measure(command + " --repair-budget 0").seconds;
  const Measured with = measure(command);
  return {nlohmann::json::parse(with.output), with.seconds, with.seconds - without};
}

/// This command, and then the earlier one if there is one.
std::vector<std::string> commands() {
  std::vector<std::string> all{bestplay_command({}).front()};
  if (const char* earlier = std::getenv("BESTPLAY_EARLIER")) all.emplace_back(earlier);
  return all;
}

/// Sets a counter from this command's figure, and its ratio to the earlier one's.
void count(benchmark::State& state, const std::string& name, const std::vector<double>& figures) {
  state.counters[name] = figures.front();
  if (figures.size() > 1) state.counters[name + "_x"] = figures.front() / figures.back();
}

/// The answer is spoiled beyond what a few edits could mend, so nothing is found.
void BesideNoLine(benchmark::State& state, const std::string& file) {
  const std::string change =
      R"(s/(", |print\(|println\()(best)\)/\1\2 ^ 4660 ^ 2748 ^ 77 ^ 9001 ^ 31337)/)";
  for ([[maybe_unused]] auto round : state) {
    std::vector<double> rates;
    std::vector<double> seconds;
    for (const std::string& command : commands()) {
      const Searched check = searched(command, "castle", file, change);
      rates.push_back(check.report["edits_tried"].get<double>() / check.search_seconds);
      seconds.push_back(check.seconds);
    }
    count(state, "edits_a_second", rates);
    count(state, "check_seconds", seconds);
  }
}

/// One slip in the model solution of each of five problems. A miss counts as a whole search.
void BesideTimeToTheLine(benchmark::State& state, const std::string& file) {
  for ([[maybe_unused]] auto round : state) {
    std::vector<std::vector<double>> times(commands().size());
    for (const char* problem : {"robot-vacuum", "marble-escape", "gears", "ramps", "snake"}) {
      for (std::size_t index = 0; index < times.size(); ++index) {
        const Searched check = searched(commands()[index], problem, file, "0,/ == /s/ == / != /");
        const nlohmann::json& suspects = check.report["suspects"];
        const bool is_found = !suspects.empty() && !suspects[0]["fix"].is_null();
        state.counters["found"] += index == 0 && is_found ? 1 : 0;
        times[index].push_back(check.search_seconds);
      }
    }
    std::vector<double> medians;
    medians.reserve(times.size());
    for (const std::vector<double>& some : times) medians.push_back(median(some));
    count(state, "median_seconds", medians);
  }
}

BENCHMARK_CAPTURE(BesideNoLine, cpp, "accepted.cpp")->Iterations(1);
BENCHMARK_CAPTURE(BesideNoLine, java, "Main.java")->Iterations(1);
BENCHMARK_CAPTURE(BesideNoLine, python, "accepted.py")->Iterations(1);
BENCHMARK_CAPTURE(BesideTimeToTheLine, cpp, "accepted.cpp")->Iterations(1);
BENCHMARK_CAPTURE(BesideTimeToTheLine, java, "Main.java")->Iterations(1);
BENCHMARK_CAPTURE(BesideTimeToTheLine, python, "accepted.py")->Iterations(1);

}  // namespace
}  // namespace bestplay::bench
