#include "cli/replays.hpp"

#include "cli/report_words.hpp"

namespace bestplay::cli {
namespace {

Text gap_note(const Showing& showing) {
  const int score = showing.sides.front().score;
  if (score == showing.upper_bound) {
    return text("This plan scores {}, and no plan scores more.", "이 계획은 {}점으로, 최선입니다.",
                score);
  }
  if (showing.best_score < showing.upper_bound) {
    return text("This plan scores {}. The search was stopped: the best is from {} to {}.",
                "이 계획은 {}점입니다. 탐색이 도중에 멈춰, 최고 점수는 {}점 이상 {}점 이하라는 "
                "것만 압니다.",
                score, std::max(score, showing.best_score), showing.upper_bound);
  }
  return text("This plan scores {}, which is {} short of the best, {}.",
              "이 계획은 {0}점으로, 최고 점수 {2}점에 {1}점 모자랍니다.", score,
              showing.best_score - score, showing.best_score);
}

Text mistake_note(const Exercise& exercise, const Showing& showing, const Mistakes& made) {
  return summary_of(exercise, made,
                    {"The mistaken side plays as if ", "실수한 쪽은 이렇게 진행합니다: "}) +
         (showing.mistaken_best == showing.best_score
              ? text(" On this input that changes nothing: both answer {}.",
                     " 이 입력에서는 차이가 없어 양쪽 다 답이 {}입니다.", showing.best_score)
              : text(" So it answers {}, where the right answer is {}.",
                     " 그래서 정답은 {1}인데 출력은 {0}입니다.", showing.mistaken_best,
                     showing.best_score));
}

}  // namespace

Showing titled_showing(const GameEntry& game, const Puzzle& puzzle, const ShowRequest& request) {
  Showing showing = puzzle.show(request);
  picture::Replay& replay = showing.replay;
  const int score = showing.sides.front().score;
  replay.title = game.title;
  if (request.mistakes.empty()) {
    const Text kind = request.plan ? Text{"Your plan", "내 계획"}
                      : score == showing.upper_bound
                          ? Text{"A best plan", "최선의 계획"}
                          : Text{"The best plan found", "지금까지 찾은 최선"};
    replay.tracks.front().title = text("{}: {}", "{}: {}점", kind, score);
    replay.notes.insert(replay.notes.begin(), gap_note(showing));
  } else {
    replay.title += verbatim(": " + id_of(game.exercise(), request.mistakes));
    replay.tracks.front().title = {"By the rules", "규칙대로"};
    replay.tracks.back().title = {"With the mistake", "실수한 쪽"};
    replay.notes.insert(replay.notes.begin(),
                        mistake_note(game.exercise(), showing, request.mistakes));
  }
  return showing;
}

Showing counterexample_showing(const GameEntry& game, const judge::Report& report) {
  NumberLines lines(bytes_from(game.exercise().format(report.counterexample.value().input)), {});
  return titled_showing(
      game, *game.reader({})(lines, Reading::whole_file),
      {.mistakes = report.diagnosis.empty() ? Mistakes() : report.diagnosis.front()});
}

}  // namespace bestplay::cli
