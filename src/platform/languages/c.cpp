// C and C++.
#include "platform/languages/c.hpp"

#include <algorithm>

#include "base/printable.hpp"
#include "platform/files.hpp"
#include "platform/languages/c_advice.hpp"

namespace bestplay {
namespace {

namespace fs = std::filesystem;

/// The two builds' flags, which a precompiled header must share.
std::pair<Command, Command> compilers(const Toolchain& toolchain, const std::string& standard) {
  Command common =
      Command{toolchain.tool, "-std=" + standard, "-fmax-errors=5", "-Wno-unused-result"} +
      judges_macros();
  // From gcc 14 on, old C such as a call to an undeclared function is an error without this.
  if (toolchain.id == "c") common = common + Command{"-fpermissive", "-Wmain"};
  // -O0 keeps the bad accesses that an optimiser would drop, and compiles soonest.
  return {common + Command{"-O2"},
          common + Command{"-O0", "-g1", "-w", "-fsanitize=address,undefined,bounds-strict",
                           "-D_GLIBCXX_ASSERTIONS"}};
}

/// The #include <...> lines before anything that could change their meaning. Including them once
/// more, ahead of the source, changes nothing.
std::string leading_includes(const std::vector<Token>& tokens) {
  std::string lines;
  for (auto first = tokens.begin(); first != tokens.end();) {
    std::string line;
    for (const int number = first->line; first != tokens.end() && first->line == number; ++first) {
      line += first->text;
    }
    if (line == "#define_CRT_SECURE_NO_WARNINGS") continue;  // Visual C++ alone reads it.
    if (!line.starts_with("#include<") || !line.ends_with('>')) break;
    lines += line + '\n';
  }
  return lines;
}

/// The flags that use a precompiled header, if one is worth making and can be kept. Making it costs
/// more than a build, so any but the commonest must have been wanted before.
Command with_precompiled_header(const Source& source, const std::string& standard, Tools& tools) {
  const std::string includes = leading_includes(source.tokens);
  const auto both = compilers(source.toolchain, standard);
  const std::string key = tools.identity() + join(both.first + both.second, " ") + includes;
  if (includes.empty() || (includes != "#include<bits/stdc++.h>\n" && !was_wanted_before(key)))
    return {};
  const auto folder = tools.shared("headers", key, [&](const fs::path& into) {
    // Of the files in a folder HEADER.gch, gcc takes one that suits its flags, or else none.
    write_file(tools.scratch() / "leading.h", includes);
    std::error_code problem;
    if (!fs::copy_file(tools.scratch() / "leading.h", into / "leading.h", problem) ||
        !fs::create_directory(into / "leading.h.gch", problem))
      return false;
    const Command header{"-x", source.toolchain.id == "c" ? "c-header" : "c++-header", "leading.h",
                         "-o"};
    const auto [plain, sanitized] =
        tools.run_both(both.first + header + Command{into / "leading.h.gch/plain"},
                       both.second + header + Command{into / "leading.h.gch/sanitized"});
    return plain.usage.succeeded() && sanitized.usage.succeeded();
  });
  return folder ? Command{"-include", *folder / "leading.h"} : Command{};
}

/// Without the warnings that come before it.
std::string from_first_error(const std::string& said) {
  const std::size_t error = std::min(said.find("error: "), said.find("undefined reference"));
  if (error == std::string::npos || said.rfind("warning: ", error) == std::string::npos)
    return said;
  return said.substr(said.rfind('\n', error) + 1);
}

Executable build_in(const std::string& standard, const Source& source, Tools& tools) {
  Executable built{"submission" + source.toolchain.extensions.front()};
  write_files(tools.scratch(), {{built.source_name, source.text},
                                {"pch.h", "#include <stdio.h>\n"},
                                {"stdafx.h", "#include <stdio.h>\n"}});
  warn_of_visual_cpp(source.tokens, built.warnings);
  const auto both = compilers(source.toolchain, standard);
  const Command files = with_precompiled_header(source, standard, tools) +
                        Command{built.source_name, open_hook(source, tools), "-lm", "-ldl", "-o"};
  const auto compile = [&](const Command& more) {
    return tools.run_both(both.first + more + files + Command{"program"},
                          both.second + more + files + Command{"checked"});
  };
  std::pair<Run, Run> runs = compile({});
  const std::string first_said = runs.first.errors.head;
  if (const std::size_t end = first_said.find(": No such file or directory");
      !runs.first.usage.succeeded() && end != std::string::npos) {
    runs = compile({"-iquote", std::string(companions_folder), "-iquote",
                    fs::absolute(source.original).parent_path()});
    const std::size_t begin = first_said.rfind(": ", end - 1) + 2;
    if (runs.first.usage.succeeded()) {
      built.warnings.push_back(
          {"local-header", text("{} was found beside the source. A judge has no such file: paste "
                                "it in before you submit.",
                                "{} 파일을 소스 옆에서 찾았습니다. 채점기에는 그 파일이 없으니 "
                                "제출 전에 내용을 소스에 붙여 넣으세요.",
                                printable(first_said.substr(begin, end - begin), 60))});
    }
  }
  if (!runs.first.usage.succeeded()) {
    built.complaint =
        from_first_error(tools.complaint_of(runs.first, built.warnings)).substr(0, Capture::most);
    if (source.toolchain.id == "cpp") suggest_headers(*built.complaint, built.warnings);
    return built;
  }
  pass_on_warnings(runs.first.errors.head, built.source_name, built.warnings);
  built.standard = standard;
  built.fresh = {tools.scratch() / "program"};
  if (runs.second.usage.succeeded()) built.sanitized = {tools.scratch() / "checked"};
  return built;
}

}  // namespace

Command judges_macros() {
  return {"-DONLINE_JUDGE",
          "-DBOJ",
          "-Dscanf_s=scanf",
          "-Dprintf_s=printf",
          "-Dfreopen_s(f,n,m,s)=(!(*(f)=freopen(n,m,s)))",
          "-Dfopen_s(f,n,m)=(!(*(f)=fopen(n,m)))"};
}

fs::path open_hook(const Source& source, Tools& tools) {
  const std::string hook =
#include "platform/languages/open_hook.c.inc"
      ;
  return tools.helper("open-hook", hook, [&](const fs::path& into) {
    write_file(tools.scratch() / "hook.c", hook);
    return tools.run(
        {source.toolchain.tool, "-O1", "-fPIC", "-x", "c", "-c", "hook.c", "-o", into / "hook.o"});
  }) / "hook.o";
}

Executable build_c(const Source& source, Tools& tools) {
  if (source.rules.is_helper) return build_c_helper(source, tools);
  Executable built;
  for (const std::string& standard : source.standards()) {
    built = build_in(standard, source, tools);
    if (!built.complaint) break;
  }
  return built;
}

}  // namespace bestplay
