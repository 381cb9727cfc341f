#include <filesystem>

#include "cli/check_settings.hpp"
#include "cli/outputs.hpp"
#include "cli/report_formats.hpp"
#include "core/interrupt.hpp"
#include "core/threads.hpp"
#include "core/unicode.hpp"

namespace bestplay::cli {
namespace {

namespace fs = std::filesystem;

judge::Submission submission_from(const Invocation& invocation) {
  const auto command = invocation.settings.word("--cmd");
  if (command.has_value() == !invocation.operands.empty()) {
    fail("give either a source file or --cmd 'COMMAND'",
         "소스 파일과 --cmd '명령' 중 하나만 지정하세요");
  }
  if (command) return {.command = *command};
  return source_file(native_path(invocation.operands.front()), invocation.settings);
}

/// Under the first name that neither file has yet.
void save_case(const Judged& judged, const std::string& folder, Console& console) {
  const judge::Trial& trial = judged.report.counterexample.value();
  make_folder(folder);
  for (int number = 1;; ++number) {
    const std::string name = fs::path(folder) / fmt::format("{}-{}", judged.game.id, number);
    if (fs::exists(fs::symlink_status(name + ".in")) ||
        fs::exists(fs::symlink_status(name + ".out"))) {
      continue;
    }
    write_file(name + ".out", fmt::format("{}\n", trial.expected));
    write_file(name + ".in", judged.game.exercise().format(trial.input));
    console.note(
        text("saved {0}.in and {0}.out", "{0}.in과 {0}.out에 저장했습니다", printable(name)));
    return;
  }
}

Exit run_check(const Invocation& invocation) {
  const Settings& settings = invocation.settings;
  Console& console = invocation.console;
  const auto page = settings.path("--html");
  refuse_to_overwrite_inputs(invocation, page);
  const judge::Submission submission = submission_from(invocation);
  std::vector<Runner> runners(settings.integer_or("--jobs", std::min(thread_count(0), 16), 1, 64));
  judge::Plan plan = plan_from(invocation);
  plan.on_progress = [&](const Text& status, std::optional<double> fraction) {
    if (console.progress_is_due()) console.show_progress(status, fraction);
  };
  catch_interrupts();
  const judge::Report report = judge::judge(invocation.game.exercise(), submission, plan, runners);
  throw_if_interrupted();
  const Judged judged{invocation.game, report, submission.path + submission.command,
                      reproducing_command(invocation, submission, report)};
  console.print(settings.has("--json") ? report_as_json(judged, console.language())
                                       : report_for_terminal(judged, console.language()));
  if (page) write_output(console, *page, report_as_page(judged, console.language()));
  if (const auto folder = settings.path("--save"); folder && report.counterexample) {
    save_case(judged, *folder, console);
  }
  return report.verdict == judge::Verdict::accepted ? Exit::done : Exit::program_failed;
}

}  // namespace

Command check_command() {
  return {
      .operands = "SOURCE",
      .most_operands = 1,
      .summary =
          {"Judge a C, C++, Java or Python program, find the smallest input that it gets "
           "wrong, and name its mistake. This is not a sandbox: the program runs as you.",
           "C, C++, Java, Python 프로그램을 채점하고, 가장 작은 반례를 찾아 무엇을 잘못했는지 "
           "알려 줍니다. 샌드박스가 아니므로 프로그램은 사용자의 권한으로 실행됩니다."},
      .options = check_options(),
      .example = "bestplay check castle my.cpp",
      .run = run_check,
  };
}

}  // namespace bestplay::cli
