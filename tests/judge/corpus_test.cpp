#include <algorithm>
#include <set>
#include <sstream>

#include "games/game.hpp"
#include "support/check.hpp"

namespace bestplay {
namespace {

struct CorpusEntry {
  std::string name, game, base, verdict, diagnosis, source;
};

std::vector<CorpusEntry> corpus() {
  std::vector<CorpusEntry> entries;
  std::string old;
  for (const std::string& line : split(base_program("", "corpus.txt"), '\n')) {
    const std::string rest = line.substr(std::min<std::size_t>(2, line.size()));
    if (line.starts_with('-')) {
      old = rest;
    } else if (line.starts_with('+')) {
      entries.back().source = replaced(entries.back().source, old, rest);
    } else if (!line.empty() && !line.starts_with('#')) {
      CorpusEntry& entry = entries.emplace_back();
      std::istringstream(line) >> entry.name >> entry.game >> entry.base >> entry.verdict >>
          entry.diagnosis;
      entry.source = base_program(entry.game, entry.base);
    }
  }
  return entries;
}

class CorpusHeavy : public testing::TestWithParam<CorpusEntry> {};

TEST_P(CorpusHeavy, GetsItsDeclaredVerdictAndDiagnosis) {
  const CorpusEntry& entry = GetParam();
  const Shell shell;
  shell.write(entry.base, entry.source);
  const auto report = checked(shell, entry.game + ' ' + entry.base);
  EXPECT_EQ(report["verdict"], entry.verdict) << report;
  const std::vector<std::string> named = ids_in(report["diagnosis"]);
  EXPECT_EQ(named.empty() ? "" : named.front(), entry.diagnosis) << report;
  EXPECT_THAT(ids_in(report["warnings"]), testing::IsEmpty());
  if (report["counterexample"].is_null()) return;
  EXPECT_GT(report["too_high"].get<int>() + report["too_low"].get<int>(), 0);
  const std::string expected = report["counterexample"]["expected"];
  EXPECT_NE(report["counterexample"]["actual"], expected);
  EXPECT_EQ(shell
                .run("bestplay solve --strict --method plain " + entry.game,
                     report["counterexample"]["input"])
                .out,
            expected + '\n');
}

INSTANTIATE_TEST_SUITE_P(Programs, CorpusHeavy, testing::ValuesIn(corpus()),
                         [](const auto& test) { return test.param.name; });

TEST(Corpus, HasACppProgramForEveryKindOfMistake) {
  std::set<std::string> covered;
  for (const CorpusEntry& entry : corpus()) {
    if (entry.base.ends_with(".cpp")) covered.insert(entry.game + split(entry.diagnosis, ':')[0]);
  }
  for (const GameEntry& game : catalogue()) {
    for (const Mistake& mistake : game.exercise().mistakes()) {
      ASSERT_TRUE(covered.contains(std::string(game.id) += mistake.kind->id)) << mistake.id;
    }
  }
}

}  // namespace
}  // namespace bestplay
