#include <algorithm>
#include <span>

#include "kit/view/grid_view.hpp"
#include "kit/view/short_label.hpp"
#include "rules.hpp"

namespace bestplay::exam_proctors {
namespace {

constexpr int most_seats_drawn = 16;

Sentence sentence_of(const Play& play, int turn) {
  const Reach reach = play.rules.reach_of(play.input.reach);
  const auto& [staff, total] = play.steps[turn];
  if (turn == 0) {
    const Text given = text("a chief watches {} and an assistant {}",
                            "총감독관은 {}명, 부감독관은 {}명까지 맡습니다",
                            counted(reach.chief, "student"), reach.assistant);
    return {0, text("In every room {}.", "어느 시험장에서나 {}.", given), given};
  }
  if (turn > rooms_told) {
    const Text happens =
        text("the total after room {} is {}", "{}번 시험장까지의 합계는 {}명입니다",
             play.input.rooms.size(), total);
    return {total,
            text("The rest go the same way, and {}.", "나머지도 같은 방법으로 세면 {}.", happens),
            happens};
  }
  const int students = play.input.rooms[turn - 1];
  const int left = students - staff.chiefs * reach.chief;
  const Text why =
      left > 0 ? text("That leaves {} for assistants, {} to each.",
                      "부감독관이 {1}명씩 나누어 맡을 응시자는 {0}명입니다.", left, reach.assistant)
               : Text{"No student is left over.", "남는 응시자는 없습니다."};
  const Text happens =
      text("room {} gets {} and {}, which adds {}",
           "{}번 시험장에 총감독관 {}명과 부감독관 {}명이 들어가 합계에 {}명을 더합니다", turn,
           counted(staff.chiefs, "chief"), counted(staff.assistants, "assistant"), staff.counted);
  return {total,
          text("Of {}, a chief watches {}. {} So {}.",
               "응시자 {}명 중 {}명을 총감독관이 맡습니다. {} 그래서 {}.",
               counted(students, "student"), students - std::max(left, 0), why, happens),
          happens};
}

/// Who watches the student in this seat of a room.
Tile watched_seat(int seat, Staff staff, Reach reach) {
  const int past_chiefs = seat - staff.chiefs * reach.chief;
  if (past_chiefs < 0) return {"*", Colour::gold, "*"};
  const int assistant = past_chiefs / reach.assistant;
  if (assistant >= staff.assistants) return {.glyph = "!", .label = "!", .ring = Colour::red};
  const std::string number = std::to_string(assistant + 1);
  return {.glyph = number, .label = number, .disc = team_colour(assistant)};
}

Scene scene_of(const Play& play, int turn) {
  const int rows = std::min(play.turns(), rooms_told);
  const auto rooms = std::span(play.input.rooms).first(rows);
  const int columns = std::min(std::ranges::max(rooms), most_seats_drawn);
  const Reach reach = play.rules.reach_of(play.input.reach);
  Scene scene{.tiles = {rows, columns, {.ground = Colour::margin}},
              .sentence = sentence_of(play, turn)};
  for (const Cell cell : scene.tiles.cells()) {
    const auto [room, seat] = cell;
    if (seat >= rooms[room]) continue;
    scene.tiles[cell] = room < turn ? watched_seat(seat, play.steps[room + 1].staff, reach)
                                    : Tile{".", Colour::sand};
    if (seat + 1 == columns && rooms[room] > columns) scene.tiles[cell] = {">", Colour::sand, "…"};
  }
  Grid<Tile> counts(rows, 1, {"?"});
  for (int room = 0; room < std::min(turn, rows); ++room) {
    const std::string count = short_label(play.steps[room + 1].staff.counted);
    counts[{room, 0}] = {count, Colour::tint, count};
  }
  add_panel(scene, counts);
  return scene;
}

Scene all_rooms(const Play& play) {
  Scene scene = scene_of(play, play.turns());
  scene.sentence.caption = {
      "A row is a room. *: the chief's. Discs: each assistant's. Right: proctors.",
      "행: 시험장. *: 총감독관 담당. 원: 부감독관별 담당. 오른쪽: 감독관 수."};
  return scene;
}

}  // namespace

std::unique_ptr<View> view_of(const Play& play) {
  const Legend legend{
      {"A row is a room's students, then its proctors. * the chief's, 1 2 an assistant's, "
       "! unwatched, > more.",
       "한 줄이 시험장 하나이고 오른쪽 끝은 감독관 수입니다. * 총감독관 담당, 1 2 부감독관 담당, "
       "! 담당 없음, > 생략."},
      {"A row is a room's students, then its proctors. The chief watches those in yellow, and a "
       "disc has an assistant's number.",
       "한 줄이 시험장 하나이고 오른쪽 끝은 감독관 수입니다. 노란 칸은 총감독관이, 원은 그 번호의 "
       "부감독관이 맡은 응시자입니다."},
      {"Proctors", "감독관"}};
  return grid_view(play, legend, scene_of, all_rooms);
}

}  // namespace bestplay::exam_proctors
