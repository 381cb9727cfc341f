#include "kit/schema/traits.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "base/particle.hpp"
#include "base/printable.hpp"

namespace bestplay {
namespace {

/// Whether the item's values are kinds of thing, and not amounts.
bool has_few_values(const Item& item) {
  constexpr int most = 10;
  const Allowed& allowed = item.allowed;
  return !allowed.choices.empty() ||
         (allowed.low.is_constant() && allowed.high.is_constant() &&
          saturated_difference(allowed.high.constant, allowed.low.constant) < most);
}

void add_traits_of_values(const Item& item, const Values& values, const std::vector<Value>& held,
                          Traits& traits) {
  if (held.empty()) return;
  std::map<Value, int> counts;
  for (const Value value : held) ++counts[value];
  const Text subject = as_subject(item.noun);
  if (item.allowed.is_whole_number()) {
    traits.push_back({Trait::Kind::largest, item.noun, counts.rbegin()->first});
    traits.push_back({Trait::Kind::smallest, item.noun, counts.begin()->first});
  }
  if (!item.allowed.along.empty() && counts.contains(Range(item.allowed, values).high))
    traits.push_back(
        {Trait::Kind::fact, text("{} is the last", "{} 맨 끝인 경우가 있는", subject)});
  if (!has_few_values(item)) {
    if (counts.size() < held.size()) {
      traits.push_back({Trait::Kind::fact,
                        text("{} is the same as another", "{} 같은 것이 둘 이상 있는", subject)});
    }
    return;
  }
  for (const auto& [value, count] : counts) {
    const std::string word = printable(item.allowed.written(value), 30);
    traits.push_back({Trait::Kind::fact, text("{} is {}", "{} {}인 경우가 있는", subject, word)});
    if (count > 1) {
      traits.push_back(
          {Trait::Kind::fact,
           text("{} is {} more than once", "{} {}인 경우가 두 번 이상 나오는", subject, word)});
    }
  }
}

void add_traits_of_border(const Item& item, const Grid<Value>& grid, Traits& traits) {
  std::set<Value> on_border;
  for (const Cell cell : grid.cells()) {
    if (grid.is_on_border(cell)) on_border.insert(grid[cell]);
  }
  for (const Value value : on_border) {
    traits.push_back(
        {Trait::Kind::fact, text("{} on the edge is {}", "가장자리에 {} {}인 곳이 있는",
                                 as_subject(item.noun), item.allowed.written(value))});
  }
}

void add_traits_of_column(const Values& values, int table, int column, Traits& traits) {
  const Item& item = values.schema().tables()[table].item(column);
  if (item.length && item.length->low.kind == Amount::Kind::column) return;  // That one tells it.
  std::vector<Value> held;
  for (int row = 0; row < values.tables[table].rows(); ++row) {
    if (!values.has(table, {row, column})) continue;
    const Value value = values.tables[table][{row, column}];
    held.push_back(item.length ? std::ssize(values.sequence(value)) : value);
  }
  const Item lengths{item.name, text("the length of {}", "{}의 길이", item.name),
                     item.length.value_or(Allowed{})};
  add_traits_of_values(item.length ? lengths : item, values, held, traits);
}

}  // namespace

Traits traits_in(const Values& values) {
  Traits traits;
  for (int index = 0; index < std::ssize(values.tables); ++index) {
    const Table& table = values.schema().tables()[index];
    const Grid<Value>& grid = values.tables[index];
    if (table.form == Table::Form::list || table.form == Table::Form::grid) {
      add_traits_of_values(table.item(0), values, grid.values(), traits);
      if (table.form == Table::Form::grid && has_few_values(table.item(0)))
        add_traits_of_border(table.item(0), grid, traits);
      continue;
    }
    for (int column = 0; column < std::ssize(table.items); ++column) {
      const Item& item = table.item(column);
      if (table.form == Table::Form::records) {
        add_traits_of_column(values, index, column, traits);
      } else if (item.allowed.is_whole_number()) {
        const bool is_unlabelled = item.noun.english == item.name || table.is_hidden;
        traits.push_back({Trait::Kind::number,
                          is_unlabelled ? item.noun : text("{0}", "{1}({0})", item.name, item.noun),
                          grid[{0, column}]});
      }
    }
  }
  return traits;
}

}  // namespace bestplay
