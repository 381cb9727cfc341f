#pragma once

#include "own/layout.hpp"

namespace bestplay::own {

/// The files that one of a problem's programs needs. It runs among copies of them, and in the
/// sandbox sees no other file of the user's: a loose brute force may lie in their home folder.
struct Dependencies {
  Path start;  ///< The program's own file, by its whole path, as the others are.
  /// The contents of its source, its headers and modules, and the data that its source names.
  std::map<Path, std::string> files{};
  std::vector<Path> data{};  ///< Which of those files are data.
};

/// A program that `reads_input` gets no file that it only opens in place of standard input.
Dependencies dependencies_of(const Program& program, bool reads_input);

}  // namespace bestplay::own
