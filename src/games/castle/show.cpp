#include <algorithm>

#include "games/castle/mistakes.hpp"
#include "games/castle/pictures.hpp"
#include "games/castle/placements.hpp"
#include "games/castle/text.hpp"

namespace bestplay::castle {
namespace {

std::string cell_json(const std::optional<Cell>& cell) {
  return cell ? fmt::format("[{},{}]", cell->row + 1, cell->column + 1) : "null";
}

std::string cells_json(const std::vector<Cell>& cells) {
  std::vector<std::string> all(cells.size());
  std::ranges::transform(cells, all.begin(), cell_json);
  return '[' + join(all, ",") + ']';
}

std::string story_json(const Story& story, TurnRange turns) {
  std::vector<std::string> frames;
  for (int number = 0; const Turn& turn : story.turns) {
    if (!turns.holds(++number)) continue;
    std::vector<std::string> shots;
    shots.reserve(turn.shots.size());
    for (const Shot& shot : turn.shots) {
      shots.push_back(
          fmt::format(R"({{"column":{},"target":{},"distance":{},"tied":{},"shared":{}}})",
                      story.archers[shots.size()] + 1, cell_json(shot.target),
                      shot.target ? std::to_string(shot.distance) : "null", cells_json(shot.tied),
                      shot.shared));
    }
    frames.push_back(fmt::format(
        R"({{"turn":{},"shots":[{}],"killed":{},"escaped":{},"gain":{},"total":{}}})", number,
        join(shots, ","), cells_json(turn.killed), turn.escaped, turn.gain, turn.total));
  }
  return fmt::format(R"("plan":[{}],"frames":[{}])", join(story.archers, ",", 1),
                     join(frames, ","));
}

Text opening_caption(const Story& story, int range) {
  if (story.archers.empty())
    return {"No placement is tried at all.", "어떤 배치도 시도하지 않습니다."};
  return text("The archers stand in columns {}, with {}, against {}.",
              "궁수는 {}열에 서고, {}, 적은 {}명입니다.", join(story.archers, ", ", 1),
              range_words(range), counted(story.board.count_enemies(), "enemy", "enemies"));
}

void add_side(Showing& showing, const Game& game, const Story& story, const ShowRequest& request) {
  showing.sides.push_back(
      {story.score(), request.json_turns ? story_json(story, *request.json_turns) : ""});
  const Window window(story.board, story.archers, game.range);
  if (window.rows < game.board.rows() || std::ranges::count(window.columns, Window::gap) > 0) {
    showing.replay.notes.push_back(text(
        "Pictures show only the {} rows next to the wall, and on a wide board only the columns "
        "around the archers.",
        "그림에는 성 앞의 {}개 행만, 격자가 넓으면 궁수 주변의 열만 나옵니다.", window.rows));
  }
  picture::Track track{{},
                       static_cast<int>(story.turns.size()),
                       backdrop_of(story, window),
                       {},
                       still_of(story, window)};
  Board enemies = story.board;
  const Turn before_first{story.board.rows()};
  for (int number = 0; number <= std::min(track.turns, request.turns.last); ++number) {
    const Turn& turn = number == 0 ? before_first : story.turns[number - 1];
    const Scene scene{story, window, enemies, turn};
    if (request.turns.holds(number)) {
      track.frames.push_back({number, turn.total,
                              number == 0 ? opening_caption(story, game.range) : caption_of(turn),
                              details_of(story, turn), canvas_of(scene), drawing_of(scene)});
    }
    for (const Cell cell : turn.killed) enemies.set_enemy(cell.row, cell.column, false);
  }
  showing.replay.tracks.push_back(std::move(track));
}

/// Plays every placement, so a game with too many gets no chart.
void add_chart(picture::Replay& replay, const Game& game, const std::vector<int>& chosen) {
  const int columns = game.board.columns();
  const double work = placement_count(columns, game.archers) * game.archers * game.board.rows() *
                      columns * std::min(game.range, game.board.rows());
  if (work > 1e9 || columns > 44) return;
  std::vector<picture::Bar> bars(columns);
  std::vector<int> archers = leftmost_placement(game.archers);
  for (bool more = true; more; more = next_placement(archers, columns)) {
    const int removed = score(game, archers);
    for (const int column : archers) {
      bars[column] = {std::to_string(column + 1), std::max(bars[column].value, removed),
                      std::ranges::count(chosen, column) > 0};
    }
  }
  replay.chart_title = {"The best score with an archer in each column ([ ] marks the plan shown)",
                        "각 열에 궁수를 세웠을 때의 최고 점수([ ]는 위에서 보여 준 배치)"};
  replay.chart = picture::bar_chart(bars);
}

std::optional<picture::Parting> parting_of(const Story& truth, const Story& mistaken) {
  const auto told = [](const Story& story, std::size_t at) {
    return at < story.turns.size() ? what_happens(story.turns[at])
                                   : Text{"the game is already over", "게임이 이미 끝났습니다"};
  };
  for (std::size_t at = 0; at < std::max(truth.turns.size(), mistaken.turns.size()); ++at) {
    const auto is_idle = [&](const Story& story) {
      return at >= story.turns.size() || story.turns[at].killed.empty();
    };
    if (told(truth, at) == told(mistaken, at) || (is_idle(truth) && is_idle(mistaken))) continue;
    return picture::Parting{
        static_cast<int>(at) + 1,
        text("With archers in columns {}, by the rules {}; with the mistake, {}.",
             "궁수가 {}열에 있을 때, 규칙대로라면 {}. 실수한 쪽에서는 {}.",
             join(truth.archers, ", ", 1), told(truth, at), told(mistaken, at))};
  }
  return std::nullopt;
}

/// `archers` is the user's plan or the true best one.
void add_comparison(Showing& showing, const Game& game, std::vector<int> archers,
                    const ShowRequest& request) {
  const VariantGame variant(variations().with(request.mistakes));
  const VariantPlay mistaken_best = variant.best(game);
  showing.mistaken_best = mistaken_best.score;
  const bool same_count = variant.rules().archers == game.archers;
  if (!request.plan && same_count && mistaken_best.score > showing.best_score)
    archers = mistaken_best.archers;
  const bool tried =
      same_count &&
      variant.rules().tries(archers, {game.board.rows(), game.board.columns(), game.range});
  const Story truth = tell(game, archers);
  Story mistaken = tell(game, tried ? archers : mistaken_best.archers, variant);
  if (mistaken.archers.empty()) mistaken.turns.clear();
  if (tried) {
    showing.replay.parting = parting_of(truth, mistaken);
  } else {
    showing.replay.notes.push_back(
        text("With the mistake, columns {} are never tried, so each side shows its own best plan.",
             "실수한 쪽은 {}열 배치를 아예 시도하지 않으므로, 각자의 최선을 보여 줍니다.",
             join(archers, ", ", 1)));
  }
  if (mistaken.board != game.board) {
    showing.replay.notes.push_back(
        {"With the mistake, this placement starts from a different board.",
         "실수한 쪽에서는 이 배치가 다른 격자에서 시작합니다."});
  }
  add_side(showing, game, truth, request);
  add_side(showing, game, mistaken, request);
  add_chart(showing.replay, game, archers);
}

}  // namespace

Showing show(const Game& game, const ShowRequest& request) {
  if (request.plan) validate_placement(game, *request.plan);
  const Solution best = solve(game, request.options);
  Showing showing{best.score, best.upper_bound};
  showing.replay.canvas_legend = {
      "A archer, # enemy, a shot by A, * shot by several, ? as near as a target, ! gets away. A "
      "cell "
      "is (row,column) of the input.",
      "A 궁수, # 적, a A가 쏜 적, * 여럿이 쏜 적, ? 표적과 거리가 같은 적, ! 빠져나가는 적. 칸은 "
      "입력의 "
      "(행,열)입니다."};
  showing.replay.drawing_legend = {
      "Letters are archers, and the stepped outlines their ranges. A crossed enemy is shot, a "
      "dashed "
      "ring marks one that was as near as the target, and one with a triangle gets away. A cell is "
      "(row,column) of the input.",
      "알파벳은 궁수이고 계단 모양 테두리는 사거리입니다. X 표시는 맞은 적, 점선 고리는 표적과 "
      "거리가 "
      "같았던 적, 삼각형은 빠져나가는 적입니다. 칸은 입력의 (행,열)입니다."};
  std::vector<int> archers = request.plan.value_or(best.archers);
  std::ranges::sort(archers);
  if (request.mistakes.empty()) {
    add_side(showing, game, tell(game, archers), request);
    add_chart(showing.replay, game, archers);
  } else {
    add_comparison(showing, game, archers, request);
  }
  return showing;
}

}  // namespace bestplay::castle
