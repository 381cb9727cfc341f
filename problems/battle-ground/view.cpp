#include "kit/view/grid_view.hpp"
#include "kit/view/short_label.hpp"
#include "rules.hpp"

namespace bestplay::battle_ground {
namespace {

Text gun_of(const Player& player) {
  return player.gun == 0 ? Text{"no gun", "총 없음"} : text("gun {}", "총의 공격력 {}", player.gun);
}

Text what_happens(const Step& now) {
  const Turn& turn = now.turn;
  if (now.phase == Phase::fight) {
    const Player& winner = now.players[turn.winner];
    return text("player {} beats player {} by {} to {}, and has {}",
                "{}번이 {}번을 {} 대 {}의 전투력으로 이겨 {}점이 됩니다", turn.winner + 1,
                turn.loser + 1, winner.strength(), now.players[turn.loser].strength(),
                counted(winner.points, "point"));
  }
  if (now.phase == Phase::spoils) {
    return text("the winner, player {}, ends with {}", "이긴 {}번이 총을 고릅니다({})",
                turn.winner + 1, gun_of(now.players[turn.winner]));
  }
  const bool moves = now.phase == Phase::move;
  const int index = moves ? turn.mover : turn.loser;
  const Player& player = now.players[index];
  return text("player {} {} to {}, and faces {} with {}",
              "{0}번이 {2} 칸으로 {1} {3}을 봅니다({4})", index + 1,
              moves ? Text{"moves", "이동해"} : Text{"retreats", "물러나"}, cell_name(player.at),
              direction_name(player.heading), gun_of(player));
}

Sentence sentence_of(const Step& now) {
  Sentence sentence;
  for (int number = 0; const Player& player : now.players) {
    sentence.score += player.points;
    const int index = number++;
    const bool takes_part =
        index == now.turn.mover || index == now.turn.winner || index == now.turn.loser;
    if (now.phase != Phase::start && !takes_part) continue;
    sentence.details.push_back(text("Player {}: ability {}, {}, {}.", "{}번: 능력치 {}, {}, {}점.",
                                    number, player.ability, gun_of(player),
                                    counted(player.points, "point")));
  }
  if (now.phase == Phase::start) {
    sentence.caption = {"At first nobody has a gun.", "처음에는 아무도 총이 없습니다."};
    return sentence;
  }
  sentence.happens = what_happens(now);
  sentence.caption = text("In round {}, {}.", "{}라운드: {}.", now.round, sentence.happens);
  if (!now.pile.empty()) {
    sentence.details.push_back(text("Guns on the ground at {}: {}.", "{} 칸의 바닥에 있는 총: {}.",
                                    cell_name(now.turn.to), join(now.pile, ", ")));
  }
  return sentence;
}

void place(Tile& tile, int index, const Player& player, Cell came_from) {
  const int way = static_cast<int>(player.heading);
  const std::string number = std::to_string(index + 1);
  const std::string glyph = 'P' + number + "^>v<"[way];
  if (tile.disc) {
    tile.glyph += glyph;
    tile.label = tile.label.substr(0, tile.label.find_first_not_of("0123456789")) + ':' + number;
    tile.ring = Colour::red;
    return;
  }
  tile.glyph = glyph;
  tile.label = number + std::array{"↑", "→", "↓", "←"}[way];
  tile.disc = team_colour(index);
  tile.came_from = came_from;
}

Scene scene_of(const Play& play, int turn) {
  const Step& now = play.steps[turn];
  const Step& before = play.steps[std::max(turn - 1, 0)];
  const int side = now.best_guns.rows();
  Scene scene{.tiles = {side, side, {.glyph = "."}}, .sentence = sentence_of(now)};
  for (const Cell cell : scene.tiles.cells()) {
    if (const int gun = now.best_guns[cell]; gun > 0)
      scene.tiles[cell] = {std::to_string(gun), Colour::gold, short_label(gun)};
  }
  for (int index = 0; index < std::ssize(now.players); ++index) {
    const Player& player = now.players[index];
    const Cell from = before.players[index].at;
    place(scene.tiles[player.at], index, player, from);
    if (from != player.at) scene.arrows.push_back({from, player.at, Colour::blue});
  }
  return scene;
}

}  // namespace

std::unique_ptr<View> view_of(const Play& play) {
  const Legend legend{
      {"P2> is player 2, facing right. A number is the best gun on the ground. A cell is "
       "(row,column), from 1.",
       "P2>는 오른쪽을 보는 2번 플레이어, 수는 바닥에 놓인 가장 강한 총입니다. 칸은 (행,열)이며 "
       "1부터 셉니다."},
      {"A disc is a player, and a red ring is two that fight. Guns lie on the yellow cells, which "
       "show the best. A cell is (row,column), from 1.",
       "원은 플레이어, 빨간 고리는 싸우는 두 플레이어입니다. 노란 칸에는 총이 있고, 가장 강한 총이 "
       "적혀 있습니다. 칸은 (행,열)이며 1부터 셉니다."},
      {"All points", "점수의 합"}};
  return grid_view(play, legend, scene_of);
}

}  // namespace bestplay::battle_ground
