#include "kit/schema/variations.hpp"

#include <algorithm>
#include <bit>
#include <memory>
#include <set>
#include <span>

#include "kit/schema/guarantees.hpp"
#include "kit/schema/input_builder.hpp"

namespace bestplay {
namespace {

/// A bold step takes at least one part in this many.
constexpr int bold_parts = 16;

/// The numbers that say how many rows or columns some table has.
std::vector<const Item*> sizes_in(const Schema& schema) {
  std::vector<const Item*> sizes;
  for (const Table& table : schema.tables()) {
    for (const Item& item : table.items) {
      if (table.form == Table::Form::line && schema.is_size(item.name)) sizes.push_back(&item);
    }
  }
  return sizes;
}

/// On a line, a pair of numbers that run along sizes is a place, and so are two pairs if there is a
/// grid. Others are amounts.
bool holds_places(const Schema& schema, const Table& table) {
  const auto runs_along = [](const Item& item) { return !item.allowed.along.empty(); };
  const auto count = std::ranges::count_if(table.items, runs_along);
  return table.form != Table::Form::line || count == 2 ||
         (count == 4 && std::ranges::count(schema.tables(), Table::Form::grid, &Table::form) > 0);
}

/// Takes `count` places out of everything that runs along a size, from `first` on. With a count of
/// -1, the place `first` is there twice instead. A square grid has its columns cut elsewhere.
struct Cut {
  std::string size;
  int first;
  int count;
  int first_column_of_square;

  /// Where the value that lands on `place` was before, when `lost` places go from `from` on.
  static int source(int place, int from, int lost) {
    return place >= from - std::min(lost, 0) ? place + lost : place;
  }

  /// A table whose size is 2 * N has two places for each of the cut's, and loses whole pairs.
  [[nodiscard]] int scaled(int place, int lost, int left) const {
    const Value each = lost / count;
    return each > 1 ? static_cast<int>(std::min<Value>(place * each, left)) : place;
  }

  /// `size_after` is the table's.
  [[nodiscard]] Grid<Value> applied_to(const Schema& schema, const Table& table,
                                       const Grid<Value>& cells, Cell size_after) const {
    Grid<Value> cut(size_after.row, size_after.column);
    if (cells.values().empty()) return cut;
    const Cell lost{cells.rows() - cut.rows(), cells.columns() - cut.columns()};
    const int first_row = scaled(first, lost.row, cut.rows());
    const int first_column =
        scaled(lost.row != 0 ? first_column_of_square : first, lost.column, cut.columns());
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
  void renumber_lists(const Table& table, int index, Values& values) const {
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

  void apply(const Schema& schema, Values& values) const {
    values.number(size) -= count;
    for (int index = 0; index < std::ssize(schema.tables()); ++index) {
      const Table& table = schema.tables()[index];
      const std::optional<Cell> size_after = size_of(table, values);
      if (!size_after) continue;
      values.tables[index] = applied_to(schema, table, values.tables[index], *size_after);
      if (table.form == Table::Form::records) renumber_lists(table, index, values);
      if (is_undirected(schema, index)) make_undirected(values, index);
    }
  }
};

void add_cuts(const Schema& schema, const Values& values, const Item& size, int count,
              std::vector<InputChange>& edits) {
  const int length = values[size.name];
  if (length - count < Range(size.allowed, values).low) return;
  if (is_huge(values) && count < length / bold_parts) return;
  const bool has_square = std::ranges::any_of(schema.tables(), [&](const Table& table) {
    return table.rows.written() == size.name && table.columns.written() == size.name;
  });
  for (int start = 0; start < length; start += count) {
    const int first = std::min(start, length - count);
    for (const int column : has_square ? std::set{first, 0, length - count} : std::set{first}) {
      edits.emplace_back([&schema, cut = Cut{size.name, first, count, column}](Values& input) {
        cut.apply(schema, input);
      });
    }
  }
}

/// Takes out the records that name a vertex, and then the vertex itself.
void remove_vertex(Values& values, int edges, const Allowed& vertices, Value vertex) {
  const Table& table = values.schema().tables()[edges];
  const Grid<Value> before = values.tables[edges];
  std::vector<Value> kept;
  for (int row = 0; row < before.rows(); ++row) {
    const auto record =
        std::span(before.values()).subspan(row * table.items.size(), table.items.size());
    bool names_it = false;
    for (int column = 0; column < before.columns(); ++column)
      names_it |= table.item(column).allowed.along == vertices.along && record[column] == vertex;
    if (!names_it) kept.insert(kept.end(), record.begin(), record.end());
  }
  Grid<Value>& after = values.tables[edges];
  after = {static_cast<int>(kept.size()) / before.columns(), before.columns()};
  after.values() = kept;
  if (table.rows.kind == Amount::Kind::number && table.rows.word != vertices.along)
    values.number(table.rows.word) = after.rows();
  const int first = static_cast<int>(vertex - vertices.low.constant);
  Cut{vertices.along, first, 1, first}.apply(values.schema(), values);
}

/// Records whose first two columns run along one size are edges, unless that size is a grid's.
void add_vertex_removals(const Schema& schema, const Values& values,
                         std::vector<InputChange>& edits) {
  constexpr Value most_vertices = 100;
  if (std::ranges::count(schema.tables(), Table::Form::grid, &Table::form) > 0) return;
  for (int index = 0; index < std::ssize(schema.tables()); ++index) {
    const Table& table = schema.tables()[index];
    if (table.form != Table::Form::records || table.items.size() < 2) continue;
    const Allowed& vertices = table.items[0].allowed;
    const Range range(vertices, values);
    if (vertices.along.empty() || vertices.along != table.items[1].allowed.along ||
        range.high > most_vertices)
      continue;
    for (Value vertex = range.high; vertex >= range.low; --vertex) {
      edits.emplace_back(
          [=, &vertices](Values& input) { remove_vertex(input, index, vertices, vertex); });
    }
  }
}

/// The values to try in place of `value`: every simpler one if they are few, or else
/// the simplest and then values ever nearer to `value`.
std::vector<Value> simpler_than(Value value, const Range& range) {
  constexpr Value few = 10;
  const Value simplest = range.simplest();
  std::vector<Value> simpler;
  for (const Value choice : range.choices) {
    if (choice >= simplest && choice < value) simpler.push_back(choice);
  }
  if (!range.choices.empty()) return simpler;
  const Value sign = value < simplest ? -1 : 1;
  const Value distance = saturated_product(saturated_difference(value, simplest), sign);
  for (Value drop = distance; drop > 0; drop = distance <= few ? drop - 1 : drop / 2)
    simpler.push_back(value - sign * drop);
  return simpler;
}

/// A lone -1 among other values marks a place, as the choices before 0 do.
bool is_as_simple_as_can_be(Value value, const Range& range) {
  const bool has_negative_amounts = range.choices.empty() && range.low < -1;
  return has_negative_amounts ? value == range.simplest() : value <= range.simplest();
}

void add_lowerings(int table, Cell cell, Value value, const Range& range,
                   std::vector<InputChange>& edits) {
  if (is_as_simple_as_can_be(value, range)) return;
  for (const Value lower : simpler_than(value, range)) {
    edits.emplace_back([=](Values& input) { input.tables[table][cell] = lower; });
  }
}

/// Adds the changes that simplify these cells of one table, which all have `range`.
void add_cell_edits(int table, const Values& all, std::vector<Cell> places, const Range& range,
                    std::vector<InputChange>& edits) {
  const Grid<Value>& values = all.tables[table];
  const Value simplest = range.simplest();
  std::erase_if(places, [&](Cell cell) { return is_as_simple_as_can_be(values[cell], range); });
  const auto cells = std::make_shared<const std::vector<Cell>>(std::move(places));
  const std::size_t too_few =
      std::max<std::size_t>(1, is_huge(all) ? cells->size() / bold_parts : 0);
  for (std::size_t count = std::bit_floor(cells->size()); count > too_few; count /= 4) {
    for (std::size_t first = 0; first + count <= cells->size(); first += count) {
      edits.emplace_back([=](Values& input) {
        for (std::size_t at = first; at < first + count; ++at) {
          input.tables[table][(*cells)[at]] = simplest;
        }
      });
    }
  }
  if (is_huge(all)) return;
  // Values that matter by being equal can only drop together.
  std::set<Value> distinct;
  for (const Cell cell : *cells) distinct.insert(values[cell]);
  for (const Value value : distinct) {
    edits.emplace_back([=, lower = simpler_than(value, range).back()](Values& input) {
      for (const Cell cell : *cells) {
        Value& held = input.tables[table][cell];
        if (held == value) held = lower;
      }
    });
  }
  for (const Cell cell : *cells) add_lowerings(table, cell, values[cell], range, edits);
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

/// Puts a changed copy of a cell's sequence in its place.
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

void add_sequence_edits(int table, const Values& values, const std::vector<Cell>& places,
                        std::vector<InputChange>& edits) {
  constexpr int longest_tried_singly = 40;
  if (is_huge(values)) return;
  for (const Cell cell : places) {
    const auto add = [&](const std::function<void(std::vector<Value>&)>& change) {
      edits.emplace_back([=](Values& input) { change_sequence(input, table, cell, change); });
    };
    const std::vector<Value>& sequence = values.sequence(values.tables[table][cell]);
    const int length = static_cast<int>(sequence.size());
    const int fewest = 1 + length / longest_tried_singly;
    for (int count = length; count >= fewest; count /= 2) {
      for (int first = 0; first + count <= length; first += count)
        add([=](auto& all) { all.erase(all.begin() + first, all.begin() + first + count); });
    }
    const Range range(values.schema().tables()[table].item(cell.column).allowed, values);
    for (int at = 0; at < length && fewest == 1; ++at) {
      if (is_as_simple_as_can_be(sequence[at], range)) continue;
      for (const Value simpler : simpler_than(sequence[at], range))
        add([=](auto& all) { all[at] = simpler; });
    }
  }
}

void add_table_edits(const Schema& schema, const Values& values, int index,
                     std::vector<InputChange>& edits) {
  const Table& table = schema.tables()[index];
  const Grid<Value>& cells = values.tables[index];
  for (int column = 0; column < std::ssize(table.items); ++column) {
    const Item& item = table.items[column];
    const Range range(item.allowed, values);
    if (table.form == Table::Form::line) {
      const Cell cell{0, column};
      if (!schema.is_size(item.name)) add_lowerings(index, cell, cells[cell], range, edits);
      continue;
    }
    std::vector<Cell> places;
    for (const Cell cell : cells.cells()) {
      if (&table.item(cell.column) != &item || !values.has(index, cell)) continue;
      // Inputs are weighed without their minus signs, so no other letter is simpler than one.
      if (item.length || !item.allowed.is_letter || cells[cell] != '-') places.push_back(cell);
    }
    if (item.length) {
      add_sequence_edits(index, values, places, edits);
    } else {
      add_cell_edits(index, values, std::move(places), range, edits);
    }
  }
}

void grow(const Schema& schema, Values& values, Random& random) {
  const std::vector<const Item*> sizes = sizes_in(schema);
  if (sizes.empty()) return;
  const std::string& size = random.pick(sizes)->name;
  if (values[size] <= 0) return;
  const int first = random.between(0, values[size] - 1);
  Cut{size, first, -1, first}.apply(schema, values);
}

void change_a_value(const Schema& schema, Values& values, Random& random) {
  // The numbers of a `line` are few among many values, but each of them matters much.
  const bool on_a_line = random.chance(0.2);
  const int index = random.between(0, static_cast<int>(values.tables.size()) - 1);
  const Table& table = schema.tables()[index];
  Grid<Value>& cells = values.tables[index];
  if (cells.values().empty() || on_a_line != (table.form == Table::Form::line)) return;
  const auto any_cell = [&] {
    return cells.cell_at(random.between(0, static_cast<int>(cells.values().size()) - 1));
  };
  const Cell cell = any_cell();
  const Item& item = table.item(cell.column);
  if (on_a_line && schema.is_size(item.name)) return;
  const Range range(item.allowed, values);
  if (item.length) {
    change_sequence(values, index, cell, [&](std::vector<Value>& sequence) {
      if (sequence.empty() || random.chance(0.3)) sequence.push_back(range.pick(random));
      sequence[random.between(0, static_cast<int>(sequence.size()) - 1)] = range.pick(random);
    });
  } else if (!on_a_line && random.chance(0.3)) {
    const Cell other = any_cell();
    if (!table.item(other.column).length) std::swap(cells[cell], cells[other]);
  } else {
    cells[cell] = range.pick(random);
  }
}

/// A sequence that was changed and changed back is the same, though its cell holds another value.
bool differ(const Values& one, const Values& other) {
  if (one.tables == other.tables) return false;
  const Schema& schema = one.schema();
  const auto ends_with_a_list = [](const Table& table) {
    return !table.items.empty() && table.items.back().length;
  };
  return std::ranges::none_of(schema.tables(), ends_with_a_list) ||
         schema.print(one) != schema.print(other);
}

}  // namespace

bool is_huge(const Values& values) {
  return std::ranges::any_of(values.tables,
                             [](const Grid<Value>& table) { return table.values().size() > 2500; });
}

std::vector<InputChange> simplifying_edits(const Schema& schema, const Values& values) {
  std::vector<InputChange> edits;
  const std::vector<const Item*> sizes = sizes_in(schema);
  unsigned longest = 0;
  for (const Item* size : sizes)
    longest = std::max<unsigned>(longest, std::max(0, values[size->name]));
  for (int count = static_cast<int>(std::bit_floor(longest)); count > 0; count /= 2) {
    for (const Item* size : sizes) add_cuts(schema, values, *size, count, edits);
  }
  add_vertex_removals(schema, values, edits);
  for (int index = 0; index < std::ssize(schema.tables()); ++index) {
    add_table_edits(schema, values, index, edits);
  }
  return edits;
}

Values nearby_values(const Schema& schema, const Values& values, Random& random) {
  constexpr int most_tries = 200;
  for (int tries = 0; tries < most_tries; ++tries) {
    Values changed = values;
    if (random.chance(0.1)) grow(schema, changed, random);
    change_a_value(schema, changed, random);
    if (schema.accepts_edited(changed) && differ(changed, values)) return changed;
  }
  return values;
}

InputSequence simpler_inputs(Values values,
                             const std::function<std::string(const Values&)>& print) {
  std::vector<InputChange> edits = simplifying_edits(values.schema(), values);
  const long long count = std::ssize(edits);
  const bool is_partial = is_huge(values);
  return {count,
          [print, values = std::move(values), edits = std::move(edits)](long long index) {
            Values edited = values;
            edits[index](edited);
            const bool is_new = values.schema().accepts_edited(edited) && differ(edited, values);
            return is_new ? std::optional(print(edited)) : std::nullopt;
          },
          is_partial};
}

}  // namespace bestplay
