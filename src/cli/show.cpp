#include <algorithm>
#include <climits>

#include "cli/input.hpp"
#include "cli/outputs.hpp"
#include "cli/replays.hpp"
#include "cli/search.hpp"
#include "core/unicode.hpp"

namespace bestplay::cli {
namespace {

/// "1,3,5" or "1 3 5", counted from 1.
std::vector<int> plan_in(const std::string& words) {
  NumberLines lines(bytes_from(words), verbatim("--plan"));
  std::vector<int> plan;
  while (std::optional<Numbers> line = lines.next()) {
    while (!line->empty()) plan.push_back(lines.exact_value_of(line->take()) - 1);
  }
  return plan;
}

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

/// "a" or "a+b". Where a mistake has several forms, one that changes this input's answer.
Mistakes mistakes_in(const std::string& ids, const GameEntry& game, const Puzzle& puzzle) {
  if (!puzzle.is_quick()) {
    fail("--mistake needs the contest's own game, or a shorter or smaller input for it: {}",
         "--mistake 옵션은 원래 문제의 규칙과 크기 안에서만 쓸 수 있습니다: {}",
         puzzle.beyond_contest().value_or(Text{}));
  }
  const Exercise& exercise = game.exercise();
  const Case input = puzzle.as_case();
  Mistakes made;
  for (const std::string& id : split(ids, '+')) {
    Mistakes forms;
    for (int index = 0; index < std::ssize(exercise.mistakes()); ++index) {
      if (exercise.mistakes()[index].id == id) forms.push_back(index);
    }
    const auto member =
        std::ranges::find(exercise.mistakes(), id, [](const Mistake& one) { return one.kind->id; });
    if (forms.empty() && member != exercise.mistakes().end()) {
      fail("{} is a family; name a member, such as {}",
           "{}: 여러 실수의 묶음입니다. 그중 하나를 지정하세요(예: {})", id, member->id);
    }
    if (forms.empty()) {
      fail("unknown mistake '{}'; `bestplay mistakes {}` lists the ids",
           "알 수 없는 실수입니다: '{}'. `bestplay mistakes {}` 명령으로 목록을 확인하세요",
           printable(id, 60), game.id);
    }
    const auto shows = [&](int form) {
      return exercise.model({form})(input) != exercise.answer(input);
    };
    const auto form = std::ranges::find_if(forms, shows);
    made.push_back(form == forms.end() ? forms.front() : *form);
  }
  return made;
}

std::string showing_json(const GameEntry& game, const Showing& showing,
                         const ShowRequest& request) {
  const Side& truth = showing.sides.front();
  std::string json =
      fmt::format(R"({{"game":"{}","score":{},"optimal":{},"upper_bound":{},"best_score":{},{})",
                  game.id, truth.score, truth.score == showing.upper_bound, showing.upper_bound,
                  std::max(showing.best_score, truth.score), truth.json);
  if (!request.mistakes.empty()) {
    const auto& parting = showing.replay.parting;
    json +=
        fmt::format(R"(,"mistake":{{"id":{},"score":{},"best_score":{},"parts_on_turn":{},{}}})",
                    json_string(id_of(game.exercise(), request.mistakes)),
                    showing.sides.back().score, showing.mistaken_best,
                    parting ? std::to_string(parting->turn) : "null", showing.sides.back().json);
  }
  return json + "}\n";
}

void note_turns_left_out(picture::Replay& replay, TurnRange range) {
  const int turns = std::ranges::max(replay.tracks, {}, &picture::Track::turns).turns;
  if (range.first > std::max(turns, 1)) {
    fail("--turns starts at {}, but the game has {}", "--turns 값은 {}부터인데 게임은 {}턴뿐입니다",
         range.first, counted(turns, "turn"));
  }
  if (range.first == 1 && range.last >= turns) return;
  replay.notes.push_back(text("These are turns {} to {} of {}; --turns A-B chooses others.",
                              "전체 {2}턴 중 {0}~{1}턴입니다. 다른 턴은 --turns A-B로 고르세요.",
                              range.first, std::min(range.last, turns), turns));
}

Exit run_show(const Invocation& invocation) {
  const Settings& settings = invocation.settings;
  Console& console = invocation.console;
  const auto page = settings.path("--html");
  const auto still = settings.path("--svg");
  for (const auto& output : {page, still}) refuse_to_overwrite_inputs(invocation, output);
  if (page && page == still)
    fail("--html and --svg name the same file", "--html과 --svg에 같은 파일을 지정했습니다");
  ShowRequest request{search_settings(settings)};
  request.turns.last = page ? 400 : 40;
  if (const auto words = settings.word("--turns")) request.turns = turns_in(*words);
  if (settings.has("--json"))
    request.json_turns = settings.has("--turns") ? request.turns : TurnRange{};
  if (const auto words = settings.word("--plan")) request.plan = plan_in(*words);
  const std::unique_ptr<Puzzle> puzzle = Input(invocation).next(Reading::whole_file);
  if (const auto ids = settings.word("--mistake"))
    request.mistakes = mistakes_in(*ids, invocation.game, *puzzle);
  request.options = watched_by(console, request.options);

  Showing showing = titled_showing(invocation.game, *puzzle, request);
  picture::Replay& replay = showing.replay;
  note_turns_left_out(replay, request.turns);
  if (page) write_output(console, *page, as_page(replay, {}, console.language()));
  if (still) write_output(console, *still, as_svg(replay, console.language()));
  if (request.json_turns) {
    console.print(showing_json(invocation.game, showing, request));
  } else if (!page && !still) {
    // With a mistake, the replay opens where the two part.
    for (picture::Track& track : replay.tracks) {
      std::erase_if(track.frames, [&](const picture::Frame& frame) {
        return replay.parting && !settings.has("--turns") && frame.turn < replay.parting->turn;
      });
    }
    console.print(for_terminal(replay, console.language(), Console::painter(), Console::width()));
  }
  if (showing.best_score == showing.upper_bound) return Exit::done;
  console.note(unproven_note({showing.best_score, false, showing.upper_bound}));
  return Exit::not_proven;
}

}  // namespace

Command show_command() {
  std::vector<Option> options{
      {"--html",
       "OUT",
       {"write a page that plays it, offline", "오프라인에서 재생되는 웹 페이지로 저장합니다"}},
      {"--svg",
       "OUT",
       {"write one picture of the whole plan", "계획 전체를 그림 한 장으로 저장합니다"}},
      {"--plan",
       "1,3,5",
       {"replay this plan: the piece of each turn, or the archers' columns",
        "이 계획을 재생합니다. 턴마다 움직일 말, 또는 궁수가 설 열"}},
      {"--mistake",
       "ID",
       {"play a known mistake beside the true rules",
        "알려진 실수를 올바른 규칙과 나란히 재생합니다"}},
      {"--turns",
       "A-B",
       {"show only these turns (default: the first 40; on a page, 400; as JSON, all)",
        "이 턴만 보여 줍니다(기본값: 처음 40턴, 웹 페이지는 400턴, JSON은 전부)"}},
      {"--json", "", {"the frames, as JSON", "프레임을 JSON으로 출력합니다"}}};
  for (const Option& option : search_options()) options.push_back(option);
  return {
      .operands = "[FILE]",
      .most_operands = 1,
      .summary = {"Replay a best plan turn by turn, in the terminal or on a page.",
                  "최선의 계획을 터미널이나 웹 페이지에서 한 턴씩 보여 줍니다."},
      .options = std::move(options),
      .takes_game_options = true,
      .example = "echo 1 2 3 4 1 2 3 4 1 2 | bestplay show yut --html game.html",
      .run = run_show,
  };
}

}  // namespace bestplay::cli
