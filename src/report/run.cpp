// The words for a single run.
#include <algorithm>

#include "base/printable.hpp"
#include "explain/steps/printed_boards.hpp"
#include "report/findings.hpp"
#include "report/true_play.hpp"

namespace bestplay {
namespace {

/// A larger board is shown in part, so that two fit side by side.
constexpr int largest_side = 12;

/// The part of a board from `corner` that fits, with the cells marked in which `other` differs.
Board board_of(Text title, const Grid<std::string>& words, const Grid<std::string>& other,
               Cell corner = {}) {
  constexpr std::size_t longest_word = 8;
  Board board{std::move(title)};
  for (const Cell step : Cells(std::min(words.rows() - corner.row, largest_side),
                               std::min(words.columns() - corner.column, largest_side))) {
    const Cell cell{corner.row + step.row, corner.column + step.column};
    if (step.column == 0) board.rows.emplace_back();
    board.rows.back().push_back({printable(words[cell], longest_word), words[cell] != other[cell]});
  }
  return board;
}

Remarks departure_remarks(const View& view, const Departure& departure) {
  const Grid<std::string>& printed = departure.printed;
  Cell first{printed.rows(), 0};
  for (const Cell cell : printed.cells()) {
    if (printed[cell] != departure.right[cell]) first = std::min(first, cell);
  }
  const auto start = [](int at, int size) {
    return std::clamp(at - largest_side / 3, 0, std::max(0, size - largest_side));
  };
  const Cell corner{start(first.row, printed.rows()), start(first.column, printed.columns())};
  return {{.topic = Topic::parting,
           .label = text("Turn {}", "{}턴", departure.turn),
           .words =
               text("The printed boards follow the true play until board {}, which first differs "
                    "at row {}, column {}.",
                    "출력한 보드는 실제 진행과 같다가 {}번째 보드의 {}행 {}열에서 처음 달라집니다.",
                    departure.number, first.row + departure.first_number,
                    first.column + departure.first_number),
           .boards = {board_of({"printed", "출력한 보드"}, printed, departure.right, corner),
                      board_of({"true", "실제 보드"}, departure.right, printed, corner)}},
          {Topic::parting, {"Rule", "규칙"}, view.sentence(departure.turn).caption}};
}

std::vector<Board> opening_boards(const AnyPlay& play, const Playable& playable) {
  constexpr int last_turn = 8;
  std::vector<Board> boards;
  for (const Grid<std::string>& words : true_boards(play, last_turn, playable.letters())) {
    if (words.rows() > largest_side || words.columns() > largest_side) return {};
    const std::size_t turn = boards.size();
    boards.push_back(
        board_of(turn == 0 ? Text{"start", "시작"} : text("turn {}", "{}턴", turn), words, words));
  }
  return boards;
}

/// For a program that prints more than its answer, and does not get the answer right.
Remarks debug_output_remarks(const AnyProblem& problem, const Report& report,
                             const Streams& streams) {
  const Trial& trial = report.counterexample.value();
  const auto lines = [](const std::string& all) { return std::ranges::count(all, '\n'); };
  const bool has_crashed = trial.verdict == Verdict::runtime_error;
  const bool has_debug_output =
      lines(streams.output) + (has_crashed ? 0 : lines(streams.errors)) > lines(streams.expected);
  if (!has_replay(problem, trial.input) || !has_debug_output || trial.answer == trial.expected)
    return {};

  const Replay replay = counterexample_replay(problem, trial.input, {});
  const AnyPlay& play = replay.sides.front();
  // A search prints the boards of every choice, and the true play has those of the best alone.
  if (problem.answer_form().goal == Goal::none) {
    for (const std::string* printed : {&streams.output, &streams.errors}) {
      if (const std::optional<Departure> departure = first_departure(play, *printed))
        return departure_remarks(*play.view, *departure);
    }
  }
  Remarks remarks = true_play_remarks(replay);
  if (std::vector<Board> boards = opening_boards(play, *problem.playable()); !boards.empty())
    remarks.push_back({.topic = Topic::true_play, .boards = std::move(boards)});
  return remarks;
}

}  // namespace

RunFinding run_finding(const AnyProblem& problem, const Report& report, const Audience& audience) {
  RunFinding found{report.verdict, name_of(report.verdict)};
  if (!report.counterexample) {
    VerdictFinding refusal = verdict_finding(problem, report, audience);
    found.compiler_message = std::move(refusal.compiler_message);
    found.compile_errors = std::move(refusal.compile_errors);
    found.remarks = std::move(refusal.remarks);
  } else {
    const Trial& trial = *report.counterexample;
    const auto whole = [](const Capture& stream) { return stream.head + stream.trailing_space; };
    const Streams& streams = found.streams.emplace(
        Streams{whole(trial.run.output), whole(trial.run.errors), trial.expected.text()});
    found.counts =
        std::ranges::count(report.warnings, WarningKind::outside_limits, &Warning::kind) == 0;
    if (fails(trial)) {
      if (!found.counts)
        found.headline += {" (outside the contest's limits)", " (원래 문제의 제한 밖)"};
      // What it printed is in `streams`.
      found.remarks = without(outcome_remarks(problem, trial, report), {Topic::actual});
      append(found.remarks, debug_output_remarks(problem, report, streams));
    } else {
      found.headline = {"Right on this input", "이 입력에서는 맞았습니다"};
    }
  }
  append(found.remarks, closing_remarks(report));
  return found;
}

}  // namespace bestplay
