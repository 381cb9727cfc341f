#pragma once

#include <optional>
#include <set>

#include "classroom/roster/layout_of_class.hpp"
#include "runner/submission.hpp"

// What a source file needs of other files, and what it offers them, as far as its tokens tell.
namespace bestplay::classroom {

struct Outline {
  const StudentFile* own;
  Imports way_of_importing;  ///< Files can belong to one program only if they agree in this.
  /// A main function; or, in a language without one, that it reads the input.
  bool has_main = false;
  bool uses_a_test_framework = false;
  /// What it includes, imports or requires, as paths. Python's have no extension.
  std::set<std::string> imports{};
  std::set<std::string> words{};
  /// Java's classes, and the functions of C, C++ and Kotlin.
  std::set<std::string> defined{};
  /// The global variables of C and C++ that it defines, and those that it declares extern.
  std::set<std::string> globals{};
  std::set<std::string> externs{};
};

/// Throws `Error` if the file cannot be read.
Outline outline_of(const StudentFile& own, const Submission& source);

}  // namespace bestplay::classroom
