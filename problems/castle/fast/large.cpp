// Games beyond the contest's size. Cheap steps come first, each giving a better placement or a
// lower bound, and the search ends as soon as the two meet. Stopping at any moment leaves both
// true.
#include <algorithm>
#include <climits>
#include <functional>
#include <numeric>
#include <optional>

#include "castle/fast/ceiling.hpp"
#include "castle/fast/large/groups.hpp"
#include "castle/fast/skirmish.hpp"
#include "castle/fast/solvers.hpp"
#include "kit/rules/choices.hpp"
#include "os/threads.hpp"

namespace bestplay::castle {
namespace {

class LargeSearch {
 public:
  LargeSearch(const Game& game, VectorPath path, SearchBudget& budget)
      : game_(game),
        budget_(budget),
        // Half the memory is for the batches being played, and a quarter each for bounds and
        // groups.
        arena_(game, path, budget, budget.memory() / 2 / thread_count(budget.threads())),
        groups_(game) {}

  Solution run() {
    best_.upper_bound = score_ceiling(game_);
    offer({});
    try {
      if (!is_proven()) search();
    } catch (const OutOfBudget&) {
      offer(groups_.best_union(budget_));
    }
    best_.optimal = is_proven();
    return best_;
  }

 private:
  [[nodiscard]] bool is_proven() const { return best_.score == best_.upper_bound; }

  void lower_bound_to(int bound) {
    best_.upper_bound = std::min(best_.upper_bound, std::max(bound, best_.score));
    budget_.report({best_.score, best_.upper_bound});
  }

  /// Too few archers are made up by others, spread evenly: an added archer never lowers the score.
  void offer(std::vector<int> archers) {
    const int columns = game_.board.columns();
    for (int place = 0; std::ssize(archers) < game_.archers; ++place) {
      const int column = (2 * place + 1) * columns / (2 * game_.archers);
      if (std::ranges::count(archers, column) == 0) archers.push_back(column);
    }
    std::ranges::sort(archers);
    if (archers == best_.archers) return;
    const std::optional<int> removed = score_in_time(archers);
    if (!removed || *removed <= best_.score) return;
    best_.score = *removed;
    best_.archers = archers;
    lower_bound_to(INT_MAX);
  }

  /// Nothing if the budget is spent and more than a moment's work is left. The first placement is
  /// always scored, since there must be an answer.
  [[nodiscard]] std::optional<int> score_in_time(std::span<const int> archers) const {
    constexpr std::size_t moment = 10'000'000;
    Skirmish skirmish(game_, archers);
    for (std::size_t allowed = moment; !skirmish.is_over(); skirmish.play_turn()) {
      if (skirmish.steps() < allowed || best_.archers.empty()) continue;
      if (budget_.spent()) return std::nullopt;
      allowed += moment;
    }
    return skirmish.kills();
  }

  /// Each archer stands in the middle of an equal share of the enemies, or as near as is free.
  [[nodiscard]] std::vector<int> equal_shares() const {
    const std::vector<int> before = enemies_left_of_columns(game_.board);
    std::vector<int> archers;
    for (int place = 0, first_free = 0; place < game_.archers; ++place) {
      const auto middle = (2LL * place + 1) * before.back() / (2 * game_.archers);
      const int column =
          static_cast<int>(std::ranges::upper_bound(before, middle) - before.begin()) - 1;
      archers.push_back(
          std::clamp(column, first_free, game_.board.columns() - (game_.archers - place)));
      first_free = archers.back() + 1;
    }
    return archers;
  }

  void search() {
    // Over a long range, solo scores are dear and say little, so a good guess comes first.
    if (game_.range > short_range && !budget_.spent()) {
      offer(equal_shares());
      while (!is_proven() && move_one_archer()) {
      }
      if (is_proven()) return;
    }
    std::vector<int> solo = solo_scores(game_, arena_);
    for (int column = 0; column < std::ssize(solo); ++column)
      groups_.add(std::array{column}, solo[column]);
    offer(groups_.best_union(budget_));
    // The shot bound with no neighbours: no archer fires more often than it would alone.
    std::vector<int> highest(game_.archers);
    std::ranges::partial_sort_copy(solo, highest, std::greater());
    lower_bound_to(std::accumulate(highest.begin(), highest.end(), 0));
    while (!is_proven() && move_one_archer()) {
    }
    if (is_proven() || Outlook::bytes_for(game_) > static_cast<double>(budget_.memory()) / 4)
      return;

    std::atomic<int> best_score = best_.score;
    GroupSearch groups(game_, arena_, solo, budget_, groups_, best_score);
    lower_bound_to(groups.upper_bound());
    // The most promising groups go first, in bands. A placement that beats a band's floor has only
    // groups that promise more, and those are all scored by then. So the floor is an upper bound.
    // Each band walks the groups again, which is not worth it where all of them take a moment.
    const bool few = combination_count(game_.board.columns(), game_.archers) < 2e7;
    for (int high = INT_MAX, depth = 1; !is_proven(); depth += 1 + depth / 2) {
      const int low = few ? best_.score : std::max(best_.upper_bound - depth, best_.score);
      groups.score_band(low, high, best_.upper_bound);
      offer(groups_.best_union(budget_));
      if (budget_.spent()) return;  // The offer may have been cut short, so `low` is unproven.
      best_score = best_.score;
      lower_bound_to(low);
      high = low;
    }
  }

  /// Hill climbing, for a good score to beat where the archers are crowded. Whether it found one.
  bool move_one_archer() {
    const int columns = game_.board.columns();
    if (columns > 2 * game_.archers * (widest_link(game_) + 1)) return false;
    const int before = best_.score;
    const int reach = LaneBlock::lanes / game_.archers / 2;
    Squads squads;
    for (int archer = 0; archer < game_.archers; ++archer) {
      std::vector<int> moved = best_.archers;
      const int from = moved[archer];
      for (int column = std::max(from - reach, 0); column <= std::min(from + reach, columns - 1);
           ++column) {
        moved[archer] = column;
        if (std::ranges::count(best_.archers, column) == 0) squads.add(moved);
      }
    }
    const std::vector<int> kills = arena_.kills(squads);
    if (kills.empty()) return false;
    const std::span<const int> best = squads[std::ranges::max_element(kills) - kills.begin()];
    offer({best.begin(), best.end()});
    return best_.score > before;
  }

  const Game& game_;
  SearchBudget& budget_;
  Arena arena_;
  GroupScores groups_;
  Solution best_{.score = -1};
};

}  // namespace

Solution solve_large(const Game& game, VectorPath path, SearchBudget& budget) {
  Solution found;
  with_threads(budget.threads(), [&] { found = LargeSearch(game, path, budget).run(); });
  return found;
}

}  // namespace bestplay::castle
