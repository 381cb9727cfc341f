#include "kit/schema/input_builder.hpp"

#include <algorithm>
#include <stdexcept>

namespace bestplay {

namespace {

/// Ends a try whose numbers ask for a table that cannot be made.
struct ImpossibleSize {};

}  // namespace

InputBuilder::InputBuilder(const Schema& schema, Random& source)
    : random(source), values(schema), schema_(schema), filled_(schema.tables().size()) {
  for (const Grid<Value>& table : values.tables)
    marked_.emplace_back(table.rows(), table.columns());
}

Values InputBuilder::make(const Schema& schema, const Recipe& recipe, Random& random) {
  constexpr int most_tries = 1000;
  for (int tries = 0; tries < most_tries; ++tries) {
    if (std::optional<Values> values = try_to_make(schema, recipe, random))
      return std::move(*values);
  }
  throw std::logic_error("'" + recipe.name + "' makes no input that the schema accepts");
}

std::optional<Values> InputBuilder::try_to_make(const Schema& schema, const Recipe& recipe,
                                                Random& random) {
  InputBuilder builder(schema, random);
  try {
    if (recipe.settle) recipe.settle(builder);
    builder.settle_before(static_cast<int>(schema.tables().size()));
  } catch (const ImpossibleSize&) {
    return std::nullopt;
  }
  for (const Guarantee& guarantee : schema.guarantees()) {
    if (guarantee.enforce) guarantee.enforce(builder);
  }
  if (!schema.accepts(builder.values)) return std::nullopt;
  return std::move(builder.values);
}

void InputBuilder::set(std::string_view name, Value value) {
  const auto [table, column] = schema_.number_named(name);
  values.tables[table][{0, column}] = value;
  marked_[table][{0, column}] = 1;
}

int InputBuilder::pick(std::string_view name, int low, int high) {
  set(name, random.between(low, high));
  return values[name];
}

void InputBuilder::fill(std::string_view table, const std::function<Value(Cell)>& value_at) {
  settle_before(schema_.table_named(table));
  fill_table(schema_.table_named(table), value_at);
}

void InputBuilder::fix(std::string_view table, Cell cell, Value value) {
  fix(schema_.table_named(table), cell, value);
}

void InputBuilder::fix(int table, Cell cell, Value value) {
  values.tables[table][cell] = value;
  marked_[table][cell] = 1;
}

void InputBuilder::draw_again(int table, Cell cell) {
  const Item& item = schema_.tables()[table].item(cell.column);
  const Range range(item.allowed, values);
  Value& held = values.tables[table][cell];
  if (!item.length) {
    held = range.pick(random);
    return;
  }
  const Value wanted = std::ssize(values.sequence(held)) + random.between(0, 1);
  std::vector<Value> sequence(
      std::clamp<Value>(Range(*item.length, values, cell).nearest(wanted), 0, most_values));
  for (Value& value : sequence) value = range.pick(random);
  held = values.add_sequence(std::move(sequence));
}

void InputBuilder::fill_table(int table, const std::function<Value(Cell)>& value_at) {
  const std::optional<Cell> size = size_of(schema_.tables()[table], values);
  if (!size) throw ImpossibleSize{};
  Grid<Value>& cells = values.tables[table];
  cells = {size->row, size->column};
  marked_[table] = {cells.rows(), cells.columns()};
  filled_[table] = 1;
  for (const Cell cell : cells.cells()) cells[cell] = value_at(cell);
}

void InputBuilder::settle_before(int table) {
  for (int index = 0; index < table; ++index) {
    const Table& form = schema_.tables()[index];
    std::vector<Range> ranges;
    for (const Item& item : form.items) {
      const Cell place{0, static_cast<int>(ranges.size())};
      const Range& range = ranges.emplace_back(item.allowed, values);
      if (form.form == Table::Form::line && marked_[index][place] == 0) {
        set(item.name, range.pick(random));
      }
    }
    if (form.form == Table::Form::line || filled_[index] != 0) continue;
    fill_table(index, [&](Cell cell) {
      if (!form.item(cell.column).length) return ranges[cell.column % ranges.size()].pick(random);
      draw_again(index, cell);
      return values.tables[index][cell];
    });
  }
}

}  // namespace bestplay
