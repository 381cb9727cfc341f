#include "cli/check_settings.hpp"

#include <algorithm>
#include <climits>

#include "cli/saved_cases.hpp"
#include "cli/shell_words.hpp"
#include "core/unicode.hpp"

namespace bestplay::cli {
namespace {

std::string toolchain_ids() {
  std::vector<std::string> ids;
  for (const judge::Toolchain& toolchain : judge::toolchains()) ids.emplace_back(toolchain.id);
  return join(ids, "|");
}

}  // namespace

std::vector<Option> check_options() {
  return {
      {"--cmd",
       "COMMAND",
       {"judge this shell command in place of a source file",
        "소스 파일 대신 이 셸 명령을 채점합니다"}},
      {"--toolchain",
       toolchain_ids(),
       {"the source's language (default: by its extension)", "소스의 언어(기본값: 확장자로 판단)"}},
      {"--input",
       "FILE",
       {"try this input first (- is standard input); may be repeated",
        "이 입력을 먼저 넣어 봅니다(-는 표준 입력). 여러 번 쓸 수 있습니다"}},
      {"--tests",
       "DIR",
       {"try the saved cases there first: NAME.in, and NAME.out to be checked",
        "이 폴더의 NAME.in을 먼저 넣어 보고, NAME.out이 맞는지도 확인합니다"}},
      {"--csv",
       "",
       {"a table for Excel, on standard output or, as --csv OUT.csv, in that file",
        "Excel용 표를 표준 출력으로 냅니다. --csv OUT.csv로 쓰면 그 파일에 저장합니다"}},
      {"--json", "", {"the report as JSON", "결과를 JSON으로 출력합니다"}},
      {"--html",
       "OUT",
       {"write the report and its replay as one page",
        "결과와 반례의 재생 화면을 웹 페이지 하나로 저장합니다"}},
      {"--save",
       "DIR",
       {"write the counterexample there as NAME.in and NAME.out",
        "반례를 이 폴더에 NAME.in과 NAME.out으로 저장합니다"}},
      {"--seed", "S", {"of the random inputs (default 1)", "무작위 입력의 시드(기본값 1)"}},
      {"--budget",
       "SECONDS",
       {"time for random inputs after the suite (default 5)",
        "테스트를 통과한 뒤 무작위 입력을 넣어 볼 시간(기본값 5)"}},
      {"--jobs",
       "N",
       {"runs at a time (default: one a core)", "동시에 실행할 개수(기본값: 코어 수)"}},
      {"--time-limit",
       "SECONDS",
       {"in place of the problem's; a language's allowance is added",
        "문제의 시간 제한 대신 쓸 값. 언어별 추가 시간은 그대로 더해집니다"}},
      {"--memory-limit", "MB", {"likewise", "문제의 메모리 제한 대신 쓸 값"}},
  };
}

judge::Plan plan_from(const Invocation& invocation) {
  const Settings& settings = invocation.settings;
  judge::Plan plan;
  plan.seed = settings.integer("--seed", 0, LLONG_MAX).value_or(1);
  plan.search_seconds = settings.seconds("--budget").value_or(plan.search_seconds);
  plan.seconds = settings.seconds("--time-limit");
  if (plan.seconds == 0)
    fail("--time-limit must be above 0", "--time-limit 값은 0보다 커야 합니다");
  if (const auto megabytes = settings.integer("--memory-limit", 1, 1 << 20)) {
    plan.megabytes = static_cast<int>(*megabytes);
  }
  for (const std::string& path : settings.all("--input")) {
    plan.own_inputs.push_back(own_input(invocation, path));
  }
  for (const std::string& folder : settings.all("--tests"))
    add_saved_cases(invocation, native_path(folder), plan);
  return plan;
}

judge::Submission source_file(const std::string& path, const Settings& settings) {
  const judge::Toolchain* toolchain = judge::toolchain_for(path);
  if (const auto id = settings.word("--toolchain")) {
    toolchain = &*std::ranges::find(judge::toolchains(), *id, &judge::Toolchain::id);
  }
  if (toolchain == nullptr) {
    open_for_reading(path);  // That it is missing would be the more useful news.
    fail("cannot tell the language of {}; name it with --toolchain {}, or give --cmd 'COMMAND'",
         "{} 파일의 언어를 알 수 없습니다. --toolchain {} 중에서 고르거나 --cmd '명령'을 쓰세요",
         printable(path), toolchain_ids());
  }
  return {path, toolchain};
}

std::string reproducing_command(const Invocation& invocation, const judge::Submission& submission,
                                const judge::Report& report) {
  const std::string path =
      submission.path.starts_with('-') ? "./" + submission.path : submission.path;
  std::string command =
      fmt::format("{} check {} {}", own_name(), invocation.game.id,
                  submission.toolchain != nullptr ? shell_word(path)
                                                  : "--cmd " + shell_word(submission.command));
  std::vector<std::string> kept{"--toolchain", "--time-limit", "--memory-limit"};
  if (!report.counterexample) kept.insert(kept.end(), {"--seed", "--budget"});
  for (const std::string& name : kept) {
    if (const auto value = invocation.settings.word(name))
      command += ' ' + name + ' ' + shell_word(*value);
  }
  if (!report.counterexample) return command;
  return fmt::format("echo {} | {} --input -",
                     invocation.game.exercise().one_line(report.counterexample->input), command);
}

}  // namespace bestplay::cli
