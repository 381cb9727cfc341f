#include "site/c/clang.hpp"

#include <algorithm>
#include <memory>

#include "base/printable.hpp"
#include "judge/doubt.hpp"
#include "languages/c/c.hpp"
#include "languages/c/memory_faults.hpp"
#include "languages/compile_errors.hpp"
#include "languages/scanning.hpp"
#include "site/c/differences.hpp"
#include "site/c/wide_long.hpp"

namespace bestplay::site {
namespace {

/// The rest of <bits/stdc++.h>, as far as the source shows a sign of it.
std::string rare_headers_for(const std::string& source) {
  std::string lines;
  for (const std::string header :
       {"any", "bit", "charconv", "chrono", "complex", "format", "forward_list", "numbers",
        "random", "ranges", "regex", "span", "valarray", "variant"}) {
    const bool has_other_sign = (header == "random" && contains(source, "mt19937")) ||
                                (header == "ranges" && contains(source, "views"));
    if (contains(source, header) || has_other_sign) lines += "#include <" + header + ">\n";
  }
  return lines;
}

void write_support(const Source& source, Tools& tools) {
  tools.add_folder("include/bits");
  tools.add_folder("include/__algorithm");
  tools.write("include/bits/stdc++.h",
#include "site/c/stdc++.h.inc"
              +rare_headers_for(source.text));
  tools.write("include/buffered_cin.h",
#include "site/c/buffered_cin.h.inc"
  );
  tools.write("include/unsynced_streams.h",
#include "site/c/unsynced_streams.h.inc"
  );
  if (has_word(source, {"__gcd"})) {
    tools.write("include/algorithm",
#include "site/c/algorithm.h.inc"
    );
  }
  tools.write("include/__algorithm/sort.h",
#include "site/c/sort.h.inc"
  );
  tools.write("bestplay_runtime.c",
#include "site/c/runtime.c.inc"
  );
  for (const char* of_visual_cpp : {"pch.h", "stdafx.h"})
    tools.write(of_visual_cpp, "#include <stdio.h>\n");
  tools.write("include/memory.h", "#include <string.h>\n");
  // The check of other unsigned types would slow a hash down, but a type is known only by its name.
  // The program's own `long` has been widened, so an `unsigned long` is the library's size_t.
  const std::string other_types =
      "[unsigned-integer-overflow]\ntype:*\ntype:unsigned long=sanitize\ntype:*size_t*=sanitize\n";
  tools.write("unchecked.txt", "src:/usr/*\nsrc:*include/*\nsrc:*bestplay_runtime.c\n" +
                                   (renames_size_t(source) ? "" : other_types));
}

/// A slip of syntax, or a name that is in no library. gcc may well take what else clang refuses.
bool is_refused_by_any_compiler(const Source& source, const CompileError& error, Tools& tools) {
  if (error.message.starts_with("expected ") || error.message.starts_with("extraneous ")) {
    const SyntaxTree tree(*source.toolchain.grammar, source.text);
    return std::ranges::any_of(
        tree.nodes(), [](const Node& node) { return node.is({"ERROR"}) || node.text.empty(); });
  }
  const std::string name = between(error.message, "use of undeclared identifier '", "'");
  if (name.empty() || name.starts_with('_') || name.ends_with("_unlocked") || !is_cpp(source) ||
      contains(source.text, name + "::"))
    return false;
  tools.write("probe.cpp",
              fmt::format("#include <bits/stdc++.h>\n#include <unistd.h>\n#ifndef {0}\n"
                          "using namespace std;\nusing ::{0};\n#endif\n",
                          name));
  const Command compiler = compiler_for(source, source.rules.standards.back());
  return !tools.run(compiler + Command{"-fsyntax-only", "probe.cpp"}).usage.succeeded();
}

void require_a_sure_refusal(const Executable& refused, const Source& source, Tools& tools) {
  const CompileError first = refused.errors.empty()
                                 ? CompileError{.message = refused.complaint.value()}
                                 : refused.errors.front();
  if (is_refused_by_any_compiler(source, first, tools)) return;
  const Text place = first.line > 0 ? text("line {}: ", "{}번째 줄: ", first.line) : Text{};
  refuse_to_judge_in_a_browser(text(
      "Its compiler is clang, without exceptions, and a judge's gcc may take what that refuses "
      "({}{}).",
      "이 페이지의 컴파일러는 예외를 지원하지 않는 clang이라, 여기서 난 컴파일 에러가 채점기의 "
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

Executable build_for_wasi(const std::string& standard, const Source& source, Tools& tools) {
  Executable built{"submission" + source.toolchain.extensions.front()};
  tools.write(built.source_name, with_wide_long(source.text, source.tokens));
  warn_of_visual_cpp(source.tokens, built.warnings);
  // An object file holds every zero of a global array, and writing 40 MB of them takes minutes. So
  // the linker makes the code, in memory, with no optimisation across files that gcc would not do.
  const Command without_object_file{"-flto", "-Wl,--lto-O0,--lto-CGO2"};
  Command common = compiler_for(source, standard) + without_object_file +
                   Command{built.source_name, "runtime.o"};
  if (may_buffer_cin(source))
    common = common + Command{"-DBESTPLAY_ONLY_CIN_READS", "-include", "include/buffered_cin.h"};
  if (may_unsync_mixed_streams(source))
    common = common + Command{"-include", "include/unsynced_streams.h"};
  // Address 0 is ordinary memory in WebAssembly.
  const Command plain_build = common + Command{"-O2", "-fsanitize=unsigned-integer-overflow,null",
                                               "-fsanitize-trap=null", "-o", "program.wasm"};
  const Command checked_build =
      common + Command{"-O0",
                       "-fsanitize=array-bounds",
                       "-ftrivial-auto-var-init=pattern",
                       "-D_LIBCPP_ENABLE_EXPERIMENTAL",
                       "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST",
                       "-D_LIBCPP_ASSERTION_SEMANTIC=_LIBCPP_ASSERTION_SEMANTIC_ENFORCE",
                       "-o",
                       "checked.wasm"};
  const auto [plain, sanitized] =
      tools.run_both(plain_build, source.rules.is_helper ? Command{} : checked_build);
  if (!plain.usage.succeeded()) {
    built.complaint = tools.complaint_of(plain, built.warnings).substr(0, Capture::most);
    built.errors = compile_errors_in(*built.complaint);
    return built;
  }
  if (relies_on_wide_words(source, plain.errors.head)) built.doubt = Doubt::word_size;
  built.is_far_slower_here = has_long_double(source);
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

}  // namespace

Command compiler_for(const Source& source, const std::string& standard) {
  // gcc only warns of what clang would refuse.
  const Command lenient{"-Wno-everything", "-Wformat",
                        "-D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE"};
  const Command linking{
      "-Wl,--stack-first,-z,stack-size=268435456,--max-memory=2147483648,--strip-all",
      "-Wl,--export=__stack_pointer",
      "-D_WASI_EMULATED_PROCESS_CLOCKS",
      "-lwasi-emulated-process-clocks",
      "-lc-printscan-long-double",
      "-fno-sanitize-link-runtime",
      "-fsanitize-ignorelist=unchecked.txt"};
  return Command{
             is_cpp(source) ? "clang++" : "clang",
             "-std=" + standard,
             "-fno-exceptions",
             "-fno-strict-float-cast-overflow",  // `int best = 1e10` is then INT_MAX, as in gcc.
             "-ferror-limit=5",
             "-isystem",
             "include"} +
         judges_macros() + lenient + linking;
}

Executable build_with_clang(const Source& source, Tools& tools) {
  write_support(source, tools);
  // An int takes back a size that went below 0, as in `int last = v.size() - 1`.
  const Run support =
      tools.run({"clang", fmt::format("-DHAS_WIDE_NUMBERS={:d}", has_word(source, {"long"})),
                 fmt::format("-DIS_C={:d}", !is_cpp(source)), "-O1", "-c", "bestplay_runtime.c",
                 "-o", "runtime.o"});
  if (!support.usage.succeeded()) tools.fail_for(support);
  Executable built = build_in_some_standard(source, tools, build_for_wasi);
  if (built.complaint) {
    require_a_sure_refusal(built, source, tools);
  } else if (is_cpp(source) && !source.rules.is_helper) {
    require_headers_that_gcc_needs(source);
  }
  return built;
}

}  // namespace bestplay::site
