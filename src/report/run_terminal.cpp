// What follows a single run's own output.
#include <algorithm>

#include "base/printable.hpp"
#include "base/unicode.hpp"
#include "explain/steps/printed_boards.hpp"
#include "report/report_formats.hpp"
#include "report/sheet.hpp"

namespace bestplay {
namespace {

constexpr int largest_side = 12;

/// The part of a board from `corner` that fits, with brackets where `other` differs.
std::vector<std::string> rows_of(const Grid<std::string>& board, const Grid<std::string>& other,
                                 Cell corner = {}) {
  int width = 0;
  for (const Cell cell : board.cells())
    width = std::max({width, display_width(board[cell]), display_width(other[cell])});
  std::vector<std::string> rows;
  for (const Cell step : Cells(std::min(board.rows() - corner.row, largest_side),
                               std::min(board.columns() - corner.column, largest_side))) {
    const Cell cell{corner.row + step.row, corner.column + step.column};
    if (step.column == 0) rows.emplace_back();
    const std::string word = fmt::format("{:>{}}", printable(board[cell], 8), std::min(width, 8));
    rows.back() += board[cell] == other[cell] ? ' ' + word + ' ' : '[' + word + ']';
  }
  return rows;
}

struct Panel {
  Text title;
  std::vector<std::string> rows;
};

/// As many as fit the screen, and at least two.
void add_side_by_side(Sheet& sheet, const std::vector<Panel>& panels, const Screen& screen) {
  std::vector<std::string> lines(panels.front().rows.size() + 1, " ");
  for (int shown = 0; const Panel& panel : panels) {
    const std::string title = ' ' + panel.title.in(screen.language);
    const int left = display_width(lines.back());
    const int width = std::max(display_width(title), display_width(panel.rows.front())) + 3;
    if (++shown > 2 && left + width > screen.width) break;
    lines.front() += padded(title, width);
    for (std::size_t row = 1; row < lines.size(); ++row)
      lines[row] += padded(row <= panel.rows.size() ? panel.rows[row - 1] : "", width);
  }
  for (const std::string& line : lines)
    sheet.line(verbatim(line.substr(0, line.find_last_not_of(' ') + 1)));
}

void show_departure(Sheet& sheet, const View& view, const Departure& departure,
                    const Screen& screen) {
  const auto& [number, turn, printed, right, variable, phase, first_number] = departure;
  Cell first{printed.rows(), 0};
  for (const Cell cell : printed.cells()) {
    if (printed[cell] != right[cell]) first = std::min(first, cell);
  }
  sheet.remark(
      {text("Turn {}", "{}턴", turn),
       text("The printed boards follow the true play until board {}, which first differs "
            "at row {}, column {}.",
            "출력한 보드는 실제 진행과 같다가 {}번째 보드의 {}행 {}열에서 처음 달라집니다.", number,
            first.row + first_number, first.column + first_number)});
  const auto start = [](int at, int size) {
    return std::clamp(at - largest_side / 3, 0, std::max(0, size - largest_side));
  };
  const Cell corner{start(first.row, printed.rows()), start(first.column, printed.columns())};
  add_side_by_side(sheet,
                   {{{"printed", "출력한 보드"}, rows_of(printed, right, corner)},
                    {{"true", "실제 보드"}, rows_of(right, printed, corner)}},
                   screen);
  sheet.remark({{"Rule", "규칙"}, view.sentence(turn).caption});
}

void show_true_boards(Sheet& sheet, const Replay& replay, const Screen& screen) {
  constexpr int most = 8;
  std::vector<Panel> panels;
  for (const Grid<std::string>& words :
       true_boards(replay.sides.front(), most, replay.problem.letters())) {
    if (words.rows() > largest_side || words.columns() > largest_side) return;
    const std::size_t turn = panels.size();
    panels.push_back(
        {turn == 0 ? Text{"start", "시작"} : text("turn {}", "{}턴", turn), rows_of(words, words)});
  }
  if (!panels.empty()) add_side_by_side(sheet, panels, screen);
}

/// For a program that prints more than its answer, and does not get that right. Without
/// `tells_true_play`, it says nothing unless printed boards depart from that play.
void compare_with_true_play(Sheet& sheet, const AnyProblem& judged, const OneRun& outcome,
                            const Screen& screen, bool tells_true_play) {
  if (!has_replay(judged, outcome.report)) return;
  const Problem& problem = *judged.modelled();
  const Trial& trial = outcome.report.counterexample.value();
  const auto lines = [](const std::string& all) { return std::ranges::count(all, '\n'); };
  const bool has_debug_output =
      lines(outcome.output) + (trial.crash.empty() ? lines(outcome.errors) : 0) >
      lines(trial.expected.text());
  if (!has_debug_output || trial.answer == trial.expected) return;
  const std::unique_ptr<Input> input = problem.read(trial.input);
  const Replay replay = make_replay(problem, *input, {});
  const View& view = *replay.sides.front().view;
  for (const std::string* printed : {&outcome.output, &outcome.errors}) {
    // A search prints the boards of every choice, and the true play has those of the best alone.
    if (problem.answer_form().goal != Goal::none) break;
    if (const std::optional<Departure> departure = first_departure(replay.sides.front(), *printed))
      return show_departure(sheet, view, *departure, screen);
  }
  if (!tells_true_play) return;
  list_turns(sheet, replay);
  show_true_boards(sheet, replay, screen);
}

}  // namespace

std::string departure_for_terminal(const AnyProblem& problem, const OneRun& outcome,
                                   const Screen& screen) {
  Sheet sheet(screen);
  compare_with_true_play(sheet, problem, outcome, screen, /*tells_true_play=*/false);
  return sheet.lines();
}

std::string run_for_terminal(const AnyProblem& problem, const OneRun& outcome,
                             const Screen& screen) {
  const Report& report = outcome.report;
  Sheet sheet(screen);
  if (!report.counterexample) {
    add_warnings_and_usage(sheet, report);
    return verdict_for_terminal(report, screen) + sheet.lines();
  }
  if (report.verdict == Verdict::accepted) {
    sheet.line(run_headline(report), Style::green);
  } else {
    sheet.line(run_headline(report), Style::red);
    std::vector<Remark> remarks = outcome_remarks(*report.counterexample, report);
    remarks.erase(remarks.begin() + 1);  // What it printed stands above.
    sheet.remarks(remarks);
    compare_with_true_play(sheet, problem, outcome, screen, /*tells_true_play=*/true);
  }
  add_warnings_and_usage(sheet, report);
  return sheet.lines();
}

}  // namespace bestplay
