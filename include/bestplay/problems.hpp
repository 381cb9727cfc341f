#pragma once

#include <optional>
#include <string>
#include <vector>

#include <bestplay/error.hpp>
#include <bestplay/options.hpp>

/// Every problem, from text to text. Link `bestplay::problems`. A problem is named by its id, its
/// number or a title; an unknown name throws `Error`. An input may be in any form that the command
/// reads. Every function may be called from many threads at once.
// src/kit/library.cpp defines these.
namespace bestplay::problems {

struct Summary {
  std::string id;
  int number = 0;  ///< Baekjoon's, or 0 for a problem that has none.
  std::string title;
  std::string korean_title;
  std::vector<std::string> tags;
  double seconds = 0;
  int megabytes = 0;
};

/// In the order to learn them in.
std::vector<Summary> list();

/// Nothing if the input is valid for the contest. Otherwise the line, what was found and what was
/// wanted.
std::optional<Error> validate(const std::string& problem, const std::string& input);

struct Result {
  std::string output;   ///< Exactly what the contest wants printed.
  bool optimal = true;  ///< False when a limit stopped the search before its proof.
};

/// Throws `Error` for a bad input. Dice Yut and Castle Defense also take their larger games, and
/// only those need `options`.
Result solve(const std::string& problem, const std::string& input, const Options& options = {});

}  // namespace bestplay::problems
