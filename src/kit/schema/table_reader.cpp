#include "kit/schema/table_reader.hpp"

#include <algorithm>
#include <span>

#include "base/particle.hpp"
#include "base/printable.hpp"
#include "base/unicode.hpp"

namespace bestplay {
namespace {

/// "M is 5", or for a constant "5 are wanted".
Text size_words(const Amount& size, int value) {
  if (size.is_constant()) return text("{} are wanted", "필요한 개수: {}", value);
  return text("{} is {}", "{} = {}", size.written(), value);
}

Text end_of(const Table& table) {
  if (table.form == Table::Form::grid) return {"the board's last row", "격자의 마지막 행"};
  if (table.form == Table::Form::line) return verbatim(table.name);
  return {"the last value", "마지막 값"};
}

/// Removes the first character, of however many bytes, and returns it.
std::string_view take_letter(std::string_view& word) {
  const std::string_view before = word;
  take_character(word);
  return before.substr(0, before.size() - word.size());
}

/// Reads one input into `Values`, and remembers the line of each row for the guarantees' messages.
class ValuesReader {
 public:
  ValuesReader(const Schema& schema, InputLines& lines)
      : schema_(schema), lines_(lines), reader_(lines), values_(schema) {}

  std::optional<Values> read(Reading reading, std::span<const Guarantee> guarantees) {
    if (!reader_.begin()) return std::nullopt;
    for (int index = 0; const Table& table : schema_.tables()) {
      reader_.expect_more(&table != &schema_.tables().back());
      if (table.form == Table::Form::line) {
        read_numbers(table, values_.tables[index++]);
      } else if (table.items.back().length) {
        read_records_with_lists(table, index++);
      } else {
        read_cells(table, values_.tables[index++]);
      }
    }
    reader_.finish(schema_.tables().back(), reading);
    for (const Guarantee& guarantee : guarantees) {
      const std::optional<Flaw> flaw = guarantee.check(values_);
      if (flaw) throw lines_.error_on_line(line_of(*flaw), flaw->message + guarantee.words);
    }
    return std::move(values_);
  }

 private:
  [[nodiscard]] int value_in(std::string_view word, const Item& item) const {
    if (item.allowed.is_letter && word.size() == 1) return word.front();
    if (item.allowed.is_letter || !is_whole_number(word)) reader_.refuse_word(word, item);
    return lines_.exact_value_of(word);
  }

  /// Whether the line begins with the numbers of rows and of columns of a grid.
  [[nodiscard]] bool sizes_a_board(const Table& line) const {
    return line.items.size() > 1 && std::ranges::any_of(schema_.tables(), [&](const Table& table) {
             return table.form == Table::Form::grid && table.rows.written() == line.items[0].name &&
                    table.columns.written() == line.items[1].name;
           });
  }

  /// One number's limit may depend on a later one of its line, so all are read first.
  void read_numbers(const Table& table, Grid<Value>& numbers) {
    reader_.read_line(table, sizes_a_board(table), [&](int place, std::string_view word) {
      numbers.values()[place] = value_in(word, table.items[place]);
    });
    row_lines_.push_back(lines_.line());
    for (int place = 0; const Item& item : table.items) {
      const Value value = numbers.values()[place++];
      if (Range(item.allowed, values_).contains(value)) continue;
      reader_.refuse_word(item.allowed.written(value), item, &values_, /*with_name=*/true);
    }
  }

  void read_cells(const Table& table, Grid<Value>& cells) {
    const Cell size = size_of(table, values_).value();
    cells = {size.row, size.column};
    std::vector<Range> ranges;
    ranges.reserve(table.items.size());
    for (const Item& item : table.items) ranges.emplace_back(item.allowed, values_);
    const TableReader::Take take = [&](int place, std::string_view word) {
      const std::size_t column = ranges.size() == 1 ? 0 : place % ranges.size();
      const Value value = cells.values()[place] = value_in(word, table.items[column]);
      if (!ranges[column].contains(value)) reader_.refuse_word(word, table.items[column], &values_);
    };
    for (int row = 0; row < size.row;) {
      int read = 1;
      if (table.form == Table::Form::list) {
        reader_.read_list(table, size.column, take);
      } else if (size.column > 0) {
        read = reader_.read_rows(table, row, size, take);
      }
      row_lines_.insert(row_lines_.end(), read, lines_.line());
      row += read;
    }
  }

  /// Each record ends with a list of numbers, whose length the columns before it give.
  void read_records_with_lists(const Table& table, int index) {
    const Cell size = size_of(table, values_).value();
    const int last = size.column - 1;
    Grid<Value>& cells = values_.tables[index];
    cells = {size.row, size.column};
    for (int row = 0; row < size.row; ++row) {
      std::vector<Value> list;
      const auto length = [&] {
        return last + static_cast<int>(table.items[last].length.value().low.in(values_, {row, 0}));
      };
      reader_.read_uneven_row(table, row, size.row, length, [&](int place, std::string_view word) {
        const Item& item = table.items[std::min(place, last)];
        const Value value = value_in(word, item);
        if (!Range(item.allowed, values_).contains(value))
          reader_.refuse_word(word, item, &values_);
        (place < last ? cells[{row, place}] : list.emplace_back()) = value;
      });
      cells[{row, last}] = values_.add_sequence(std::move(list));
      row_lines_.push_back(lines_.line());
    }
  }

  [[nodiscard]] long long line_of(const Flaw& flaw) const {
    int rows_before = 0;
    for (int index = 0; index < flaw.table; ++index) rows_before += values_.tables[index].rows();
    return row_lines_[rows_before + flaw.row];
  }

  const Schema& schema_;
  InputLines& lines_;
  TableReader reader_;
  Values values_;
  std::vector<long long> row_lines_;
};

}  // namespace

std::optional<Values> read_values(const Schema& schema, InputLines& lines, Reading reading) {
  return ValuesReader(schema, lines).read(reading, schema.guarantees());
}

std::optional<Values> read_unguaranteed_values(const Schema& schema, InputLines& lines) {
  return ValuesReader(schema, lines).read(Reading::whole_file, {});
}

bool TableReader::next_line() {
  rest_ = lines_.next().value_or(Words());
  line_began_with_ = nullptr;
  return !rest_.empty();
}

void TableReader::read_line(const Table& table, bool sizes_a_board, const Take& take) {
  const int wanted = static_cast<int>(table.items.size());
  if (rest_.empty()) next_line();
  if (line_began_with_ != nullptr && rest_.count() < wanted) refuse_rest_of_line();
  bool one_a_line = false;
  for (int found = 0; found < wanted; ++found) {
    if (one_a_line) next_line();
    if (rest_.empty() || (one_a_line && rest_.count() != 1)) {
      lines_.refuse(text("found {} where {}{} was wanted",
                         "{2}의 값 {3}개가 와야 하는데 {0}개뿐입니다", counted(found, "number"),
                         sizes_a_board ? "a board's " : "", table.name, wanted));
    }
    take(found, rest_.take());
    one_a_line = one_a_line || (found == 0 && rest_.empty());
  }
  line_began_with_ = &table;
}

void TableReader::read_list(const Table& table, int length, const Take& take) {
  if (length == 0) return;
  const Value room = table.is_joined ? std::ssize(rest_.rest()) : rest_.count();
  if (!rest_.empty() && line_began_with_ != nullptr && room < length) refuse_rest_of_line();
  for (int found = 0; found < length;) {
    if (rest_.empty() && !next_line()) {
      lines_.refuse(text("the input ends after {}, but {}", "값이 {}개뿐인데 입력이 끝났습니다({})",
                         counted(found, "value"), size_words(table.columns, length)));
    }
    std::string_view word = rest_.take();
    if (!table.is_joined) take(found++, std::exchange(word, {}));
    while (!word.empty() && found < length) take(found++, take_letter(word));
    if (word.empty()) continue;
    lines_.refuse(text("found '{}' after {}, where the line should end, since {}",
                       "{1} 뒤에 남는 글자가 있습니다: '{0}'({2})", printable(word, 24),
                       text("{}", "{1}번째 글자", counted(length, "character"), length),
                       size_words(table.columns, length)));
  }
  line_began_with_ = &table;
}

/// Returns how many cells the line holds: apart, or written together as rows or as the whole grid.
int TableReader::take_cells(const Table& table, int row, Cell size, const Take& take) {
  const int all = size.row * size.column;
  const int room = row == 0 ? all : size.column;
  // A grid may itself begin a line that holds the rest of the input.
  const bool begins_line = row == 0 && size.row > 1 && table.form == Table::Form::grid;
  const bool shares_line = more_tables_ && (line_began_with_ != nullptr || begins_line);
  const bool may_be_joined = table.has_single_characters();
  int count = 0;
  const auto offer = [&](std::string_view word) {
    if (count < room) take(row * size.column + count, word);
    ++count;
  };
  while (!rest_.empty() && (!shares_line || count < all)) {
    std::string_view word = rest_.take();
    const bool alone = count == 0 && rest_.empty();
    const bool whole_row = std::ssize(word) == size.column && count % size.column == 0;
    if (!may_be_joined || (!alone && !whole_row) || word.starts_with('-')) {
      offer(word);
      continue;
    }
    while (!word.empty()) offer(take_letter(word));
  }
  return count;
}

void TableReader::start_row(const Table& table, int row, int rows) {
  if (!rest_.empty() || next_line()) return;
  lines_.refuse(text("the input ends after {}, but {}", "{}행까지만 있고 입력이 끝났습니다({})",
                     counted(row, "row"), size_words(table.rows, rows)));
}

void TableReader::read_uneven_row(const Table& table, int row, int rows,
                                  const std::function<int()>& length, const Take& take) {
  const bool has_own_line = rest_.empty();
  start_row(table, row, rows);
  int found = 0;
  while (found < length() && !rest_.empty()) take(found++, rest_.take());
  if (has_own_line) found += rest_.count();
  if (found != length()) {
    const Amount& counter = table.items.back().length.value().low;
    const int before_list = static_cast<int>(table.items.size()) - 1;
    lines_.refuse(text("row {} lists {}, but {}", "{}번째 행의 목록에 값이 {}개 있습니다({})",
                       row + 1, counted(std::max(0, found - before_list), "value"),
                       size_words(counter, length() - before_list)));
  }
  line_began_with_ = &table;
}

int TableReader::read_rows(const Table& table, int row, Cell size, const Take& take) {
  start_row(table, row, size.row);
  const bool is_joined = table.has_single_characters() && std::ssize(rest_.rest()) >= size.column;
  if (line_began_with_ != nullptr && !is_joined && rest_.count() < size.column) {
    refuse_rest_of_line();
  }
  const int count = take_cells(table, row, size, take);
  const int all = size.row * size.column;
  if (row == 0 && count >= 2 * size.column && count != all) {
    lines_.refuse(text("found {} values on one line, where a row of {} or all {} was wanted",
                       "한 줄에 값이 {}개 있습니다. 한 행({}개)이거나 전체({}개)여야 합니다", count,
                       size.column, all));
  }
  if (count != size.column && (row > 0 || count != all)) {
    lines_.refuse(text("row {} has {}, but {}", "{}번째 행에 값이 {}개 있습니다({})", row + 1,
                       counted(count, table.form == Table::Form::grid ? "cell" : "value"),
                       size_words(table.columns, size.column)));
  }
  line_began_with_ = &table;
  return count / size.column;
}

void TableReader::finish(const Table& last, Reading reading) {
  if (!rest_.empty()) refuse_rest_of_line();
  if (reading == Reading::batch || !next_line()) return;
  lines_.refuse(
      text("found '{}' after {}, where the input should end; remove a pasted answer or an extra "
           "row, or use --batch for several inputs",
           "{1} 뒤에 남는 값이 있습니다: '{0}'. 함께 붙여 넣은 정답이나 남는 행이라면 지우고, "
           "입력이 여러 개라면 --batch를 쓰세요",
           printable(rest_.rest(), 24), end_of(last)));
}

void TableReader::refuse_rest_of_line() const {
  lines_.refuse(text("found '{}' after {}, where the line should end",
                     "{1} 뒤에 남는 값이 있습니다: '{0}'", printable(rest_.rest(), 24),
                     end_of(*line_began_with_)));
}

void TableReader::refuse_word(std::string_view word, const Item& item, const Values* values,
                              bool with_name) const {
  const Text noun = with_name ? item.name_and_noun() : item.noun;
  const std::string shown = printable(word, 24);
  const bool is_range = item.allowed.choices.empty();
  lines_.refuse(text(
      "found {} where {}{} {}{} was wanted", "{1}: {3} 하는데 {0}입니다",
      is_whole_number(word) ? shown : "'" + shown + "'", noun, is_range && !with_name ? "" : ",",
      with_particle(item.allowed.words(values), "여야", "이어야"), is_range ? "" : ","));
}

}  // namespace bestplay
