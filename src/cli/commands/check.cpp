#include <algorithm>
#include <utility>

#include "base/printable.hpp"
#include "cli/checking/check_class.hpp"
#include "cli/outputs.hpp"
#include "os/file_watcher.hpp"
#include "os/interrupt.hpp"
#include "report/report_formats.hpp"
#include "runner/machine_budget.hpp"

namespace bestplay::cli {
namespace {

/// Judges one program and prints its report. `between_runs` may throw to end that early.
Report check_one(const Invocation& invocation, JudgeRequest request, int jobs,
                 const std::function<void()>& between_runs) {
  Console& console = invocation.console;
  const bool json = invocation.settings.has("--json");
  const Submission submission = submission_of(invocation);
  request.on_progress = [&](const Text& status, std::optional<double> fraction) {
    between_runs();
    if (console.progress_is_due()) console.show_progress(status, fraction);
  };
  const auto print_verdict = [&](const Report& report) {
    console.print(verdict_for_terminal(report, console.screen()));
  };
  bool has_printed_verdict = json;
  request.on_counterexample = [&](const Report& report) {
    if (!std::exchange(has_printed_verdict, true)) print_verdict(report);
  };
  const auto finish = [&](const Report& report, bool was_stopped) {
    const Judged judged{*invocation.named, report, submission.path + submission.command,
                        reproducing_command(invocation, submission, report),
                        hint_of(invocation.settings)};
    if (!has_printed_verdict) print_verdict(report);
    console.print(json ? report_as_json(judged, console.language())
                       : explanation_for_terminal(judged, console.screen()));
    if (const auto page = path_option(invocation.settings, "--html")) {
      write_output(console, *page, OutputKind::page, report_as_page(judged, console.language()),
                   was_stopped);
    }
    save_if_asked(invocation, report);
  };
  Report so_far{.verdict = Verdict::incomplete, .seed = request.seed};
  request.on_stopped = [&](const Report& report) { so_far = report; };
  // At --hint rule the line would not be shown, but JSON has it at every hint.
  if (!json && hint_of(invocation.settings) == Hint::rule) request.repair_seconds = 0;
  ProgramRunner runner(submission, jobs);
  try {
    so_far = judge(*invocation.named, runner, MachineBudget(), request);
  } catch (const Interrupted&) {
    // Ctrl-C is the usual end of a watch, and asks for no report.
    if (invocation.settings.has("--watch")) throw;
    finish(so_far, /*was_stopped=*/true);
    if (so_far.verdict == Verdict::incomplete) return so_far;
    throw;
  }
  finish(so_far, /*was_stopped=*/false);
  return so_far;
}

/// Until Ctrl-C.
[[noreturn]] void watch(const Invocation& invocation, const JudgeRequest& asked, int jobs) {
  struct SavedAgain {};
  Console& console = invocation.console;
  const std::string path = submission_of(invocation).path;
  require_readable(path);
  FileWatcher watcher(path);
  JudgeRequest request = asked;
  while (true) {
    try {
      const Report report = check_one(invocation, request, jobs, [&] {
        if (watcher.was_saved()) throw SavedAgain{};
      });
      if (report.counterexample) {
        request = asked;
        request.given_inputs.insert(
            request.given_inputs.begin(),
            {console.say({"The last counterexample", "직전 반례"}), report.counterexample->input});
      }
      console.note(text("waiting for {} to be saved; Ctrl-C ends this",
                        "{} 파일을 저장하면 다시 채점합니다. 끝내려면 Ctrl-C를 누르세요",
                        printable(path)));
    } catch (const SavedAgain&) {
      console.note({"saved again; starting over", "파일이 바뀌어 처음부터 다시 채점합니다"});
    } catch (const Error& error) {
      console.error(text_of(error));  // The next save may mend it.
    }
    watcher.wait();
    console.print_aside("\n");
  }
}

Exit run_check(const Invocation& invocation) {
  const Settings& settings = invocation.settings;
  if (settings.has("--cmd") != invocation.operands.empty()) {
    fail("give either a source file or --cmd 'COMMAND'",
         "소스 파일과 --cmd '명령' 중 하나만 지정하세요");
  }
  const bool many = is_a_class(invocation);
  if (settings.has("--watch") && (many || settings.has("--cmd"))) {
    fail("--watch takes one source file", "--watch는 소스 파일 하나에만 쓸 수 있습니다");
  }
  require_fit_output(path_option(settings, "--html"), OutputKind::page, many);
  if (const auto folder = path_option(settings, "--save"))
    require_writable(*folder + "/.case", /*may_make_folders=*/true);
  const JudgeRequest request = request_from(invocation);
  const int megabytes = request.megabytes.value_or(invocation.named->about().megabytes);
  const int jobs = settings.integer_or("--jobs", usual_jobs(megabytes), 1, 64);
  catch_interrupts();
  if (many) return check_class(invocation, request, jobs);
  if (settings.has("--watch")) watch(invocation, request, jobs);
  return status_of(check_one(invocation, request, jobs, [] {}));
}

std::vector<Option> check_options() {
  return with_judging_options({
      {"--cmd",
       "COMMAND",
       {"judge this shell command in place of a source file",
        "소스 파일 대신 이 셸 명령을 채점합니다"}},
      {"--input",
       "FILE",
       {"try this input first (- is standard input); may be repeated",
        "이 입력을 먼저 넣어 봅니다(-는 표준 입력). 여러 번 쓸 수 있습니다"}},
      {"--samples",
       "",
       {"only the examples and your own inputs, with no search",
        "반례를 찾지 않고 예제와 내 입력만 넣어 봅니다"}},
      {"--watch",
       "",
       {"check again on every save, the last failing input first",
        "파일을 저장할 때마다 직전 반례부터 다시 채점합니다"}},
      {"--csv",
       "",
       {"a table for Excel, on standard output or, as --csv OUT.csv, in that file",
        "Excel용 표를 표준 출력으로 냅니다. --csv OUT.csv로 쓰면 그 파일에 저장합니다"},
       /*may_have_value=*/true},
      {"--json", "", {"the report as JSON", "결과를 JSON으로 출력합니다"}},
      {"--html",
       "OUT",
       {"write the report and its replay as one page",
        "결과와 반례의 재생 화면을 웹 페이지 하나로 저장합니다"}},
      {"--feedback",
       "DIR",
       {"for a class: write a page for each student there, and index.html for you",
        "학생마다 나눠 줄 페이지와 교사용 index.html을 이 폴더에 저장합니다"}},
      {"--save",
       "DIR",
       {"write the counterexample there as NAME.in and NAME.out",
        "반례를 이 폴더에 NAME.in과 NAME.out으로 저장합니다"}},
      {"--seed", "S", {"of the random inputs (default 1)", "무작위 입력의 시드(기본값 1)"}},
      {"--budget",
       "SECONDS",
       {"CPU time for random inputs after the suite, at most 400 inputs a second (default 5)",
        "테스트를 통과한 뒤 무작위 입력을 넣어 볼 CPU 시간. 1초에 최대 400개(기본값 5)"}},
      {"--hint",
       "rule|line|fix",
       {"how much to give away: the rule, the line (default), or a diff",
        "어디까지 알려 줄지 정합니다: 규칙, 틀린 줄(기본값), 고친 코드"}},
      {"--repair-budget",
       "SECONDS",
       {"time to search for the line; 0 is off (default: 20, and up to 40 more to finish testing "
        "an edit; a class shares it, and by default has 15 for each wrong program)",
        "틀린 줄을 찾을 시간. 0이면 찾지 않음(기본값 20, 검증 중인 수정이 있으면 최대 40 추가. "
        "여러 프로그램을 채점할 때는 나눠 쓰며, 기본값은 틀린 프로그램마다 15)"}},
      {"--jobs",
       "N",
       {"runs at a time (default: one a core, memory allowing)",
        "동시에 실행할 개수(기본값: 메모리가 허용하는 한 코어 수)"}},
      {"--fresh",
       "",
       {"a new process for every input, which is slower",
        "입력마다 새 프로세스로 실행합니다(더 느림)"}},
  });
}

}  // namespace

Subcommand check_command() {
  return {
      .name = "check",
      .operands = "SOURCE...",
      .most_operands = SIZE_MAX,
      .summary =
          {"Judge a C, C++, Java, Kotlin, Python or JavaScript program, find the smallest input "
           "that it gets wrong, and say by which mistake and on which line. PROBLEM may be the "
           "folder of a problem of your own. Several files, a folder or a zip are a class, which "
           "gets a row each and needs the sandbox, or --no-sandbox. One program runs as you, "
           "unless "
           "you give --sandbox.",
           "C, C++, Java, Kotlin, Python, JavaScript 프로그램을 채점하고, 가장 작은 반례를 찾아 "
           "어느 줄에서 무엇을 잘못했는지 알려 줍니다. PROBLEM 자리에 내 문제 폴더를 써도 됩니다. "
           "파일 여러 개나 폴더, zip 파일을 주면 샌드박스에서 실행하고 한 줄씩 보여 줍니다. "
           "샌드박스가 없으면 --no-sandbox를 붙여야 합니다. "
           "프로그램 하나는 --sandbox를 붙이지 않으면 내 권한으로 실행됩니다."},
      .options = check_options(),
      .naming = Naming::or_from_source,
      .example = "bestplay check castle my.cpp",
      .run = run_check,
  };
}

}  // namespace bestplay::cli
