#include "cli/checking/check_options.hpp"
#include "os/interrupt.hpp"
#include "report/render/terminal.hpp"

namespace bestplay::cli {
namespace {

Exit run_run(const Invocation& invocation) {
  Console& console = invocation.console;
  const Submission submission = submission_of(invocation);
  CheckRequest request = request_from(invocation);
  request.audience.program = submission.path;
  if (request.given_inputs.size() > 1 || invocation.settings.all("--input").size() > 1)
    fail("run takes one --input", "run에는 --input을 하나만 쓸 수 있습니다");
  catch_interrupts();
  const RunFinding run = run_once(*invocation.named, submission, request);
  if (run.streams) console.pass_on(run.streams->output, run.streams->errors);
  console.print_aside(for_terminal(run, console.screen()));
  return run.counts ? status_of(run.verdict) : Exit::done;
}

}  // namespace

Subcommand run_command() {
  return {
      .name = "run",
      .operands = "SOURCE",
      .most_operands = 1,
      .summary = {"Run a program once, on the first example or your own input, and show all that "
                  "it prints.",
                  "프로그램을 첫 예제나 내 입력으로 한 번 실행하고, 출력을 그대로 보여 줍니다."},
      .options = with_judging_options({{"--input",
                                        "FILE",
                                        {"in place of the first example (- is standard input)",
                                         "첫 예제 대신 넣을 입력(-는 표준 입력)"}}}),
      .naming = Naming::or_from_source,
      .example = "bestplay run castle my.cpp --input mine.txt",
      .run = run_run,
  };
}

}  // namespace bestplay::cli
