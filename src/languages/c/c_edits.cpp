// A batch of edits in C or C++: units in namespaces, in as many programs as there are cores.
#include "explain/batch/units.hpp"
#include "languages/c/c.hpp"

namespace bestplay {
namespace {

// The prologue reads the arguments before any global of a unit is made. With `main` made void, a
// unit may fall off its end as a real main may.
constexpr std::string_view batch_prologue = R"(#include <sys/time.h>
static long bestplay_unit, bestplay_site, bestplay_edit;
__attribute__((constructor(101))) static void bestplay_start(int, char** words) {
  long microseconds;
  long* numbers[] = {&bestplay_unit, &bestplay_site, &bestplay_edit, &microseconds};
  for (long* number : numbers) sscanf(*++words, "%ld", number);
  itimerval limit = {{0, 0}, {microseconds / 1000000, microseconds % 1000000}};
  setitimer(ITIMER_PROF, &limit, 0);
}
template <class... Arguments> void bestplay_call(void (*run)(Arguments...)) { run(Arguments()...); }
#define main bestplay_unused(); void bestplay_main
)";

/// C has no namespaces, so it is compiled as C++. These keywords of C++ are mere names in C.
std::string as_if_c() {
  std::string lines = "#define _Bool bool\n#define restrict\n";
  for (const char* word : {"catch", "class", "delete", "friend", "new", "operator", "private",
                           "public", "template", "this", "throw", "try", "using", "virtual"})
    lines += fmt::format("#define {0} bestplay_{0}\n", word);
  return lines;
}

std::string includes_of(const SyntaxTree& tree, bool is_c) {
  std::string lines = "#include <stdio.h>\n";
  if (is_c) lines += "#include <stdlib.h>\n#include <string.h>\n";
  for (const Node* part : tree.root().parts) {
    const Node* path = part->kind == "preproc_include" ? part->child("path") : nullptr;
    if (path != nullptr) lines += fmt::format("#include {}\n", path->text);
  }
  return lines;
}

std::string in_namespace(const SyntaxTree& tree, const Unit& unit) {
  std::string code = fmt::format("namespace unit{0} {{\n#line 1 \"unit{0}\"\n", unit.number);
  for (const std::string& line : split(unit.text, '\n')) {
    const std::size_t word = line.find_first_not_of("# \t");
    const bool is_directive = word != std::string::npos && line.find('#') < word;
    const std::string rest = is_directive ? line.substr(word) : "";
    code += rest.starts_with("include") || rest.starts_with("pragma") ? "\n" : line + '\n';
  }
  code += "}\n";
  for (const Node& node : tree.nodes()) {
    const Node* name = node.child("name");
    if (name != nullptr && node.is({"preproc_def", "preproc_function_def"}))
      code += fmt::format("#undef {}\n", name->text);
  }
  return code;
}

/// One program of the units whose number leaves `share` when divided by `shares`.
std::string program_of(const SyntaxTree& tree, bool is_c, const std::vector<Unit>& units, int share,
                       int shares) {
  std::string code(batch_prologue);
  if (is_c) code += as_if_c();
  std::string calls;
  for (const Unit& unit : units) {
    if (unit.number % shares != share) continue;
    code += in_namespace(tree, unit);
    calls += fmt::format("if (bestplay_unit == {0}) bestplay_call(unit{0}::bestplay_main);\n",
                         unit.number);
  }
  return fmt::format("{}#line 1 \"caller\"\n#undef main\nint main() {{\n{}}}\n", code, calls);
}

/// Every batch reads the same headers, so they are worth compiling once.
std::filesystem::path precompiled(const Command& compiler, const std::string& includes,
                                  Tools& tools) {
  const auto make = [&](const std::filesystem::path& into) {
    tools.write(into / "edits.h", includes);
    return tools.run(compiler + Command{"-x", "c++-header", into / "edits.h"});
  };
  return tools.required_folder("headers", join(compiler, " ") + includes, make) / "edits.h";
}

}  // namespace

std::vector<RunWords> build_c_edits(const EditBatch& batch, Tools& tools) {
  const Source& source = batch.source;
  const SyntaxTree& tree = batch.tree;
  const bool is_c = !is_cpp(source);
  const Command compiler =
      Command{"g++", "-std=" + (is_c ? "gnu++17" : source.rules.standards.front())} +
      judges_macros() +
      Command{"-O0",
              "-w",
              "-fpermissive",
              "-Wno-narrowing",
              "-ftrack-macro-expansion=0",
              "-fno-diagnostics-show-caret",
              "-pipe",
              "-iquote",
              "."};
  const Command before_source =
      compiler + Command{"-include", precompiled(compiler, includes_of(tree, is_c), tools),
                         open_hook(source, tools)};
  const int shares = tools.at_once();
  const auto program = [&](int share) { return tools.scratch() / fmt::format("edits{}", share); };
  std::vector<std::string> compiled(shares);
  const auto compile = [&](const std::vector<Unit>& units) {
    std::vector<std::string> codes;
    std::vector<Command> commands(shares);
    for (int share = 0; share < shares; ++share) {
      codes.push_back(program_of(tree, is_c, units, share, shares));
      if (codes.back() == compiled[share]) continue;
      const std::string file = program(share).string() + ".cpp";
      tools.write(file, codes.back());
      commands[share] = before_source + Command{file, "-ldl", "-o", program(share)};
    }
    std::optional<std::string> messages;
    const std::vector<Run> runs = tools.run_all(commands);
    for (int share = 0; share < shares; ++share) {
      compiled[share] = runs[share].usage.succeeded() ? codes[share] : "";
      if (compiled[share].empty())
        messages = messages.value_or("") + runs[share].errors.head + '\n';
    }
    return messages;
  };
  std::vector<RunWords> built;
  for (const auto& setting : compile_in_units(tree, batch.edits, shares, compile)) {
    built.push_back(setting
                        ? RunWords{program(setting->unit % shares), std::to_string(setting->unit),
                                   std::to_string(setting->site), std::to_string(setting->edit)}
                        : RunWords{});
  }
  return built;
}

}  // namespace bestplay
