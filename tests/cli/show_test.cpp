#include "report/problem/replay.hpp"
#include "support/check.hpp"
#include "support/problems.hpp"

namespace bestplay {
namespace {

nlohmann::json shown(const std::string& arguments, const std::string& input) {
  return nlohmann::json::parse(Shell().run("bestplay show --json " + arguments, input).out);
}

TEST(ShowCommand, FramesAddUpToTheBestScore) {
  Random random(1);
  for (const std::string name : {"yut", "castle"}) {
    const Problem& problem = problem_meant(name);
    for (int round = 0; round < 5; ++round) {
      const std::string input = problem.random_input(random);
      const auto replay = shown(name, input);
      int total = 0;
      for (const auto& frame : replay["frames"])
        EXPECT_EQ(frame["total"], total += frame["gain"].get<int>());
      EXPECT_EQ(Output(total), problem.answer(input));
    }
  }
}

TEST(ShowCommand, TheTerminalTellsRoutesBlocksTiesAndEscapes) {
  const Shell shell;
  const std::string yut = shell.run("bestplay show yut --plan 1,1,2", "5 2 5").out +
                          shell.run("bestplay show yut --plan 1,1", "1 1").out;
  EXPECT_THAT(yut, HasSubstr("Route: o10 > a13 > a16"));
  EXPECT_THAT(yut, HasSubstr("10*   13*   16<1>"));
  EXPECT_THAT(yut, HasSubstr("Blocked: pieces 2, 3, 4 would have stopped on o2"));
  const std::string castle = shell.run("bestplay show castle --plan 3,1,2", "1 5 2 01011").out;
  EXPECT_THAT(castle, HasSubstr("1  . * . ! !\n   A B C = =\n"));
  EXPECT_THAT(
      castle,
      HasSubstr("C, column 3: shoots (1,2) at distance 2, the leftmost of 2 as near; shared"));
  EXPECT_THAT(castle, HasSubstr("scores 1, which is 2 short of the best, 3"));
}

TEST(ShowCommand, AnIllegalPlanNamesTheTurnAndTheRule) {
  const Outcome outcome = Shell().run("bestplay show yut --plan 1,2", "3 3");
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.err,
              HasSubstr("turn 2: piece 2 would stop on o6, and a move may not end on an occupied"));
}

TEST(ShowCommand, AHugeNumberIsQuotedAsWritten) {
  for (const std::string option : {"--plan", "--turns"}) {
    const Outcome outcome = Shell().run("bestplay show yut " + option + " 99999999999", "3");
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.err, HasSubstr("99999999999"));
  }
}

TEST(ShowCommand, ALargeGameIsCropped) {
  Random random(1);
  const Outcome outcome = Shell().run("bestplay show castle --archers 1 --turns 90-91",
                                      as_input(random_castle(random, 100, 90, 3, 0.5)));
  EXPECT_THAT(outcome.out, HasSubstr("turns 90 to 91 of 100"));
  EXPECT_LT(split(outcome.out, '\n').size(), 60);
}

TEST(ShowCommand, ManyArchersKeepTheirNamesAndFitTheWidth) {
  const Outcome outcome =
      Shell().run("bestplay show castle --archers 40 --turns 1", "1 40 1\n" + std::string(40, '1'));
  EXPECT_THAT(outcome.out, HasSubstr("y  z  aa ab"));
  EXPECT_THAT(outcome.out, HasSubstr("AM AN\n"));
  for (const std::string& line : split(outcome.out, '\n')) EXPECT_LT(line.size(), 100) << line;
}

TEST(ShowCommand, JsonHasEveryTurnOrThoseAskedFor) {
  const std::string tall = "50 3 1\n" + std::string(150, '1');
  EXPECT_EQ(shown("castle", tall)["frames"].size(), 50);
  for (const auto& replay :
       {shown("castle --turns 2-3", tall), shown("yut --turns 2-3", "1 2 3 4")}) {
    ASSERT_EQ(replay["frames"].size(), 2);
    EXPECT_EQ(replay["frames"][0]["turn"], 2);
  }
}

TEST(ShowCommand, ASearchMistakeShowsBothBestPlans) {
  const auto replay =
      shown("castle --mistake skipped-placements:last-column", "3 4 1 0000 0000 0111");
  EXPECT_EQ(replay["plan"], (std::vector{2, 3, 4}));
  EXPECT_EQ(replay["mistake"]["plan"], (std::vector{1, 2, 3}));
  EXPECT_TRUE(replay["mistake"]["parts_on_turn"].is_null());
}

TEST(ShowCommand, APlanOfDirectionsIsLetters) {
  const Shell shell;
  const auto shown_with = [&](const std::string& plan) {
    return shell.run(
        "bestplay show marble-escape $SOURCE/examples/inputs/marble-escape.txt --plan " + plan);
  };
  EXPECT_THAT(shown_with("U,R,D").out, HasSubstr("takes 3, and no plan takes less"));
  EXPECT_THAT(shown_with("durd").out, HasSubstr("takes 4, and the least is 3"));
  EXPECT_THAT(shown_with("R").out, HasSubstr("This plan fails"));
  EXPECT_THAT(shown_with("up").err, HasSubstr("found 'up' where letters of URDL"));
  EXPECT_THAT(shell.run("bestplay show 2048 --plan UUUUUU", "1 2").err, HasSubstr("do not allow"));
  EXPECT_THAT(shell.run("bestplay show robot-vacuum --plan 1").err, HasSubstr("a simulation"));
}

TEST(ShowCommand, ADifferenceThatNoSentenceTellsIsFoundOnTheBoard) {
  EXPECT_THAT(
      Shell()
          .run("bestplay show 2048 --mistake merges-from-the-back --plan L", "3 2 2 2 0 0 0 0 0 0")
          .out,
      HasSubstr("by the rules the block at row 1, column 1 is 4; with the mistake, it is 2."));
}

TEST(ShowCommand, EveryShotIsDrawnOrSaidToBeOutOfView) {
  const auto shown_on = [](int side) {
    return Shell()
        .run("bestplay show castle --archers 1 --plan 1 --turns 1",
             fmt::format("{0} {0} {1}\n1{2}", side, side, std::string(side * side - 1, '0')))
        .out;
  };
  EXPECT_THAT(shown_on(30), HasSubstr("shoots (1,1) at distance 30 (out of view)"));
  EXPECT_THAT(shown_on(20), HasSubstr("shoots (1,1) at distance 20\n"));
}

TEST(ShowCommand, AReplayEndsOnBothAnswersOrSaysWhyNot) {
  const Problem& yut = problem_meant("yut");
  Random random(1);
  int explained = 0;
  for (int mistake = 0; mistake < 24; ++mistake) {
    const auto input = yut.read(yut.random_input(random));
    const Replay replay = make_replay(yut, *input, {.mistakes = {mistake}});
    const std::string notes = join(draw_replay(replay, {}).notes, " ").english;
    for (int side = 0; side < 2; ++side) {
      const long long answer = *(side == 0 ? replay.best : *replay.mistaken_best).output.number();
      if (replay.score(side) == answer) continue;
      ++explained;
      EXPECT_THAT(notes, HasSubstr(fmt::format("ends on {} here, and not on its answer of {}",
                                               replay.score(side), answer)));
    }
  }
  EXPECT_GT(explained, 0);
}

TEST(ShowCommand, AMistakeWithOnesOwnPlanSpeaksOfThatPlanAndGivesTheReason) {
  const std::string out =
      Shell()
          .run("bestplay show yut --mistake overlooked-piece:4 --plan 1,1 | tr '\\n' ' '", "1 1")
          .out;
  EXPECT_THAT(out, HasSubstr("Your plan comes to 6"));
  EXPECT_THAT(out, HasSubstr("changes no turn of your plan"));
  EXPECT_THAT(Shell().run("bestplay show yut --mistake no-collisions", "5 5 5 5 5 5 5 5 5 5").out,
              testing::ContainsRegex("where[[:space:]]piece[[:space:]].[[:space:]]stands"));
}

TEST(ShowCommand, AStepAgainstTheRulesIsDrawn) {
  const Shell shell;
  const auto arrows = [&](const std::string& options) {
    return shell
        .run("bestplay show yut --plan 1,1 --html - " + options +
                 " | grep -o 'arrow ink astray' | wc -l",
             "4 2")
        .out;
  };
  EXPECT_EQ(arrows(""), "0\n");
  EXPECT_EQ(arrows("--mistake blue-when-passing"), "1\n");
}

TEST(ShowCommand, FilesAreWrittenWholeOrNotAtAll) {
  const Shell shell;
  shell.write("game", "5 5");
  shell.run("bestplay show yut --svg old.svg", "1");
  const std::string old = shell.read("old.svg");
  EXPECT_EQ(shell.run("ulimit -f 1; bestplay show yut game --svg old.svg").status, 2);
  EXPECT_EQ(shell.run("bestplay show yut game --html game").status, 2);
  EXPECT_THAT(shell.run("bestplay show yut game --html no/page.html").err,
              HasSubstr("cannot write no/page.html"));
  EXPECT_EQ(shell.run("ls -A; cat old.svg game").out, "game\nold.svg\n" + old + "5 5");
}

TEST(ShowCommand, APageHasFewerTurnsOfALargeBoard) {
  std::string input = "30 30 1000";
  for (int cell = 0; cell < 30 * 30; ++cell) input += cell == 300 || cell == 330 ? " -1" : " 500";
  const Shell shell;
  shell.run("bestplay show fine-dust --html page.html", input);
  EXPECT_THAT(shell.read("page.html"), HasSubstr("--turns A-B chooses others"));
  EXPECT_LT(shell.read("page.html").size(), 5'000'000);
}

TEST(ShowCommand, TheReadmesPicturesAreTheCommandsOwn) {
  for (const std::string game : {"yut", "castle"}) {
    EXPECT_EQ(
        Shell()
            .run(fmt::format("bestplay show {0} $SOURCE/examples/inputs/{0}.txt --svg new.svg && "
                             "cmp new.svg $SOURCE/docs/images/{0}.svg",
                             game))
            .status,
        0);
  }
}

}  // namespace
}  // namespace bestplay
