// Whole checks of the programs of solutions/. Each takes seconds, so all but a few are Slow, and
// corpus_test.cpp covers the rest more cheaply.
#include "conformance/programs.hpp"
#include "support/check.hpp"
#include "support/problems.hpp"

namespace bestplay {
namespace {

nlohmann::json whole_check_of(const Problem& problem, const EditedProgram& program,
                              const std::string& options, const std::string& before = "") {
  const Shell shell;
  shell.write(program.file, program.source);
  return checked(shell, fmt::format("{} {} {}", problem.id(), program.file, options),
                 before + "bestplay_and_blank");
}

void expect_declared_names(const nlohmann::json& report, const EditedProgram& program) {
  EXPECT_EQ(report["verdict"], program.verdict) << program.name << ' ' << report;
  const std::vector<std::string> named = ids_in(report["diagnosis"]);
  EXPECT_EQ(named.empty() ? "" : named.front(), program.diagnosis) << program.name << ' ' << report;
}

void expect_declared_report(const Problem& problem, const EditedProgram& program) {
  SCOPED_TRACE(program.name);
  const auto report = whole_check_of(problem, program, "");
  expect_declared_names(report, program);
  EXPECT_THAT(ids_in(report["warnings"]), testing::IsEmpty());
  if (report["verdict"] != "wrong_answer") return;
  if (problem.answer_form().is_one_number) {
    EXPECT_GT(report["too_high"].get<int>() + report["too_low"].get<int>(), 0);
  }
  const std::string expected = report["counterexample"]["expected"];
  EXPECT_NE(report["counterexample"]["actual"], expected);
  const Outcome plain =
      Shell().run(fmt::format("bestplay_and_blank solve --strict --method plain {}", problem.id()),
                  report["counterexample"]["input"]);
  EXPECT_EQ(Output::tokens_of(plain.out), Output::tokens_of(expected));
}

class WholeCheckHeavy : public testing::TestWithParam<std::string> {};

TEST_P(WholeCheckHeavy, GivesTheDeclaredVerdictAndDiagnosis) {
  const std::vector<std::string> names = split(GetParam(), ' ');
  const Problem& problem = problem_meant(names[0]);
  const std::vector<EditedProgram> all = programs_of(problem.folder());
  const auto program = std::ranges::find(all, names[1], &EditedProgram::name);
  ASSERT_NE(program, all.end());
  expect_declared_report(problem, *program);
}

// Each language, right and wrong; a pair of mistakes; and a mistake with no model.
INSTANTIATE_TEST_SUITE_P(
    Conformance, WholeCheckHeavy,
    testing::Values("blank model-cpp", "blank model-java", "blank model-py", "blank tie-goes-down",
                    "yut middle-split", "castle tie-rightmost-in-java",
                    "castle tie-top-row-in-python", "castle priority-and-sequential-fire",
                    "castle stale-target"),
    [](const auto& test) { return identifier(join(split(test.param, ' '), "_")); });

using WholeCheckSlow = ProblemTest;

TEST_P(WholeCheckSlow, GivesEveryProgramItsDeclaredVerdictAndDiagnosis) {
  for (const EditedProgram& program : programs_of(problem.folder()))
    expect_declared_report(problem, program);
}

TEST_P(WholeCheckSlow, GivesTheSameVerdictOnABusyMachineAndFresh) {
  const std::string busy = R"(for core in $(seq $(nproc)); do yes > /dev/null & done
                              trap 'kill $(jobs -p)' EXIT; )";
  for (const EditedProgram& program : programs_of(problem.folder())) {
    SCOPED_TRACE(program.name);
    EXPECT_EQ(whole_check_of(problem, program, "", busy)["verdict"], program.verdict);
    if (program.file.ends_with(".cpp")) continue;  // It has no worker.
    EXPECT_EQ(whole_check_of(problem, program, "--fresh")["verdict"], program.verdict);
  }
}

TEST_P(WholeCheckSlow, GivesTheSameVerdictInTheSandbox) {
  for (const EditedProgram& program : programs_of(problem.folder()))
    expect_declared_names(whole_check_of(problem, program, "--sandbox"), program);
}

FOR_EVERY_PROBLEM(WholeCheckSlow);

}  // namespace
}  // namespace bestplay
