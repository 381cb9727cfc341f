#include <algorithm>
#include <array>

#include "base/printable.hpp"
#include "languages/compile_errors.hpp"
#include "languages/jvm/jvm.hpp"
#include "os/files.hpp"

namespace bestplay {
namespace {

/// From this version on, main may be outside a class, not static, or without its parameter.
constexpr int first_with_any_main = 25;

/// Whether there is a `void main(` outside every class. Below a class, one with a parameter is more
/// likely the work of a stray closing brace.
bool has_main_outside_a_class(const std::vector<Token>& tokens) {
  int depth = 0;
  bool has_a_class = false;
  for (std::size_t at = 0; at + 3 < tokens.size(); ++at) {
    depth += tokens[at].is("{") ? 1 : tokens[at].is("}") ? -1 : 0;
    has_a_class = has_a_class || tokens[at].is("class");
    if (depth == 0 && tokens[at].is("void") && tokens[at + 1].is("main") && tokens[at + 2].is("("))
      return !has_a_class || tokens[at + 3].is(")");
  }
  return false;
}

[[noreturn]] void fail_for_newer_main(int version) {
  fail(
      "this form of main needs Java {}, and this machine has Java {}. Install a newer JDK, or "
      "write public static void main(String[] args) in a class Main",
      "이 형태의 main은 Java {}부터 쓸 수 있는데 이 컴퓨터에는 Java {} 버전이 있습니다. 새 JDK를 "
      "설치하거나, Main 클래스 안에 public static void main(String[] args)로 쓰세요",
      first_with_any_main, version);
}

/// As in `case String s ->` or `case null`. javac says the same of a switch on a long.
bool has_a_pattern_case(const std::vector<Token>& tokens) {
  for (std::size_t at = 0; at + 2 < tokens.size(); ++at) {
    const bool has_two_words =
        tokens[at + 1].kind == Token::Kind::word && tokens[at + 2].kind == Token::Kind::word;
    if (tokens[at].is("case") && (has_two_words || tokens[at + 1].is("null"))) return true;
  }
  return false;
}

/// The version of Java that would take what javac refuses here, or 0.
int java_needed_for(const CompileError& error, const std::vector<Token>& tokens) {
  const auto says = [&](const std::string& words) {
    return error.message.find(words) != std::string::npos;
  };
  if (says("symbol: variable IO;")) return 25;
  if (says("switch") && says("preview feature") && has_a_pattern_case(tokens)) return 21;
  const auto lacks = [&](const std::string& method) { return says("symbol: method " + method); };
  const std::array of_lists{"getFirst()", "getLast()", "removeFirst()", "removeLast()",
                            "reversed()", "addFirst(", "addLast("};
  return says("List<") && std::ranges::any_of(of_lists, lacks) ? 21 : 0;
}

/// Throws `Error` if a newer javac might take the program.
void require_recent_javac(const Source& source, const Executable& refused, int version) {
  if (version < first_with_any_main && has_main_outside_a_class(source.tokens))
    fail_for_newer_main(version);
  for (const CompileError& error : refused.errors) {
    const int needed = java_needed_for(error, source.tokens);
    if (needed <= version) continue;
    fail("line {} needs Java {}, and this machine has Java {}; install a newer JDK. javac said: {}",
         "{}번째 줄은 Java {}부터 쓸 수 있는데 이 컴퓨터에는 Java {} 버전이 있습니다. 새 JDK를 "
         "설치하세요. javac 메시지: {}",
         error.line, needed, version, printable(error.message, 200));
  }
}

}  // namespace

Executable build_java(const Source& source, Tools& tools) {
  Executable built{"Main.java"};
  // The one beside javac, since another on the path may be older, or have no compiler in it.
  const std::filesystem::path beside = tools.located().replace_filename("java");
  const std::string java = std::filesystem::exists(beside) ? beside.string() : "java";
  const std::filesystem::path classes = tools.scratch() / "classes";
  write_file(tools.scratch() / built.source_name, source.text);
  make_folder(classes);
  built.worker = jvm_worker(java, "javac", classes, source.limits, tools);
  const auto compile = [&] { return tools.ask_worker(built.worker, "compile", source.limits); };
  // The worker's source is in the key because what the worker prints is kept too.
  const Run compiled =
      source.rules.is_helper
          ? tools.build_once(std::string(worker_source()) + source.text + source.rules.other_texts,
                             "classes", compile)
          : compile();
  const std::vector<std::string> lines = split(compiled.output.head, '\n');
  const int version = static_cast<int>(std::strtol(lines.front().c_str(), nullptr, 10));
  if (!compiled.usage.succeeded()) {
    built.complaint = tools.complaint_of(compiled, built.warnings);
    built.errors = compile_errors_in(compiled.output.head);
    require_recent_javac(source, built, version);
    return built;
  }
  const std::vector<std::string> names = split(lines.back(), ' ');
  const std::string& main_class = names.at(0);
  const std::string& public_class = names.at(1);
  if (names.at(2) == "newer") {
    if (version < first_with_any_main) fail_for_newer_main(version);
    built.worker.clear();  // It calls only the classic main.
  }
  set_jvm_commands(built, java, source.limits, {"-cp", classes, main_class});
  if (main_class != "Main" || (public_class != "Main" && public_class != "null")) {
    built.warnings.push_back(
        {WarningKind::java_main,
         {verbatim(printable(main_class != "Main" ? main_class : public_class, 60))}});
  }
  return built;
}

}  // namespace bestplay
