// Games beyond the contest's size. Each possible length of the game has an upper bound. The length
// with the highest gets more effort, better prices and a wider beam, until none is above the best
// plan found. Stopping at any moment leaves a plan and a true bound.
#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <optional>
#include <utility>

#include "os/threads.hpp"
#include "yut/fast/beam.hpp"
#include "yut/fast/solvers.hpp"

namespace bestplay::yut {
namespace {

/// The most arrows on any way from `square` to the goal.
int longest_way(const Board& board, SquareId square, std::vector<int>& known) {
  if (square == goal || known[square] > 0) return known[square];
  return known[square] = 1 + std::max(longest_way(board, board.next(square), known),
                                      longest_way(board, board.first_step(square), known));
}

/// Before its last move a piece has taken fewer steps than the longest way. So all the rolls used,
/// but for one a piece, add up to no more than that many steps a piece.
int longest_game(const Game& game) {
  std::vector<int> known(game.board.size());
  const int steps = game.pieces * (longest_way(game.board, start, known) - 1);
  std::vector<int> used;
  for (const int roll : game.rolls) {
    used.insert(std::ranges::upper_bound(used, roll), roll);
    const int all_but_last_moves = std::max(0, static_cast<int>(used.size()) - game.pieces);
    if (std::accumulate(used.begin(), used.begin() + all_but_last_moves, 0) > steps) {
      return static_cast<int>(used.size()) - 1;
    }
  }
  return static_cast<int>(used.size());
}

class LargeSearch {
 public:
  LargeSearch(const Game& game, SearchBudget& budget)
      : game_(game), budget_(budget), table_(game), bounds_(longest_game(game) + 1) {
    // No turn gains more than the best square.
    for (int length = 0; length < std::ssize(bounds_); ++length)
      bounds_[length] = length * table_.highest_score;
  }

  Solution run() {
    offer({});
    // One piece has one way to play.
    if (game_.pieces == 1) bounds_ = {best_.score};
    // Flat prices cost little, and rule out most of the short games.
    for (const double share : {0.2, 0.4, 0.6}) {
      PricedBound(table_, flat_prices(static_cast<int>(bounds_.size()) - 1, share))
          .tighten_all_lengths(bounds_);
    }
    for (bool can_go_on = true; can_go_on;) {
      const auto highest = std::ranges::max_element(bounds_);
      best_.upper_bound = std::max(*highest, best_.score);
      budget_.report({best_.score, best_.upper_bound});
      can_go_on = *highest > best_.score && !budget_.spent() &&
                  work_on(static_cast<int>(highest - bounds_.begin()));
    }
    best_.optimal = best_.upper_bound == best_.score;
    return best_;
  }

 private:
  struct Effort {
    Prices prices;
    int level = 0;
    std::size_t width = 0;
  };

  /// Plays from these squares, then greedily to the end, and keeps the game if it is the best yet.
  void offer(const std::vector<SquareId>& origins) {
    std::vector<Move> moves;
    State state;
    while (!is_over(game_, table_.rules, state)) {
      std::optional<Move> chosen;
      State after;
      for (int piece = 0; piece < game_.pieces; ++piece) {
        const SquareId from = state.squares[piece];
        if (state.turn < std::ssize(origins) && from != origins[state.turn]) continue;
        const Jump jump = jump_of(table_.rules, from, game_.rolls[state.turn]);
        const std::optional<State> next = after_turn(table_.rules, state, piece, jump);
        if (!next || (chosen && jump.gain <= chosen->gain)) continue;
        chosen = move_of(game_, state, piece, jump);
        after = *next;
      }
      moves.push_back(chosen.value());
      state = after;
    }
    if (state.score > best_.score) best_ = {.score = state.score, .moves = moves};
  }

  [[nodiscard]] Prices flat_prices(int length, double share_of_best_square) const {
    return {length, std::vector(length, table_.highest_score * share_of_best_square),
            std::vector(static_cast<std::size_t>(length) * table_.squares, 0.0)};
  }

  /// The fitted prices of a length near this one, cut or stretched to it, if there are any.
  [[nodiscard]] std::optional<Prices> borrowed_prices(int length) const {
    for (const int other :
         {length + 1, length - 1, length + 2, length - 2, length + 3, length - 3}) {
      if (!efforts_.contains(other)) continue;
      Prices prices = efforts_.at(other).prices;
      prices.turns = length;
      prices.roll.resize(length, double{prices.roll.back()});
      prices.rent.resize(static_cast<std::size_t>(length) * table_.squares);
      return prices;
    }
    return std::nullopt;
  }

  /// Cools from `hottest` to `coldest`, as shares of the best square's score.
  PricedBound anneal(Prices& prices, double hottest, double coldest, int rounds, int sweeps) {
    PricedBound best(table_, prices);
    PricedBound current = best;
    Prices trial = prices;
    for (int round = 0; round < rounds && !budget_.spent(); ++round) {
      const double share = hottest * std::pow(coldest / hottest, round / (rounds - 1.0));
      fit_prices(table_, current, share * table_.highest_score, sweeps, trial);
      current = PricedBound(table_, trial);
      if (current.at_opening() >= best.at_opening()) continue;
      best = current;
      prices = trial;
      if (PricedBound::in_points(best.at_opening()) <= best_.score) break;
    }
    best.tighten_all_lengths(bounds_);
    return best;
  }

  /// The prices get about as much time as the beam, until they stop improving. The schedule was
  /// tuned on random games, and affects speed alone.
  PricedBound refit(int length, Effort& effort) {
    if (effort.level == 0) {
      const std::optional<Prices> borrowed = borrowed_prices(length);
      effort.prices = borrowed.value_or(flat_prices(length, 0.5));
      return borrowed ? anneal(effort.prices, 0.12, 0.05, 2, 4)
                      : anneal(effort.prices, 0.4, 0.05, 3, 5);
    }
    if (effort.level == 1) return anneal(effort.prices, 0.05, 0.03, 2, 4);
    if (effort.level > 7) return {table_, effort.prices};
    return anneal(effort.prices, 0.06, 0.04 / effort.level, 6, 2 << (effort.level - 1));
  }

  /// False when more effort would need more memory than there is.
  bool work_on(int length) {
    const std::size_t for_prices =
        (efforts_.size() + 12) * length * table_.squares * sizeof(double);
    if (for_prices > budget_.memory()) return false;
    Effort& effort = efforts_[length];
    const PricedBound bound = refit(length, effort);
    const int level = effort.level++;
    if (bounds_[length] <= best_.score) return true;
    const std::size_t widest =
        std::max<std::size_t>(widest_beam(budget_.memory() - for_prices, length), 16);
    if (effort.width >= widest) return false;
    effort.width = std::min(std::size_t{64} << 2 * level, widest);
    const BeamResult beam = run_beam(table_, bound, best_.score, effort.width, budget_);
    bounds_[length] = std::min(bounds_[length], beam.upper_bound);
    offer(beam.origins);
    return true;
  }

  const Game& game_;
  SearchBudget& budget_;
  JumpTable table_;
  /// By length: no game of that many turns scores above both this and the best plan so far.
  std::vector<int> bounds_;
  std::map<int, Effort> efforts_;
  Solution best_{.score = -1};
};

}  // namespace

Solution solve_large(const Game& game, SearchBudget& budget) {
  Solution found;
  with_threads(budget.threads(), [&] { found = LargeSearch(game, budget).run(); });
  return found;
}

}  // namespace bestplay::yut
