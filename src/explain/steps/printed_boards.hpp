#pragma once

#include <optional>
#include <string>
#include <vector>

#include "kit/input.hpp"

// Holds the boards that a program prints as it runs against the true play.
namespace bestplay {

/// The first printed board that the true play never has.
struct Departure {
  int number = 0;  ///< Among the printed boards, from 1.
  int turn = 0;    ///< The one that should have come next.
  Grid<std::string> printed{};
  Grid<std::string> right{};  ///< In the program's own symbols.
  Name variable{};            ///< The grid that the program was printing.
  Name phase{};               ///< Of `turn`.
  int first_number = 1;       ///< The statement's number for the first row and column.
};

/// Nothing, unless the boards before it followed the true play change by change, and at least two
/// changes did: a program may as well print half-made turns, or another array of the same size.
std::optional<Departure> first_departure(const AnyPlay& play, const std::string& output);

/// The main board at the start and after each turn up to `last_turn`, a word a cell. Empty for a
/// problem with no board. `letters` are those of the problem's inputs.
std::vector<Grid<std::string>> true_boards(const AnyPlay& play, int last_turn,
                                           std::string_view letters);

}  // namespace bestplay
