#include "kit/schema/schema.hpp"

#include <algorithm>
#include <stdexcept>

namespace bestplay {
namespace {

std::string row_as_text(const Table& table, const Grid<int>& values, int row, bool spaced) {
  std::string line;
  for (int column = 0; column < values.columns(); ++column) {
    if (spaced && column > 0) line += ' ';
    line += table.item(column).allowed.written(values[{row, column}]);
  }
  return line;
}

bool fits(const Table& table, const Grid<int>& cells, const Values& values) {
  if (cells.rows() != table.rows.in(values) || cells.columns() != table.columns.in(values)) {
    return false;
  }
  std::vector<Range> ranges;
  ranges.reserve(table.items.size());
  for (const Item& item : table.items) ranges.emplace_back(item.allowed, values);
  for (const Cell cell : cells.cells()) {
    if (!ranges[cell.column % ranges.size()].contains(cells[cell])) return false;
  }
  return true;
}

}  // namespace

Values::Values(const Schema& schema) : schema_(&schema) {
  tables.reserve(schema.tables().size());
  for (const Table& table : schema.tables()) {
    const bool is_line = table.form == Table::Form::line;
    tables.emplace_back(is_line ? 1 : 0, static_cast<int>(table.items.size()));
  }
}

int Values::operator[](std::string_view name) const {
  const auto [table, column] = schema_->number_named(name);
  return tables[table][{0, column}];
}

int& Values::operator[](std::string_view name) {
  const auto [table, column] = schema_->number_named(name);
  return tables[table][{0, column}];
}

const Grid<int>& Values::table(std::string_view name) const {
  return tables[schema_->table_named(name)];
}

Grid<int>& Values::table(std::string_view name) {
  return tables[schema_->table_named(name)];
}

bool Table::has_single_characters() const {
  const Allowed& allowed = items.front().allowed;
  const auto is_digit = [](const Amount& bound) {
    return bound.written().size() == 1 && bound.written() <= "9";
  };
  return form == Form::grid &&
         (allowed.is_letter || (is_digit(allowed.low) && is_digit(allowed.high)));
}

void Schema::add(Table table) {
  for (const Item& item : table.items) {
    if (!item.allowed.is_letter) continue;
    letters_.append(item.allowed.choices.begin(), item.allowed.choices.end());
  }
  tables_.push_back(std::move(table));
}

void Schema::line(std::vector<Item> items) {
  std::vector<std::string> names(items.size());
  std::ranges::transform(items, names.begin(), &Item::name);
  add({Table::Form::line, join(names, " "), 1, static_cast<int>(names.size()), std::move(items)});
}

void Schema::list(const Amount& length, const Item& item) {
  add({Table::Form::list, item.name, 1, length, {item}});
}

void Schema::grid(const Amount& rows, const Amount& columns, const Item& item) {
  add({Table::Form::grid, item.name, rows, columns, {item}});
}

void Schema::records(const std::string& name, const Amount& count, std::vector<Item> items) {
  const int columns = static_cast<int>(items.size());
  add({Table::Form::records, name, count, columns, std::move(items)});
}

void Schema::shape(std::string name, Text description, std::function<void(InputBuilder&)> settle) {
  shapes_.push_back({std::move(name), std::move(description), std::move(settle)});
}

void Schema::landmark(std::string purpose, std::function<void(InputBuilder&)> settle) {
  landmarks_.push_back({std::move(purpose), {}, std::move(settle)});
}

int Schema::table_named(std::string_view name) const {
  const auto found = std::ranges::find(tables_, name, &Table::name);
  if (found != tables_.end()) return static_cast<int>(found - tables_.begin());
  throw std::logic_error("the schema has no table named " + std::string(name));
}

std::pair<int, int> Schema::number_named(std::string_view name) const {
  for (int index = 0; index < std::ssize(tables_); ++index) {
    const std::vector<Item>& items = tables_[index].items;
    const auto found = std::ranges::find(items, name, &Item::name);
    if (tables_[index].form != Table::Form::line || found == items.end()) continue;
    return {index, static_cast<int>(found - items.begin())};
  }
  throw std::logic_error("no line of the schema has a number named " + std::string(name));
}

bool Schema::accepts(const Values& values) const {
  for (std::size_t index = 0; index < tables_.size(); ++index) {
    if (!fits(tables_[index], values.tables[index], values)) return false;
  }
  return std::ranges::none_of(
      guarantees_, [&](const Guarantee& guarantee) { return guarantee.check(values).has_value(); });
}

bool Schema::accepts_edited(Values& values) const {
  if (adjust_) adjust_(values);
  return accepts(values);
}

std::string Schema::print(const Values& values) const {
  std::string lines;
  for (int index = 0; const Table& table : tables_) {
    const Grid<int>& cells = values.tables[index++];
    const bool spaced = table.form != Table::Form::grid || !table.item(0).allowed.is_letter;
    for (int row = 0; row < cells.rows(); ++row) {
      lines += row_as_text(table, cells, row, spaced) + '\n';
    }
  }
  return lines;
}

std::string Schema::print_on_one_line(const Values& values) const {
  std::vector<std::string> rows;
  for (int index = 0; const Table& table : tables_) {
    const Grid<int>& cells = values.tables[index++];
    for (int row = 0; row < cells.rows() && cells.columns() > 0; ++row) {
      rows.push_back(row_as_text(table, cells, row, !table.has_single_characters()));
    }
  }
  return join(rows, " ");
}

std::vector<Text> Schema::limits() const {
  std::vector<Text> lines;
  for (const Table& table : tables_) {
    const bool has_names = table.form == Table::Form::line || table.form == Table::Form::records;
    for (const Item& item : table.items) {
      const Text what = has_names ? text("{}, {}", "{1} {0}", item.name, item.noun) : item.noun;
      lines.push_back(text("{}: {}", "{}: {}", what, item.allowed.words()));
    }
  }
  for (const Guarantee& guarantee : guarantees_) lines.push_back(guarantee.words);
  return lines;
}

}  // namespace bestplay
