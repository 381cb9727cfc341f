#include "kit/schema/input_builder.hpp"

#include <algorithm>
#include <stdexcept>

namespace bestplay {

int simplest_in(const Range& range) {
  return range.contains(0) ? 0 : range.low;
}

InputBuilder::InputBuilder(const Schema& schema, Random& source)
    : random(source), values(schema), schema_(schema), filled_(schema.tables().size()) {
  for (const Grid<int>& table : values.tables) marked_.emplace_back(table.rows(), table.columns());
}

Values InputBuilder::make(const Schema& schema, const Recipe& recipe, Random& random) {
  constexpr int most_tries = 1000;
  for (int tries = 0; tries < most_tries; ++tries) {
    InputBuilder builder(schema, random);
    if (recipe.settle) recipe.settle(builder);
    builder.settle_before(static_cast<int>(schema.tables().size()));
    for (const Guarantee& guarantee : schema.guarantees()) {
      if (guarantee.enforce) guarantee.enforce(builder);
    }
    if (schema.accepts(builder.values)) return std::move(builder.values);
  }
  throw std::logic_error("'" + recipe.name + "' makes no input that the schema accepts");
}

void InputBuilder::set(std::string_view name, int value) {
  const auto [table, column] = schema_.number_named(name);
  values.tables[table][{0, column}] = value;
  marked_[table][{0, column}] = 1;
}

int InputBuilder::pick(std::string_view name, int low, int high) {
  set(name, random.between(low, high));
  return values[name];
}

void InputBuilder::fill(std::string_view table, const std::function<int(Cell)>& value_at) {
  settle_before(schema_.table_named(table));
  fill_table(schema_.table_named(table), value_at);
}

void InputBuilder::fix(std::string_view table, Cell cell, int value) {
  values.table(table)[cell] = value;
  marked_[schema_.table_named(table)][cell] = 1;
}

bool InputBuilder::is_fixed(std::string_view table, Cell cell) const {
  return marked_[schema_.table_named(table)][cell] != 0;
}

void InputBuilder::fill_table(int table, const std::function<int(Cell)>& value_at) {
  const Table& form = schema_.tables()[table];
  Grid<int>& cells = values.tables[table];
  cells = {static_cast<int>(form.rows.in(values)), static_cast<int>(form.columns.in(values))};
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
    fill_table(index, [&](Cell cell) { return ranges[cell.column % ranges.size()].pick(random); });
  }
}

}  // namespace bestplay
