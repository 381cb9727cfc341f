#include "platform/own/helper.hpp"

#include <algorithm>

#include "base/printable.hpp"
#include "engine/report_words.hpp"

namespace bestplay::own {
namespace {

/// Beside the program, or where a clone of testcase.ac keeps it.
std::vector<std::string> folders_with_testlib(const Path& program) {
  std::error_code missing;
  for (Path folder = std::filesystem::weakly_canonical(std::filesystem::absolute(program));
       folder.has_relative_path();) {
    folder = folder.parent_path();
    for (const Path& place : {folder, folder / "third_party/testlib"}) {
      if (std::filesystem::exists(place / "testlib.h", missing)) return {place};
    }
  }
  return {};
}

Submission submission_for(const Program& program) {
  BuildRules rules{.include_folders = folders_with_testlib(program.path), .is_helper = true};
  if (!program.standard.empty()) {
    rules.standards = {program.standard};
  } else if (program.toolchain->id == "cpp") {
    rules.standards = {"gnu++23", "gnu++17"};
  }
  return {.path = program.path, .toolchain = program.toolchain, .rules = rules};
}

/// A brute force may be far slower than the limit, and is not being judged.
About roomy(About stated) {
  stated.seconds = std::max(10.0, 3 * stated.seconds);
  stated.megabytes = std::max(1024, stated.megabytes);
  return stated;
}

}  // namespace

Helper::Helper(Role role, Program program, const About& stated)
    : role_(role),
      program_(std::move(program)),
      runner_(submission_for(program_), 1),
      limits_(runner_.limits_for(roomy(stated))) {
  limits_.kept_bytes = limits_.output_bytes = largest_own_file;
  const engine::Build build = runner_.build(limits_);
  has_worker_ = build.has_worker;
  if (!build.complaint) return;
  if (build.complaint->find("testlib.h: No such file") != std::string::npos) {
    fail(
        "{} needs testlib.h. Put a copy beside it or in a folder above it; a clone of "
        "testcase-ac/testcase-ac has one in third_party/testlib, as has MikeMirzayanov/testlib",
        "{}에 testlib.h가 필요합니다. 같은 폴더나 상위 폴더에 복사해 두세요. "
        "testcase-ac/testcase-ac 저장소의 third_party/testlib이나 MikeMirzayanov/testlib 저장소에 "
        "있습니다",
        name());
  }
  fail(blame({"does not compile", "컴파일되지 않습니다"}) +
       verbatim('\n' + join(engine::error_lines({.compiler_message = *build.complaint}), "\n")));
}

Run Helper::run_in(engine::Way way, const Arguments& arguments, std::string_view input,
                   const Limits& limits) {
  runner_.start({.input = input, .limits = limits, .way = way, .arguments = arguments});
  return runner_.wait().run;
}

Run Helper::run(const Arguments& arguments, std::string_view input,
                const std::function<bool(const Run&)>& is_sound) {
  if (!has_worker_) return run_fresh(arguments, input);
  Run run = run_in(engine::Way::warm, arguments, input, limits_);
  if (is_sound(run) || run.usage.ending == Ending::cpu_limit) return run;
  run = run_fresh(arguments, input);
  has_worker_ = !is_sound(run);  // Or else the worker was at fault.
  return run;
}

Run Helper::run_fresh(const Arguments& arguments, std::string_view input,
                      std::optional<double> seconds) {
  Limits limits = limits_;
  limits.cpu_seconds = seconds.value_or(limits.cpu_seconds);
  return run_in(engine::Way::fresh, arguments, input, limits);
}

Text Helper::name() const {
  const std::array<Text, 4> roles{Text{"the reference", "정답 코드"},
                                  {"the generator", "생성기"},
                                  {"the validator", "입력 검증기"},
                                  {"the checker", "체커"}};
  return roles[static_cast<int>(role_)] + verbatim(' ' + printable(program_.path.string()));
}

Text Helper::account_of(const Run& run) const {
  const Usage& usage = run.usage;
  const std::map<Ending, Text> endings{
      {Ending::exited, text("exit status {}", "종료 코드 {}", usage.code)},
      {Ending::signalled, text("signal {}", "시그널 {}번", usage.code)},
      {Ending::cpu_limit, text("over {:g} s", "{:g}초 초과", limits_.cpu_seconds)},
      {Ending::idle_limit, {"it waited, and never ended", "끝나지 않고 기다리기만 함"}},
      {Ending::memory_limit,
       text("over {} MB", "메모리 {} MB 초과", limits_.memory_bytes / megabyte)},
      {Ending::output_limit,
       text("over {} MB of output", "출력 {} MB 초과", limits_.output_bytes / megabyte)}};
  const auto known = endings.find(usage.ending);
  const Text ending = known != endings.end() ? known->second : Text{"killed", "강제 종료됨"};
  const std::string said = runner_.in_users_terms(engine::last_words_of(run.errors));
  return said.empty() ? ending : ending + verbatim(": " + printable(said, 200));
}

Text Helper::blame(const Text& what) const {
  return text("{} {}. That is no verdict on your program",
              "{}: {}. 채점하던 프로그램의 잘못이 아닙니다", name(), what);
}

}  // namespace bestplay::own
