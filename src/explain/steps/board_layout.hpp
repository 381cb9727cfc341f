#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <span>
#include <vector>

#include "explain/steps/recording.hpp"
#include "kit/rules/grid.hpp"

namespace bestplay {

/// One way in which a variable may hold a board.
struct BoardLayout {
  /// What of a cell is its value. In a list of records, a cell is the records that lie on it.
  enum class Part : std::uint8_t { whole, count, sum, largest, field };
  /// Which values stand for one kind of cell. A board of quantities needs no test.
  enum class Test : std::uint8_t { none, equals, at_least };

  /// For a list of records: the first of the two fields that give a record's cell.
  std::optional<int> position_field{};
  /// For a list of records: a field, and whether it is other than 0 in those still in play.
  std::optional<std::pair<int, bool>> in_play{};
  Cell corner{};  ///< The program's indices for the first cell.
  bool is_transposed = false;
  Part part = Part::whole;
  int field = 0;
  Test test = Test::none;
  /// The value to test for. Among quantities: one that marks a cell, and counts as 0 there.
  long long mark = 0;

  /// Nothing if the value is no such board, or was not recorded whole.
  [[nodiscard]] std::optional<Grid<int>> board_in(const Recorded& value, Cell size) const;
  [[nodiscard]] bool holds(const Recorded& value, const Grid<int>& board) const;
  /// What a grid has for that cell. Null in a list of records.
  [[nodiscard]] const Recorded* item_at(const Recorded& value, Cell cell) const;
};

/// The layouts that a variable with these values could have, the plainest first. For a board of
/// quantities, `marks` are the values that it never truly has; otherwise it is null.
std::vector<BoardLayout> layouts_of(std::span<const Recorded* const> values,
                                    const std::set<long long>* marks);

}  // namespace bestplay
