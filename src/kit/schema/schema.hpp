#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "kit/schema/allowed.hpp"

// The form of a problem's input, stated once. Reading, printing, validating, generating, mutating,
// shrinking, the limits in the statement and the exported validator all come from it. It is made
// from a description (kit/description/description.hpp).
namespace bestplay {

class InputBuilder;
class Schema;

/// The values of one input.
class Values {
 public:
  explicit Values(const Schema& schema);

  // Our own problems' rules take every value as an int.

  /// A number of a line, by its name.
  [[nodiscard]] int operator[](std::string_view name) const;
  /// A grid or records by name. A list is one row, and `values()` gives it.
  [[nodiscard]] Grid<int> table(std::string_view name) const;

  Value& number(std::string_view name);
  Grid<Value>& cells(std::string_view name);

  /// A word, or a list inside a record, by the value that its cell holds.
  [[nodiscard]] const std::vector<Value>& sequence(Value held) const { return sequences_[held]; }
  /// Returns the value for its cell.
  Value add_sequence(std::vector<Value> sequence);
  /// Gives a cell another sequence. A column that counts it follows.
  void set_sequence(int table, Cell cell, std::vector<Value> sequence);

  /// False outside the table, and for a column that this kind of record lacks.
  [[nodiscard]] bool has(int table, Cell cell) const;
  /// All the cells that a name stands for.
  [[nodiscard]] std::vector<Cell> cells_of(const Amount& name) const;
  /// A cell as the input writes it.
  [[nodiscard]] std::string written(int table, Cell cell) const;
  [[nodiscard]] const Schema& schema() const { return *schema_; }

  /// In the schema's order.
  std::vector<Grid<Value>> tables;

 private:
  const Schema* schema_;
  std::vector<std::vector<Value>> sequences_{{}};  // A new cell holds 0, and so the empty one.
};

struct Item {
  std::string name;  ///< As the statement has it, and a valid name in Python: "N".
  Text noun{};       ///< For messages: "the number of rows", "a cell".
  Allowed allowed{};
  /// For a column of records that holds a sequence of the allowed values: how long that is.
  std::optional<Allowed> length{};
  /// For a column that only some records have: the values of their first column.
  std::vector<Value> kinds{};

  /// "N, the number of rows".
  [[nodiscard]] Text name_and_noun() const;
};

/// Rows of values. Every part of an input is one.
struct Table {
  enum class Form : std::uint8_t { line, list, grid, records };

  Form form;
  std::string name;
  Amount rows;
  Amount columns;
  std::vector<Item> items;        ///< One a column, or of a list or a grid one for all.
  std::optional<Value> border{};  ///< What all the outer cells of a grid hold, if that is sure.
  bool is_joined = false;         ///< A row is one word, or as a function's argument one string.
  bool is_hidden = false;  ///< A line of sizes that the input only shows by what they measure.
  bool ends_line = true;   ///< Otherwise the next table goes on in the same line.

  [[nodiscard]] const Item& item(int column) const { return items[items.size() == 1 ? 0 : column]; }
  /// Whether a row is clear without spaces, as 01010 is.
  [[nodiscard]] bool has_single_characters() const;
};

/// What is wrong with an input, and where. The guarantee's words follow the message.
struct Flaw {
  int table;
  int row;
  Text message;
};

/// kit/schema/guarantees.hpp has the kinds.
struct Guarantee {
  Text words;  ///< A whole sentence, for the statement and for messages.
  int table;   ///< The last that it reads.
  std::function<std::optional<Flaw>(const Values&)> check;
  std::function<void(InputBuilder&)> enforce{};
  std::string python{};  ///< The same test, for the exported validator. Only some kinds have one.
  std::string rule{};    ///< As its description has it.
};

/// A way to make inputs: it settles part of one (kit/schema/input_builder.hpp), and the rest is
/// random.
struct Recipe {
  std::string name;
  Text description;
  std::function<void(InputBuilder&)> settle;
};

class Schema {
 public:
  /// The parts of the input, in order. A size or a limit may depend on earlier numbers.
  Schema(std::vector<Table> tables, std::vector<Guarantee> guarantees);

  /// A guarantee that no description can state. `breach` gives the cell of `table` that breaks it,
  /// if one does. `python` is true when it holds: there a table is a list of rows. Unless `enforce`
  /// mends the input, generating tries again until the guarantee holds.
  void require(const std::string& table, const Text& words,
               std::function<std::optional<Cell>(const Values&)> breach, std::string python,
               std::function<void(InputBuilder&)> enforce = {});

  /// Runs after each shrinking or mutating step, for values that must change together, such as
  /// counts that add up to N - 1. It must raise no value when a size has dropped.
  void keep_in_step(std::function<void(Values&)> adjust) { adjust_ = std::move(adjust); }

  /// A kind of random input, for `gen`, `check` and the suite. There must be at least one.
  void shape(std::string name, Text description, std::function<void(InputBuilder&)> settle);
  /// An input that is always in the suite, such as the largest.
  void landmark(std::string purpose, std::function<void(InputBuilder&)> settle);

  [[nodiscard]] const std::vector<Table>& tables() const { return tables_; }
  /// Generated inputs are made to keep them, in this order.
  [[nodiscard]] const std::vector<Guarantee>& guarantees() const { return guarantees_; }
  [[nodiscard]] const std::vector<Recipe>& shapes() const { return shapes_; }
  [[nodiscard]] const std::vector<Recipe>& landmarks() const { return landmarks_; }
  /// Every character that some item allows.
  [[nodiscard]] const std::string& all_letters() const { return letters_; }

  /// These throw `std::logic_error` for a name that the schema lacks.
  [[nodiscard]] int table_named(std::string_view name) const;
  /// The table and the column.
  [[nodiscard]] std::pair<int, int> number_named(std::string_view name) const;
  /// Whether that number says how many rows or columns some table has.
  [[nodiscard]] bool is_size(std::string_view name) const;

  /// Whether every size, value and guarantee is right.
  [[nodiscard]] bool accepts(const Values& values) const;
  /// The same for values that were just edited, once they are kept in step.
  [[nodiscard]] bool accepts_edited(Values& values) const;

  /// As a judge would give it.
  [[nodiscard]] std::string print(const Values& values) const;
  /// On one line, in a form that is read back.
  [[nodiscard]] std::string print_on_one_line(const Values& values) const;

  /// A line for each item and each guarantee.
  [[nodiscard]] std::vector<Text> limits() const;

 private:
  std::vector<Table> tables_;
  std::vector<Guarantee> guarantees_;
  std::vector<Recipe> shapes_;
  std::vector<Recipe> landmarks_;
  std::string letters_;
  std::function<void(Values&)> adjust_;
};

/// The most values that one table may have.
inline constexpr Value most_values = 4'000'000;

/// The rows and the columns that a table has in this input. Nothing if one is negative, or if they
/// make more than `most_values`.
std::optional<Cell> size_of(const Table& table, const Values& values);

/// One row of a table, without the columns that it lacks.
std::string row_as_text(const Values& values, int table, int row, bool is_spaced);

/// A strict validator in Python, for a problem package. `functions` defines what the guarantees'
/// tests call. In validator.cpp.
std::string validator_for(const Schema& schema, std::string_view functions = {});

}  // namespace bestplay
