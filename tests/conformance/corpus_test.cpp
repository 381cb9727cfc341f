// The programs of every problem's solutions/: the models, and the edits of edits.toml.
#include <set>

#include "support/check.hpp"
#include "support/problems.hpp"

namespace bestplay {
namespace {

struct CorpusEntry {
  std::string problem;
  EditedProgram program;
};

std::vector<CorpusEntry> corpus() {
  std::vector<CorpusEntry> entries;
  for (const Problem* problem : all_problems()) {
    const std::string id(problem->id());
    for (const auto& [path, contents] : problem->folder().files) {
      const std::filesystem::path file = path;
      if (file.parent_path() != "solutions" || file.extension() == ".toml") continue;
      entries.push_back({id,
                         {"model-" + file.extension().string().substr(1), file.filename(),
                          std::string(contents), "accepted", "", false, false}});
    }
    for (const EditedProgram& program : read_edited_programs(problem->folder()))
      entries.push_back({id, program});
  }
  return entries;
}

class CorpusHeavy : public testing::TestWithParam<CorpusEntry> {};

TEST_P(CorpusHeavy, GetsItsDeclaredVerdictAndDiagnosis) {
  const auto& [problem, program] = GetParam();
  const Shell shell;
  shell.write(program.file, program.source);
  const auto report = checked(shell, problem + ' ' + program.file, "bestplay_and_blank");
  EXPECT_EQ(report["verdict"], program.verdict) << report;
  const std::vector<std::string> named = ids_in(report["diagnosis"]);
  EXPECT_EQ(named.empty() ? "" : named.front(), program.diagnosis) << report;
  EXPECT_THAT(ids_in(report["warnings"]), testing::IsEmpty());
  if (report["verdict"] != "wrong_answer") return;
  if (problem_meant(problem).answer_form().is_one_number) {
    EXPECT_GT(report["too_high"].get<int>() + report["too_low"].get<int>(), 0);
  }
  const std::string expected = report["counterexample"]["expected"];
  EXPECT_NE(report["counterexample"]["actual"], expected);
  const Outcome plain = shell.run("bestplay_and_blank solve --strict --method plain " + problem,
                                  report["counterexample"]["input"]);
  EXPECT_EQ(Output::tokens_of(plain.out), Output::tokens_of(expected));
}

class CorpusSlow : public CorpusHeavy {};

TEST_P(CorpusSlow, GetsTheSameVerdictOnABusyMachineAndFresh) {
  const auto& [problem, program] = GetParam();
  const Shell shell;
  shell.write(program.file, program.source);
  const std::string arguments = problem + ' ' + program.file;
  const std::string busy = R"(for core in $(seq $(nproc)); do yes > /dev/null & done
                              trap 'kill $(jobs -p)' EXIT; bestplay_and_blank)";
  EXPECT_EQ(checked(shell, arguments, busy)["verdict"], program.verdict);
  if (program.file.ends_with(".cpp")) return;  // It has no worker.
  EXPECT_EQ(checked(shell, arguments + " --fresh", "bestplay_and_blank")["verdict"],
            program.verdict);
}

TEST_P(CorpusSlow, GetsTheSameVerdictInTheSandbox) {
  const auto& [problem, program] = GetParam();
  const Shell shell;
  shell.write(program.file, program.source);
  const auto report = checked(shell, problem + " --sandbox " + program.file, "bestplay_and_blank");
  EXPECT_EQ(report["verdict"], program.verdict);
  const std::vector<std::string> named = ids_in(report["diagnosis"]);
  EXPECT_EQ(named.empty() ? "" : named.front(), program.diagnosis);
}

std::string entry_name(const testing::TestParamInfo<CorpusEntry>& test) {
  const auto& [problem, program] = test.param;
  // Of the C++ edits, which differ little in what they ask of the judge, a third by default.
  const bool is_sampled = !program.file.ends_with(".cpp") || program.verdict != "wrong_answer" ||
                          problem == "blank" || test.index % 3 == 0;
  const bool is_quick =
      !program.is_slow && ((is_always_swept(problem) && is_sampled) || program.name == "model-cpp");
  return identifier(problem + '_' + program.name + (is_quick ? "" : "_Slow"));
}

INSTANTIATE_TEST_SUITE_P(Conformance, CorpusHeavy, testing::ValuesIn(corpus()), entry_name);
INSTANTIATE_TEST_SUITE_P(Conformance, CorpusSlow, testing::ValuesIn(corpus()), entry_name);

using Corpus = ProblemTest;

TEST_P(Corpus, HasACppProgramForEveryKindOfMistake) {
  std::set<std::string> covered;
  for (const EditedProgram& program : read_edited_programs(problem.folder())) {
    // A mistake that never ends is not diagnosed, and goes by its entry's name.
    const std::string kind =
        program.verdict == "time_limit" ? program.name : split(program.diagnosis, ':')[0];
    if (program.file.ends_with(".cpp")) covered.insert(kind);
  }
  for (const Mistake& mistake : problem.mistakes()) {
    ASSERT_TRUE(covered.contains(std::string(mistake.kind->id)))
        << mistake.id << " needs an entry in solutions/edits.toml";
  }
}

FOR_EVERY_PROBLEM(Corpus);

}  // namespace
}  // namespace bestplay
