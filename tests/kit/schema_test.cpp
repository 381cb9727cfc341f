// The parts of the schema, on an input that has them all.
#include "kit/schema/schema.hpp"

#include "kit/description/description.hpp"
#include "kit/schema/input_builder.hpp"
#include "kit/schema/variations.hpp"
#include "support/problems.hpp"

namespace bestplay {
namespace {

/// A side, a list of that many heights, and then K visits in order of time.
Schema visits_schema() {
  Schema schema = *read_description(R"(
N K              | N 2..30 as "the side"; K 0..N-1 as "the visits"
heights[N]       | -5..1000 as "a height"
visits[K]: T X C | T 1..100 as "a time"; X 1..N as "a place"; C in D L as "a turn"
)",
                                    {})
                       .schema;
  const auto out_of_order = [](const Values& values) -> std::optional<Cell> {
    const Grid<int> visits = values.table("visits");
    for (int row = 1; row < visits.rows(); ++row) {
      if (visits[{row, 0}] <= visits[{row - 1, 0}]) return Cell{row, 0};
    }
    return std::nullopt;
  };
  schema.require("visits", {"Times increase.", "시각은 증가합니다."}, out_of_order,
                 "all(a[0] < b[0] for a, b in zip(visits, visits[1:]))");
  schema.shape("any", {}, {});
  return schema;
}

std::string reprinted(const Schema& schema, const std::string& input) {
  InputLines lines(bytes_from(input), verbatim("in"), schema.all_letters());
  return schema.print(read_values(schema, lines, Reading::whole_file).value());
}

const std::string visits = "3 2\n-5 0 1000\n7 3 L\n9 1 D\n";

TEST(Schema, AnErrorHoldsItsLineApartFromItsCause) {
  InputLines lines(bytes_from("3 1\n\n1 2 L\n"), verbatim("a:7: b"), "LD");
  try {
    read_values(visits_schema(), lines, Reading::whole_file);
    FAIL() << "The input was read.";
  } catch (const Error& error) {
    ASSERT_NE(error.location(), nullptr);
    EXPECT_EQ(error.location()->file, "a:7: b");
    EXPECT_EQ(error.location()->line, 3);
    EXPECT_STREQ(error.cause().what(), "found 'L' where a height from -5 to 1000 was wanted");
    EXPECT_EQ(text_of(error), verbatim("a:7: b:3: ") + text_of(error.cause()));
    EXPECT_EQ(error.cause().location(), nullptr);
  }
}

TEST(Schema, ReadsListsAndRecordsHoweverTheyAreSpread) {
  for (const std::string& form :
       {visits, std::string("3 2 -5 0 1000 7 3 L 9 1 D"),
        std::string("3\n2\n-5\n0 1000\n(7, 3, 'L') # one\n(9, 1, 'D')")}) {
    EXPECT_EQ(reprinted(visits_schema(), form), visits);
  }
  EXPECT_EQ(reprinted(visits_schema(), "2 0\n1 1\n"), "2 0\n1 1\n");
}

TEST(Schema, ARefusalHasTheLineWhatWasFoundAndWhatWasWanted) {
  for (const auto& [input, message] : std::vector<std::pair<std::string, std::string>>{
           {"3 3\n", "in:1: found 3 where K, the visits, from 0 to 2 was wanted"},
           {"3 0\n1 2\n", "in:2: the input ends after 2 values, but N is 3"},
           {"3 0\n1 2 3 4\n", "in:2: found '4' after the last value, where the line should end"},
           {"3 1\n1 2 L\n", "in:2: found 'L' where a height from -5 to 1000 was wanted"},
           {"3 1\n1 2 3\n7 4 L\n", "in:3: found 4 where a place from 1 to 3 was wanted"},
           {"3 1\n1 2 3\n7 3 R\n", "in:3: found 'R' where a turn, D or L, was wanted"},
           {"3 1\n1 2 3\n7 3\n", "in:3: row 1 has 2 values, but 3 are wanted"},
           {"3 2\n1 2 3\n7 3 L\n\n7 1 D\n",
            "in:5: found 7 as value 1 of the line, where this was wanted: Times increase."}}) {
    const std::string& bad = input;
    EXPECT_EQ(refusal_of([&] { reprinted(visits_schema(), bad); }), message);
  }
}

TEST(Schema, RecordsThatMustDifferAreRefusedOnlyWhenAllTheirColumnsRepeat) {
  const Schema schema =
      *read_description(R"(marks[3]: R C V | 1..9; distinct R C as "No cell repeats.")", {}).schema;
  EXPECT_EQ(reprinted(schema, "1 2 5\n2 1 5\n1 1 5\n"), "1 2 5\n2 1 5\n1 1 5\n");
  EXPECT_EQ(refusal_of([&] { reprinted(schema, "1 2 5\n2 1 5\n1 2 6\n"); }),
            "in:3: found 1 as value 1 of the line, where this was wanted: No cell repeats.");
}

TEST(Schema, AnIndexFollowsItsCellWhenTheInputShrinks) {
  const Schema schema = visits_schema();
  InputLines lines(bytes_from("3 1\n10 20 30\n7 3 L\n"), {}, "LD");
  const Values values = read_values(schema, lines, Reading::whole_file).value();
  std::vector<std::string> simpler;
  for (const InputChange& edit : simplifying_edits(schema, values)) {
    Values edited = values;
    edit(edited);
    if (schema.accepts(edited)) simpler.push_back(schema.print(edited));
  }
  EXPECT_THAT(simpler, testing::IsSupersetOf({"2 1\n20 30\n7 2 L\n", "3 0\n10 20 30\n",
                                              "3 1\n10 0 30\n7 3 L\n", "3 1\n10 20 30\n7 3 D\n"}));
}

TEST(Schema, GeneratedInputsKeepACustomGuaranteeAndPassTheValidator) {
  const Schema schema = visits_schema();
  const Shell shell;
  shell.write("validate.py", validator_for(schema));
  const auto verdict = [&](const std::string& input) {
    return shell.run("python3 validate.py", input).status;
  };
  Random random(1);
  for (int round = 0; round < 5; ++round) {
    const Values values = InputBuilder::make(schema, schema.shapes().front(), random);
    EXPECT_EQ(verdict(schema.print(nearby_values(schema, values, random))), 42);
  }
  EXPECT_EQ(verdict(visits), 42);
  EXPECT_EQ(verdict("3 2\n-5 0 1000\n9 3 L\n7 1 D\n"), 43);
}

/// The valid inputs that one step of shrinking gives.
std::vector<std::string> steps_from(const Schema& schema, const std::string& input) {
  InputLines lines(bytes_from(input), {}, schema.all_letters());
  return all_of(simpler_inputs(read_values(schema, lines, Reading::whole_file).value(),
                               [&](const Values& values) { return schema.print(values); }));
}

/// Each input is read back from one line too, and the exported validator agrees on all of them.
void expect_verdicts(const Schema& schema, const std::vector<std::string>& valid,
                     const std::vector<std::pair<std::string, std::string>>& refusals) {
  const Shell shell;
  shell.write("validate.py", validator_for(schema));
  for (const std::string& input : valid) {
    InputLines lines(bytes_from(input), {}, schema.all_letters());
    const Values values = read_values(schema, lines, Reading::whole_file).value();
    EXPECT_EQ(reprinted(schema, schema.print_on_one_line(values)), input);
    EXPECT_EQ(shell.run("python3 validate.py", input).status, 42) << input;
  }
  for (const auto& refusal : refusals) {
    EXPECT_THAT(refusal_of([&] { reprinted(schema, refusal.first); }),
                testing::StartsWith(refusal.second));
    EXPECT_EQ(shell.run("python3 validate.py", refusal.first).status, 43) << refusal.first;
  }
}

TEST(Schema, AListOfPairsMayBeEmptyAndLosesWholePairs) {
  const Schema schema = *read_description(R"(
N M        | N 2..9; M 0..9
a b c d    | 0..N-1
pairs[2*M] | 0..N-1
map[N][N]  | in 0 1
)",
                                          {})
                             .schema;
  expect_verdicts(schema, {"2 0\n0 0 1 1\n\n0 1\n0 0\n", "2 1\n0 0 1 1\n1 0\n0 1\n0 0\n"}, {});
  EXPECT_EQ(reprinted(schema, "2 0\n0 0 1 1\n0 1\n0 0\n"), "2 0\n0 0 1 1\n\n0 1\n0 0\n");
  EXPECT_THAT(steps_from(schema, "3 2\n0 0 2 2\n0 1 2 0\n0 0 0\n0 0 0\n0 0 0\n"),
              testing::IsSupersetOf({"3 1\n0 0 2 2\n0 1\n0 0 0\n0 0 0\n0 0 0\n",
                                     "3 1\n0 0 2 2\n2 0\n0 0 0\n0 0 0\n0 0 0\n",
                                     "2 2\n0 0 1 1\n0 1 1 0\n0 0\n0 0\n"}));
}

TEST(Schema, ListsOfNeighboursAreReadValidatedAndShrunkAsAGraph) {
  const Schema schema =
      *read_description("N | 1..6\nlists[N]: k x[k] | k 0..N-1; x 1..N; undirected", {}).schema;
  Random random(1);
  expect_verdicts(schema,
                  {"3\n0\n1 3\n1 2\n", schema.print(InputBuilder::make(schema, {}, random))},
                  {{"3\n2 2\n1 1\n0\n", "in:2: row 1 lists 1 value, but k is 2"},
                   {"3\n1 2 3\n1 1\n1 1\n", "in:2: row 1 lists 2 values, but k is 1"},
                   {"2\n1 3\n0\n", "in:2: found 3 where x from 1 to 2 was wanted"},
                   {"2\n0\n", "in:2: the input ends after 1 row, but N is 2"},
                   {"2\n0\n1 2\n", "in:3: found 2 in the list of 2 itself."},
                   {"3\n2 2 2\n2 1 1\n0\n", "in:2: found 2 in the list of 1 twice."},
                   {"2\n0\n1 1\n", "in:3: found 1 in the list of 2, but not the reverse."}});
  EXPECT_THAT(steps_from(schema, "3\n1 3\n1 3\n2 2 1\n"),
              testing::IsSupersetOf(
                  {"2\n1 2\n1 1\n", "2\n0\n0\n", "3\n0\n1 3\n1 2\n", "3\n1 2\n2 3 1\n1 2\n"}));
}

TEST(Schema, AWordIsReadByItsLettersAndTheValidatorTestsConditions) {
  const Schema schema = *read_description(R"(
N       | 1..9; odd N
word[N] | letters 0-9 +-; i % 2 = 1 or word >= "0" as "Digits are first."
)",
                                          {})
                             .schema;
  expect_verdicts(schema, {"1\n7\n", "5\n1-2+3\n"},
                  {{"2\n1+\n", "in:1: found 2 as value 1 of the line"},
                   {"3\n1+\n", "in:2: the input ends after 2 values, but N is 3"},
                   {"3\n1+2+3\n", "in:2: found '+3' after 3 characters, where the line should end"},
                   {"3\n1++\n", "in:2: found + as value 3 of the line"}});
  EXPECT_EQ(reprinted(schema, "3\n1 + 2"), "3\n1+2\n");
}

TEST(CharacterGrid, AHashIsAWallUnlessItStartsAComment) {
  const Problem& problem = problem_meant("marble-escape");
  const std::string clean = "3 5\n#####\n#ROB#\n#####\n";
  for (const char* form :
       {"# 3 x 5\n3 5 # the size\n#####\n#ROB# # Red first\n#####", "3 5 ##### #ROB# #####",
        "3 5\n# # # # #\n# R O B #\n# # # # #", "3,5\n['#####',\n '#ROB#',\n '#####']"}) {
    EXPECT_EQ(problem.read(form)->text(), clean) << form;
  }
  for (const auto& [row, message] : std::vector<std::pair<std::string, std::string>>{
           {"#R0B#", "input:3: found 0 where a cell, one of # . B O R, was wanted"},
           {"#R가B#", "input:3: found '가' where a cell"},
           {"#ROB", "input:3: row 2 has 4 cells, but M is 5"},
           {"#ROB.",
            "input:3: found . in row 2, column 5 (counting from 1), where # was wanted. The whole "
            "border is wall."},
           {"#ROR#", "input:3: found 2 cells with R, where 1 was wanted."},
           {"#R.B#", "input:4: found 0 cells with O, where 1 was wanted."}}) {
    const std::string input = "3 5\n#####\n" + row + "\n#####\n";
    EXPECT_THAT(refusal_of([&] { return problem.read(input); }), testing::StartsWith(message));
  }
}

TEST(Mistakes, ConflictWhenTheyReplaceTheSameStepOrEntry) {
  const auto conflict = [](const char* name, const std::string& one, const std::string& other) {
    const Problem& problem = problem_meant(name);
    return problem.mistakes()[mistake_named(problem, one)].conflicts_with(
        problem.mistakes()[mistake_named(problem, other)]);
  };
  EXPECT_TRUE(conflict("castle", "tie-rightmost", "tie-top-row"));
  EXPECT_FALSE(conflict("castle", "tie-rightmost", "sequential-fire"));
  EXPECT_TRUE(conflict("yut", "wrong-score:o2=3", "wrong-score:o2=4"));
  EXPECT_FALSE(conflict("yut", "wrong-score:o2=3", "wrong-score:o4=3"));
  const Outcome outcome =
      Shell().run("bestplay show castle --mistake tie-rightmost+tie-top-row", "1 3 1 111");
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.err, HasSubstr("conflict"));
}

TEST(Mistakes, OneThatNeverEndsRunsOutOfSteps) {
  const Problem& problem = problem_meant("robot-vacuum");
  const std::string corridor = "3 4\n1 1 1\n1 1 1 1\n1 0 0 1\n1 1 1 1\n";
  EXPECT_EQ(problem.model({mistake_named(problem, "turns-round-to-back")})(corridor), std::nullopt);
  EXPECT_THAT(Shell().run("bestplay show robot-vacuum --mistake turns-round-to-back", corridor).out,
              HasSubstr("never ends"));
}

TEST(Mistakes, AForestThatAProgramCanStillCountIsNotEndless) {
  const Problem& problem = problem_meant("tree-investment");
  const Model model = problem.model({mistake_named(problem, "dead-not-cleared")});
  const std::string field = "22 23\n26 28\n1 2 3\n2 2 3\n1 1 1\n";
  EXPECT_EQ(model("2 3 81\n" + field), Output(5'902'545));
  EXPECT_EQ(model("2 3 1000\n" + field), std::nullopt);
}

}  // namespace
}  // namespace bestplay
