#include <nlohmann/json.hpp>

#include "support/test.hpp"

namespace bestplay {
namespace {

TEST(CommandLine, OptionsMayStandBeforeTheCommandAndTheLastOneWins) {
  const Shell shell;
  const std::string two = shell.run("bestplay gen yut --seed 2 --count 3").out;
  EXPECT_NE(two, shell.run("bestplay gen yut --seed 1 --count 3").out);
  EXPECT_EQ(shell.run("bestplay --seed 2 --count=3 gen yut").out, two);
  EXPECT_EQ(shell.run("bestplay --seed 1 gen --seed 2 yut --count 3").out, two);
  EXPECT_THAT(shell.run("bestplay --shape list gen yut").err, HasSubstr("unknown shape 'list'"));
  EXPECT_THAT(shell.run("bestplay --batch gen yut").err, HasSubstr("unknown option '--batch'"));
  EXPECT_THAT(shell.run("bestplay --method best solve yut").err, HasSubstr("one of fast, plain"));
}

TEST(CommandLine, AnOperandMayLookLikeSomethingElse) {
  const Shell shell;
  for (const std::string name : {"[a,b]", "help", "list", "--json"}) {
    shell.write(name, "5\n");
    const std::string mark = name.starts_with('-') ? "-- " : "";
    EXPECT_EQ(shell.run(fmt::format("bestplay solve yut {}'{}'", mark, name)).out, "10\n") << name;
  }
  EXPECT_EQ(shell.run("bestplay solve yut -", "5\n").out, "10\n");
}

TEST(CommandLine, HelpIsTheSameHoweverItIsAskedFor) {
  const Shell shell;
  const std::string help = shell.run("bestplay gen --help").out;
  EXPECT_THAT(help, HasSubstr("Usage: bestplay gen PROBLEM [OPTIONS]"));
  for (const std::string words : {"help gen", "-h gen", "gen yut -h", "help --lang en gen"})
    EXPECT_EQ(shell.run("bestplay " + words).out, help) << words;
  EXPECT_THAT(shell.run("bestplay help").out,
              testing::AllOf(HasSubstr("Commands:"), Not(HasSubstr("--seed"))));
  EXPECT_THAT(shell.run("bestplay help gem").err, HasSubstr("unknown command 'gem'"));
}

TEST(RulesCommand, JsonHasTheStatementTheLimitsAndTheExamples) {
  const Shell shell;
  const auto rules = nlohmann::json::parse(shell.run("bestplay rules castle --json --lang ko").out);
  EXPECT_EQ(rules["number"], 17135);
  EXPECT_THAT(rules["rules"], HasSubstr("궁수"));
  EXPECT_THAT(rules["limits"][0], HasSubstr("MB"));
  const auto& example = rules["examples"].at(0);
  EXPECT_EQ(shell.run("bestplay solve castle", example["input"]).out,
            example["output"].get<std::string>());
}

}  // namespace
}  // namespace bestplay
