// `solve` beside each problem's model solution in C++, as whole processes.
#include <algorithm>

#include <benchmark/benchmark.h>

#include "kit/problem.hpp"
#include "kit/suite.hpp"
#include "measure.hpp"
#include "support/shell.hpp"

namespace bestplay::bench {
namespace {

/// On the landmark or worst case that takes the model longest. `in_process_ms` is reading and
/// solving alone.
void BesideModel(benchmark::State& state) {
  const Problem& problem = catalogue()[state.range()].problem();
  const std::string id(problem.id());
  const testing_support::Shell shell;
  shell.run(fmt::format("g++ -O2 \"$SOURCE/problems/{}/solutions/accepted.cpp\"", id));
  const std::vector<std::string> model{shell.path("a.out")};
  const std::vector<std::string> ours = bestplay_command({"solve", id});
  const auto seconds_of = [&](const std::vector<std::string>& command, const std::string& input,
                              int runs) {
    shell.write("input", input);
    std::vector<double> times(runs);
    for (double& time : times) time = seconds_to_run(command, 0, shell.path("input"));
    return std::ranges::min(times);
  };
  std::vector<Test> heavy = problem.landmarks();
  for (const auto& [recipe, purpose] : stored_tests(problem, "worst-cases.txt"))
    heavy.push_back({input_from_recipe(problem, recipe), purpose});
  for ([[maybe_unused]] auto round : state) {
    const Test heaviest = std::ranges::max(
        heavy, {}, [&](const Test& test) { return seconds_of(model, test.input, 2); });
    constexpr int runs = 15;
    state.counters["model_ms"] = 1e3 * seconds_of(model, heaviest.input, runs);
    state.counters["solve_ms"] = 1e3 * seconds_of(ours, heaviest.input, runs);
    state.counters["start_ms"] = 1e3 * seconds_of(bestplay_command({"--version"}), "", runs);
    state.counters["in_process_ms"] =
        1e3 * seconds_for([&] { benchmark::DoNotOptimize(problem.answer(heaviest.input)); });
    state.SetLabel(id);
  }
}

BENCHMARK(BesideModel)->DenseRange(0, static_cast<int>(catalogue().size()) - 1)->Iterations(1);

}  // namespace
}  // namespace bestplay::bench
