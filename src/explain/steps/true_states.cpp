#include "explain/steps/true_states.hpp"

#include <algorithm>
#include <climits>
#include <variant>

namespace bestplay {
namespace {

/// Fewer than a recorder's visits of a place, even where a turn takes a few rounds of a loop.
constexpr int most_turns = 90;

const ObservedGrid* grid_in(const ObservedVariable& variable) {
  return std::get_if<ObservedGrid>(&variable.value);
}

Grid<int> board_of(const ObservedGrid& grid, const Code* kind, int most_side) {
  Grid<int> board(std::min(grid.cells.rows(), most_side),
                  std::min(grid.cells.columns(), most_side));
  for (const Cell cell : board.cells()) {
    // A negative quantity only marks a cell, and a program may keep that mark or not.
    board[cell] = kind == nullptr ? std::max(grid.cells[cell], 0)
                                  : static_cast<int>(grid.cells[cell] == kind->value);
  }
  return board;
}

/// `phase_began` is the first of the turns in a row that have this state's phase.
void add_if_changed(std::vector<TrueStates::State>& states, TrueStates::State state,
                    int phase_began) {
  if (!states.empty()) {
    if (states.back().board == state.board) return;
    states.back().is_repeated = states.back().turn >= phase_began;
  }
  states.push_back(std::move(state));
}

Grid<std::string> cells_as_words(const ObservedGrid& grid, std::string_view letters) {
  Grid<std::string> words(grid.cells.rows(), grid.cells.columns());
  for (const Cell cell : words.cells()) {
    const int value = grid.cells[cell];
    const bool is_letter = !grid.codes.empty() && std::ranges::count(letters, value) > 0;
    words[cell] = is_letter ? std::string(1, static_cast<char>(value)) : std::to_string(value);
  }
  return words;
}

}  // namespace

std::vector<TrueStates> true_states_of(const AnyPlay& play, int most_side) {
  std::vector<TrueStates> all;
  Name phase{};
  int phase_began = 0;
  for (int turn = 0; turn <= std::min(play.view->turns(), most_turns); ++turn) {
    const Observation seen = play.observe(turn);
    if (seen.likeness == Likeness::other) return {};
    if (std::exchange(phase, seen.phase) != seen.phase) phase_began = turn;
    std::size_t next = 0;
    const auto add = [&](const ObservedVariable& variable, const Code* kind) {
      if (turn == 0) {
        all.push_back({.name = variable.name,
                       .kind = kind != nullptr ? std::optional(kind->meaning) : std::nullopt,
                       .first_number = seen.first_number,
                       .is_whole = play.view->turns() <= most_turns,
                       .has_lookalikes = seen.likeness == Likeness::often_other});
      }
      add_if_changed(
          all.at(next++).states,
          {turn, seen.phase, board_of(*grid_in(variable), kind, most_side), seen.free_cell},
          phase_began);
    };
    for (const ObservedVariable& variable : seen.variables) {
      const ObservedGrid* grid = grid_in(variable);
      if (grid == nullptr) continue;
      if (grid->codes.empty()) add(variable, nullptr);
      // The first kind is that of an empty cell, which makes the poorest sentence.
      for (std::size_t kind = grid->codes.size(); kind-- > 0;) add(variable, &grid->codes[kind]);
    }
  }
  return all;
}

std::vector<std::pair<Name, Grid<int>>> named_true_grids(const AnyPlay& play) {
  std::vector<std::pair<Name, Grid<int>>> grids;
  for (int turn = 0; turn <= std::min(play.view->turns(), most_turns); ++turn) {
    for (const ObservedVariable& variable : play.observe(turn).variables) {
      if (const ObservedGrid* grid = grid_in(variable))
        grids.emplace_back(variable.name, board_of(*grid, nullptr, INT_MAX));
    }
  }
  return grids;
}

int side_in_use(const AnyPlay& play) {
  constexpr int spare = 3;  // For what a wrong program puts just beyond the true play.
  int side = 0;
  for (const int turn : {0, play.view->turns()}) {
    for (const ObservedVariable& variable : play.observe(turn).variables) {
      const ObservedGrid* grid = grid_in(variable);
      if (grid == nullptr) continue;
      const int whole = std::max(grid->cells.rows(), grid->cells.columns());
      for (const Cell cell : grid->cells.cells()) {
        if (whole <= 100 || grid->cells[cell] != 0)
          side = std::max(side, std::min(whole, std::max(cell.row, cell.column) + spare));
      }
    }
  }
  return side;
}

std::vector<Grid<std::string>> true_boards(const AnyPlay& play, int last_turn,
                                           std::string_view letters) {
  std::vector<Grid<std::string>> boards;
  for (int turn = 0; turn <= std::min(play.view->turns(), last_turn); ++turn) {
    const std::vector<ObservedVariable> variables = play.observe(turn).variables;
    const auto board = std::ranges::find_if(variables, grid_in);
    if (board != variables.end()) boards.push_back(cells_as_words(*grid_in(*board), letters));
  }
  return boards;
}

}  // namespace bestplay
