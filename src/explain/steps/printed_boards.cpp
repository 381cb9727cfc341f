#include "explain/steps/printed_boards.hpp"

#include <algorithm>
#include <climits>
#include <span>
#include <utility>

#include "base/lasting_hash.hpp"
#include "explain/steps/board_layout.hpp"

namespace bestplay {
namespace {

using PrintedRow = std::vector<std::string>;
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

Recorded recorded_cell(const std::string& word) {
  const std::optional<int> number = parse_number<int>(word);
  // A word that is no number stands for one beyond all that are.
  const auto code = static_cast<long long>(lasting_hash<std::uint64_t>(word) >> 2U | 1ULL << 40U);
  return {.kind = Recorded::Kind::number, .number = number ? *number : code, .word = word};
}

Recorded recorded_board(std::span<const PrintedRow> rows) {
  Recorded board{.kind = Recorded::Kind::list};
  for (const PrintedRow& row : rows) {
    Recorded& line = board.items.emplace_back(Recorded{.kind = Recorded::Kind::list});
    std::ranges::transform(row, std::back_inserter(line.items), recorded_cell);
  }
  return board;
}

/// Boards of one width count as one variable, since lines of another width are another table.
Recording recording_of_boards(const std::vector<PrintedBlock>& blocks, Cell size) {
  constexpr std::size_t most_boards = Recording::most_visits - 1;
  Recording recording{.is_whole = true};
  Recording shifted;
  const auto add = [&](Recording& to, int variable, std::span<const PrintedRow> rows) {
    if (to.values.size() == most_boards) return;
    to.sightings.push_back({0, variable, to.values.size()});
    to.values.push_back(recorded_board(rows));
  };
  for (const PrintedBlock& block : blocks) {
    const int lines = static_cast<int>(block.size());
    const int width = static_cast<int>(block.front().size());
    const int padded = size.row + width - size.column;
    // Boards with no line between them are as much too high as they are too wide, or not at all.
    const int height = lines % padded == 0 ? padded : lines % size.row == 0 ? size.row : lines;
    for (int top = 0; top + size.row <= lines; ++top) {
      const auto rows = std::span(block).subspan(top, std::min({height, padded + 1, lines - top}));
      // A heading such as "t=10" may be as wide as a row, and then pushes its board down.
      add(top % height == 0 ? recording : shifted, top % height == 0 ? width : -width, rows);
    }
  }
  for (Sighting sighting : shifted.sightings) {
    recording.values.push_back(std::move(shifted.values[sighting.value]));
    sighting.value = recording.values.size() - 1;
    recording.sightings.push_back(sighting);
  }
  return recording;
}

/// The run as it would be if the play had one grid, and the program printed no other.
RecordedRun about_one_grid(RecordedRun run, Name grid,
                           std::span<const std::pair<Name, Grid<int>>> true_grids) {
  const auto is_of_another = [&](const Sighting& sighting) {
    bool fits_own = false;
    bool fits_another = false;
    for (const auto& [name, board] : true_grids) {
      if (BoardLayout().holds(run.recording.values[sighting.value], board))
        (name == grid ? fits_own : fits_another) = true;
    }
    return fits_another && !fits_own;
  };
  std::erase_if(run.recording.sightings, is_of_another);
  std::erase_if(run.truth, [&](const TrueStates& truth) { return truth.name != grid; });
  return run;
}

}  // namespace

std::optional<Departure> departure_in_print(const AnyPlay& play, const std::string& output) {
  RecordedRun run{{}, true_states_of(play, INT_MAX)};
  if (run.truth.empty()) return std::nullopt;
  const Grid<int>& start = run.truth.front().states.front().board;
  if (start.values().empty()) return std::nullopt;
  // A cell takes fifty times its room in print, and the first boards are those that matter.
  constexpr std::size_t most_bytes = 1 << 20;
  const std::size_t end =
      output.size() > most_bytes ? output.rfind('\n', most_bytes) + 1 : output.size();
  run.recording = recording_of_boards(blocks_in(output.substr(0, end), start.columns()),
                                      {start.rows(), start.columns()});
  run.recording.is_whole = run.recording.is_whole && end == output.size();
  const std::vector<std::pair<Name, Grid<int>>> true_grids = named_true_grids(play);
  std::optional<Departure> first;
  for (std::size_t at = 0; at < run.truth.size(); ++at) {
    if (at > 0 && run.truth[at].name == run.truth[at - 1].name) continue;
    const RecordedRun part = about_one_grid(run, run.truth[at].name, true_grids);
    std::optional<Departure> one = departure_among({&part, 1});
    if (one && (!first || one->steps.back().turn < first->steps.back().turn))
      first = std::move(one);
  }
  return first;
}

}  // namespace bestplay
