#include "kit/schema/changes.hpp"
#include "kit/schema/variations.hpp"

namespace bestplay {
namespace {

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

}  // namespace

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

}  // namespace bestplay
