// The exported validator, which kit/schema/schema.hpp declares.
#include <stdexcept>

#include <fmt/ranges.h>

#include "kit/schema/schema.hpp"

namespace bestplay {
namespace {

std::string python_test(const std::string& value, const Allowed& allowed) {
  if (!allowed.choices.empty())
    return fmt::format("{} in {{{}}}", value, fmt::join(allowed.choices, ", "));
  return fmt::format("{} <= {} <= {}", allowed.low.written(), value, allowed.high.written());
}

/// A list inside a record is the rest of its row.
std::string python_test_of_column(const Table& table, int column) {
  const Item& item = table.items[column];
  if (!item.length) return python_test(fmt::format("row[{}]", column), item.allowed);
  const Amount& length = item.length->low;
  if (&item != &table.items.back() || item.allowed.is_letter || length.kind != Amount::Kind::column)
    throw std::logic_error("the validator takes only a last list of numbers that a column counts");
  return fmt::format("len(row[{0}:]) == row[{1}] and all({2} for value in row[{0}:])", column,
                     length.column, python_test("value", item.allowed));
}

void add_python_for(const Table& table, std::vector<std::string>& lines) {
  std::string kinds;
  for (const Item& item : table.items) kinds += item.allowed.is_letter ? 'c' : 'n';
  if (table.form == Table::Form::line) {
    lines.push_back(fmt::format(R"([[{}]] = source.table(1, "{}"))",
                                join(split(table.name, ' '), ", "), kinds));
    for (const Item& item : table.items) {
      lines.push_back(fmt::format("require({})", python_test(item.name, item.allowed)));
    }
  } else if (table.form == Table::Form::records) {
    if (table.items.back().length) kinds += '*';
    lines.push_back(
        fmt::format(R"({} = source.table({}, "{}"))", table.name, table.rows.written(), kinds));
    for (int column = 0; column < std::ssize(table.items); ++column) {
      lines.push_back(fmt::format("require(all({} for row in {}))",
                                  python_test_of_column(table, column), table.name));
    }
  } else {
    const bool joined = table.is_joined;
    lines.push_back(fmt::format(R"({} = source.table({}, "{}" * ({}){}))", table.name,
                                table.rows.written(), kinds, table.columns.written(),
                                joined ? ", spaced=False" : ""));
    lines.push_back(fmt::format("require(all({} for row in {} for value in row))",
                                python_test("value", table.item(0).allowed), table.name));
  }
}

}  // namespace

std::string validator_for(const Schema& schema, std::string_view functions) {
  std::vector<std::string> lines;
  for (const Table& table : schema.tables()) add_python_for(table, lines);
  for (const Guarantee& guarantee : schema.guarantees()) {
    if (guarantee.python.empty())
      throw std::logic_error("the validator has no test for " + guarantee.rule);
    lines.push_back("# " + guarantee.words.english);
    lines.push_back("require(" + guarantee.python + ")");
  }
  std::string program =
#include "kit/schema/validator.py.inc"
      ;
  if (!functions.empty())
    program.insert(program.find("def validate("), fmt::format("{}\n\n", functions));
  constexpr std::string_view marker = "# The schema goes here.";
  return program.replace(program.find(marker), marker.size(), join(lines, "\n    "));
}

}  // namespace bestplay
