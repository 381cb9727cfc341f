#include "kit/schema/schema.hpp"

#include <algorithm>
#include <stdexcept>

#include "kit/schema/guarantees.hpp"

namespace bestplay {
namespace {

bool fits_as_a_sequence(const Item& item, const Range& range, const Values& values, Cell at,
                        const std::vector<Value>& sequence) {
  return Range(item.length.value(), values, at).contains(std::ssize(sequence)) &&
         std::ranges::all_of(sequence, [&](Value value) { return range.contains(value); });
}

bool fits(const Table& table, int index, const Values& values) {
  const Grid<Value>& cells = values.tables[index];
  if (size_of(table, values) != Cell{cells.rows(), cells.columns()}) return false;
  std::vector<Range> ranges;
  ranges.reserve(table.items.size());
  for (const Item& item : table.items) ranges.emplace_back(item.allowed, values);
  for (const Cell cell : cells.cells()) {
    const Item& item = table.item(cell.column);
    const Range& range = ranges[cell.column % ranges.size()];
    if (!item.kinds.empty() && !values.has(index, cell)) continue;
    if (item.length ? !fits_as_a_sequence(item, range, values, cell, values.sequence(cells[cell]))
                    : !range.contains(cells[cell]))
      return false;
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
  return static_cast<int>(tables[table][{0, column}]);
}

Grid<int> Values::table(std::string_view name) const {
  const Grid<Value>& wide = tables[schema_->table_named(name)];
  Grid<int> narrow(wide.rows(), wide.columns());
  std::ranges::transform(wide.values(), narrow.values().begin(),
                         [](Value value) { return static_cast<int>(value); });
  return narrow;
}

Value& Values::number(std::string_view name) {
  const auto [table, column] = schema_->number_named(name);
  return tables[table][{0, column}];
}

Grid<Value>& Values::cells(std::string_view name) {
  return tables[schema_->table_named(name)];
}

Value Values::add_sequence(std::vector<Value> sequence) {
  sequences_.push_back(std::move(sequence));
  return std::ssize(sequences_) - 1;
}

void Values::set_sequence(int table, Cell cell, std::vector<Value> sequence) {
  Grid<Value>& cells = tables[table];
  const Amount& length = schema_->tables()[table].item(cell.column).length.value().low;
  if (length.kind == Amount::Kind::column) cells[{cell.row, length.column}] = std::ssize(sequence);
  if (sequence != sequences_[cells[cell]]) cells[cell] = add_sequence(std::move(sequence));
}

bool Values::has(int table, Cell cell) const {
  if (!tables[table].contains(cell)) return false;
  const std::vector<Value>& kinds = schema_->tables()[table].item(cell.column).kinds;
  return kinds.empty() || std::ranges::count(kinds, tables[table][{cell.row, 0}]) > 0;
}

std::vector<Cell> Values::cells_of(const Amount& name) const {
  std::vector<Cell> cells;
  for (const Cell cell : tables[name.table].cells()) {
    if ((name.kind == Amount::Kind::element || cell.column == name.column) && has(name.table, cell))
      cells.push_back(cell);
  }
  return cells;
}

std::string Values::written(int table, Cell cell) const {
  const Item& item = schema_->tables()[table].item(cell.column);
  if (!item.length) return item.allowed.written(tables[table][cell]);
  std::vector<std::string> parts;
  for (const Value value : sequence(tables[table][cell]))
    parts.push_back(item.allowed.written(value));
  return join(parts, item.allowed.is_letter ? "" : " ");
}

Text Item::name_and_noun() const {
  return noun.english == name ? noun : text("{}, {}", "{1} {0}", name, noun);
}

std::optional<Cell> size_of(const Table& table, const Values& values) {
  const Value rows = table.rows.in(values);
  const Value columns = table.columns.in(values);
  if (std::min(rows, columns) < 0 ||
      std::max({rows, columns, saturated_product(rows, columns)}) > most_values)
    return std::nullopt;
  return Cell{static_cast<int>(rows), static_cast<int>(columns)};
}

std::string row_as_text(const Values& values, int table, int row, bool is_spaced) {
  std::string line;
  for (int column = 0; column < values.tables[table].columns(); ++column) {
    if (!values.has(table, {row, column})) continue;
    const std::string word = values.written(table, {row, column});
    if (is_spaced && !line.empty() && !word.empty()) line += ' ';
    line += word;
  }
  return line;
}

bool Table::has_single_characters() const {
  const Allowed& allowed = items.front().allowed;
  const auto is_digit = [](const Amount& bound) {
    return bound.is_constant() && bound.constant >= 0 && bound.constant <= 9;
  };
  return (form == Form::grid || (form == Form::list && is_joined)) &&
         (allowed.is_letter || (is_digit(allowed.low) && is_digit(allowed.high)));
}

Schema::Schema(std::vector<Table> tables, std::vector<Guarantee> guarantees)
    : tables_(std::move(tables)), guarantees_(std::move(guarantees)) {
  for (const Table& table : tables_) {
    for (const Item& item : table.items) {
      if (!item.allowed.is_letter) continue;
      for (const Value letter : item.allowed.choices) letters_ += static_cast<char>(letter);
    }
  }
}

void Schema::require(const std::string& table, const Text& words,
                     std::function<std::optional<Cell>(const Values&)> breach, std::string python,
                     std::function<void(InputBuilder&)> enforce) {
  Guarantee& added = guarantees_.emplace_back(
      guarantee_on(table_named(table), words, std::move(breach), std::move(enforce)));
  added.python = std::move(python);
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

bool Schema::is_size(std::string_view name) const {
  return std::ranges::any_of(tables_, [&](const Table& table) {
    return table.rows.mentions(name) || table.columns.mentions(name);
  });
}

bool Schema::accepts(const Values& values) const {
  for (int index = 0; index < std::ssize(tables_); ++index) {
    if (!fits(tables_[index], index, values)) return false;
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
  for (int index = 0; index < std::ssize(tables_); ++index) {
    const Table& table = tables_[index];
    const bool is_spaced = !table.is_joined || table.form == Table::Form::records;
    for (int row = 0; row < values.tables[index].rows() && !table.is_hidden; ++row) {
      const std::string part = row_as_text(values, index, row, is_spaced);
      if (!part.empty() && !lines.empty() && !lines.ends_with('\n')) lines += ' ';
      lines += part;
      if (table.ends_line) lines += '\n';
    }
  }
  return lines;
}

std::string Schema::print_on_one_line(const Values& values) const {
  std::vector<std::string> rows;
  for (int index = 0; index < std::ssize(tables_); ++index) {
    const Grid<Value>& cells = values.tables[index];
    for (int row = 0; row < cells.rows() && cells.columns() > 0; ++row)
      rows.push_back(row_as_text(values, index, row, !tables_[index].has_single_characters()));
  }
  return join(rows, " ");
}

std::vector<Text> Schema::limits() const {
  std::vector<Text> lines;
  for (const Table& table : tables_) {
    const bool has_names = table.form == Table::Form::line || table.form == Table::Form::records;
    for (const Item& item : table.items) {
      lines.push_back(text("{}: {}", "{}: {}", has_names ? item.name_and_noun() : item.noun,
                           item.allowed.words()));
      if (item.length) {
        lines.back() += text(", with a length of {}", ", 길이는 {}",
                             item.length->low.written() == item.length->high.written()
                                 ? verbatim(item.length->low.written())
                                 : text("{} to {}", "{} 이상 {} 이하", item.length->low.written(),
                                        item.length->high.written()));
      }
    }
  }
  for (const Guarantee& guarantee : guarantees_) lines.push_back(guarantee.words);
  return lines;
}

}  // namespace bestplay
