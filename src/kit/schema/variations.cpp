#include "kit/schema/variations.hpp"

#include <algorithm>
#include <bit>
#include <memory>
#include <set>
#include <span>

#include "kit/schema/changes.hpp"
#include "kit/schema/guarantees.hpp"
#include "kit/schema/input_builder.hpp"

namespace bestplay {
namespace {

/// A bold step takes at least one part in this many.
constexpr int bold_parts = 16;

void add_cuts(const Schema& schema, const Values& values, const Item& size, int count,
              std::vector<InputChange>& edits) {
  const int length = values[size.name];
  if (length - count < Range(size.allowed, values).low) return;
  if (is_huge(values) && count < length / bold_parts) return;
  const bool has_square = std::ranges::any_of(schema.tables(), [&](const Table& table) {
    return table.rows.written() == size.name && table.columns.written() == size.name;
  });
  // What matters in a small square may leave only one row and one column to spare.
  constexpr int longest_cut_everywhere = 10;
  std::set<int> columns_of_square;
  for (int column = 0; has_square && column <= length - count; ++column) {
    if (column == 0 || column == length - count || (count == 1 && length <= longest_cut_everywhere))
      columns_of_square.insert(column);
  }
  for (int start = 0; start < length; start += count) {
    const int first = std::min(start, length - count);
    std::set<int> columns = columns_of_square;
    columns.insert(first);
    for (const int column : columns) {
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
