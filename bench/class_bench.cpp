// What the sandbox costs a class, and how a class's cost grows.
#include <benchmark/benchmark.h>

#include "base/text.hpp"
#include "measure.hpp"
#include "support/shell.hpp"

namespace bestplay::bench {
namespace {

/// With no random search and none for the line: those last as long as they are told to, and would
/// hide any cost. A third each in C++, Java and Python, and five in six are wrong.
Measured class_of(int students, const std::string& options) {
  const testing_support::Shell shell;
  shell.run(fmt::format(R"(right=$SOURCE/problems/castle/solutions; mkdir class; cd class
      for n in $(seq {}); do
        cp "$right/accepted.cpp" a$n.cpp; cp "$SOURCE/examples/programs/castle.cpp" b$n.cpp
        sed 's/<= d/< d/' "$right/accepted.py" | tee c$n.py > d$n.py
        sed 's/archer + side/archer - side/' "$right/Main.java" | tee e$n.java > f$n.java
      done)",
                        students / 6));
  return measure(
      fmt::format("bestplay check castle {} --feedback {} --budget 0 --repair-budget 0 {}",
                  shell.path("class").string(), shell.path("out").string(), options));
}

void ClassInTheSandbox(benchmark::State& state) {
  class_of(6, "--sandbox");  // For the cache.
  std::vector<double> ratios;
  for ([[maybe_unused]] auto round : state)
    ratios.push_back(class_of(30, "--sandbox").seconds / class_of(30, "--no-sandbox").seconds);
  state.counters["over_no_sandbox"] = median(ratios);
}

void ClassOfThreeHundred(benchmark::State& state) {
  for ([[maybe_unused]] auto round : state) {
    const Measured small = class_of(30, "--sandbox");
    const Measured large = class_of(300, "--sandbox");
    state.counters["seconds_for_30"] = small.seconds;
    state.counters["times_as_long"] = large.seconds / small.seconds;
    state.counters["times_the_memory"] = large.peak_megabytes / small.peak_megabytes;
  }
}

BENCHMARK(ClassInTheSandbox)->Iterations(3);
BENCHMARK(ClassOfThreeHundred)->Iterations(1);

}  // namespace
}  // namespace bestplay::bench
