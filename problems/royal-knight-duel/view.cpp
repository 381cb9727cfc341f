#include "kit/view/grid_view.hpp"
#include "rules.hpp"

namespace bestplay::royal_knight_duel {
namespace {

Text named(const Group& group) {
  return text("knight{} {}", "{1}번 기사", group.size() == 1 ? "" : "s", join(group, ", ", 1));
}

/// The knights of a push that have a wall or the edge right ahead.
Group stopped_ones(const Play& play, int turn) {
  const Push& push = play.steps[turn].push;
  Group stopped = push.chain;
  std::erase_if(stopped, [&](int knight) {
    return !faces_wall(play.steps[turn - 1].duel, knight, push.way, play.rules);
  });
  return stopped;
}

Text move_of(const Play& play, int turn) {
  const auto& [phase, push, duel] = play.steps[turn];
  const Text ordered = named({push.knight});
  const Text way = direction_name(push.way);
  if (push.chain.empty())
    return text("{} has fallen, and ignores it", "{}는 이미 탈락했습니다", ordered);
  if (const Group stopped = stopped_ones(play, turn); push.movers.empty() && !stopped.empty()) {
    return text("{} cannot move {}, as a wall or the edge stops {}",
                "{2}가 벽이나 가장자리에 막혀, {0}는 {1}으로 가지 못합니다", ordered, way,
                named(stopped));
  }
  const Group pushed = pushed_ones(duel, push);
  Text words = pushed.size() == push.movers.size()
                   ? text("{} stays", "{}는 제자리에 있습니다", ordered)
                   : text("{} moves {}", "{}가 {}으로 갑니다", ordered, way);
  if (!pushed.empty()) words += text(", and pushes {}", ". {}가 밀려납니다", named(pushed));
  return words;
}

Text damage_of(const Play& play, int turn) {
  std::vector<Text> blows;
  for (int index = 0; const Knight& knight : play.steps[turn].duel.knights) {
    const int damage = knight.damage - play.steps[turn - 1].duel.knights[index++].damage;
    if (damage == 0) continue;
    blows.push_back(is_standing(knight, play.rules)
                        ? text("knight {} takes {} damage (health {})",
                               "{}번 기사 피해 {}(남은 체력 {})", index, damage, knight.health())
                        : text("knight {} takes {} damage (has fallen)", "{}번 기사 피해 {}(탈락)",
                               index, damage));
  }
  return blows.empty() ? Text{"nobody is hurt", "피해를 입는 기사가 없습니다"} : join(blows, ", ");
}

Sentence sentence_of(const Play& play, int turn) {
  const auto& [phase, push, duel] = play.steps[turn];
  if (phase == Phase::start)
    return {0, {"The knights wait for orders.", "기사들이 명령을 기다립니다."}};
  const Text order = text("Order {}", "{}번째 명령", (turn + 1) / 2);
  const Text happens = (phase == Phase::moving ? move_of : damage_of)(play, turn);
  Sentence sentence{total_of(duel, play.rules), text("{}: {}.", "{}: {}.", order, happens), happens,
                    order};
  if (sentence.score != total_of(play.steps[turn - 1].duel, play.rules))
    sentence.details = {text("The total is now {}.", "이제 합은 {}입니다.", sentence.score)};
  return sentence;
}

Tile tile_of(int ground, int number) {
  const std::array<Tile, 3> bare{{{"."}, {"^", Colour::gold}, {"#", Colour::wall}}};
  Tile tile = bare[ground];
  if (number == 0) return tile;
  tile.label = std::to_string(number);
  tile.glyph = tile.label + (ground == 0 ? "" : tile.glyph);
  tile.disc = team_colour(number - 1);
  return tile;
}

Scene scene_of(const Play& play, int turn) {
  const Duel& duel = play.steps[turn].duel;
  Scene scene{.tiles = {duel.ground.rows(), duel.ground.columns()},
              .sentence = sentence_of(play, turn)};
  for (const Cell cell : duel.ground.cells())
    scene.tiles[cell] = tile_of(duel.ground[cell], duel.numbers[cell]);
  if (turn == 0) return scene;
  const bool is_move = play.steps[turn].phase == Phase::moving;
  const Group stopped = is_move ? stopped_ones(play, turn) : Group{};
  for (int index = 0; index < std::ssize(duel.knights); ++index) {
    const Knight& now = duel.knights[index];
    const Knight& was = play.steps[turn - 1].duel.knights[index];
    for_cells_of(now.place, duel.ground, [&](Cell cell) {
      Tile& tile = scene.tiles[cell];
      if (duel.numbers[cell] == index + 1)
        tile.came_from = cell + (was.place.corner - now.place.corner);
      if (std::ranges::count(stopped, index) > 0) tile.ring = Colour::ink;
      if (now.damage > was.damage && duel.ground[cell] == trap) tile.ring = Colour::red;
    });
  }
  return scene;
}

}  // namespace

std::unique_ptr<View> view_of(const Play& play) {
  const Legend legend{
      {"A number is a knight, ^ a trap and # a wall. 3^ is a cell of knight 3 on a trap.",
       "수는 기사의 번호, ^는 함정, #은 벽입니다. 3^은 3번 기사가 함정을 밟고 있는 칸입니다."},
      {"Discs with one number are one knight. Yellow cells are traps, and solid grey ones walls. A "
       "red ring marks a trap that does damage, and any other ring a knight that is stopped.",
       "번호가 같은 원들이 기사 한 명입니다. 노란 칸은 함정, 회색으로 채운 칸은 벽입니다. 빨간 "
       "고리는 피해를 준 함정, 그 밖의 고리는 앞이 막힌 기사입니다."},
      {"Survivors' damage", "남은 기사의 피해"}};
  return grid_view(play, legend, scene_of);
}

}  // namespace bestplay::royal_knight_duel
