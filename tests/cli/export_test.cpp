#include "support/check.hpp"

namespace bestplay {
namespace {

TEST(Export, IsTheSameEveryTimeAndRefusesAFolderInUse) {
  const Shell shell;
  EXPECT_EQ(
      shell.run("for to in a b; do bestplay export castle $to --format kattis; done; diff -r a b")
          .status,
      0);
  shell.write("used/notes", "mine");
  shell.write("other/notes", "mine");
  EXPECT_THAT(shell.run("bestplay export yut other/ --force").err,
              HasSubstr("still has 1 other file"));
  EXPECT_THAT(shell.run("bestplay export yut used").err, HasSubstr("--force"));
  EXPECT_EQ(
      shell.run("ls used; bestplay export yut used --force; ls used/*.in | wc -l; cat used/notes")
          .out,
      "notes\n100\nmine");
  EXPECT_EQ(
      shell.run("cat used/*.in | bestplay solve yut --batch --strict | cmp - <(cat used/*.out)")
          .status,
      0);
}

void expect_a_sound_kattis_package(const std::string& game) {
  const Outcome outcome = Shell().run("bestplay export " + game + R"( p --format kattis; cd p
    ls problem.yaml problem_statement/*
    validate() { python3 input_validators/validate.py; echo $?; }
    for input in data/*/*.in; do validate < $input; done | uniq
    for change in 's/$/ /' 's/$/\r/' '$ s/.$/9/' '$ p' '$ d'; do sed "$change" data/sample/1.in | validate; done | uniq
    for input in data/secret/*.in; do test -s ${input%.in}.desc || echo no description; done
    for source in submissions/*/*.cpp; do
      g++ -O1 -w $source; verdict=accepted
      for input in data/*/*.in; do ./a.out < $input | cmp -s - ${input%.in}.ans || verdict=wrong_answer; done
      [[ $source == submissions/$verdict/* ]] && echo as declared || echo $source
    done | uniq -c | tr -s ' ')");
  EXPECT_EQ(outcome.out,
            "problem.yaml\nproblem_statement/problem.en.tex\nproblem_statement/"
            "problem.ko.tex\n42\n43\n 4 as declared\n");
}

TEST(ExportHeavy, TheYutPackageIsSound) {
  expect_a_sound_kattis_package("yut");
}

TEST(ExportHeavy, TheCastlePackageIsSound) {
  expect_a_sound_kattis_package("castle");
}

}  // namespace
}  // namespace bestplay
