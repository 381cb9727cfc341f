#include "kit/view/grid_view.hpp"
#include "rules.hpp"

namespace bestplay::destroy_the_turret {
namespace {

Text choice_of(const Field& before, const Field& now) {
  return text("{} aims at {}, and its power rises from {} to {}",
              "{}의 포탑이 {}의 포탑을 겨누고, 공격력이 {}에서 {}까지 오릅니다",
              cell_name(now.attacker), cell_name(now.target), before.power[now.attacker],
              now.power[now.attacker]);
}

Text shot_of(const Field& before, const Field& now) {
  Text shot = text("a {} takes {} from {}", "{0}에 맞은 {2}의 공격력이 {1}만큼 줄어듭니다",
                   now.by_laser ? Text{"laser", "레이저"} : Text{"shell", "포탄"},
                   before.power[now.target] - now.power[now.target], cell_name(now.target));
  if (now.grazed.empty()) return shot;
  std::vector<std::string> names;
  names.reserve(now.grazed.size());
  for (const Cell at : now.grazed) names.push_back(cell_name(at));
  return text("{}, and {} from {}{}", "{0}. {3}의 공격력도 {1}만큼 줄어듭니다", shot,
              before.power[now.grazed[0]] - now.power[now.grazed[0]],
              names.size() > 1 ? "each of " : "", join(names, ", "));
}

/// The turrets that the step changes.
std::vector<Cell> changed_by(const Step& step, const Field& before, const Rules& rules) {
  const Field& now = step.field;
  std::vector<Cell> cells;
  for (const Cell at : now.power.cells()) {
    const bool was_hit = at == now.target || is_grazed(now, at);
    const bool breaks = step.phase == Phase::breaking && was_hit && !rules.stands(now.power[at]);
    if (breaks || now.power[at] != before.power[at]) cells.push_back(at);
  }
  return cells;
}

Text what_happens(const Step& step, const Field& before, long long changed) {
  if (step.phase == Phase::choosing) return choice_of(before, step.field);
  if (step.phase == Phase::firing) return shot_of(before, step.field);
  if (step.phase == Phase::breaking)
    return text("the attack breaks {}", "포탑 {}개가 부서집니다", counted(changed, "turret"));
  if (changed == 0) return {"no turret is repaired", "정비받는 포탑은 없습니다"};
  return text("repairs give 1 power each to {}", "포탑 {}개가 정비를 받아 공격력이 1 오릅니다",
              counted(changed, "turret"));
}

Sentence sentence_of(const Play& play, int turn, long long changed) {
  const Step& step = play.steps[turn];
  Sentence sentence{std::ranges::max(step.field.power.values())};
  if (turn == 0) {
    sentence.caption = text("At first {} turrets are standing.", "처음에 포탑은 {}개입니다.",
                            standing_in(step.field));
    return sentence;
  }
  sentence.happens = what_happens(step, play.steps[turn - 1].field, changed);
  sentence.caption = text("Round {}: {}.", "{}라운드: {}.", step.field.round, sentence.happens);
  if (turn == play.turns() && standing_in(step.field) == 1)
    sentence.details.push_back({"Only one turret is left.", "포탑이 하나만 남았습니다."});
  return sentence;
}

void mark_both(Scene& scene, const Field& now) {
  const auto mark = [&](Cell at, const char* letter, Colour colour) {
    scene.tiles[at].glyph = letter + std::to_string(now.power[at]);
    scene.tiles[at].disc = colour;
  };
  mark(now.target, "T", Colour::red);
  mark(now.attacker, "A", Colour::blue);
}

Scene scene_of(const Play& play, int turn) {
  const Step& step = play.steps[turn];
  const Grid<int>& power = step.field.power;
  const std::vector<Cell> changed =
      changed_by(step, play.steps[std::max(turn - 1, 0)].field, play.rules);
  Scene scene{.tiles = {power.rows(), power.columns(), {.glyph = ".", .ground = Colour::wall}},
              .sentence = sentence_of(play, turn, std::ssize(changed))};
  for (const Cell at : power.cells()) {
    const std::string number = std::to_string(power[at]);
    if (power[at] != 0) scene.tiles[at] = {.glyph = number, .label = number};
    if (std::ranges::count(changed, at) > 0)
      scene.tiles[at] = {.glyph = number + "*", .ground = Colour::gold, .label = number};
  }
  if (step.phase == Phase::choosing || step.phase == Phase::firing) mark_both(scene, step.field);
  return scene;
}

}  // namespace

std::unique_ptr<View> view_of(const Play& play) {
  return grid_view(
      play,
      {{"A number is a turret's power, and . a broken turret. A is the attacker, T the target, and "
        "* another that just changed. A cell is (row,column), from 1.",
        "숫자는 공격력, .은 부서진 포탑입니다. A는 공격자, T는 표적, *는 그 밖에 방금 바뀐 "
        "포탑입니다. 칸은 (행,열)이며 1부터 셉니다."},
       {"A number is a turret's power, and a grey cell a broken turret. The attacker is blue, the "
        "target red, and a yellow cell just changed. A cell is (row,column), from 1.",
        "숫자는 공격력, 숫자가 없는 칸은 부서진 포탑입니다. 파란 원은 공격자, 빨간 원은 표적, 노란 "
        "칸은 방금 바뀐 포탑입니다. 칸은 (행,열)이며 1부터 셉니다."},
       {"Greatest power", "최고 공격력"}},
      scene_of);
}

}  // namespace bestplay::destroy_the_turret
