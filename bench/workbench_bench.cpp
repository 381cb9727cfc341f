// A check through the workbench's server, beside the same check by the command.
#include <benchmark/benchmark.h>
#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "measure.hpp"
#include "support/shell.hpp"

namespace bestplay::bench {
namespace {

/// From the request to the last finding, which is what a page waits for.
void CheckThroughThePage(benchmark::State& state, const std::string& problem,
                         const std::string& toolchain, const std::string& file) {
  const testing_support::Shell shell;
  const std::string path = shell.path(std::filesystem::path(file).filename());
  shell.run(fmt::format("cp $SOURCE/{} .", file));
  shell.write("request",
              nlohmann::json{{"toolchain", toolchain}, {"source", shell.read(path)}}.dump());
  std::vector<double> ratios;
  for ([[maybe_unused]] auto round : state) {
    // With no data, since an earlier failing input would be a head start.
    const double page = std::stod(shell
                                      .run(fmt::format(R"sh(rm -rf bestplay
      coproc XDG_DATA_HOME=$PWD exec bestplay serve --port 0 --no-open
      read -ru "${{COPROC[0]}}" url
      curl -s --noproxy '*' -o found -w '%{{time_total}}' --json @request "${{url}}api/problems/{}/check"
      kill $COPROC_PID; wait)sh",
                                                       problem))
                                      .out);
    if (shell.read("found").find(R"("done")") == std::string::npos)
      state.SkipWithError("no verdict");
    ratios.push_back(
        page / seconds_for([&] { shell.run(fmt::format("bestplay check {} {}", problem, path)); }));
  }
  state.counters["page_over_command"] = median(ratios);
}

BENCHMARK_CAPTURE(CheckThroughThePage, right_cpp, "castle", "cpp",
                  "problems/castle/solutions/accepted.cpp")
    ->Iterations(3);
BENCHMARK_CAPTURE(CheckThroughThePage, wrong_python, "robot-vacuum", "python",
                  "examples/programs/robot.py")
    ->Iterations(3);

}  // namespace
}  // namespace bestplay::bench
