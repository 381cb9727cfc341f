#include "explain/steps/printed_boards.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace bestplay {
namespace {

using PrintedRow = std::vector<std::string>;
using PrintedBoard = Grid<std::string>;

/// A line's cells, whatever stands between them. Cells with nothing between are a character each.
PrintedRow cells_in(std::string line) {
  std::ranges::replace_if(
      line,
      [](char one) { return std::string_view("\t\r,;|[](){}'\"").find(one) != std::string::npos; },
      ' ');
  PrintedRow cells = split(line, ' ');
  std::erase(cells, "");
  if (cells.size() != 1) return cells;
  const std::string packed = cells.front();
  cells.clear();
  const bool is_a_rule = packed.find_first_not_of("-=_*~") == std::string::npos;
  for (const char one : is_a_rule ? "" : packed) cells.emplace_back(1, one);
  return cells;
}

/// Runs of lines that have the same number of cells, and at least `columns`.
std::vector<std::vector<PrintedRow>> blocks_in(const std::string& output, int columns) {
  std::vector<std::vector<PrintedRow>> blocks;
  std::size_t width = 0;
  for (const std::string& line : split(output, '\n')) {
    PrintedRow row = cells_in(line);
    if (std::exchange(width, row.size()) != row.size() && std::ssize(row) >= columns)
      blocks.emplace_back();
    if (std::ssize(row) >= columns) blocks.back().push_back(std::move(row));
  }
  return blocks;
}

/// The boards of a size whose first cell is at `corner`: programs often pad theirs with a border.
std::vector<PrintedBoard> boards_in(const std::vector<std::vector<PrintedRow>>& blocks, Cell size,
                                    Cell corner) {
  std::vector<PrintedBoard> boards;
  for (const std::vector<PrintedRow>& block : blocks) {
    const int lines = static_cast<int>(block.size());
    const int spare = static_cast<int>(block.front().size()) - size.column;
    if (spare < corner.column) continue;
    // Boards with no line between them are as much too high as they are too wide, or not at all.
    const int height = lines % (size.row + spare) == 0 ? size.row + spare
                       : lines % size.row == 0         ? size.row
                                                       : lines;
    for (int top = corner.row; top + size.row <= lines && height >= size.row + corner.row;
         top += height) {
      PrintedBoard& board = boards.emplace_back(size.row, size.column);
      for (const Cell cell : board.cells())
        board[cell] = block[top + cell.row][corner.column + cell.column];
    }
  }
  return boards;
}

struct Change {
  int turn;
  Grid<int> board;
};

/// The start, and then each turn that changes the board.
std::vector<Change> changes_of(const Story& story) {
  constexpr int most_cells = 5'000'000;
  std::vector<Change> changes{{0, story.held(0)}};
  const int cells = changes.front().board.rows() * changes.front().board.columns();
  for (int turn = 1; turn <= story.turns() && turn <= most_cells / (cells + 1); ++turn) {
    Grid<int> board = story.held(turn);
    if (board != changes.back().board) changes.push_back({turn, std::move(board)});
  }
  return changes;
}

/// How a program writes each value. Quantities are written as they are; a few kinds of ground may
/// have any symbols, which are learnt from the boards that match.
class Symbols {
 public:
  explicit Symbols(const std::vector<Change>& changes) {
    constexpr std::size_t most_kinds = 4;
    std::set<int> values;
    for (const Change& change : changes) {
      for (const Cell cell : change.board.cells()) values.insert(change.board[cell]);
    }
    are_free_ = values.size() <= most_kinds;
  }

  [[nodiscard]] std::string of(int value) const {
    return known_.contains(value) ? known_.at(value) : std::to_string(value);
  }

  bool match(const Grid<int>& board, const PrintedBoard& printed) {
    if (board.rows() != printed.rows() || board.columns() != printed.columns()) return false;
    std::map<int, std::string> known = known_;
    for (const Cell cell : board.cells()) {
      const std::string& symbol = printed[cell];
      const auto is_taken = [&](const auto& other) { return other.second == symbol; };
      if (are_free_ && std::ranges::none_of(known, is_taken)) known.emplace(board[cell], symbol);
      const auto learnt = known.find(board[cell]);
      if (symbol != (learnt != known.end() ? learnt->second : are_free_ ? "" : of(board[cell])))
        return false;
    }
    known_ = std::move(known);
    return true;
  }

 private:
  bool are_free_ = false;
  std::map<int, std::string> known_;
};

std::optional<Departure> departure_among(const std::vector<PrintedBoard>& boards,
                                         const std::vector<Change>& changes) {
  Symbols symbols(changes);
  std::size_t next = 0;
  int followed = 0;
  for (int number = 0; const PrintedBoard& printed : boards) {
    ++number;
    const auto is_printed = [&](const Change& one) { return symbols.match(one.board, printed); };
    if (followed > 0 && is_printed(changes[next - 1])) continue;
    if (followed == 0 && !is_printed(changes.front())) next = 1;  // It need not print the start.
    if (next == changes.size()) return std::nullopt;
    if (is_printed(changes[next])) {
      ++next;
      ++followed;
      continue;
    }
    if (next < 3 || std::ranges::any_of(changes, is_printed)) return std::nullopt;
    Departure departure{number, changes[next].turn, printed, printed};
    for (const Cell cell : printed.cells())
      departure.right[cell] = symbols.of(changes[next].board[cell]);
    return departure;
  }
  return std::nullopt;
}

}  // namespace

std::optional<Departure> first_departure(const Story& story, const std::string& output) {
  const std::vector<Change> changes = changes_of(story);
  const Cell size{changes.front().board.rows(), changes.front().board.columns()};
  const auto is_alike = [&](const Change& one) {
    return Cell{one.board.rows(), one.board.columns()} == size;
  };
  if (size.row == 0 || !std::ranges::all_of(changes, is_alike)) return std::nullopt;
  const auto blocks = blocks_in(output, size.column);
  for (const Cell corner : {Cell{0, 0}, Cell{1, 1}, Cell{0, 1}, Cell{1, 0}}) {
    if (auto found = departure_among(boards_in(blocks, size, corner), changes)) return found;
  }
  return std::nullopt;
}

Grid<std::string> words_of(const Grid<int>& board, std::string_view letters) {
  Grid<std::string> words(board.rows(), board.columns());
  for (const Cell cell : board.cells()) {
    const int value = board[cell];
    const bool is_letter = std::ranges::count(letters, value) > 0;
    words[cell] = is_letter ? std::string(1, static_cast<char>(value)) : std::to_string(value);
  }
  return words;
}

}  // namespace bestplay
