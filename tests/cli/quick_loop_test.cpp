// check --samples, check --watch, and run.
#include "support/check.hpp"
#include "support/problems.hpp"

namespace bestplay {
namespace {

TEST(QuickLoop, SamplesTriesTheExamplesAlone) {
  const Shell shell;
  const auto report =
      checked(shell, "castle --samples --cmd 'echo >> runs; bestplay solve castle'");
  EXPECT_EQ(report["verdict"], "accepted");
  EXPECT_EQ(shell.read("runs").size(), problem_meant("castle").about().examples.size());
  const auto wrong = checked(shell, "castle --samples --cmd 'echo 0'");
  EXPECT_EQ(wrong["counterexample"]["input"], problem_meant("castle").about().examples.front());
  EXPECT_FALSE(wrong["counterexample"]["minimal"]);
}

TEST(QuickLoop, RunPassesOnWhatTheProgramPrints) {
  const Shell shell;
  shell.write("a.py",
              "import sys\nprint(' a  b ')\nprint(input())\nprint('oops', file=sys.stderr)");
  shell.write("mine", "1 1 1 1 1 1 1 1 1 1");
  const Outcome outcome = shell.run("bestplay run yut a.py --input mine");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_EQ(outcome.out, " a  b \n1 1 1 1 1 1 1 1 1 1\n");
  EXPECT_THAT(outcome.err, testing::StartsWith("oops\nWrong answer\nExpected   133\n"));
}

TEST(QuickLoop, RunTakesTheFirstExampleAndTheProblemFromTheName) {
  const Shell shell;
  shell.write("boj14503.py", base_program("robot-vacuum", "accepted.py"));
  const Problem& problem = problem_meant("robot-vacuum");
  const Outcome outcome = shell.run("bestplay run boj14503.py");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_EQ(outcome.out, problem.answer(problem.about().examples.front()).text());
}

TEST(QuickLoop, WatchTriesTheLastFailingInputFirst) {
  const Shell shell;
  shell.write("a.py", "print(0)");
  shell.write("next.py", fmt::format("open('{}', 'a').write(input() + '\\n')\nprint(1)",
                                     shell.path("inputs").string()));
  const Outcome outcome =
      shell.run(R"(set -m; bestplay check yut a.py --watch --json --jobs 1 > reports &
    reported() { until [ $(wc -l < reports) = $1 ]; do sleep 0.05; done; }
    reported 1; mv next.py a.py; reported 2
    kill -INT $!; wait $!; echo $?; head -1 inputs; ls -A "$TMPDIR")");
  const auto first = nlohmann::json::parse(split(shell.read("reports"), '\n').front());
  EXPECT_EQ(outcome.out, "130\n" + first["counterexample"]["input"].get<std::string>());
  EXPECT_EQ(shell.run("bestplay check yut a.py a.py --watch").status, 2);
}

}  // namespace
}  // namespace bestplay
