#include "kit/schema/changes.hpp"

#include <algorithm>

#include "kit/schema/guarantees.hpp"
#include "kit/schema/input_builder.hpp"

namespace bestplay {
namespace {

/// On a line, a pair of numbers that run along sizes is a place, and so are two pairs if there is a
/// grid. Others are amounts.
bool holds_places(const Schema& schema, const Table& table) {
  const auto runs_along = [](const Item& item) { return !item.allowed.along.empty(); };
  const auto count = std::ranges::count_if(table.items, runs_along);
  return table.form != Table::Form::line || count == 2 ||
         (count == 4 && std::ranges::count(schema.tables(), Table::Form::grid, &Table::form) > 0);
}

/// Where the value that lands on `place` was before, when `lost` places go from `from` on.
int source(int place, int from, int lost) {
  return place >= from - std::min(lost, 0) ? place + lost : place;
}

/// A table whose size is 2 * N has two places for each of the cut's, and loses whole pairs.
int scaled(const Cut& how, int place, int lost, int left) {
  const Value each = lost / how.count;
  return each > 1 ? static_cast<int>(std::min<Value>(place * each, left)) : place;
}

/// `size_after` is the table's.
Grid<Value> applied_to(const Cut& how, const Schema& schema, const Table& table,
                       const Grid<Value>& cells, Cell size_after) {
  const auto& [size, first, count, first_column_of_square] = how;
  Grid<Value> cut(size_after.row, size_after.column);
  if (cells.values().empty()) return cut;
  const Cell lost{cells.rows() - cut.rows(), cells.columns() - cut.columns()};
  const int first_row = scaled(how, first, lost.row, cut.rows());
  const int first_column =
      scaled(how, lost.row != 0 ? first_column_of_square : first, lost.column, cut.columns());
  for (const Cell cell : cut.cells()) {
    const Cell from{source(cell.row, first_row, lost.row),
                    source(cell.column, first_column, lost.column)};
    cut[cell] = cells[{std::clamp(from.row, 0, cells.rows() - 1),
                       std::clamp(from.column, 0, cells.columns() - 1)}];
    const Item& item = table.item(cell.column);
    if (item.allowed.along != size || item.length || !holds_places(schema, table)) continue;
    const Value start = item.allowed.low.constant + first;
    if (cut[cell] > start) cut[cell] = std::max(start, cut[cell] - count);
  }
  return cut;
}

/// A list inside a record stops naming the places that are gone, and follows the others.
void renumber_lists(const Cut& how, const Table& table, int index, Values& values) {
  const auto& [size, first, count, first_column_of_square] = how;
  for (const Cell cell : values.tables[index].cells()) {
    const Item& item = table.item(cell.column);
    if (!item.length || item.allowed.along != size) continue;
    const Value start = item.allowed.low.constant + first;
    const Amount& least = item.length->low;
    const bool may_shorten =
        least.kind == Amount::Kind::column || least.written() != item.length->high.written();
    std::vector<Value> kept;
    for (const Value place : values.sequence(values.tables[index][cell])) {
      if (may_shorten && place >= start && place < start + count) continue;
      kept.push_back(place > start ? std::max(start, place - count) : place);
    }
    values.set_sequence(index, cell, std::move(kept));
  }
}

/// An edge that has left one vertex's list of neighbours leaves its other end's too.
void drop_from_other_ends(Values& values, int table, Cell cell, const std::vector<Value>& before) {
  const Value first = values.schema().tables()[table].item(cell.column).allowed.low.constant;
  const std::vector<Value> after = values.sequence(values.tables[table][cell]);
  for (const Value vertex : before) {
    const Cell other_end{static_cast<int>(vertex - first), cell.column};
    if (!values.has(table, other_end) || std::ranges::count(after, vertex) > 0) continue;
    std::vector<Value> theirs = values.sequence(values.tables[table][other_end]);
    std::erase(theirs, cell.row + first);
    values.set_sequence(table, other_end, std::move(theirs));
  }
}

}  // namespace

std::vector<const Item*> sizes_in(const Schema& schema) {
  std::vector<const Item*> sizes;
  for (const Table& table : schema.tables()) {
    for (const Item& item : table.items) {
      if (table.form == Table::Form::line && schema.is_size(item.name)) sizes.push_back(&item);
    }
  }
  return sizes;
}

void Cut::apply(const Schema& schema, Values& values) const {
  values.number(size) -= count;
  for (int index = 0; index < std::ssize(schema.tables()); ++index) {
    const Table& table = schema.tables()[index];
    const std::optional<Cell> size_after = size_of(table, values);
    if (!size_after) continue;
    values.tables[index] = applied_to(*this, schema, table, values.tables[index], *size_after);
    if (table.form == Table::Form::records) renumber_lists(*this, table, index, values);
    if (is_undirected(schema, index)) make_undirected(values, index);
  }
}

void change_sequence(Values& values, int table, Cell cell,
                     const std::function<void(std::vector<Value>&)>& change) {
  const std::vector<Value> before = values.sequence(values.tables[table][cell]);
  std::vector<Value> sequence = before;
  change(sequence);
  values.set_sequence(table, cell, std::move(sequence));
  if (!is_undirected(values.schema(), table)) return;
  drop_from_other_ends(values, table, cell, before);
  make_undirected(values, table);
}

bool differ(const Values& one, const Values& other) {
  if (one.tables == other.tables) return false;
  const Schema& schema = one.schema();
  const auto ends_with_a_list = [](const Table& table) {
    return !table.items.empty() && table.items.back().length;
  };
  return std::ranges::none_of(schema.tables(), ends_with_a_list) ||
         schema.print(one) != schema.print(other);
}

}  // namespace bestplay
