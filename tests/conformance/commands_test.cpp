// Every command, on every problem.
#include <nlohmann/json.hpp>

#include "support/problems.hpp"

namespace bestplay {
namespace {

using Commands = ProblemTest;

TEST_P(Commands, ItIsListedAndKnownByEveryName) {
  const About& about = problem.about();
  const std::string number = about.number > 0 ? std::to_string(about.number) : "null";
  EXPECT_THAT(run("bestplay list --json").out,
              HasSubstr(fmt::format(R"({{"id":"{}","number":{},"title":"{}")", id, number,
                                    about.title.english)));
  EXPECT_EQ(std::ranges::find(catalogue(), id, &Listing::id)->number, about.number);
  EXPECT_THAT(about.sitting, testing::MatchesRegex("(20[0-9][0-9]-[12]|type-a)?"));
  std::vector<std::string> names{id, about.title.english, about.title.korean};
  std::vector<std::string> paths;
  if (about.number > 0) {
    names.push_back(number);
    paths.push_back(fmt::format("/home/me/BOJ_{}.java", number));
  }
  if (about.codetree) {
    const auto& [title, slug] = *about.codetree;
    names.insert(names.end(), {title, slug});
    for (const char* folder : {"codetree-TILs/240929", "240929", "samsung-sw"})
      paths.push_back(fmt::format("/home/me/{}/{}/{}.py", folder, title, slug));
  }
  for (const std::string& name : names) EXPECT_EQ(problem_called(name), &problem) << name;
  for (const std::string& path : paths) EXPECT_EQ(problem_in_path(path), &problem) << path;
}

TEST_P(Commands, SolvePrintsTheContestsOutput) {
  for (const std::string& example : problem.about().examples) {
    const std::string output = problem.answer(example).text();
    EXPECT_EQ(run("bestplay solve $P --strict", example).out, output);
    EXPECT_EQ(nlohmann::json::parse(run("bestplay solve $P --json", example).out)["output"],
              output);
  }
}

TEST_P(Commands, GenRepeatsItselfAndFeedsSolve) {
  std::string outputs;
  for (int count = 0; count < 50; ++count)
    outputs += problem.answer(problem.random_input(random)).text();
  EXPECT_EQ(
      run(R"(cmp <(bestplay gen $P --count 50 --seed 7) <(bestplay gen $P --count 50 --seed 7) &&
                   ! cmp -s <(bestplay gen $P --seed 7) <(bestplay gen $P --seed 8) &&
                   bestplay gen $P --count 50 | bestplay solve $P --batch --strict)")
          .out,
      outputs);
}

TEST_P(Commands, ShowDrawsEveryWay) {
  const std::string& example = problem.about().examples.back();
  const Outcome outcome = run("bestplay show $P --json --html page.html --svg still.svg", example);
  const auto shown = nlohmann::json::parse(outcome.out);
  EXPECT_EQ(shown["output"], problem.answer(example).text());
  EXPECT_THAT(shell.read("page.html"),
              HasSubstr(fmt::format(R"(<g data-turn="{}">)", shown["frames"].size())));
  EXPECT_EQ(run("python3 -c 'import xml.dom.minidom as xml; xml.parse(\"still.svg\")'").status, 0);
  EXPECT_THAT(run("bestplay show $P --lang ko", example).out, HasSubstr("== 시작 =="));
}

using CommandsHeavy = ProblemTest;

TEST_P(CommandsHeavy, RulesAndMistakesPrintInBothLanguages) {
  EXPECT_THAT(run("bestplay rules $P").out, HasSubstr(problem.about().examples.back()));
  EXPECT_THAT(run("bestplay rules $P --lang ko").out, HasSubstr(problem.about().title.korean));
  EXPECT_THAT(run("bestplay mistakes $P").out, HasSubstr(problem.mistakes().back().kind->id));
  EXPECT_THAT(run("bestplay mistakes $P --lang ko --json").out,
              HasSubstr(problem.mistakes().front().kind->plays_as_if.korean));
}

using PackageHeavy = ProblemTest;

TEST_P(PackageHeavy, TheKattisPackageIsSound) {
  const auto wrong =
      std::ranges::count(read_edited_programs(problem.folder()), true, &EditedProgram::is_exported);
  EXPECT_GT(wrong, 0);
  const Outcome outcome = run(R"(bestplay export $P p --format kattis; cd p
    ls problem.yaml problem_statement/*
    python=$(python3 -c 'import sys; print(sys.executable)')
    validate() { "$python" -S input_validators/validate.py; echo $?; }
    for input in data/*/*.in; do validate < $input; done | uniq
    for change in 's/$/ /' 's/$/\r/' '$ s/.$/?/' '$ p' '$ d'; do sed "$change" data/sample/1.in | validate; done | uniq
    for input in data/secret/*.in; do test -s ${input%.in}.desc || echo no description; done
    for source in submissions/*/*.cpp; do
      g++ -O1 -w $source; verdict=accepted
      for input in data/*/*.in; do timeout 10 ./a.out < $input | cmp -s - ${input%.in}.ans || verdict=wrong_answer; done
      [[ $source == submissions/$verdict/* ]] && echo as declared || echo $source
    done | uniq -c | tr -s ' ')");
  EXPECT_EQ(outcome.out,
            fmt::format("problem.yaml\nproblem_statement/problem.en.tex\nproblem_statement/"
                        "problem.ko.tex\n42\n43\n {} as declared\n",
                        wrong + 1));
}

FOR_EVERY_PROBLEM(Commands);
FOR_EVERY_PROBLEM(CommandsHeavy);
INSTANTIATE_TEST_SUITE_P(Conformance, PackageHeavy, testing::ValuesIn(problem_ids()),
                         [](const auto& test) {
                           return identifier(test.param) +
                                  (is_always_swept(test.param) ? "" : "_Slow");
                         });

}  // namespace
}  // namespace bestplay
