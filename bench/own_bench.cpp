// A problem of the user's own, beside the shell loop that they would otherwise write.
#include <benchmark/benchmark.h>
#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "measure.hpp"
#include "support/shell.hpp"

namespace bestplay::bench {
namespace {

struct Stress {
  std::string extension;
  std::string generator;  ///< Prints its seed.
  std::string program;    ///< Prints twice its input.
  std::string build;      ///< For bash, of the file $1.
  std::string run;
};

/// Inputs a second, with the generator, the reference and the program all in one language. Neither
/// side's builds count.
void OwnProblemRate(benchmark::State& state, const Stress& stress) {
  constexpr double seconds = 4;
  const testing_support::Shell shell;
  shell.write("gen." + stress.extension, stress.generator);
  shell.write("sol." + stress.extension, stress.program);
  const std::string check =
      fmt::format("bestplay check sol.{0} --reference sol.{0} --generator gen.{0} --json --budget ",
                  stress.extension);
  const auto runs_in = [&](double budget) {
    return nlohmann::json::parse(shell.run(check + std::to_string(budget)).out)["tests_run"]
        .get<double>();
  };
  for ([[maybe_unused]] auto round : state) {
    const double loop = std::stod(shell
                                      .run(fmt::format(R"sh(build() {{ {}; }}; run() {{ {}; }}
        python=$(python3 -c 'import sys; print(sys.executable)'); build gen; build sol
        end=$((${{EPOCHREALTIME/./}} + {:.0f}))
        for ((seed = 0; ${{EPOCHREALTIME/./}} < end; ++seed)); do
          run gen $seed > in; run sol < in > right; run sol < in > mine; cmp -s right mine || exit
        done; echo $seed)sh",
                                                       stress.build, stress.run, seconds * 1e6))
                                      .out);
    const double ours = runs_in(seconds) - runs_in(0);
    state.counters["inputs_a_second"] = ours / seconds;
    state.counters["times_the_loop"] = ours / loop;
  }
}

const std::string c_generator = "#include <stdio.h>\nint main(int n, char** a) { puts(a[1]); }";
const std::string c_program =
    "#include <stdio.h>\nint main() { long n; scanf(\"%ld\", &n); printf(\"%ld\\n\", 2 * n); }";
const std::string python_generator = "import random, sys\nprint(sys.argv[1])";
const std::string python_program = "print(2 * int(input()))";

BENCHMARK_CAPTURE(OwnProblemRate, c,
                  Stress{"c", c_generator, c_program, "gcc -O2 $1.c -o $1", "./$1 $2"})
    ->Iterations(1);
BENCHMARK_CAPTURE(
    OwnProblemRate, cpp,
    Stress{"cpp", "#include <iostream>\nint main(int, char** a) { std::cout << a[1] << '\\n'; }",
           "#include <iostream>\nint main() { long n; std::cin >> n; std::cout << 2 * n; }",
           "g++ -O2 $1.cpp -o $1", "./$1 $2"})
    ->Iterations(1);
BENCHMARK_CAPTURE(
    OwnProblemRate, java,
    Stress{"java",
           "class Main { public static void main(String[] a) { System.out.println(a[0]); } }",
           "class Main { public static void main(String[] a) { "
           "System.out.println(2 * new java.util.Scanner(System.in).nextLong()); } }",
           "javac -d $1 $1.java", "java -XX:+UseSerialGC -cp $1 Main $2"})
    ->Iterations(1);
BENCHMARK_CAPTURE(OwnProblemRate, kotlin,
                  Stress{"kt", "fun main(a: Array<String>) = println(a[0])",
                         "fun main() = println(2 * readLine()!!.toLong())",
                         "kotlinc $1.kt -include-runtime -d $1.jar",
                         "java -XX:+UseSerialGC -jar $1.jar $2"})
    ->Iterations(1);
BENCHMARK_CAPTURE(OwnProblemRate, python,
                  Stress{"py", python_generator, python_program, ":", "$python $1.py $2"})
    ->Iterations(1);
BENCHMARK_CAPTURE(OwnProblemRate, pypy,
                  Stress{"pypy", python_generator, python_program, ":", "pypy3 $1.pypy $2"})
    ->Iterations(1);
BENCHMARK_CAPTURE(OwnProblemRate, javascript,
                  Stress{"js", "console.log(process.argv[2])",
                         "console.log(2 * require('fs').readFileSync(0))", ":", "node $1.js $2"})
    ->Iterations(1);

}  // namespace
}  // namespace bestplay::bench
