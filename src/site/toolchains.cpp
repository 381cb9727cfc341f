#include "site/toolchains.hpp"

#include <deque>

#include "site/c/clang.hpp"
#include "site/c/clang_edits.hpp"
#include "site/c/differences.hpp"

namespace bestplay::site {

namespace {

/// A new interpreter costs as little here as a worker's fork does on a machine.
Executable build_for_pyodide(const Source& source, Tools& tools) {
  Executable built = python_toolchain().build(source, tools);
  built.worker = built.fresh;
  // web/site/python_startup.py says why that cache is the slow one.
  built.is_far_slower_here =
      has_word(source, {"functools"}) && has_word(source, {"cache", "lru_cache"});
  return built;
}

void adapt_to_clang(Toolchain& toolchain) {
  toolchain.build = build_with_clang;
  toolchain.build_edits = build_edits_with_clang;
  toolchain.more_repair_seconds = 30;  // Each build takes ten times as long as gcc's.
  static std::deque<Grammar> grammars;
  Grammar& grammar = grammars.emplace_back(*toolchain.grammar);
  grammar.seconds_to_start_a_run = 5e-4;
  grammar.profiler = {};  // It needs a timer's signals.
  toolchain.grammar = &grammar;
}

}  // namespace

void adapt_to_browser(Toolchain& toolchain) {
  if (toolchain.id == "python") {
    toolchain.build = build_for_pyodide;
    return;
  }
  if (toolchain.id == "c" || toolchain.id == "cpp") {
    adapt_to_clang(toolchain);
    return;
  }
  if (toolchain.id == "pypy") {
    toolchain.why_it_cannot_run = {
        "PyPy cannot run in a browser. The bestplay command runs it on your own machine.",
        "PyPy는 브라우저에서 실행할 수 없습니다. 내 컴퓨터에 bestplay 명령을 설치하면 실행할 수 "
        "있습니다."};
    return;
  }
  toolchain.why_it_cannot_run = {
      "This language cannot run on this page. The bestplay command runs it on your own machine. "
      "Here you can take inputs from the Input tab, and paste your output there to have it judged.",
      "이 언어는 이 페이지에서 실행할 수 없습니다. 내 컴퓨터에 bestplay 명령을 설치하면 채점할 수 "
      "있습니다. 여기서는 '입력' 탭에서 입력을 가져가 직접 실행한 뒤, 출력을 붙여 넣어 채점할 수 "
      "있습니다."};
}

}  // namespace bestplay::site
