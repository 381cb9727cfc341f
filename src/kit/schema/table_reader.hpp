#pragma once

#include <functional>
#include <optional>
#include <string_view>

#include "kit/schema/input_lines.hpp"
#include "kit/schema/schema.hpp"

namespace bestplay {

/// Whether a file holds one input or many.
enum class Reading : bool { whole_file, batch };

/// The next input: nothing at the end of the file. Throws `Error` with the line, what was found
/// and what was wanted.
std::optional<Values> read_values(const Schema& schema, InputLines& lines, Reading reading);

/// The same for an input that is being edited, and may break a guarantee for now.
std::optional<Values> read_unguaranteed_values(const Schema& schema, InputLines& lines);

/// Finds the words of one input's tables however they are spread over lines (docs/input.md).
/// `read_values` is built on it, and so is a reader of inputs too large for `Values`.
class TableReader {
 public:
  /// Gets each word with its place in the table, counted row by row.
  using Take = std::function<void(int place, std::string_view word)>;

  explicit TableReader(InputLines& lines) : lines_(lines) {}

  /// False at the end of the file.
  bool begin() { return next_line(); }

  /// Reads a table's numbers from one line, or from a line each. If they give the size of a board,
  /// an error says so.
  void read_line(const Table& table, bool sizes_a_board, const Take& take);
  /// Reads a list that may be spread over any lines.
  void read_list(const Table& table, int length, const Take& take);
  /// Reads the row of a grid or records of this size, or all rows if one line holds them. Returns
  /// how many it read.
  int read_rows(const Table& table, int row, Cell size, const Take& take);
  /// Reads a record that tells its own length, from one line. `length` is asked after each word,
  /// and `take` gets places within the record.
  void read_uneven_row(const Table& table, int row, int rows, const std::function<int()>& length,
                       const Take& take);

  /// Whether the last line was used up.
  [[nodiscard]] bool is_between_lines() const { return rest_.empty(); }

  /// Refuses anything after `last`, the input's last table.
  void finish(const Table& last, Reading reading);

  /// Throws `Error` for a word that `item` does not allow. `values` gives the bounds that depend on
  /// other numbers, and `with_name` puts the item's name, such as N, beside its noun.
  [[noreturn]] void refuse_word(std::string_view word, const Item& item,
                                const Values* values = nullptr, bool with_name = false) const;

  /// More tables follow the one being read, and may share its line.
  void expect_more(bool more) { more_tables_ = more; }

 private:
  bool next_line();
  void start_row(const Table& table, int row, int rows);
  int take_cells(const Table& table, int row, Cell size, const Take& take);
  [[noreturn]] void refuse_rest_of_line() const;

  InputLines& lines_;
  Words rest_;
  const Table* line_began_with_ = nullptr;  // Null while nothing of this line has been taken.
  bool more_tables_ = false;
};

}  // namespace bestplay
