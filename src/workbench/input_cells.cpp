#include "workbench/input_cells.hpp"

#include "base/particle.hpp"
#include "kit/described/exact_reader.hpp"
#include "kit/description/description.hpp"
#include "kit/problem.hpp"
#include "kit/schema/input_builder.hpp"
#include "workbench/page_parts.hpp"

namespace bestplay::workbench {
namespace {

constexpr int most_cells = 3000;

std::optional<Values> values_in(const InputCells& form, const std::string& input) {
  try {
    return form.read(input);
  } catch (const Error&) {
    return std::nullopt;  // The problem's own reader says why.
  }
}

/// A word, a list inside a record, and a column that only some records have are not cells.
bool has_cells(const Schema& schema) {
  const auto is_one_cell = [](const Item& item) { return !item.length && item.kinds.empty(); };
  return std::ranges::all_of(schema.tables(), [&](const Table& table) {
    return std::ranges::all_of(table.items, is_one_cell);
  });
}

/// A click goes through `choices`, where there are few. Otherwise a number is typed.
Json column_of(const Item& item, const Values& values) {
  constexpr int most_choices = 10;
  const Range range(item.allowed, values);
  Json choices = Json::array();
  const bool are_few = !range.choices.empty() || range.high < range.low + most_choices;
  for (Value value = range.low; are_few && value <= range.high; ++value) {
    if (range.contains(value)) choices.push_back(item.allowed.written(value));
  }
  return {{"name", item.name},
          {"noun", json_of(item.noun)},
          {"low", range.low},
          {"high", range.high},
          {"choices", choices}};
}

/// New cells are empty. A border moves outwards with the grid's edge.
Grid<Value> resized(const Table& table, const Grid<Value>& before, const Values& values) {
  const std::optional<Cell> size = size_of(table, values);
  if (!size) fail("That would make the input too large.", "입력이 너무 커집니다.");
  Grid<Value> cells(size->row, size->column);
  for (const Cell cell : cells.cells()) {
    const Range range(table.item(cell.column).allowed, values);
    const Value empty =
        table.item(cell.column).allowed.is_letter && range.contains('.') ? '.' : range.simplest();
    const bool is_kept = before.contains(cell) && !(table.border && before.is_on_border(cell));
    const Value value = table.border && cells.is_on_border(cell) ? *table.border
                        : is_kept
                            ? std::clamp(before[cell], range.low, std::max(range.low, range.high))
                            : empty;
    cells[cell] = range.contains(value) ? value : empty;
  }
  return cells;
}

/// Draws each added record again while it breaks a guarantee, as by lying on another's cell.
void redraw_added_records(const Schema& schema, const Values& before, Values& values) {
  constexpr int most_draws = 2000;
  Random random(1);
  for (int draws = 0; draws < most_draws; ++draws) {
    std::optional<Flaw> flaw;
    for (const Guarantee& guarantee : schema.guarantees())
      flaw = flaw ? flaw : guarantee.check(values);
    if (!flaw || flaw->row < before.tables[flaw->table].rows()) return;
    const Table& table = schema.tables()[flaw->table];
    Grid<Value>& records = values.tables[flaw->table];
    if (table.form != Table::Form::records) return;
    for (int column = 0; column < records.columns(); ++column)
      records[{flaw->row, column}] = Range(table.item(column).allowed, values).pick(random);
  }
}

}  // namespace

std::optional<InputCells> cells_for(const Problem& problem) {
  if (!has_cells(problem.schema())) return std::nullopt;
  return InputCells{problem.schema(),
                    [&problem](const std::string& input) {
                      InputLines lines(bytes_from(input), {}, problem.letters());
                      return read_unguaranteed_values(problem.schema(), lines);
                    },
                    [&problem](const Values& values) { return problem.schema().print(values); }};
}

std::optional<InputCells> cells_for(const own::Layout& layout) {
  if (layout.description.empty()) return std::nullopt;
  const Description description = read_description(layout.description, {});
  const Cases::Kind cases = description.cases.kind;
  if (!has_cells(*description.schema) ||
      (cases != Cases::Kind::one && cases != Cases::Kind::counted))
    return std::nullopt;
  const auto read = [description, cases](const std::string& input) {
    if (description.is_function)
      return read_arguments(*description.schema, input, {}, Checking::limits);
    ExactReader reader(input, {});
    if (cases == Cases::Kind::counted && reader.next_line() != "1") reader.refuse({});
    if (cases == Cases::Kind::counted) reader.skip_line();
    Values values = reader.read(*description.schema, Checking::limits);
    reader.require_done();
    return values;
  };
  const auto print = [description, cases](const Values& values) {
    if (description.is_function) return print_arguments(values);
    return (cases == Cases::Kind::counted ? "1\n" : "") + description.schema->print(values);
  };
  return InputCells{*description.schema, read, print};
}

Json cells_of(const InputCells& form, const std::string& input) {
  const std::optional<Values> values = values_in(form, input);
  Json tables = Json::array();
  if (!values) return tables;
  int count = 0;
  for (const Table& table : form.schema.tables()) {
    const Grid<Value>& cells = values->tables[tables.size()];
    count += cells.rows() * cells.columns();
    if (count > most_cells) return Json::array();
    Json columns = Json::array();
    for (const Item& item : table.items) columns.push_back(column_of(item, *values));
    std::vector<std::vector<std::string>> rows(cells.rows());
    for (const Cell cell : cells.cells())
      rows[cell.row].push_back(table.item(cell.column).allowed.written(cells[cell]));
    constexpr std::array forms{"line", "list", "grid", "records"};
    tables.push_back(
        {{"form", forms[static_cast<int>(table.form)]}, {"columns", columns}, {"rows", rows}});
  }
  return tables;
}

std::string with_cell_changed(const InputCells& form, const std::string& input, const Json& edit) {
  const Schema& schema = form.schema;
  std::optional<Values> values = values_in(form, input);
  const std::size_t index = edit.at("table");
  const Cell cell{edit.at("row"), edit.at("column")};
  const std::string written = edit.at("value");
  if (!values || index >= values->tables.size() || !values->tables[index].contains(cell))
    fail("The input has no such cell.", "입력에 그런 칸이 없습니다.");
  const Table& table = schema.tables()[index];
  const Item& item = table.item(cell.column);
  const std::optional<Value> value = item.allowed.read(written);
  if (!value || !Range(item.allowed, *values).contains(*value))
    fail("{} must be {}.", "{}: {} 합니다.", item.noun,
         with_particle(item.allowed.words(&*values), "여야", "이어야"));
  values->tables[index][cell] = *value;
  if (table.form != Table::Form::line) return form.print(*values);
  const Values before = *values;
  for (std::size_t other = 0; other < values->tables.size(); ++other)
    values->tables[other] = resized(schema.tables()[other], before.tables[other], *values);
  redraw_added_records(schema, before, *values);
  Values kept_in_step = *values;
  return form.print(schema.accepts_edited(kept_in_step) ? kept_in_step : *values);
}

}  // namespace bestplay::workbench
