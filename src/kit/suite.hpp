#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "kit/problem.hpp"

// A problem's suite.txt and worst-cases.txt. Each line is "INPUT | purpose"; in suite.txt it may
// also be "harmless | ID" or "unseen | ID".
namespace bestplay {

struct Suite {
  /// The most revealing first, and the worst cases last.
  std::vector<Test> tests;
  /// Ids of mistakes that change the answer of no input at all.
  std::vector<std::string> harmless;
  /// Ids of mistakes that changed no answer in a search that could not try every input.
  std::vector<std::string> unseen;

  [[nodiscard]] std::vector<std::string> inputs() const;
};

Suite suite_of(const Problem& problem);

/// The input that "seed N" stands for.
std::string seeded_input(const Problem& problem, long long seed);

/// A test as its file has it.
struct StoredTest {
  std::string recipe;
  std::string purpose;
};

/// The tests in `file`, which is "suite.txt" or "worst-cases.txt".
std::vector<StoredTest> stored_tests(const Problem& problem, std::string_view file);

/// A recipe is an input on one line, "seed N" or "landmark N", and then any overwrites, each after
/// a semicolon and a space.
std::string input_from_recipe(const Problem& problem, const std::string& recipe);

/// "L = 3" sets a number of a line. "board 1-4 2-2 = 7" sets rows 1 to 4 of column 2, and with
/// several values, they take turns along each row and each column. The result may be invalid.
void overwrite(const Schema& schema, Values& values, const std::string& step);

}  // namespace bestplay
