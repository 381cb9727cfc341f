#include "kit/view/grid_view.hpp"
#include "rules.hpp"

namespace bestplay::resignation {
namespace {

Text words_for(Fate fate) {
  switch (fate) {
    case Fate::taken:
      return {"is taken", "맡습니다"};
    case Fate::clashes:
      return {"cannot begin, as an earlier job is in the way", "앞 상담 때문에 시작할 수 없습니다"};
    case Fate::too_long:
      return {"ends too late to be taken", "너무 늦게 끝나서 맡을 수 없습니다"};
    default:
      return {"is turned down", "거절합니다"};
  }
}

/// The two values that a table of best earnings compares on this day.
Text both_choices(const Calendar& calendar, Job job) {
  return text(" From this day on, taking it earns at best {}, and turning it down {}.",
              " 이날부터 벌 수 있는 돈은 맡으면 최대 {}, 거절하면 최대 {}입니다.",
              job.pay + best_from(calendar, job.end(), {}).score,
              best_from(calendar, job.day + 1, {}).score);
}

Sentence sentence_of(const Play& play, int turn) {
  if (turn == 0) {
    return {0, text("Day {} is the last working day.", "마지막 근무일은 {}일입니다.",
                    play.input.days())};
  }
  const auto [fate, earned] = play.steps[turn];
  const Job job = play.input.jobs[turn - 1];
  const Text happens = text("the job of day {} {}", "{}일의 상담은 {}", turn, words_for(fate));
  Text caption = text("Lasting until day {} and paying {}, {}.", "{2}({0}일에 끝남, 보수 {1}).",
                      job.end(), job.pay, happens);
  const bool had_a_choice = fate == Fate::taken || fate == Fate::passed;
  if (had_a_choice && play.by_true_rules) caption += both_choices(play.input, job);
  return {earned, caption, happens};
}

Tile day_of_job(Fate fate) {
  if (fate == Fate::open) return {"o", Colour::tint};
  return fate == Fate::taken ? Tile{"#", Colour::gold} : Tile{"-", Colour::sand};
}

Scene scene_of(const Play& play, int turn) {
  const Calendar& calendar = play.input;
  const int columns = std::ranges::max(calendar.jobs, {}, &Job::end).end();
  Scene scene{.tiles = {calendar.days(), columns}, .sentence = sentence_of(play, turn)};
  for (const Cell cell : scene.tiles.cells()) {
    const Job job = calendar.jobs[cell.row];
    const bool is_late = cell.column >= calendar.days();
    Tile& tile = scene.tiles[cell];
    if (cell.column < job.day || cell.column >= job.end()) {
      tile = is_late ? Tile{.ground = Colour::margin} : Tile{"."};
      continue;
    }
    tile = is_late ? Tile{"x", Colour::wall}
                   : day_of_job(job.day < turn ? play.steps[job.day + 1].fate : Fate::open);
    if (cell.column == job.day) tile.label = std::to_string(job.pay);
  }
  if (turn > 0) scene.tiles[{turn - 1, turn - 1}].ring = Colour::blue;
  return scene;
}

Scene whole_calendar(const Play& play) {
  Scene scene = scene_of(play, play.turns());
  for (Tile& tile : scene.tiles.values()) tile.ring.reset();
  scene.sentence.caption = {
      "Rows: jobs and their pay. Columns: days. Yellow: taken. Dark: too late.",
      "행: 상담과 보수. 열: 날짜. 노란색: 맡은 상담. 짙은 색: 기한 이후."};
  return scene;
}

}  // namespace

std::unique_ptr<View> view_of(const Play& play) {
  const Legend legend{
      {"A row is a job and a column a day. o undecided, # taken, - not taken, x past the last day.",
       "행은 상담, 열은 날짜입니다. o 미정, # 맡음, - 맡지 않음, x 마지막 날 이후."},
      {"A row is a job, with its pay, and a column a day. Yellow is taken, blue undecided, and "
       "dark grey past the last day.",
       "행은 상담과 그 보수, 열은 날짜입니다. 노란색은 맡은 상담, 파란색은 미정, 짙은 회색은 "
       "마지막 날 이후입니다."},
      {"Earned", "번 돈"}};
  return grid_view(play, legend, scene_of, whole_calendar);
}

}  // namespace bestplay::resignation
