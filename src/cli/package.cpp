#include "cli/package.hpp"

#include <algorithm>

namespace bestplay::cli {
namespace {

void add_case(Package& package, const Exercise& exercise, const std::string& name,
              std::string_view answer_extension, const Case& input) {
  package[name + ".in"] = exercise.format(input);
  package[name + std::string(answer_extension)] = fmt::format("{}\n", exercise.answer(input));
}

std::string in_tex(std::string_view words) {
  std::string safe;
  for (const char character : words) {
    if (character == '<' || character == '>') {
      safe += character == '<' ? "\\textless{}" : "\\textgreater{}";
    } else {
      safe += std::string_view("#$%&_{}").find(character) == std::string_view::npos ? "" : "\\";
      safe += character;
    }
  }
  return safe;
}

/// In a statement, an indented line is a diagram and one that starts "1. " is a rule.
std::string rules_in_tex(const std::string& rules) {
  std::string tex;
  std::string open;
  for (const std::string& line : split(rules + '\n', '\n')) {
    const std::string wanted = line.starts_with(' ')  ? "verbatim"
                               : line.find(". ") == 1 ? "enumerate"
                                                      : "";
    if (wanted != open && !open.empty()) tex += "\\end{" + open + "}\n";
    if (wanted != open && !wanted.empty()) tex += "\\begin{" + wanted + "}\n";
    open = wanted;
    tex += (open == "verbatim"    ? line
            : open == "enumerate" ? "\\item " + in_tex(line.substr(3))
                                  : in_tex(line)) +
           '\n';
  }
  return tex;
}

std::string statement_in_tex(const Statement& statement, Language language) {
  // The format's own font has no Hangul, and older tools' pdfLaTeX can set none: it gets the
  // English.
  const Text font{
      "", R"(\ifplastex\else\ifdefined\fontspec\IfFontExistsTF{NanumGothic}{\fontspec{NanumGothic})"
          R"(\edef\sfdefault{\csname f@family\endcsname}}{})"
          R"(\else\input{problem.en.tex}\endinput\fi\fi)"
          "\n"};
  return fmt::format("{}\\problemname{{{}}}\n\n{}\\section*{{{}}}\n{}\n\n\\section*{{{}}}\n{}\n",
                     font.in(language), in_tex(statement.title.in(language)),
                     rules_in_tex(statement.rules.in(language)), Text{"Input", "입력"}.in(language),
                     in_tex(statement.input.in(language)), Text{"Output", "출력"}.in(language),
                     in_tex(statement.output.in(language)));
}

void add_programs(Package& package, const Programs& programs) {
  package["input_validators/validate.py"] = programs.validator_python;
  package["submissions/accepted/accepted.cpp"] = programs.accepted_cpp;
  package["submissions/accepted/accepted.py"] = programs.accepted_python;
  for (const auto& [name, right, wrong] : programs.faults) {
    std::string source(programs.accepted_cpp);
    source.replace(source.find(right), right.size(), wrong);
    package[fmt::format("submissions/wrong_answer/{}.cpp", name)] =
        fmt::format("// Deliberately wrong: {}.\n{}", name, source);
  }
}

}  // namespace

Package oj_package(const GameEntry& game) {
  Package package;
  for (int number = 1; const Case& input : suite_of(game.exercise()).inputs()) {
    add_case(package, game.exercise(), fmt::format("{:03}", number++), ".out", input);
  }
  return package;
}

Package kattis_package(const GameEntry& game) {
  const Exercise& exercise = game.exercise();
  const Statement statement = exercise.statement();
  Package package;
  package["problem.yaml"] = fmt::format(
      "# The statement and data come from bestplay, under its MIT licence.\n"
      "# The problem's own time limit is {:g} s; this format derives one from the accepted "
      "submissions.\n"
      "source: bestplay, after problem {}\nlicense: permission\nrights_owner: The bestplay "
      "authors\n"
      "limits:\n  memory: {}\n",
      statement.seconds, game.problem_number, statement.megabytes);
  package["problem_statement/problem.en.tex"] = statement_in_tex(statement, Language::english);
  package["problem_statement/problem.ko.tex"] = statement_in_tex(statement, Language::korean);
  for (int number = 1; const Case& sample : statement.samples) {
    add_case(package, exercise, fmt::format("data/sample/{}", number++), ".ans", sample);
  }
  for (int number = 1; const Landmark& test : suite_of(exercise).cases) {
    if (std::ranges::count(statement.samples, test.input) > 0) continue;
    const std::string name = fmt::format("data/secret/{:03}", number++);
    add_case(package, exercise, name, ".ans", test.input);
    package[name + ".desc"] = test.purpose + '\n';
  }
  add_programs(package, game.programs());
  return package;
}

}  // namespace bestplay::cli
