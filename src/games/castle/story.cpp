#include "games/castle/story.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace bestplay::castle {
namespace {

std::string cell_name(Cell cell) {
  return fmt::format("({},{})", cell.row + 1, cell.column + 1);
}

std::vector<Cell> as_near_as(const State& state, int archer, Cell target) {
  const int away = distance(state, archer, target);
  std::vector<Cell> tied;
  const int last = std::min(archer + away, state.enemies.columns()) - 1;
  for (int column = std::max(archer - away + 1, 0); column <= last; ++column) {
    const Cell cell{state.wall - away + std::abs(column - archer), column};
    if (cell.row >= 0 && cell != target && state.enemies.enemy(cell.row, column))
      tied.push_back(cell);
  }
  return tied;
}

/// Tells one turn and plays it. `targets` may be a variant's; shots land and enemies move as ever.
Turn play_turn(State& state, std::span<const int> archers, const Targets& targets) {
  Turn turn{state.wall};
  for (std::size_t archer = 0; archer < archers.size(); ++archer) {
    Shot& shot = turn.shots.emplace_back(Shot{targets[archer]});
    if (!shot.target) continue;
    shot.distance = distance(state, archers[archer], *shot.target);
    shot.tied = as_near_as(state, archers[archer], *shot.target);
    shot.shared = std::ranges::count(targets, shot.target) > 1;
    if (std::ranges::count(turn.killed, *shot.target) == 0) turn.killed.push_back(*shot.target);
  }
  const int enemies_before = state.enemies_left;
  const int score_before = state.score;
  state = step(std::move(state), targets);
  turn.gain = state.score - score_before;
  turn.total = state.score;
  turn.escaped = enemies_before - state.enemies_left - turn.gain;
  return turn;
}

}  // namespace

Story tell(const Game& game, std::span<const int> archers) {
  Story story{game.board, {archers.begin(), archers.end()}, [range = game.range](Offset at) {
                return manhattan(at) <= range;
              }};
  for (State state = opening(game); !is_over(state);) {
    story.turns.push_back(play_turn(state, archers, aim(state, archers, game.range)));
  }
  return story;
}

Story tell(const Game& game, std::span<const int> archers, const VariantGame& variant) {
  Story story{variant.board_of(game, archers),
              {archers.begin(), archers.end()},
              [sight = variant.sight(game)](Offset at) {
                return std::ranges::any_of(
                    sight, [&](Offset seen) { return seen.up == at.up && seen.right == at.right; });
              }};
  State state = opening({story.board, game.range});
  for (const VariantTurn& played : variant.turns(game, archers)) {
    if (is_over(state)) break;
    Turn turn = play_turn(state, archers, played.targets);
    for (Shot& shot : turn.shots) shot.tied.clear();  // The true reasons are not the variant's.
    turn.gain = played.score - story.score();
    turn.total = played.score;
    story.turns.push_back(std::move(turn));
  }
  return story;
}

std::string archer_name(int archer) {
  constexpr int letters = 26;
  return (archer < letters ? "" : archer_name(archer / letters - 1)) +
         static_cast<char>('A' + archer % letters);
}

Text what_happens(const Turn& turn) {
  if (turn.killed.empty()) return {"no one has a target", "아무도 쏘지 못합니다"};
  std::vector<Text> shots;
  shots.reserve(turn.shots.size());
  for (int archer = 0; const Shot& shot : turn.shots) {
    shots.push_back(text("{} {}", "{} {}", archer_name(archer++),
                         shot.target ? verbatim(cell_name(*shot.target)) : Text{"none", "없음"}));
  }
  return text("the targets are {} (+{})", "표적이 {}이고 {}점을 얻습니다", join(shots, ", "),
              turn.gain);
}

Text caption_of(const Turn& turn) {
  const auto fired =
      std::ranges::count_if(turn.shots, [](const Shot& shot) { return shot.target.has_value(); });
  Text caption =
      fired == 0 ? Text{"No enemy is in range.", "사거리 안에 적이 없습니다."}
                 : text("{} hit {}", "화살 {}발이 적 {}명을 맞혔습니다.", counted(fired, "shot"),
                        counted(std::ssize(turn.killed), "enemy", "enemies"));
  if (fired > turn.gain) {
    caption += {": all aim before any shot lands, and a shared target counts once.",
                " 모두 조준한 뒤 동시에 쏘므로, 함께 노린 적은 한 번만 셉니다."};
  } else if (fired > 0) {
    caption += turn.gain > std::ssize(turn.killed)
                   ? Text{", and every shot was counted.", " 화살마다 따로 셌습니다."}
                   : Text{".", ""};
  }
  if (turn.escaped > 0) {
    caption += text(" {} reached the wall and got away.", " {}명은 성에 닿아 빠져나갑니다.",
                    counted(turn.escaped, "enemy", "enemies"));
  }
  return caption + text(" Total {}.", " 합계 {}.", turn.total);
}

std::vector<Text> details_of(const Story& story, const Turn& turn) {
  std::vector<Text> details;
  for (int archer = 0; archer < std::ssize(turn.shots); ++archer) {
    const Shot& shot = turn.shots[archer];
    Text line =
        text("{}, column {}: ", "{}({}열): ", archer_name(archer), story.archers[archer] + 1);
    line += shot.target ? text("shoots {} at distance {}", "거리 {1}의 {0} 조준",
                               cell_name(*shot.target), shot.distance)
                        : Text{"no target", "표적 없음"};
    if (!shot.tied.empty()) {
      line += text(", the leftmost of {} as near", ", 같은 거리의 {}명 중 가장 왼쪽",
                   shot.tied.size() + 1);
    }
    if (shot.shared) line += {"; shared", ", 다른 궁수와 같은 표적"};
    details.push_back(line);
  }
  return details;
}

}  // namespace bestplay::castle
