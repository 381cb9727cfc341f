// An edit in a batch does what the edited program does when it is built alone.
#include "explain/edits/proposals.hpp"
#include "runner/program_runner.hpp"
#include "support/check.hpp"

namespace bestplay {
namespace {

struct Batched {
  const char* name;
  const char* file;
  const char* source;
};

constexpr std::array programs{Batched{"C", "sum.c", R"(#include <stdio.h>
#define LAST 3
int step[] = {1, 2, 5}, new;
int main() {
  int total = 0;
  scanf("%d", &new);
  for (int i = 0; i < LAST; i++) {
    if (i == 1) continue;
    total += step[i % 3] * new;
  }
  printf("%d\n", total);
})"},
                              Batched{"Java", "Main.java", R"(package mine;
public class Main {
  static int[] step = {1, 2, 5};
  static int twice(int n) { return n + n; }
  public static void main(String[] words) throws Exception {
    int total = 0, n = System.in.read() - '0';
    outer:
    for (int i = 0; i < 3; i++) {
      if (i == 1) continue outer;
      total += step[i] * twice(n);
    }
    System.out.println(total);
  }
})"},
                              Batched{"Python", "sum.py", R"(n = int(input())
total = 0
for i in range(3):
    if i != 1:
        total += [1, 2, 5][i] * n
print(total)
)"}};

class BatchesHeavy : public testing::TestWithParam<Batched> {
 protected:
  static std::string printed_by(Runner& runner, std::optional<std::size_t> edit, double seconds) {
    Limits limits = runner.limits_for({});
    limits.cpu_seconds = seconds;
    runner.start({.input = "7\n", .limits = limits, .edit = edit});
    const bestplay::Run run = runner.wait().run;
    return run.usage.ending == Ending::cpu_limit ? "out of time" : run.output.head;
  }

  void SetUp() override {
    shell.write(GetParam().file, GetParam().source);
    runner.emplace(source_file(shell.path(GetParam().file), {}), 2);
    const Editable source = runner->build(runner->limits_for({})).editable.value();
    tree.emplace(*source.grammar, source.text);
  }

  Shell shell;
  std::optional<ProgramRunner> runner;
  std::optional<SyntaxTree> tree;
};

TEST_P(BatchesHeavy, RunEachKindOfEditAsItRunsAlone) {
  const std::vector<Edit> edits = edits_of(*tree, {});
  const std::vector<bool> compiles = runner->build_edits(*tree, edits);
  EXPECT_GT(std::ranges::count(compiles, true), std::ssize(edits) * 3 / 4);
  // Of each kind, the likeliest that changes the answer. None of these reads outside an array.
  std::set<Fault> kinds{Fault::arithmetic, Fault::table_entry, Fault::missing_reset,
                        Fault::missing_guard, Fault::misplaced};
  const std::string unedited = printed_by(*runner, std::nullopt, 2);
  for (std::size_t edit = 0; edit < edits.size(); ++edit) {
    if (!compiles[edit] || !kinds.contains(edits[edit].fault)) continue;
    const std::string in_batch = printed_by(*runner, edit, 0.5);
    if (in_batch == unedited) continue;
    const std::string source = spliced(tree->source(), edits[edit].splices);
    const auto alone = runner->runner_for(source);
    if (alone->build(runner->limits_for({})).complaint) continue;
    EXPECT_EQ(in_batch, printed_by(*alone, std::nullopt, 1)) << source;
    kinds.erase(edits[edit].fault);
  }
  EXPECT_THAT(kinds, testing::IsEmpty());
}

TEST_P(BatchesHeavy, StopAnEditThatNeverEndsAndGoOn) {
  const Node& print = *tree->root().all(Role::action).back();
  const std::string endless =
      !tree->grammar().has_braces ? "while total: pass" : "while (total != 0) total |= 1;";
  const std::vector<Edit> edits{{.splices = {inserting_before(*tree, print, endless)}}, {}};
  ASSERT_THAT(runner->build_edits(*tree, edits), ElementsAre(true, true));
  EXPECT_EQ(printed_by(*runner, 0, 0.05), "out of time");
  EXPECT_EQ(printed_by(*runner, 1, 1), printed_by(*runner, std::nullopt, 2));
}

TEST_P(BatchesHeavy, LoseOnlyTheEditThatIsRefused) {
  const Node& print = *tree->root().all(Role::action).back();
  const Edit refused{.splices = {inserting_before(*tree, print, "total = = 1;")}};
  const std::vector<Edit> edits{{}, refused, {}, {}};
  const std::vector<bool> compiles = runner->build_edits(*tree, edits);
  for (const std::size_t edit : {0, 2, 3}) {
    ASSERT_TRUE(compiles[edit]);
    EXPECT_EQ(printed_by(*runner, edit, 2), printed_by(*runner, std::nullopt, 2));
  }
}

INSTANTIATE_TEST_SUITE_P(Repair, BatchesHeavy, testing::ValuesIn(programs),
                         [](const auto& test) { return test.param.name; });

}  // namespace
}  // namespace bestplay
