#include <algorithm>
#include <climits>

#include "base/printable.hpp"
#include "cli/outputs.hpp"
#include "cli/search.hpp"
#include "report/picture/html.hpp"
#include "report/problem/answer_words.hpp"
#include "session/play.hpp"
#include "storage/input_file.hpp"

namespace bestplay::cli {
namespace {

TurnRange turns_in(const std::string& words) {
  const std::vector<std::string> ends = split(words, '-');
  const auto number = [](const std::string& digits) {
    const bool valid =
        !digits.empty() && digits.find_first_not_of("0123456789") == std::string::npos;
    return valid ? value_of(digits) : 0;
  };
  const TurnRange range{number(ends.front()), number(ends.back())};
  if (ends.size() > 2 || range.first < 1 || range.first == INT_MAX || range.last < range.first) {
    fail("--turns takes a turn or a range, such as 7 or 41-80, found '{}'",
         "--turns 옵션에는 7이나 41-80처럼 턴 또는 범위가 와야 합니다(받은 값: '{}')",
         printable(words, 40));
  }
  return range;
}

Exit run_show(const Invocation& invocation) {
  const Settings& settings = invocation.settings;
  Console& console = invocation.console;
  const auto page = path_option(settings, "--html");
  const auto still = path_option(settings, "--svg");
  require_fit_output(page, OutputKind::page);
  require_fit_output(still, OutputKind::picture);
  if (page && page == still)
    fail("--html and --svg name the same file", "--html과 --svg에 같은 파일을 지정했습니다");
  const Problem& problem = invocation.problem();
  const Options options = search_settings(settings);
  std::optional<TurnRange> turns;
  if (const auto words = settings.word("--turns")) turns = turns_in(*words);
  const std::optional<Plan> plan = plan_in(settings.word("--plan"), problem);
  const std::unique_ptr<Input> input =
      InputFile(problem, settings, invocation.first_operand(), console).next(Reading::whole_file);

  const Replay replay =
      play(problem, *input, {watched_by(console, options), plan, settings.word("--mistake")});
  if (page || still) {
    const picture::DrawnReplay drawn = draw_replay(replay, turns  ? *turns
                                                           : page ? turns_on_a_page(replay)
                                                                  : opening_turns(replay, 1));
    if (page)
      write_output(console, *page, OutputKind::page, as_page(drawn, {}, console.language()));
    if (still)
      write_output(console, *still, OutputKind::picture, as_svg(drawn, console.language()));
  }
  if (settings.has("--json")) {
    console.print(replay_json(replay, turns.value_or(TurnRange{}), console.language()));
  } else if (!page && !still) {
    console.print(replay_for_terminal(replay, turns, console.screen()));
  }
  if (!replay.best.upper_bound) return Exit::done;
  console.note(unproven_note(replay.best));
  return Exit::not_proven;
}

}  // namespace

Subcommand show_command() {
  std::vector<Option> options{
      {"--html",
       "OUT",
       {"write a page that plays it, offline", "오프라인에서 재생되는 웹 페이지로 저장합니다"}},
      {"--svg",
       "OUT",
       {"write one picture of the whole play", "진행 전체를 그림 한 장으로 저장합니다"}},
      {"--plan",
       "1,3,5",
       {"replay this plan: the piece of each turn, the archers' columns, or directions such as "
        "U,L,D",
        "이 방법을 재생합니다. 턴마다 움직일 말, 궁수가 설 열, 또는 U,L,D 같은 방향"}},
      {"--mistake",
       "ID",
       {"play a known mistake beside the true rules",
        "알려진 실수를 올바른 규칙과 나란히 재생합니다"}},
      {"--turns",
       "A-B",
       {"show only these turns (default: the first 40; on a page, up to 400; as JSON, all)",
        "이 턴만 보여 줍니다(기본값: 처음 40턴, 웹 페이지는 최대 400턴, JSON은 전부)"}},
      {"--json", "", {"the frames, as JSON", "프레임을 JSON으로 출력합니다"}}};
  for (const Option& option : search_options()) options.push_back(option);
  return {
      .name = "show",
      .operands = "[FILE]",
      .most_operands = 1,
      .summary =
          {"Replay the input turn by turn, with a best plan if there are choices, in the terminal "
           "or on a page.",
           "진행 과정(선택이 있으면 최적해)을 터미널이나 웹 페이지에서 한 턴씩 보여 줍니다."},
      .options = std::move(options),
      .takes_problem_options = true,
      .example = "echo 2 3 5 1 4 2 5 3 1 4 | bestplay show yut --html game.html",
      .run = run_show,
  };
}

}  // namespace bestplay::cli
