#include "judge/program.hpp"

#include <algorithm>
#include <utility>

#include "core/unicode.hpp"

namespace bestplay::judge {
namespace {

namespace fs = std::filesystem;

constexpr Limits compiler_limits{60, 120, 4096 * megabyte, 1024 * megabyte};
constexpr std::size_t largest_source = megabyte;
/// Deep, so that a name such as ../../input.txt stays inside the scratch folder.
constexpr const char* working_folder = "run/1/2/3/4/5/6/7/8";

void replace_all(std::string& within, std::string_view old, std::string_view fresh) {
  for (std::size_t at = 0; (at = within.find(old, at)) != std::string::npos; at += fresh.size()) {
    within.replace(at, old.size(), fresh);
  }
}

/// False when the name is only in code that the preprocessor left out, as under ONLINE_JUDGE.
bool is_compiled_in(const fs::path& binary, const std::string& name) {
  constexpr std::size_t largest = 16 * megabyte;
  return fs::file_size(binary) > largest ||
         read_file(binary, largest).find(name) != std::string::npos;
}

}  // namespace

Program::Program(Submission submission, const Limits& limits)
    : submission_(std::move(submission)), limits_(limits) {
  if (submission_.toolchain == nullptr) {
    launch_ = {{"/bin/sh", "-c", submission_.command}};
    return;
  }
  const Toolchain& toolchain = *submission_.toolchain;
  const std::string source =
      cleaned_source(read_file(submission_.path, largest_source), toolchain.family, warnings_);
  tokens_ = tokens_of(source, toolchain.family);
  copy_name_ = "submission" + toolchain.extensions.front();
  if (toolchain.family == Family::java) {
    java_ = java_names(tokens_, warnings_);
    copy_name_ = java_.file_class + ".java";
  }
  write_file(scratch_.path() / copy_name_, source);
  if (is_native()) {
    warn_of_visual_cpp(tokens_, warnings_);
    for (const char* header : {"pch.h", "stdafx.h"}) {
      write_file(scratch_.path() / header, "#include <stdio.h>\n");
    }
  }
  launch_.directory = scratch_.path() / working_folder;
  make_folder(launch_.directory);
  launch_.environment = {"LC_ALL=C.UTF-8", "TMPDIR=" + scratch_.path().string(),
                         "PYTHONDONTWRITEBYTECODE=1"};
}

bool Program::is_native() const {
  return submission_.toolchain != nullptr && submission_.toolchain->family == Family::c;
}

Run Program::run_tool(Runner& runner, std::vector<std::string> command) const {
  Launch tool{std::move(command), scratch_.path(), launch_.environment};
  if (is_native()) tool.environment.front() = "LC_ALL=C";  // For plain quotes in its messages.
  Run run = runner.run(tool, compiler_limits);
  if (run.usage.ending == Ending::not_started) {
    fail("{} is needed to run this program, and was not found; install it: sudo apt install {}",
         "이 프로그램을 실행하려면 {} 명령이 필요합니다. 설치하세요: sudo apt install {}",
         tool.command.front(), submission_.toolchain->package);
  }
  return run;
}

std::vector<std::string> Program::c_compiler(std::vector<std::string> options) const {
  const Toolchain& toolchain = *submission_.toolchain;
  options.insert(options.begin(), toolchain.tool);
  options.insert(options.end(), {"-std=" + toolchain.standard, "-DONLINE_JUDGE", "-DBOJ", "-w",
                                 "-fmax-errors=5", "-Dscanf_s=scanf", "-Dprintf_s=printf",
                                 "-Dfreopen_s(f,n,m,s)=(!(*(f)=freopen(n,m,s)))",
                                 "-Dfopen_s(f,n,m)=(!(*(f)=fopen(n,m)))", "-iquote",
                                 fs::absolute(submission_.path).parent_path(), copy_name_, "-lm"});
  return options;
}

Run Program::build_java(Runner& runner) {
  // Without -UsePerfData the JVM leaves a folder of its own in /tmp.
  launch_.command = {"java",
                     "-Xss512m",
                     fmt::format("-Xmx{}m", limits_.memory_bytes / megabyte),
                     "-XX:+UseSerialGC",
                     "-XX:-UsePerfData",
                     "-DONLINE_JUDGE=1",
                     "-cp",
                     scratch_.path() / "classes",
                     java_.main_class};
  return run_tool(runner, {"javac", "-J-XX:-UsePerfData", "-J-XX:TieredStopAtLevel=1", "-encoding",
                           "UTF-8", "-nowarn", "-Xmaxerrs", "5", "-d", "classes", copy_name_});
}

Run Program::build_python(Runner& runner) {
  // Finds syntax errors, and the interpreter itself: a version manager's wrapper is slow to start.
  const std::string check =
      "import sys; sys.tracebacklimit = 0; name = sys.argv[1]; "
      "compile(open(name, 'rb').read(), name, 'exec'); print(sys.executable)";
  Run run =
      run_tool(runner, {submission_.toolchain->tool, "-W", "ignore", "-c", check, copy_name_});
  launch_.command = {run.output.head, "-W", "ignore", scratch_.path() / copy_name_};
  return run;
}

std::optional<std::string> Program::build(Runner& runner) {
  if (submission_.toolchain == nullptr) return std::nullopt;
  if (is_native()) launch_.command = {scratch_.path() / "program"};
  const Run run = is_native() ? run_tool(runner, c_compiler({"-O2", "-o", "program"}))
                  : submission_.toolchain->family == Family::java ? build_java(runner)
                                                                  : build_python(runner);
  if (run.usage.succeeded()) {
    supply_named_files();
    return std::nullopt;
  }
  if (run.usage.ending != Ending::exited) {
    warnings_.push_back({"compiler-stopped",
                         {"The compiler was stopped: it needed too much time or memory.",
                          "컴파일러가 시간이나 메모리를 너무 많이 써서 중단했습니다."}});
  }
  if (submission_.toolchain->id == "cpp") suggest_headers(run.errors.head, warnings_);
  return in_users_terms(run.errors.head);
}

std::optional<Launch> Program::build_with_sanitizers(Runner& runner) const {
  // -O0 keeps the bad accesses that an optimiser would drop, and compiles soonest.
  const auto command = c_compiler({"-O0", "-g1", "-fsanitize=address,undefined,bounds-strict",
                                   "-D_GLIBCXX_ASSERTIONS", "-o", "checked"});
  if (!run_tool(runner, command).usage.succeeded()) return std::nullopt;
  Launch checked{{scratch_.path() / "checked"}, launch_.directory, launch_.environment};
  checked.environment.insert(checked.environment.end(),
                             {"ASAN_OPTIONS=detect_leaks=0:handle_abort=1:print_legend=0",
                              "UBSAN_OPTIONS=halt_on_error=0"});
  return checked;
}

/// The name becomes a link to the program's own stream, so it serves every run at once.
bool Program::supply(const NamedFile& file) const {
  const fs::path name = file.name;
  if (!name.has_filename() || name.is_absolute()) return false;
  const std::string inside = (scratch_.path() / "run").string() + '/';
  fs::path place = launch_.directory;
  std::error_code problem;
  for (const fs::path& part : name) {
    if (fs::is_symlink(place, problem)) return false;
    fs::create_directories(place, problem);
    place = (place / part).lexically_normal();
    if (!place.string().starts_with(inside)) return false;
  }
  fs::create_symlink(file.written ? "/dev/stdout" : "/dev/stdin", place, problem);
  return fs::is_symlink(place, problem);
}

void Program::supply_named_files() {
  for (const NamedFile& file : named_files(tokens_)) {
    if (is_native() && !is_compiled_in(launch_.command.front(), file.name)) continue;
    const std::string name = printable(file.name, 60);
    const Text stream = file.written ? Text{"output", "출력"} : Text{"input", "입력"};
    if (supply(file)) {
      warnings_.push_back(
          {"named-file",
           text("The program opens '{}', which stood for standard {} here. A judge "
                "has no such file: take that line out before you submit.",
                "'{}' 파일을 엽니다. 여기서는 표준 {}으로 연결했지만 채점기에는 그런 "
                "파일이 없으니 제출 전에 그 줄을 지우세요.",
                name, stream),
           file.line});
    } else {
      warnings_.push_back(
          {"named-file-not-supplied",
           text("The program opens {}, and bestplay cannot supply that inside its "
                "scratch folder. Use standard {} instead, and check again.",
                "프로그램이 여는 파일({})은 임시 폴더 안에 마련할 수 없습니다. 표준 "
                "{}을 쓰도록 고친 뒤 다시 채점하세요.",
                name.empty() ? Text{"a file by a computed name", "이름을 알 수 없음"}
                             : verbatim("'" + name + "'"),
                stream),
           file.line});
    }
  }
}

std::string Program::in_users_terms(std::string message) const {
  if (submission_.toolchain == nullptr) return message;
  replace_all(message, scratch_.path().string() + '/', "");
  replace_all(message, copy_name_, fs::path(submission_.path).filename().string());
  return message;
}

}  // namespace bestplay::judge
