#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "kit/input.hpp"

// The boards of a true play, as a program's variables can be held against them.
namespace bestplay {

/// A grid of quantities, or the cells of one kind in a grid of kinds, which are then 1.
struct TrueStates {
  struct State {
    int turn;
    Name phase;
    Grid<int> board;
    std::optional<Cell> free_cell;  ///< As in `Observation`.
    /// Whether the next state comes of the same phase, with no other phase between.
    bool is_repeated = false;
  };
  Name name;
  std::optional<Name> kind{};
  int first_number = 1;         ///< The statement's number for the first row and column.
  std::vector<State> states{};  ///< The start, and each turn that changes the board.
  bool is_whole = true;         ///< A long play has only its first turns here.
  bool has_lookalikes = false;  ///< As with `Likeness::often_other`.
};

/// Every play of one problem gives the same boards in the same order. Empty where a right program
/// may take the turns in another order. A board is cut to `most_side` rows and columns.
std::vector<TrueStates> true_states_of(const AnyPlay& play, int most_side);

/// Each grid of the same turns under its name. A grid of kinds keeps its codes here.
std::vector<std::pair<Name, Grid<int>>> named_true_grids(const AnyPlay& play);

/// How many rows and columns hold all of the play. A grid whose size is the same for every input,
/// such as Dragon Curve's, is mostly empty.
int side_in_use(const AnyPlay& play);

/// The main board at the start and after each turn up to `last_turn`, a word a cell. Empty for a
/// problem with no board. `letters` are those of the problem's inputs.
std::vector<Grid<std::string>> true_boards(const AnyPlay& play, int last_turn,
                                           std::string_view letters);

}  // namespace bestplay
