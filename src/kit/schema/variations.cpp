#include "kit/schema/variations.hpp"

#include <algorithm>
#include <bit>
#include <memory>
#include <set>

#include "kit/schema/input_builder.hpp"

namespace bestplay {
namespace {

/// A bold step takes at least one part in this many.
constexpr int bold_parts = 16;

bool is_size(const Schema& schema, const std::string& name) {
  return std::ranges::any_of(schema.tables(), [&](const Table& table) {
    return table.rows.written() == name || table.columns.written() == name;
  });
}

/// The numbers that say how many rows or columns some table has.
std::vector<const Item*> sizes_in(const Schema& schema) {
  std::vector<const Item*> sizes;
  for (const Table& table : schema.tables()) {
    for (const Item& item : table.items) {
      if (table.form == Table::Form::line && is_size(schema, item.name)) sizes.push_back(&item);
    }
  }
  return sizes;
}

/// Takes `count` places out of everything that runs along a size, from `first` on. With a count of
/// -1, the place `first` is there twice instead. A square grid has its columns cut elsewhere.
struct Cut {
  std::string size;
  int first;
  int count;
  int first_column_of_square;

  /// Where the value that lands on `place` was before.
  [[nodiscard]] int source(int place, int from) const {
    return place >= from - std::min(count, 0) ? place + count : place;
  }

  [[nodiscard]] Grid<int> applied_to(const Table& table, const Grid<int>& cells) const {
    const bool rows = table.rows.written() == size;
    const bool columns = table.columns.written() == size;
    Grid<int> cut(cells.rows() - (rows ? count : 0), cells.columns() - (columns ? count : 0));
    for (const Cell cell : cut.cells()) {
      const int from = rows ? first_column_of_square : first;
      cut[cell] = cells[{rows ? source(cell.row, first) : cell.row,
                         columns ? source(cell.column, from) : cell.column}];
      const Allowed& allowed = table.item(cell.column).allowed;
      if (allowed.along != size) continue;
      const int start = std::stoi(allowed.low.written()) + first;
      if (cut[cell] > start) cut[cell] = std::max(start, cut[cell] - count);
    }
    return cut;
  }

  void apply(const Schema& schema, Values& values) const {
    for (int index = 0; const Table& table : schema.tables()) {
      Grid<int>& cells = values.tables[index++];
      cells = applied_to(table, cells);
    }
    values[size] -= count;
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

/// The values to try in place of `value`, ascending: every simpler one if they are few, or else
/// the simplest and then values ever nearer to `value`.
std::vector<int> simpler_than(int value, const Range& range) {
  constexpr long long few = 10;
  const int simplest = simplest_in(range);
  std::vector<int> lower;
  for (const int choice : range.choices) {
    if (choice >= simplest && choice < value) lower.push_back(choice);
  }
  if (!range.choices.empty()) return lower;
  const long long distance = 0LL + value - simplest;
  for (long long drop = distance; drop > 0; drop = distance <= few ? drop - 1 : drop / 2) {
    lower.push_back(static_cast<int>(value - drop));
  }
  return lower;
}

void add_lowerings(int table, Cell cell, int value, const Range& range,
                   std::vector<InputChange>& edits) {
  for (const int lower : simpler_than(value, range)) {
    edits.emplace_back([=](Values& input) { input.tables[table][cell] = lower; });
  }
}

/// Adds the changes that simplify these cells of one table, which all have `range`.
void add_cell_edits(int table, const Values& all, std::vector<Cell> places, const Range& range,
                    std::vector<InputChange>& edits) {
  const Grid<int>& values = all.tables[table];
  const int simplest = simplest_in(range);
  std::erase_if(places, [&](Cell cell) { return values[cell] <= simplest; });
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
  std::set<int> distinct;
  for (const Cell cell : *cells) distinct.insert(values[cell]);
  for (const int value : distinct) {
    edits.emplace_back([=, lower = simpler_than(value, range).back()](Values& input) {
      for (const Cell cell : *cells) {
        int& held = input.tables[table][cell];
        if (held == value) held = lower;
      }
    });
  }
  for (const Cell cell : *cells) add_lowerings(table, cell, values[cell], range, edits);
}

void add_table_edits(const Schema& schema, const Values& values, int index,
                     std::vector<InputChange>& edits) {
  const Table& table = schema.tables()[index];
  const Grid<int>& cells = values.tables[index];
  for (int column = 0; column < std::ssize(table.items); ++column) {
    const Item& item = table.items[column];
    const Range range(item.allowed, values);
    if (table.form == Table::Form::line) {
      const Cell cell{0, column};
      if (!is_size(schema, item.name)) add_lowerings(index, cell, cells[cell], range, edits);
      continue;
    }
    std::vector<Cell> places;
    for (const Cell cell : cells.cells()) {
      if (&table.item(cell.column) == &item) places.push_back(cell);
    }
    add_cell_edits(index, values, std::move(places), range, edits);
  }
}

void grow(const Schema& schema, Values& values, Random& random) {
  const std::vector<const Item*> sizes = sizes_in(schema);
  if (sizes.empty()) return;
  const std::string& size = random.pick(sizes)->name;
  if (values[size] == 0) return;
  const int first = random.between(0, values[size] - 1);
  Cut{size, first, -1, first}.apply(schema, values);
}

void change_a_value(const Schema& schema, Values& values, Random& random) {
  // The numbers of a `line` are few among many values, but each of them matters much.
  const bool on_a_line = random.chance(0.2);
  const int index = random.between(0, static_cast<int>(values.tables.size()) - 1);
  const Table& table = schema.tables()[index];
  Grid<int>& cells = values.tables[index];
  if (cells.values().empty() || on_a_line != (table.form == Table::Form::line)) return;
  const auto any_cell = [&] {
    return cells.cell_at(random.between(0, static_cast<int>(cells.values().size()) - 1));
  };
  const Cell cell = any_cell();
  const Item& item = table.item(cell.column);
  if (on_a_line && is_size(schema, item.name)) return;
  if (!on_a_line && random.chance(0.3)) {
    std::swap(cells[cell], cells[any_cell()]);
  } else {
    cells[cell] = Range(item.allowed, values).pick(random);
  }
}

}  // namespace

bool is_huge(const Values& values) {
  return std::ranges::any_of(values.tables,
                             [](const Grid<int>& table) { return table.values().size() > 2500; });
}

std::vector<InputChange> simplifying_edits(const Schema& schema, const Values& values) {
  std::vector<InputChange> edits;
  const std::vector<const Item*> sizes = sizes_in(schema);
  unsigned longest = 0;
  for (const Item* size : sizes) longest = std::max<unsigned>(longest, values[size->name]);
  for (int count = static_cast<int>(std::bit_floor(longest)); count > 0; count /= 2) {
    for (const Item* size : sizes) add_cuts(schema, values, *size, count, edits);
  }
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
    if (schema.accepts_edited(changed) && changed.tables != values.tables) return changed;
  }
  return values;
}

}  // namespace bestplay
