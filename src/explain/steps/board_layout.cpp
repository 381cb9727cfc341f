#include "explain/steps/board_layout.hpp"

#include <algorithm>
#include <climits>

namespace bestplay {
namespace {

using Part = BoardLayout::Part;
using Test = BoardLayout::Test;
using Fields = std::vector<long long>;

constexpr int most_fields = 7;

void gather_fields(const Recorded& value, Fields& fields) {
  if (value.kind == Recorded::Kind::number) fields.push_back(value.number);
  for (const Recorded& item : value.items) gather_fields(item, fields);
}

/// The numbers in a value, however they are nested.
Fields fields_of(const Recorded& value) {
  Fields fields;
  gather_fields(value, fields);
  return fields;
}

/// An array with room to spare ends in zeros, and so loses nothing by being cut.
bool has_lost_items(const Recorded& list) {
  return list.is_cut && !list.items.empty() &&
         std::ranges::any_of(fields_of(list.items.back()), [](long long one) { return one != 0; });
}

std::optional<long long> part_of(const Recorded& cell, const BoardLayout& layout) {
  if (layout.part == Part::whole)
    return cell.kind == Recorded::Kind::number ? std::optional(cell.number) : std::nullopt;
  if (has_lost_items(cell)) return std::nullopt;
  // The items of a map are pairs, of which each may stand for any number of things.
  const bool may_be_a_map = !cell.items.empty() && cell.items.front().items.size() == 2;
  if (layout.part == Part::count)
    return may_be_a_map ? std::nullopt : std::optional<long long>(cell.items.size());
  const Fields fields = fields_of(cell);
  if (layout.part == Part::field)
    return layout.field < std::ssize(fields) ? fields[layout.field] : 0;
  if (layout.part == Part::largest) return fields.empty() ? 0 : std::ranges::max(fields);
  long long sum = 0;
  for (const long long field : fields) sum += std::clamp<long long>(field, INT_MIN, INT_MAX);
  return sum;
}

int tested(long long value, const BoardLayout& layout) {
  if (layout.test == Test::equals) return value == layout.mark ? 1 : 0;
  if (layout.test == Test::at_least) return value >= layout.mark ? 1 : 0;
  return value == layout.mark ? 0
                              : static_cast<int>(std::clamp<long long>(value, INT_MIN, INT_MAX));
}

std::optional<int> value_in_grid(const Recorded& grid, Cell cell, const BoardLayout& layout) {
  const Recorded* item = layout.item_at(grid, cell);
  const std::optional<long long> part = item != nullptr ? part_of(*item, layout) : std::nullopt;
  return part ? std::optional(tested(*part, layout)) : std::nullopt;
}

std::optional<Grid<int>> board_of_records(const Recorded& list, Cell size, int position,
                                          const BoardLayout& layout) {
  if (list.kind != Recorded::Kind::list || has_lost_items(list)) return std::nullopt;
  const int last_field =
      std::max({position + 1, layout.field, layout.in_play.value_or(std::pair(0, false)).first});
  Grid<int> board(size.row, size.column);
  for (const Recorded& record : list.items) {
    const Fields fields = fields_of(record);
    if (std::ssize(fields) <= last_field ||
        (layout.in_play && (fields[layout.in_play->first] != 0) != layout.in_play->second))
      continue;
    const auto index = [&](int field) { return tested(fields[field], {}); };
    Cell cell{std::max(index(position), -1) - layout.corner.row,
              std::max(index(position + 1), -1) - layout.corner.column};
    if (layout.is_transposed) std::swap(cell.row, cell.column);
    if (!board.contains(cell)) continue;
    board[cell] =
        layout.part == Part::count ? board[cell] + 1 : std::max(board[cell], index(layout.field));
  }
  for (int& value : board.values()) value = tested(value, layout);
  return board;
}

/// What the values of one variable are made of.
struct Contents {
  std::set<long long> numbers{};  ///< The smallest few that its cells hold.
  int fields_of_a_cell = 0;
  int fields_of_a_record = 0;
  bool has_lists_in_cells = false;
};

Contents contents_of(std::span<const Recorded* const> values) {
  constexpr std::size_t most_numbers = 8;
  Contents contents;
  for (const Recorded* value : values) {
    for (const Recorded& row : value->items) {
      const auto fields = static_cast<int>(fields_of(row).size());
      contents.fields_of_a_record = std::max(contents.fields_of_a_record, fields);
      for (const Recorded& cell : row.items) {
        if (cell.kind == Recorded::Kind::number) contents.numbers.insert(cell.number);
        if (cell.kind != Recorded::Kind::list) continue;
        contents.has_lists_in_cells = true;
        contents.fields_of_a_cell =
            std::max(contents.fields_of_a_cell, static_cast<int>(fields_of(cell).size()));
      }
    }
  }
  while (contents.numbers.size() > most_numbers) contents.numbers.erase(--contents.numbers.end());
  return contents;
}

void add_grid_layouts(const Contents& contents, const std::set<long long>* marks,
                      std::vector<BoardLayout>& all) {
  if (marks != nullptr) all.push_back({});
  for (const long long number : contents.numbers) {
    if (marks == nullptr) all.push_back({.test = Test::equals, .mark = number});
    if (marks != nullptr && marks->contains(number)) all.push_back({.mark = number});
  }
  for (const long long number : contents.numbers) {
    if (marks == nullptr) all.push_back({.test = Test::at_least, .mark = number});
  }
  if (marks == nullptr || !contents.has_lists_in_cells) return;
  all.insert(all.end(), {{.part = Part::count}, {.part = Part::sum}, {.part = Part::largest}});
  for (int field = 0; field < std::min(contents.fields_of_a_cell, most_fields); ++field)
    all.push_back({.part = Part::field, .field = field});
}

void add_record_layouts(int fields, bool are_quantities, std::vector<BoardLayout>& all) {
  for (int position = 0; position + 1 < fields; ++position) {
    const auto is_free = [&](int field) { return field != position && field != position + 1; };
    if (!are_quantities) {
      all.push_back(
          {.position_field = position, .part = Part::count, .test = Test::at_least, .mark = 1});
      continue;
    }
    const std::size_t first = all.size();
    all.push_back({.position_field = position, .part = Part::count});
    for (int field = 0; field < fields; ++field) {
      if (is_free(field))
        all.push_back({.position_field = position, .part = Part::field, .field = field});
    }
    for (std::size_t plain = first, end = all.size(); plain < end; ++plain) {
      for (int flag = 0; flag < 2 * fields; ++flag) {
        if (is_free(flag / 2)) all.emplace_back(all[plain]).in_play = {flag / 2, flag % 2 == 1};
      }
    }
  }
}

}  // namespace

const Recorded* BoardLayout::item_at(const Recorded& value, Cell cell) const {
  if (is_transposed) std::swap(cell.row, cell.column);
  if (position_field || cell.row + corner.row >= std::ssize(value.items)) return nullptr;
  const std::vector<Recorded>& row = value.items[cell.row + corner.row].items;
  return cell.column + corner.column < std::ssize(row) ? &row[cell.column + corner.column]
                                                       : nullptr;
}

std::optional<Grid<int>> BoardLayout::board_in(const Recorded& value, Cell size) const {
  if (position_field) return board_of_records(value, size, *position_field, *this);
  Grid<int> board(size.row, size.column);
  for (const Cell cell : board.cells()) {
    const std::optional<int> found = value_in_grid(value, cell, *this);
    if (!found) return std::nullopt;
    board[cell] = *found;
  }
  return board;
}

bool BoardLayout::holds(const Recorded& value, const Grid<int>& board) const {
  if (position_field) return board_in(value, {board.rows(), board.columns()}) == board;
  for (const Cell cell : board.cells()) {
    if (value_in_grid(value, cell, *this) != board[cell]) return false;
  }
  return true;
}

std::vector<BoardLayout> layouts_of(std::span<const Recorded* const> values,
                                    const std::set<long long>* marks) {
  const Contents contents = contents_of(values);
  std::vector<BoardLayout> contents_layouts;
  add_grid_layouts(contents, marks, contents_layouts);
  if (contents.fields_of_a_record <= most_fields)
    add_record_layouts(contents.fields_of_a_record, marks != nullptr, contents_layouts);
  std::vector<BoardLayout> all;
  for (const bool is_transposed : {false, true}) {
    for (const Cell corner : {Cell{0, 0}, Cell{1, 1}, Cell{1, 0}, Cell{0, 1}}) {
      for (BoardLayout layout : contents_layouts) {
        layout.corner = corner;
        layout.is_transposed = is_transposed;
        if (!layout.position_field || corner.row == corner.column) all.push_back(layout);
      }
    }
  }
  return all;
}

}  // namespace bestplay
