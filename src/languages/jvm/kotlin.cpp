// Kotlin. languages/toolchain.hpp declares its record.
#include "base/printable.hpp"
#include "languages/compile_errors.hpp"
#include "languages/jvm/jvm.hpp"

namespace bestplay {
namespace {

/// Debian's kotlinc is 1.3. Learners' programs use readln and more that came with 1.6.
bool is_too_old(const std::string& said) {
  constexpr std::string_view marker = "kotlinc-jvm 1.";
  const std::size_t at = said.find(marker);
  return at != std::string::npos && said[at + marker.size()] < '6';
}

Executable build_kotlin(const Source& source, Tools& tools) {
  Executable built{"Main.kt"};
  const std::filesystem::path jar = tools.scratch() / "program.jar";
  tools.write(built.source_name, source.text);
  const auto compile = [&] {
    return tools.run(Command{"kotlinc", "-J-XX:-UsePerfData", "-J-XX:TieredStopAtLevel=1",
                             "-J-Djava.io.tmpdir=" + tools.scratch().string(), "-version",
                             "-nowarn", "-include-runtime", "-d", jar, built.source_name} +
                     source.more_sources());
  };
  const Run compiled =
      source.rules.is_helper
          ? tools.build_once(source.text + source.rules.other_texts, jar.filename(), compile)
          : compile();
  if (!compiled.usage.succeeded()) {
    const std::string said = tools.complaint_of(compiled, built.warnings);
    built.complaint = said.substr(std::min(said.find(built.source_name), said.size()));
    if (built.complaint->empty()) tools.fail_for(compiled);
    built.errors = compile_errors_in(*built.complaint);
    if (!is_too_old(said)) return built;
    fail(
        "this kotlinc is older than 1.6, so its complaint may not be the program's fault; install "
        "a newer one. It said: {}",
        "kotlinc가 1.6보다 오래되어 프로그램의 잘못이 아닐 수 있습니다. 새 버전을 설치하세요. "
        "컴파일러 메시지: {}",
        printable(split(*built.complaint, '\n').front(), 200));
  }
  set_jvm_commands(built, "java", source.limits, {"-jar", jar});
  // The worker is compiled by javac. With only a JRE, every run is fresh.
  try {
    built.worker = jvm_worker("java", jar, source.limits, tools);
  } catch (const Error&) {
    built.worker.clear();
  }
  return built;
}

}  // namespace

Toolchain kotlin_toolchain() {
  return {.id = "kotlin",
          .extensions = {".kt"},
          .usual_stem = "Main",
          .allowance = {2, 1, 2, 16},
          .imports = Imports::declarations,
          .tool = "kotlinc",
          .package = "kotlin",
          .runs_on = "java",
          .build = build_kotlin,
          .traces = &jvm_traces};
}

}  // namespace bestplay
