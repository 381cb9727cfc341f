// How long `check` takes, and how much memory.
#include <benchmark/benchmark.h>
#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "measure.hpp"
#include "os/files.hpp"
#include "runner/program_runner.hpp"
#include "support/shell.hpp"

namespace bestplay::bench {
namespace {

using testing_support::Shell;

/// Runs a second of the judge's search, against a bare loop that only spawns and waits.
void JudgeRate(benchmark::State& state) {
  const Shell shell;
  // As near to trivial as a right program gets: the library's own solver, a microsecond a game.
  shell.write("trivial.cpp", R"(
    #include <iostream>
    #include "yut/fast/board.cpp"
    #include "yut/fast/contest.cpp"
    #include "base/require.cpp"
    int main() {
      bestplay::yut::Game game{std::vector<int>(10)};
      for (int& roll : game.rolls) std::cin >> roll;
      std::cout << solve_contest(game).score << '\n';
    })");
  // The judge compiles as C++17, so the solver comes in as assembly.
  shell.run(
      R"(g++ -std=c++20 -O2 -S -I"$SOURCE/src" -I"$SOURCE/problems" -I"$SOURCE/include" trivial.cpp && g++ trivial.s &&
               { echo 'asm(R"asm('; grep -v '\.file' trivial.s; echo '.text)asm");'; } > judged.cpp)");
  std::vector<double> shares;
  for ([[maybe_unused]] auto round : state) {
    constexpr int seconds = 2;
    int bare = 0;
    for (double spent = 0; spent < seconds; ++bare) {
      spent +=
          seconds_to_run({shell.path("a.out")}, 0, BESTPLAY_SOURCE_DIR "/examples/inputs/yut.txt");
    }
    const auto report = nlohmann::json::parse(
        shell.run(fmt::format("bestplay check yut judged.cpp --jobs 1 --json --budget {}", seconds))
            .out);
    shares.push_back((report["tests_run"].get<double>() - 100) / bare);
  }
  state.counters["share_of_bare_rate"] = median(shares);
}

/// One more small input in a worker, against the same in a fresh process. The two take turns.
void WarmInput(benchmark::State& state, const std::string& file) {
  ProgramRunner runner(source_file(BESTPLAY_SOURCE_DIR "/problems/castle/solutions/" + file, {}),
                       1);
  const Limits limits = runner.limits_for(About{});
  runner.build(limits);
  const auto seconds_in = [&](Way way) {
    return seconds_for([&] {
      runner.start({0, "3 4 1\n0 0 1 0\n1 0 0 0\n0 1 1 0\n", limits, way});
      if (runner.wait().run.output.head != "4") state.SkipWithError("a wrong answer");
    });
  };
  std::vector<double> warm;
  std::vector<double> fresh;
  for ([[maybe_unused]] auto round : state) {
    warm.push_back(seconds_in(Way::warm));
    fresh.push_back(seconds_in(Way::fresh));
  }
  state.counters["warm_ms"] = median(warm) * 1e3;
  state.counters["times_cheaper"] = median(fresh) / median(warm);
}

/// The whole report on `file` after the edit `change`, and what compiling it takes.
void JudgeReport(benchmark::State& state, const std::string& game, const std::string& file,
                 const std::string& change, const std::string& compile) {
  const Shell shell;
  const std::string name = file.substr(file.rfind('/') + 1);
  shell.run(fmt::format("sed '{}' \"$SOURCE/{}\" > {}", change, file, name));
  for ([[maybe_unused]] auto round : state) {
    const Measured run = measure(fmt::format("bestplay check {} {} --json --repair-budget 0", game,
                                             shell.path(name).string()));
    const auto report = nlohmann::json::parse(run.output);
    state.counters["seconds"] = run.seconds;
    state.counters["compile_seconds"] = seconds_for([&] { shell.run(compile); });
    state.SetLabel(report["diagnosis"].empty() ? report["verdict"] : report["diagnosis"][0]["id"]);
  }
}

/// Thirty programs at once, against the same one at a time on one core. Two in three are wrong.
void JudgeClass(benchmark::State& state) {
  const Shell shell;
  shell.run(R"(for n in $(seq 10); do
      right=$SOURCE/problems/castle/solutions/accepted.cpp
      cp "$right" right$n.cpp
      sed "s/distance > d/distance > d || c > archer + $((n % 7))/" "$right" > blind$n.cpp
      cp "$SOURCE/examples/programs/castle.cpp" sequential$n.cpp
    done)");
  for ([[maybe_unused]] auto round : state) {
    const double apart = seconds_for([&] {
      shell.run(
          "for one in *.cpp; do taskset -c 0 bestplay check castle $one --repair-budget 0; done");
    });
    const double together =
        seconds_for([&] { shell.run("bestplay check castle . --repair-budget 0"); });
    state.counters["seconds"] = together;
    state.counters["share_of_one_at_a_time"] = together / apart;
  }
}

void JudgeMemory(benchmark::State& state) {
  for ([[maybe_unused]] auto round : state) {
    state.counters["peak_MB"] = measure("bestplay check castle --cmd yes").peak_megabytes;
  }
}

constexpr const char* castle_python = "problems/castle/solutions/accepted.py";

BENCHMARK_CAPTURE(WarmInput, python, "accepted.py")->Iterations(61);
BENCHMARK_CAPTURE(WarmInput, java, "Main.java")->Iterations(61);
BENCHMARK(JudgeRate)->Iterations(5);
BENCHMARK_CAPTURE(JudgeReport, wrong_cpp, "castle", "examples/programs/castle.cpp", "",
                  "g++ -O2 castle.cpp")
    ->Iterations(1);
BENCHMARK_CAPTURE(JudgeReport, unnamed_cpp, "yut", "problems/yut/solutions/accepted.cpp",
                  "s/total > best/total > best + 1/", "g++ -O2 accepted.cpp")
    ->Iterations(1);
BENCHMARK_CAPTURE(JudgeReport, wrong_python, "castle", castle_python, "s/<= d/< d/", "")
    ->Iterations(1);
BENCHMARK_CAPTURE(JudgeReport, wrong_java, "castle", "problems/castle/solutions/Main.java",
                  "s/archer + side/archer - side/", "javac Main.java")
    ->Iterations(1);
BENCHMARK_CAPTURE(JudgeReport, right_python_half_a_second, "castle", castle_python,
                  "$ a import time\\nwhile time.process_time() < 0.5: pass", "")
    ->Iterations(1);
BENCHMARK(JudgeClass)->Iterations(1);
BENCHMARK(JudgeMemory)->Iterations(1);

}  // namespace
}  // namespace bestplay::bench
