// An edit in a host does what the edited program does when it is built alone.
#include <random>

#include "explain/batch/host.hpp"
#include "explain/edits/changes.hpp"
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
                              Batched{"Cpp", "sum.cpp", R"(#include <iostream>
#include <vector>
using namespace std;
vector<int> step = {1, 2, 5};
int total, index[100000];
int main() {
  ios::sync_with_stdio(false);
  int n;
  cin >> n;
  for (int i = 0; i < 3; i++) {
    if (i == 1) continue;
    total += step[i % 3] * n + index[99999]++;
  }
  step.push_back(0);
  cout << total + step.size() << endl;
  exit(0);
})"},
                              Batched{"Java", "Main.java", R"(package mine;
public class Main {
  static final int[] step = {1, 2, 5};
  static int calls;
  static int twice(int n) { return n + n + calls++ + step[0]++; }
  public static void main(String[] words) throws Exception {
    int total = 0, n = System.in.read() - '0';
    outer:
    for (int i = 0; i < 3; i++) {
      if (i == 1) continue outer;
      total += step[i] * twice(n);
    }
    System.out.println(total);
    System.exit(0);
  }
})"},
                              Batched{"Python", "sum.py", R"(n = int(open(0).read())
total = 0
for i in range(3):
    if i != 1:
        total += [1, 2, 5][i] * n
print(total)
)"}};

class BatchesHeavy : public testing::TestWithParam<Batched> {
 protected:
  static std::string printed_by(Runner& runner) {
    runner.start({.input = "7\n", .limits = runner.limits_for({})});
    return runner.wait().run.output.head + '\n';
  }

  /// All in one request, so that each run meets what the last one left.
  std::vector<EditOutcome> hosted(const std::vector<EditSet>& sets) {
    std::vector<EditRun> runs;
    runs.reserve(sets.size());
    for (const EditSet& set : sets) runs.push_back({&set, "7\n", 10'000, 2});
    return edits->run(runs);
  }

  Edit before_the_print(std::string_view code) {
    const std::vector<const Node*> actions = tree->root().all(Role::action);
    const Node& print = **std::ranges::find_if(actions, [](const Node* one) {
      return contains(one->text, "print") || contains(one->text, "cout");
    });
    return {.splices = {inserting_before(*tree, print, code)}};
  }

  void SetUp() override {
    shell.write(GetParam().file, GetParam().source);
    runner.emplace(source_file(shell.path(GetParam().file), {}), 2);
    const Editable source = runner->build(runner->limits_for({})).editable.value();
    tree.emplace(*source.grammar, source.text);
    edits = runner->edit_runner(*tree);
  }

  Shell shell;
  std::optional<ProgramRunner> runner;
  std::optional<SyntaxTree> tree;
  std::unique_ptr<EditRunner> edits;
};

TEST_P(BatchesHeavy, RunEditsAndPairsOfThemAsTheyRunAlone) {
  const Changes changes = changes_for(*tree, {});
  std::vector<EditSet> sets;
  sets.reserve(changes.all.size());
  for (const Change& change : changes.all) sets.push_back(change.edits);
  sets.resize(edits->build(sets, {60'000}).taken);
  const auto count = std::ssize(sets);
  std::erase_if(sets, [&](const EditSet& set) { return !edits->can_run(set); });
  EXPECT_GT(std::ssize(sets), count * 3 / 4);
  for (std::size_t first = 0; first < 100; ++first) {
    EditSet both = sets[first];
    both.push_back(sets[first + 7].front());
    if (splices_of(both) && edits->can_run(both)) sets.push_back(both);
  }
  sets.emplace_back();
  const std::vector<EditOutcome> outcomes = hosted(sets);
  const std::string unedited = printed_by(*runner);
  EXPECT_EQ(outcomes.back().output, unedited);

  // Of each kind, the likeliest that changes the answer. None of these reads outside an array.
  std::set<std::optional<Fault>> kinds{Fault::table_entry, Fault::missing_guard, Fault::misplaced,
                                       std::nullopt};
  for (std::size_t index = 0; index + 1 < sets.size(); ++index) {
    const EditSet& set = sets[index];
    const auto kind = set.size() == 1 ? std::optional(set[0]->fault) : std::nullopt;
    const EditOutcome& outcome = outcomes[index];
    if (!kinds.contains(kind) || outcome.end != EditOutcome::End::finished ||
        outcome.output == unedited || outcome.output.empty() ||
        std::ranges::count(set, Fault::table_entry, &Edit::fault) < (kind ? 0 : 1))
      continue;
    const std::string source = spliced(tree->source(), splices_of(set).value());
    const auto alone = runner->runner_for(source);
    if (alone->build(runner->limits_for({})).complaint) continue;
    EXPECT_EQ(outcome.output, printed_by(*alone)) << source;
    kinds.erase(kind);
  }
  EXPECT_THAT(kinds, testing::IsEmpty());
}

TEST_P(BatchesHeavy, LoseOnlyTheEditThatNeverEndsCrashesOrIsRefused) {
  using End = EditOutcome::End;
  const bool has_braces = tree->grammar().has_braces;
  const Edit endless =
      before_the_print(has_braces ? "while (total != 0) total |= 1;" : "while total:\n    pass");
  const Edit crashing =
      before_the_print(has_braces ? "total = 7 / (total - total);" : "total //= 0");
  const Edit refused = before_the_print("total = = 1;");
  const std::vector<EditSet> sets{{&endless}, {&crashing}, {}, {&refused}};
  const BuiltEdits built = edits->build(sets, {60'000});
  EXPECT_EQ(built.refused, has_braces ? EditSet{&refused} : EditSet{});
  const std::vector<EditOutcome> outcomes = hosted({sets[0], sets[1], sets[2], sets[0], sets[2]});
  EXPECT_EQ(outcomes[0].end, End::out_of_steps);
  EXPECT_NEAR(outcomes[0].steps, 10'000, 1);
  EXPECT_EQ(outcomes[1].end, End::crashed);
  EXPECT_EQ(outcomes[2].output, printed_by(*runner));
  EXPECT_EQ(outcomes[4].output, outcomes[2].output);
}

TEST_P(BatchesHeavy, RecordWhichStatementsRanAndWithWhatValues) {
  Watch watch(*tree);
  const std::vector<EditSet> notes{watch.notes()};
  ASSERT_THAT(edits->build(notes, {60'000}).refused, testing::IsEmpty());
  const EditOutcome outcome = hosted(notes).front();
  EXPECT_EQ(outcome.output, printed_by(*runner));
  watch.add_run(true, outcome.notes);
  const std::size_t number = watch.statement_at(tree->source().find("total +=")).value();
  const std::vector<std::string>& names = watch.statements()[number].values;
  std::vector<long long> counters;
  for (const Visit& visit : watch.runs()[0].visits[number])
    counters.push_back(visit.at(std::ranges::find(names, "i") - names.begin()).value());
  EXPECT_THAT(counters, ElementsAre(0, 2));
}

TEST(Hosts, AnyOutputIsReadWithoutHarm) {
  const std::string whole = "12\n\036bestplay f 30 5;0 1 ?\n\036bestplay s 99 7\n";
  const std::vector<EditOutcome> outcomes = outcomes_in(whole + "half a run");
  ASSERT_EQ(outcomes.size(), 2);
  EXPECT_EQ(outcomes[0].output + outcomes[0].notes, "12\n;0 1 ?");
  EXPECT_EQ(outcomes[1].steps, 99);
  std::mt19937 random(1);
  for (int round = 0; round < 2000; ++round) {
    std::string damaged = whole;
    damaged.replace(random() % whole.size(), random() % 9, random() % 3,
                    static_cast<char>(random()));
    EXPECT_LE(outcomes_in(damaged).size(), 2);
  }
}

INSTANTIATE_TEST_SUITE_P(Repair, BatchesHeavy, testing::ValuesIn(programs),
                         [](const auto& test) { return test.param.name; });

}  // namespace
}  // namespace bestplay
