#include "mutate.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

#include "kit/schema/input_builder.hpp"
#include "kit/schema/variations.hpp"
#include "kit/suite.hpp"

namespace bestplay::worst_cases {
namespace {

/// Of a huge input, in characters.
constexpr std::size_t longest_recipe = 400;

/// From 0 to `most`: 0 or 1, 2 or 3, 4 to 7 and so on are about equally likely.
int mostly_small(int most, Random& random) {
  const int bits = random.between(0, std::bit_width(static_cast<unsigned>(most)));
  return random.between(0, std::min(most, (1 << bits) - 1));
}

/// Ends of the range and values near `held` are likelier than the rest.
Value value_to_try(const Range& range, Value held, Random& random) {
  const int step = 1 + mostly_small(static_cast<int>(range.high - range.low), random) / 4;
  const Value value = random.pick(std::array{range.low, range.high, range.simplest(), held,
                                             held + step, held - step, range.pick(random)});
  return range.contains(value) ? value : range.pick(random);
}

/// Some places out of `length`, as an overwrite has them. Often they are at an end.
std::string span_to_try(int length, bool is_whole, Random& random) {
  const int count = is_whole || random.chance(0.15) ? length : 1 + mostly_small(length - 1, random);
  const int room = length - count;
  const int margin = mostly_small(room, random);
  const int first = random.pick(std::array{margin, room - margin, random.between(0, room)});
  return fmt::format("{}-{}", first + 1, first + count);
}

/// Nothing for a table with no cells.
std::optional<std::string> overwrite_to_try(const Table& table, const Grid<Value>& cells,
                                            const Values& values, Random& random) {
  if (cells.values().empty()) return std::nullopt;
  const Cell sample{random.between(0, cells.rows() - 1), random.between(0, cells.columns() - 1)};
  const Item& item = table.item(sample.column);
  const auto value = [&] {
    return item.allowed.written(value_to_try({item.allowed, values}, cells[sample], random));
  };
  if (table.form == Table::Form::line) return item.name + " = " + value();

  const bool is_whole = random.chance(is_huge(values) ? 0.6 : 0.15);
  const std::string rows = span_to_try(cells.rows(), is_whole, random);
  const std::string columns = table.form == Table::Form::records
                                  ? fmt::format("{0}-{0}", sample.column + 1)
                                  : span_to_try(cells.columns(), is_whole, random);
  std::string step = fmt::format("{} {} {} = {}", table.name, rows, columns, value());
  while (random.chance(0.25)) step += ' ' + value();
  return step;
}

/// Gives each table the size that the numbers before it say, and each value one that they allow.
/// A grid or a list repeats itself to grow, and new records are random. With `to_the_most`, nearly
/// every number of a line first rises to its maximum.
void refit(const Schema& schema, Values& values, bool to_the_most, Random& random) {
  for (int index = 0; const Table& table : schema.tables()) {
    Grid<Value>& cells = values.tables[index++];
    const Grid<Value> old = cells;
    cells = {static_cast<int>(table.rows.in(values)), static_cast<int>(table.columns.in(values))};
    for (const Cell cell : cells.cells()) {
      const Range range(table.item(cell.column).allowed, values);
      const bool is_new =
          old.values().empty() || (table.form == Table::Form::records && !old.contains(cell));
      Value value =
          is_new ? range.pick(random) : old[{cell.row % old.rows(), cell.column % old.columns()}];
      if (to_the_most && table.form == Table::Form::line && random.chance(0.7)) value = range.high;
      cells[cell] = range.contains(value) ? value : range.pick(random);
    }
  }
}

/// Makes the guarantees hold as they are made to in a random input, if one try is enough.
std::optional<Values> with_guarantees(const Schema& schema, const Values& values, Random& random) {
  struct SecondTry {};
  bool has_tried = false;
  const auto copy_values = [&](InputBuilder& builder) {
    if (std::exchange(has_tried, true)) throw SecondTry{};
    for (int index = 0; const Table& table : schema.tables()) {
      const Grid<Value>& cells = values.tables[index++];
      if (table.form == Table::Form::line) {
        for (const Item& item : table.items) builder.set(item.name, values[item.name]);
      } else {
        builder.fill(table.name, [&](Cell cell) { return cells[cell]; });
      }
    }
  };
  try {
    return InputBuilder::make(schema, {{}, {}, copy_values}, random);
  } catch (const SecondTry&) {
    return std::nullopt;
  }
}

/// Swaps two cells, or two whole records.
void swap_places(const Table& table, Grid<Value>& cells, Random& random) {
  if (table.form == Table::Form::line || cells.values().empty()) return;
  const auto any_cell = [&] {
    return Cell{random.between(0, cells.rows() - 1), random.between(0, cells.columns() - 1)};
  };
  const Cell from = any_cell();
  const Cell beside{from.row + random.between(-1, 1), from.column + random.between(-1, 1)};
  const Cell to = cells.contains(beside) && random.chance(0.5) ? beside : any_cell();
  if (table.form != Table::Form::records) {
    std::swap(cells[from], cells[to]);
    return;
  }
  for (int column = 0; column < cells.columns(); ++column) {
    std::swap(cells[{from.row, column}], cells[{to.row, column}]);
  }
}

/// Fills the largest table with one of its values, and so mostly with its commonest.
void wipe(const Schema& schema, Values& values, Random& random) {
  const auto size = [](const Grid<Value>& cells) { return cells.values().size(); };
  const auto largest = std::ranges::max_element(values.tables, {}, size);
  const Table::Form form = schema.tables()[largest - values.tables.begin()].form;
  if (form != Table::Form::grid && form != Table::Form::list) return;
  std::ranges::fill(largest->values(), Value{random.pick(largest->values())});
}

/// Returns the step if it was an overwrite.
std::optional<std::string> take_a_step(const Schema& schema, Values& values, Random& random) {
  // Lines are chosen less often than the tables that they measure.
  const int last = static_cast<int>(values.tables.size()) - 1;
  int index = random.between(0, last);
  if (schema.tables()[index].form == Table::Form::line) index = random.between(0, last);
  const Table& table = schema.tables()[index];

  if (is_huge(values) || random.chance(0.7)) {
    auto step = overwrite_to_try(table, values.tables[index], values, random);
    if (step) overwrite(schema, values, *step);
    return step;
  }
  if (random.chance(0.15)) {
    refit(schema, values, /*to_the_most=*/true, random);
  } else {
    swap_places(table, values.tables[index], random);
  }
  return std::nullopt;
}

std::optional<Candidate> overwritten(const Schema& schema, Candidate child, Random& random) {
  do {
    if (const auto step = take_a_step(schema, child.values, random)) child.recipe += "; " + *step;
  } while (random.chance(0.4));
  if (child.recipe.size() > longest_recipe || !schema.accepts(child.values)) return std::nullopt;
  return child;
}

Values stepped(const Schema& schema, Values values, Random& random) {
  take_a_step(schema, values, random);
  refit(schema, values, /*to_the_most=*/false, random);
  return values;
}

std::optional<Values> changed_freely(const Schema& schema, Values values, Random& random) {
  // The bolder steps overwrite cells, and the cell of a list inside a record holds no value.
  const bool has_lists = std::ranges::any_of(schema.tables(), [](const Table& table) {
    return !table.items.empty() && table.items.back().length;
  });
  if (has_lists || random.chance(0.2)) return nearby_values(schema, values, random);
  if (random.chance(0.2)) wipe(schema, values, random);
  do {
    values = stepped(schema, values, random);
  } while (random.chance(0.4));
  if (is_huge(values)) return std::nullopt;
  if (schema.accepts_edited(values)) return values;
  if (auto mended = with_guarantees(schema, values, random)) return mended;
  // Worst cases lie at the edge of what is valid, so one more step may well land on one.
  constexpr int most_tries = 30;
  for (int tries = 0; tries < most_tries; ++tries) {
    Values further = stepped(schema, values, random);
    if (!is_huge(further) && schema.accepts_edited(further)) return further;
  }
  return std::nullopt;
}

}  // namespace

std::optional<Candidate> mutated(const Schema& schema, const Candidate& parent, Random& random) {
  std::optional<Candidate> child;
  if (is_huge(parent.values)) {
    child = overwritten(schema, parent, random);
  } else if (const std::optional<Values> values = changed_freely(schema, parent.values, random)) {
    child = {*values, schema.print_on_one_line(*values)};
  }
  return child && child->values.tables != parent.values.tables ? child : std::nullopt;
}

}  // namespace bestplay::worst_cases
