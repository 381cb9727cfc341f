#include <algorithm>

#include "core/unicode.hpp"
#include "games/yut/mistakes.hpp"
#include "games/yut/pictures.hpp"
#include "games/yut/rules.hpp"

namespace bestplay::yut {
namespace {

std::string names_json(const Board& board, const std::vector<SquareId>& squares) {
  std::vector<std::string> names(squares.size());
  std::ranges::transform(squares, names.begin(),
                         [&](SquareId id) { return json_string(board[id].name); });
  return '[' + join(names, ",") + ']';
}

std::string story_json(const Board& board, const Story& story, TurnRange turns) {
  std::vector<int> plan;
  std::vector<std::string> frames;
  for (const Turn& turn : story.turns) {
    plan.push_back(turn.piece);
    if (!turns.holds(static_cast<int>(plan.size()))) continue;
    std::vector<int> blocked(turn.blocked.size());
    std::ranges::transform(turn.blocked, blocked.begin(), &Blocked::piece);
    frames.push_back(fmt::format(
        R"({{"turn":{},"roll":{},"piece":{},"from":{},"route":{},"gain":{},"total":{},"pieces":{},"blocked":[{}],"legal":{}}})",
        plan.size(), turn.roll, turn.piece + 1, json_string(board[turn.from].name),
        names_json(board, turn.route), turn.gain, turn.total, names_json(board, turn.pieces),
        join(blocked, ",", 1), turn.illegal.empty()));
  }
  return fmt::format(R"("plan":[{}],"frames":[{}])", join(plan, ",", 1), join(frames, ","));
}

void add_side(Showing& showing, const Game& game, const Story& story, const ShowRequest& request) {
  showing.sides.push_back({story.score(), request.json_turns
                                              ? story_json(game.board, story, *request.json_turns)
                                              : ""});
  picture::Track& track = showing.replay.tracks.emplace_back();
  track.turns = static_cast<int>(story.turns.size());
  for (int number = 0; number <= track.turns; ++number) {
    if (!request.turns.holds(number)) continue;
    const Turn turn = turn_of(story, number);
    const Text caption =
        number > 0 ? caption_of(game.board, turn)
                   : text("Every piece waits at the start. The rolls are {}.",
                          "모든 말이 시작 칸에서 기다립니다. 주사위 눈은 차례로 {}입니다.",
                          join(game.rolls, " "));
    track.frames.push_back(
        {number, turn.total, caption, details_of(game.board, turn), canvas_of(game.board, turn)});
  }
  draw(game.board, story, track);
}

std::optional<picture::Parting> parting_of(const Board& board, const Story& truth,
                                           const Story& mistaken) {
  for (std::size_t at = 0; at < std::min(truth.turns.size(), mistaken.turns.size()); ++at) {
    const Text by_rules = what_happens(board, truth.turns[at]);
    const Text by_mistake = what_happens(board, mistaken.turns[at]);
    if (by_rules == by_mistake) continue;
    return picture::Parting{static_cast<int>(at) + 1,
                            text("With a roll of {}, by the rules {}; with the mistake, {}.",
                                 "주사위 눈은 {}입니다. 규칙대로라면 {}. 실수한 쪽에서는 {}.",
                                 truth.turns[at].roll, by_rules, by_mistake)};
  }
  return std::nullopt;
}

}  // namespace

Turn turn_of(const Story& story, int number) {
  return number > 0 ? story.turns[number - 1] : Turn{.pieces = std::vector(story.pieces, start)};
}

Showing show(const Game& game, const ShowRequest& request) {
  if (request.plan) play(game, *request.plan);  // Refuses an illegal plan before a long search.
  const Solution best = solve(game, request.options);
  Showing showing{best.score, best.upper_bound};
  showing.replay.canvas_legend = {
      "[2] piece 2 stands here, <2> it has just moved here, * the route that it took",
      "[2] 2번 말이 있는 칸, <2> 방금 도착한 칸, * 지나온 길"};
  showing.replay.drawing_legend = {
      "Numbered tags are pieces. A thick dashed blue arrow is taken only by a move that begins on "
      "its "
      "square. Shaded squares are this turn's route; a dashed ring marks where it began, or a "
      "square "
      "that blocked another move.",
      "번호표가 말입니다. 굵은 파란 점선 화살표는 그 칸에서 출발할 때만 탑니다. 색칠한 칸은 이번 "
      "턴의 "
      "경로이고, 점선 고리는 출발한 칸이거나 다른 말의 이동을 막은 칸입니다."};
  std::vector<int> plan = request.plan.value_or(best.plan());
  if (request.mistakes.empty()) {
    add_side(showing, game, tell(game, plan), request);
    return showing;
  }
  const VariantGame variant(variations().with(request.mistakes));
  const VariantPlay mistaken_best = variant.best(game.rolls);
  showing.mistaken_best = mistaken_best.score;
  if (!request.plan && mistaken_best.score > best.score) plan = mistaken_best.plan;
  const Story truth = tell(game, plan);
  const Story mistaken = tell(game, plan, variant);
  showing.replay.parting = parting_of(game.board, truth, mistaken);
  add_side(showing, game, truth, request);
  add_side(showing, game, mistaken, request);
  return showing;
}

}  // namespace bestplay::yut
