#include "report/problem/package.hpp"

#include <algorithm>

#include "kit/suite.hpp"
#include "report/markdown.hpp"
#include "report/problem/origin.hpp"
#include "report/problem/statement.hpp"

namespace bestplay {
namespace {

void add_case(Package& package, const Problem& problem, const std::string& name,
              std::string_view answer_extension, const std::string& input) {
  package[name + ".in"] = input;
  package[name + std::string(answer_extension)] = problem.answer(input).text();
}

std::string in_tex(std::string_view words) {
  std::string safe;
  for (const char character : words) {
    if (character == '<' || character == '>') {
      safe += character == '<' ? "\\textless{}" : "\\textgreater{}";
    } else if (character == '^') {
      safe += "\\textasciicircum{}";
    } else {
      safe += std::string_view("#$%&_{}").find(character) == std::string_view::npos ? "" : "\\";
      safe += character;
    }
  }
  return safe;
}

std::string block_in_tex(const markdown::Block& block) {
  using enum markdown::Block::Kind;
  if (block.kind == paragraph) return in_tex(block.lines.front());
  if (block.kind == diagram)
    return "\\begin{verbatim}\n" + join(block.lines, "\n") + "\n\\end{verbatim}";
  std::string items;
  for (const std::string& item : block.lines) items += "\\item " + in_tex(item) + '\n';
  return fmt::format("\\begin{{{0}}}\n{1}\\end{{{0}}}",
                     block.kind == numbered_list ? "enumerate" : "itemize", items);
}

std::string markdown_in_tex(const std::string& source) {
  std::vector<std::string> blocks;
  for (const markdown::Block& block : markdown::blocks_of(source))
    blocks.push_back(block_in_tex(block));
  return join(blocks, "\n\n");
}

std::string statement_in_tex(const Problem& problem, Language language) {
  const Statement statement = read_statement(problem);
  const Text limits = verbatim("\n\n") + join(problem.limits(), "\n\n");
  // The format's own font has no Hangul, and older tools' pdfLaTeX can set none: it gets the
  // English.
  const Text font{
      "", R"(\ifplastex\else\ifdefined\fontspec\IfFontExistsTF{NanumGothic}{\fontspec{NanumGothic})"
          R"(\edef\sfdefault{\csname f@family\endcsname}}{})"
          R"(\else\input{problem.en.tex}\endinput\fi\fi)"
          "\n"};
  return fmt::format(
      "{}\\problemname{{{}}}\n\n{}\n\n\\section*{{{}}}\n{}\n\n\\section*{{{}}}\n{}\n",
      font.in(language), in_tex(problem.about().title.in(language)),
      markdown_in_tex(statement.rules.in(language)), Text{"Input", "입력"}.in(language),
      markdown_in_tex(statement.input.in(language)) + in_tex(limits.in(language)),
      Text{"Output", "출력"}.in(language), markdown_in_tex(statement.output.in(language)));
}

void add_programs(Package& package, const Problem& problem) {
  package["input_validators/validate.py"] = problem.validator();
  for (const std::string name : {"accepted.cpp", "accepted.py", "Main.java"}) {
    package["submissions/accepted/" + name] = problem.folder()["solutions/" + name];
  }
  for (const EditedProgram& program : read_edited_programs(problem.folder())) {
    if (!program.is_exported) continue;
    package[fmt::format("submissions/wrong_answer/{}.cpp", program.name)] =
        fmt::format("// Deliberately wrong: {}.\n{}", program.name, program.source);
  }
}

}  // namespace

Package oj_package(const Problem& problem) {
  Package package;
  for (int number = 1; const std::string& input : suite_of(problem).inputs()) {
    add_case(package, problem, fmt::format("{:03}", number++), ".out", input);
  }
  return package;
}

Package kattis_package(const Problem& problem) {
  const About& about = problem.about();
  Package package;
  package["problem.yaml"] = fmt::format(
      "# The statement and data come from bestplay, under its MIT licence.\n"
      "# The problem's own time limit is {:g} s; this format derives one from the accepted "
      "submissions.\n"
      "source: bestplay, after {}\nlicense: permission\nrights_owner: The bestplay "
      "authors\n"
      "limits:\n  memory: {}\n",
      about.seconds, citation_of(about).english, about.megabytes);
  package["problem_statement/problem.en.tex"] = statement_in_tex(problem, Language::english);
  package["problem_statement/problem.ko.tex"] = statement_in_tex(problem, Language::korean);
  for (int number = 1; const std::string& sample : about.examples) {
    add_case(package, problem, fmt::format("data/sample/{}", number++), ".ans", sample);
  }
  for (int number = 1; const Test& test : suite_of(problem).tests) {
    if (std::ranges::count(about.examples, test.input) > 0) continue;
    const std::string name = fmt::format("data/secret/{:03}", number++);
    add_case(package, problem, name, ".ans", test.input);
    package[name + ".desc"] = test.purpose + '\n';
  }
  add_programs(package, problem);
  return package;
}

}  // namespace bestplay
