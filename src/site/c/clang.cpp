#include "site/c/clang.hpp"

#include <algorithm>
#include <memory>

#include "base/printable.hpp"
#include "judge/doubt.hpp"
#include "languages/c/c.hpp"
#include "languages/c/memory_faults.hpp"
#include "languages/compile_errors.hpp"
#include "languages/scanning.hpp"
#include "site/c/wide_long.hpp"

namespace bestplay::site {
namespace {

void write_support(Tools& tools) {
  tools.add_folder("include/bits");
  tools.add_folder("include/__algorithm");
  tools.write("include/bits/stdc++.h",
#include "site/c/stdc++.h.inc"
  );
  tools.write("include/__algorithm/sort.h",
#include "site/c/sort.h.inc"
  );
  tools.write("bestplay_runtime.c",
#include "site/c/runtime.c.inc"
  );
  for (const char* of_visual_cpp : {"pch.h", "stdafx.h"})
    tools.write(of_visual_cpp, "#include <stdio.h>\n");
  tools.write("include/memory.h", "#include <string.h>\n");
  tools.write("unchecked.txt", "src:/usr/*\nsrc:*include/*\nsrc:*bestplay_runtime.c\n");
}

Command compiler_for(const Source& source) {
  // gcc only warns of what these let through.
  const Command lenient{"-w",
                        "-Wno-c++11-narrowing",
                        "-Wno-register",
                        "-Wno-reserved-user-defined-literal",
                        "-Wno-implicit-function-declaration",
                        "-Wno-implicit-int",
                        "-Wno-int-conversion",
                        "-Wno-incompatible-pointer-types",
                        "-Wno-return-mismatch"};
  const Command linking{
      "-Wl,--stack-first,-z,stack-size=67108864,--max-memory=2147483648,--strip-all",
      "-D_WASI_EMULATED_PROCESS_CLOCKS",
      "-lwasi-emulated-process-clocks",
      "-lc-printscan-long-double",
      "-fno-sanitize-link-runtime",
      "-fsanitize-ignorelist=unchecked.txt"};
  return Command{is_cpp(source) ? "clang++" : "clang",
                 "-std=" + source.rules.standards.front(),
                 "-fno-exceptions",
                 "-ferror-limit=5",
                 "-isystem",
                 "include"} +
         judges_macros() + lenient + linking;
}

/// libc++ brings along these two headers, and a judge's library does not.
void require_headers_that_gcc_needs(const Source& source) {
  const auto has = [&](Kinds words) {
    return std::ranges::find_if(source.tokens,
                                [&](const Token& one) { return is_one_of(one, words); });
  };
  const auto require = [&](Kinds names, Kinds headers) {
    const auto use = has(names);
    if (use == source.tokens.end() || has(headers) != source.tokens.end() ||
        has({"<bits/stdc++.h>"}) != source.tokens.end())
      return;
    refuse_to_judge_in_a_browser(text(
        "Line {} uses {} without #include {}, which a judge's g++ most likely refuses.",
        "{0}번째 줄에서 #include {2} 없이 {1} 이름을 써서, 채점 서버의 g++에서는 컴파일되지 않을 "
        "가능성이 큽니다.",
        use->line, use->text, *headers.begin()));
  };
  require({"memset", "memcpy", "strlen", "strcmp", "strcpy"},
          {"<cstring>", "<string.h>", "<memory.h>"});
  require({"INT_MAX", "INT_MIN", "LLONG_MAX", "LLONG_MIN"}, {"<climits>", "<limits.h>"});
}

/// A slip of syntax, or a name that is in no library. gcc may well take what else clang refuses.
bool is_refused_by_any_compiler(const Source& source, const CompileError& error, Tools& tools) {
  const bool is_syntax =
      error.message.starts_with("expected ") || error.message.starts_with("extraneous ");
  if (is_syntax) {
    const SyntaxTree tree(*source.toolchain.grammar, source.text);
    return std::ranges::any_of(
        tree.nodes(), [](const Node& node) { return node.is({"ERROR"}) || node.text.empty(); });
  }
  const std::string name = between(error.message, "use of undeclared identifier '", "'");
  if (name.empty() || name.starts_with('_') || !is_cpp(source)) return false;
  tools.write("probe.cpp",
              fmt::format("#include <bits/stdc++.h>\n#include <chrono>\n#include <random>\n"
                          "using namespace std;\nusing ::{0};\n",
                          name));
  return !tools.run(compiler_for(source) + Command{"-fsyntax-only", "probe.cpp"}).usage.succeeded();
}

void explain_refusal(Executable& built, const Run& refused, const Source& source, Tools& tools) {
  built.complaint = tools.complaint_of(refused, built.warnings).substr(0, Capture::most);
  built.errors = compile_errors_in(*built.complaint);
  if (!built.errors.empty() && is_refused_by_any_compiler(source, built.errors.front(), tools))
    return;
  const CompileError first =
      built.errors.empty() ? CompileError{.message = *built.complaint} : built.errors.front();
  const Text place = first.line > 0 ? text("line {}: ", "{}번째 줄: ", first.line) : Text{};
  refuse_to_judge_in_a_browser(text(
      "Its compiler is clang, without exceptions, and a judge's gcc may take what that refuses "
      "({}{}).",
      "이 페이지의 컴파일러는 예외를 지원하지 않는 clang이라, 여기서 난 컴파일 오류가 채점 서버의 "
      "gcc에서는 나지 않을 수도 있습니다({}{}).",
      place, printable(first.message, 300)));
}

/// A container's check names no line, so any & before an index may be what broke it.
std::optional<MemoryFault> fault_in_a_container(const Run& run, const std::string& source) {
  const std::string what = between(run.errors.tail + '\n', " failed: ", "\n");
  if (what.empty() || !contains(run.errors.tail, "libc++")) return std::nullopt;
  const bool may_be_an_address = std::ranges::any_of(split(source, '\n'), [](std::string line) {
    replace_all(line, "&&", "");
    return line.find('[', line.find('&')) != std::string::npos;
  });
  const bool is_an_access =
      contains(what, "empty") || (contains(what, "out of bounds") && !may_be_an_address);
  return MemoryFault{is_an_access ? MemoryFault::Kind::bad_access : MemoryFault::Kind::other, what,
                     std::nullopt};
}

}  // namespace

Executable build_with_clang(const Source& source, Tools& tools) {
  if (is_cpp(source) && !source.rules.is_helper) require_headers_that_gcc_needs(source);
  Executable built{"submission" + source.toolchain.extensions.front()};
  tools.write(built.source_name, with_wide_long(source.text, source.tokens));
  write_support(tools);
  warn_of_visual_cpp(source.tokens, built.warnings);
  const Run support = tools.run({"clang", "-O1", "-c", "bestplay_runtime.c", "-o", "runtime.o"});
  if (!support.usage.succeeded()) tools.fail_for(support);

  const Command common = compiler_for(source) + Command{built.source_name, "runtime.o"};
  const Command checked =
      common + Command{"-O0",
                       "-fsanitize=array-bounds",
                       "-ftrivial-auto-var-init=pattern",
                       "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST",
                       "-D_LIBCPP_ASSERTION_SEMANTIC=_LIBCPP_ASSERTION_SEMANTIC_ENFORCE",
                       "-o",
                       "checked.wasm"};
  const auto [plain, sanitized] = tools.run_both(
      common + Command{"-O2", "-fsanitize=unsigned-integer-overflow", "-o", "program.wasm"},
      source.rules.is_helper ? Command{} : checked);
  if (!plain.usage.succeeded()) {
    explain_refusal(built, plain, source, tools);
    return built;
  }
  built.warnings.push_back({WarningKind::judged_in_a_browser});
  built.fresh = {tools.scratch() / "program.wasm"};
  if (sanitized.usage.succeeded()) built.sanitized = {tools.scratch() / "checked.wasm"};
  const auto reader = std::make_shared<MemoryFaultReader>(built.source_name,
                                                          *source.toolchain.grammar, source.text);
  built.read_memory_check = [reader, text = source.text](const Run& run, Way way) {
    MemoryCheck check = reader->read(run, way);
    if (!check.fault || !check.fault->is_a_failure()) {
      if (const auto fault = fault_in_a_container(run, text)) check.fault = fault;
    }
    return check;
  };
  return built;
}

}  // namespace bestplay::site
