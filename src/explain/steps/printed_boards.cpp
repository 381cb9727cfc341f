#include "explain/steps/printed_boards.hpp"

#include <algorithm>
#include <map>
#include <span>
#include <utility>
#include <variant>

namespace bestplay {
namespace {

using PrintedRow = std::vector<std::string>;
using PrintedBoard = Grid<std::string>;
/// A run of lines that have the same number of cells.
using PrintedBlock = std::vector<PrintedRow>;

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

/// The blocks that are at least `columns` wide.
std::vector<PrintedBlock> blocks_in(const std::string& output, int columns) {
  std::vector<PrintedBlock> blocks;
  std::size_t width = 0;
  // A crash or a limit may have cut a last line that has no line end in the middle of a number.
  for (const std::string& line : split(output.substr(0, output.rfind('\n')), '\n')) {
    PrintedRow row = cells_in(line);
    const bool starts_a_block = std::exchange(width, row.size()) != row.size();
    if (std::ssize(row) < columns) continue;
    if (starts_a_block) blocks.emplace_back();
    blocks.back().push_back(std::move(row));
  }
  return blocks;
}

/// Where a board is printed.
struct BoardPlace {
  const PrintedBlock* block;
  Cell corner;
  Cell size;

  [[nodiscard]] PrintedBoard board() const {
    PrintedBoard board(size.row, size.column);
    for (const Cell cell : board.cells())
      board[cell] = (*block)[corner.row + cell.row][corner.column + cell.column];
    return board;
  }
};

/// The boards of a size whose first cell is at `corner`: programs often pad theirs with a border.
std::vector<BoardPlace> boards_in(const std::vector<PrintedBlock>& blocks, Cell size, Cell corner) {
  std::vector<BoardPlace> places;
  for (const PrintedBlock& block : blocks) {
    const int lines = static_cast<int>(block.size());
    const int spare = static_cast<int>(block.front().size()) - size.column;
    if (spare < corner.column) continue;
    // Boards with no line between them are as much too high as they are too wide, or not at all.
    const int height = lines % (size.row + spare) == 0 ? size.row + spare
                       : lines % size.row == 0         ? size.row
                                                       : lines;
    for (int top = corner.row; top + size.row <= lines && height >= size.row + corner.row;
         top += height)
      places.push_back({&block, {top, corner.column}, size});
  }
  return places;
}

bool is_same_size(const ObservedGrid& grid, const PrintedBoard& printed) {
  return grid.cells.rows() == printed.rows() && grid.cells.columns() == printed.columns();
}

/// How a program writes each value of a grid. Quantities are written as they are. Kinds may have
/// any symbols, one each, which are learnt from the boards that match.
class Symbols {
 public:
  [[nodiscard]] std::string of(int value) const {
    return known_.contains(value) ? known_.at(value) : std::to_string(value);
  }

  bool match(const ObservedGrid& grid, const PrintedBoard& printed) {
    if (!is_same_size(grid, printed)) return false;
    std::map<int, std::string> known = known_;
    for (const Cell cell : printed.cells()) {
      const int value = grid.cells[cell];
      if (!known.contains(value)) {
        if (is_among(printed[cell], known)) return false;
        known[value] = grid.codes.empty() ? std::to_string(value) : printed[cell];
      }
      if (known[value] != printed[cell]) return false;
    }
    known_ = std::move(known);
    return true;
  }

  /// Whether each kind of the grid has a known symbol, and the board has no other. A program may
  /// otherwise tell apart fewer kinds than the rules do, or more, such as a snake's head and body.
  [[nodiscard]] bool cover(const ObservedGrid& grid, const PrintedBoard& printed) const {
    if (grid.codes.empty()) return true;
    for (const Cell cell : printed.cells()) {
      if (!known_.contains(grid.cells[cell]) || !is_among(printed[cell], known_)) return false;
    }
    return true;
  }

 private:
  static bool is_among(const std::string& symbol, const std::map<int, std::string>& known) {
    return std::ranges::any_of(known, [&](const auto& one) { return one.second == symbol; });
  }

  std::map<int, std::string> known_;
};

const ObservedGrid* grid_in(const ObservedVariable& variable) {
  return std::get_if<ObservedGrid>(&variable.value);
}

/// Walks through the values that one grid of a play takes, skipping turns that leave it alone.
class GridChanges {
 public:
  GridChanges(const AnyPlay& play, std::size_t variable)
      : play_(play), variable_(variable), now_(play.observe(0)) {}

  [[nodiscard]] int turn() const { return turn_; }
  [[nodiscard]] const Observation& observation() const { return now_; }
  [[nodiscard]] const ObservedGrid& grid() const { return *grid_in(now_.variables[variable_]); }

  /// Goes to the next turn that changes the grid. False if there is none.
  bool advance() {
    while (turn_ < play_.view->turns()) {
      const Observation before = std::exchange(now_, play_.observe(++turn_));
      if (before.variables[variable_] != now_.variables[variable_]) return true;
    }
    return false;
  }

 private:
  const AnyPlay& play_;
  std::size_t variable_;
  int turn_ = 0;
  Observation now_;
};

/// Whether any grid of the play is this board on any turn. `symbols` are those of `variable`.
bool ever_holds(const AnyPlay& play, const PrintedBoard& printed, std::size_t variable,
                const Symbols& symbols) {
  for (int turn = 0; turn <= play.view->turns(); ++turn) {
    const Observation seen = play.observe(turn);
    for (std::size_t other = 0; other < seen.variables.size(); ++other) {
      const ObservedGrid* grid = grid_in(seen.variables[other]);
      if (grid != nullptr &&
          (other == variable ? Symbols(symbols) : Symbols()).match(*grid, printed))
        return true;
    }
  }
  return false;
}

/// Whether the grid is printed from any line on, at or below the first of `places`. A heading such
/// as "t=10" may be as wide as a row, and then pushes its board down.
bool is_printed_among(std::span<const BoardPlace> places, const ObservedGrid& grid,
                      const Symbols& symbols) {
  const PrintedBlock* searched = nullptr;
  for (BoardPlace place : places) {
    if (std::exchange(searched, place.block) == place.block) continue;
    for (; place.corner.row + place.size.row <= std::ssize(*place.block); ++place.corner.row) {
      if (Symbols(symbols).match(grid, place.board())) return true;
    }
  }
  return false;
}

/// Whether each of these boards could be printed in the middle of its turn, as a snake is before
/// its tail follows: every cell is as it was before that turn, or as it is after it.
bool are_all_half_made(std::span<const BoardPlace> places, GridChanges truth,
                       const Symbols& symbols) {
  Grid<int> before = truth.grid().cells;
  truth.advance();
  const auto fits_the_turn = [&](const PrintedBoard& printed) {
    if (!is_same_size(truth.grid(), printed)) return false;
    for (const Cell cell : printed.cells()) {
      if (printed[cell] != symbols.of(before[cell]) &&
          printed[cell] != symbols.of(truth.grid().cells[cell]))
        return false;
    }
    return true;
  };
  for (const BoardPlace& place : places) {
    // A turn may be printed any number of times.
    for (const PrintedBoard printed = place.board(); !fits_the_turn(printed);) {
      before = truth.grid().cells;
      if (!truth.advance()) return false;
    }
  }
  return true;
}

std::optional<Departure> departure_among(std::span<const BoardPlace> places, const AnyPlay& play,
                                         std::size_t variable) {
  // Fewer changes than this could match another array by chance.
  constexpr int least_changes_followed = 2;
  if (places.empty()) return std::nullopt;
  GridChanges truth(play, variable);
  Symbols symbols;
  int changes_followed = 0;
  for (int number = 0; const BoardPlace& place : places) {
    ++number;
    const PrintedBoard printed = place.board();
    if (symbols.match(truth.grid(), printed)) continue;  // It is the start, or printed again.
    const GridChanges before = truth;
    if (!truth.advance()) return std::nullopt;
    const ObservedGrid& grid = truth.grid();
    if (symbols.match(grid, printed)) {
      ++changes_followed;
      continue;
    }
    if (changes_followed < least_changes_followed || !is_same_size(grid, printed) ||
        !symbols.cover(grid, printed))
      return std::nullopt;
    // Lines of another width are another table, or have a number that takes more characters.
    if (place.block->front().size() != places[number - 2].block->front().size())
      return std::nullopt;
    // A half-made turn may hold any quantity, so a right last board speaks for all before it.
    const Observation end = play.observe(play.view->turns());
    if (grid.codes.empty() &&
        Symbols().match(*grid_in(end.variables[variable]), places.back().board()))
      return std::nullopt;
    const std::span<const BoardPlace> rest = places.subspan(number - 1);
    if (is_printed_among(rest, grid, symbols) || are_all_half_made(rest, before, symbols) ||
        ever_holds(play, printed, variable, symbols))
      return std::nullopt;
    PrintedBoard right = printed;
    for (const Cell cell : right.cells()) right[cell] = symbols.of(grid.cells[cell]);
    const Observation& seen = truth.observation();
    return Departure{number,     truth.turn(),     printed, right, seen.variables[variable].name,
                     seen.phase, seen.first_number};
  }
  return std::nullopt;
}

Grid<std::string> words_of(const ObservedGrid& grid, std::string_view letters) {
  Grid<std::string> words(grid.cells.rows(), grid.cells.columns());
  for (const Cell cell : words.cells()) {
    const int value = grid.cells[cell];
    const bool is_letter = !grid.codes.empty() && std::ranges::count(letters, value) > 0;
    words[cell] = is_letter ? std::string(1, static_cast<char>(value)) : std::to_string(value);
  }
  return words;
}

}  // namespace

std::optional<Departure> first_departure(const AnyPlay& play, const std::string& output) {
  const Observation start = play.observe(0);
  if (!start.has_fixed_order) return std::nullopt;
  for (std::size_t variable = 0; variable < start.variables.size(); ++variable) {
    const ObservedGrid* grid = grid_in(start.variables[variable]);
    if (grid == nullptr || grid->cells.values().empty()) continue;
    const Cell size{grid->cells.rows(), grid->cells.columns()};
    const auto blocks = blocks_in(output, size.column);
    for (const Cell corner : {Cell{0, 0}, Cell{1, 1}, Cell{0, 1}, Cell{1, 0}}) {
      if (auto found = departure_among(boards_in(blocks, size, corner), play, variable))
        return found;
    }
  }
  return std::nullopt;
}

std::vector<Grid<std::string>> true_boards(const AnyPlay& play, int last_turn,
                                           std::string_view letters) {
  std::vector<Grid<std::string>> boards;
  for (int turn = 0; turn <= std::min(play.view->turns(), last_turn); ++turn) {
    const std::vector<ObservedVariable> variables = play.observe(turn).variables;
    const auto board = std::ranges::find_if(variables, grid_in);
    if (board != variables.end()) boards.push_back(words_of(*grid_in(*board), letters));
  }
  return boards;
}

}  // namespace bestplay
