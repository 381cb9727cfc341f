#include "languages/c/c.hpp"

#include <algorithm>
#include <functional>
#include <memory>

#include "base/printable.hpp"
#include "languages/c/memory_faults.hpp"
#include "languages/compile_errors.hpp"

namespace bestplay {
namespace {

namespace fs = std::filesystem;

/// The builds' flags, which a precompiled header must share.
struct Compilers {
  Command plain;
  Command sanitized;
  Command for_valgrind;
};

Compilers compilers(const Source& source, const std::string& standard) {
  Command common =
      Command{source.toolchain.tool, "-std=" + standard, "-fmax-errors=5", "-Wno-unused-result"} +
      judges_macros();
  // From gcc 14 on, old C such as a call to an undeclared function is an error without this.
  if (!is_cpp(source)) common = common + Command{"-fpermissive", "-Wmain"};
  // -O0 keeps the bad accesses that an optimiser would drop, and compiles soonest.
  Command unoptimised = common + Command{"-O0", "-g1", "-w"};
  // Without this, a plain inline function, which -O0 does not inline, is missing at the link.
  if (!is_cpp(source)) unoptimised.emplace_back("-fgnu89-inline");
  // The sanitizer's library would call a visible array named `mmap` in place of the system's.
  return {common + Command{"-O2"},
          unoptimised + Command{"-fsanitize=address,undefined,bounds-strict", "-fvisibility=hidden",
                                "-ftrivial-auto-var-init=pattern", "-D_GLIBCXX_ASSERTIONS"},
          unoptimised};
}

/// Large local arrays would otherwise pass for a switch of stacks, and their values for unset.
Command under_valgrind(const fs::path& program) {
  return {"valgrind",
          "--command-line-only=yes",
          "--quiet",
          "--vgdb=no",
          "--read-inline-info=no",
          "--leak-check=no",
          "--num-callers=30",
          fmt::format("--main-stacksize={}", 256 * megabyte),
          fmt::format("--max-stackframe={}", 256 * megabyte),
          program};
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
/// more than a build, so any but the commonest header is made only when it is wanted again.
Command with_precompiled_header(const Source& source, const std::string& standard, Tools& tools) {
  const std::string includes = leading_includes(source.tokens);
  const Compilers all = compilers(source, standard);
  const std::string key = join(all.plain + all.sanitized, " ") + includes;
  const bool is_commonest =
      includes == "#include<bits/stdc++.h>\n" && standard == source.rules.standards.front();
  if (includes.empty() || (!is_commonest && !tools.is_wanted_again(key))) return {};
  const auto folder = tools.cached_folder("headers", key, [&](const fs::path& into) {
    // Of the files in a folder HEADER.gch, gcc takes one that suits its flags, or else none.
    tools.write("leading.h", includes);
    tools.write(into / "leading.h", includes);
    tools.add_folder(into / "leading.h.gch");
    const Command header{"-x", is_cpp(source) ? "c++-header" : "c-header", "leading.h", "-o"};
    const auto [plain, sanitized] =
        tools.run_both(all.plain + header + Command{into / "leading.h.gch/plain"},
                       all.sanitized + header + Command{into / "leading.h.gch/sanitized"});
    return plain.usage.succeeded() && sanitized.usage.succeeded() &&
           tools.run(all.for_valgrind + header + Command{into / "leading.h.gch/valgrind"})
               .usage.succeeded();
  });
  return folder ? Command{"-include", *folder / "leading.h"} : Command{};
}

/// A compiler's messages, without the warnings that come before its first error.
std::string from_first_error(const std::string& said) {
  const std::size_t error = std::min(said.find("error: "), said.find("undefined reference"));
  if (error == std::string::npos || said.rfind("warning: ", error) == std::string::npos)
    return said;
  return said.substr(said.rfind('\n', error) + 1);
}

/// The precompiled header and the scratch folder are ours, and no part of the user's program.
std::string without_our_paths(const std::string& said, const std::string& scratch) {
  std::vector<std::string> lines = split(said, '\n');
  std::erase_if(lines, [](const std::string& line) {
    return contains(line, " from ") &&
           (contains(line, "leading.h:") || line.ends_with("<command-line>:"));
  });
  for (std::string& line : lines) {
    if (const std::size_t at = line.find(scratch); at != std::string::npos)
      line.erase(0, at + scratch.size());
  }
  return join(lines, "\n");
}

/// Fills in why the build failed.
void explain_refusal(Executable& built, const Run& refused, const Source& source, Tools& tools,
                     const Command& with_line_numbers) {
  std::string said = tools.complaint_of(refused, built.warnings);
  // The linker can name a line only in a build with line numbers.
  if (contains(said, "undefined reference")) {
    const Run again = tools.run(with_line_numbers);
    if (!again.usage.succeeded()) said = tools.complaint_of(again, built.warnings);
  }
  said = without_our_paths(said, tools.scratch().string() + '/');
  built.complaint = from_first_error(said).substr(0, Capture::most);
  built.errors = compile_errors_in(said, source.original.parent_path());
  if (is_cpp(source)) suggest_headers(*built.complaint, built.warnings);
}

Executable build_in(const std::string& standard, const Source& source, Tools& tools) {
  Executable built{"submission" + source.toolchain.extensions.front()};
  tools.write(built.source_name, source.text);
  for (const char* of_visual_cpp : {"pch.h", "stdafx.h"})
    tools.write(of_visual_cpp, "#include <stdio.h>\n");
  warn_of_visual_cpp(source.tokens, built.warnings);
  const Compilers all = compilers(source, standard);
  Command files = with_precompiled_header(source, standard, tools) + source.more_sources() +
                  Command{built.source_name, open_hook(source, tools), "-lm", "-ldl", "-o"};
  const auto compile = [&] {
    return tools.run_both(all.plain + files + Command{"program"},
                          all.sanitized + files + Command{"checked"});
  };
  std::pair<Run, Run> runs = compile();
  const std::string first_said = runs.first.errors.head;
  if (const std::size_t end = first_said.find(": No such file or directory");
      !runs.first.usage.succeeded() && end != std::string::npos) {
    if (source.rules.sees_its_folder)
      files = Command{"-iquote", source.original.parent_path()} + files;
    files = Command{"-iquote", std::string(companions_folder)} + files;
    runs = compile();
    const std::size_t begin = first_said.rfind(": ", end - 1) + 2;
    if (runs.first.usage.succeeded()) {
      built.warnings.push_back({WarningKind::local_header,
                                {verbatim(printable(first_said.substr(begin, end - begin), 60))}});
    }
  }
  if (!runs.first.usage.succeeded()) {
    explain_refusal(built, runs.first, source, tools, all.for_valgrind + files + Command{"plain"});
    return built;
  }
  pass_on_warnings(runs.first.errors.head, built.source_name, built.warnings);
  built.standard = standard;
  built.fresh = {tools.scratch() / "program"};
  // Some programs link only when optimised, as with a constant member that is never defined.
  const Command sanitized =
      all.sanitized + (runs.second.usage.succeeded() ? Command{} : Command{"-O1"});
  if (runs.second.usage.succeeded() ||
      tools.run(sanitized + files + Command{"checked"}).usage.succeeded())
    built.sanitized = {tools.scratch() / "checked"};
  // No precompiled header fits these macros, so gcc reads the headers themselves.
  const Command without_checks{"-U_GLIBCXX_ASSERTIONS", "-D_GLIBCXX_SANITIZE_VECTOR"};
  built.later = {
      {Way::sanitized_without_checks,
       {sanitized + without_checks + files + Command{"unchecked"},
        {tools.scratch() / "unchecked"}}},
      {Way::valgrind,
       {all.for_valgrind + files + Command{"plain"}, under_valgrind(tools.scratch() / "plain")}}};
  built.read_memory_check = std::bind_front(
      &MemoryFaultReader::read, std::make_shared<MemoryFaultReader>(
                                    built.source_name, *source.toolchain.grammar, source.text));
  return built;
}

Warning newer_standard(const std::string& usual, const std::string& used,
                       const std::vector<CompileError>& errors) {
  const auto name_of = [](const std::string& standard) {
    return "C" + standard.substr(std::min(standard.find("++"), standard.size()));
  };
  const CompileError first = errors.empty() ? CompileError{} : errors.front();
  const bool is_in_main_file = first.file.starts_with("submission.");
  return {
      WarningKind::newer_standard,
      {verbatim(name_of(usual)), verbatim(name_of(used)), verbatim(printable(first.message, 200))},
      is_in_main_file ? std::optional(first.line) : std::nullopt};
}

/// A problem's own program is built once, and needs no advice.
Executable build_c_helper(const Source& source, Tools& tools) {
  Executable built{"submission" + source.toolchain.extensions.front()};
  tools.write(built.source_name, source.text);
  const BuildRules& rules = source.rules;
  const Command files = Command{built.source_name} + source.more_sources();
  // Most of testlib goes unused, and optimising it all would double the wait.
  const bool is_mostly_testlib = !rules.include_folders.empty() && files.size() == 1;
  Command flags = is_mostly_testlib ? Command{"-O1", "-fwhole-program"} : Command{"-O2"};
  flags = flags + judges_macros() + Command{"-w", "-fmax-errors=5", "-fpermissive"};
  const std::string key =
      source.text + rules.other_texts + join(source.rules.standards + flags, " ");
  flags = flags + Command{"-iquote", source.original.parent_path()};
  for (const std::string& more : rules.include_folders) flags = flags + Command{"-idirafter", more};
  const Run run = tools.build_once(key, "program", [&] {
    std::optional<Run> first;
    for (const std::string& standard : source.rules.standards) {
      Run attempt = tools.run(Command{source.toolchain.tool, "-std=" + standard} + flags + files +
                              Command{open_hook(source, tools), "-lm", "-ldl", "-o", "program"});
      if (attempt.usage.succeeded()) return attempt;
      if (!first) first = attempt;
    }
    return first.value();
  });
  if (!run.usage.succeeded()) built.complaint = tools.complaint_of(run, built.warnings);
  built.fresh = {tools.scratch() / "program"};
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
#include "languages/c/open_hook.c.inc"
      ;
  return tools.required_folder("open-hook", hook, [&](const fs::path& into) {
    tools.write("hook.c", hook);
    return tools.run(
        {source.toolchain.tool, "-O1", "-fPIC", "-x", "c", "-c", "hook.c", "-o", into / "hook.o"});
  }) / "hook.o";
}

Executable build_c(const Source& source, Tools& tools) {
  return source.rules.is_helper ? build_c_helper(source, tools)
                                : build_in_some_standard(source, tools, build_in);
}

Executable build_in_some_standard(const Source& source, Tools& tools, BuildInStandard build) {
  const std::vector<std::string>& standards = source.rules.standards;
  Executable usual = build(standards.front(), source, tools);
  if (!usual.complaint || standards.size() == 1) return usual;
  Executable newer = build(standards.back(), source, tools);
  if (!newer.complaint) {
    newer.warnings.push_back(newer_standard(standards.front(), standards.back(), usual.errors));
    return newer;
  }
  // A line that only one standard refuses is not what the user must mend.
  std::erase_if(newer.errors, [&](const CompileError& error) {
    return std::ranges::count(usual.errors, error.line, &CompileError::line) == 0;
  });
  // The usual standard words the same error more plainly: the newer one names library concepts.
  for (CompileError& error : newer.errors) {
    const auto same = std::ranges::find(usual.errors, error.line, &CompileError::line);
    if (same->column == error.column) error = *same;
  }
  return newer.errors.empty() ? usual : newer;
}

}  // namespace bestplay
