#include "castle/fast/large/groups.hpp"

#include <algorithm>
#include <bit>
#include <climits>
#include <iterator>
#include <memory>
#include <numeric>
#include <utility>

#include "os/threads.hpp"

namespace bestplay::castle {

std::vector<int> enemies_left_of_columns(const Board& board) {
  std::vector<int> before(board.columns() + 1);
  for (int row = 0; row < board.rows(); ++row) {
    for (int column = 0; column < board.columns(); ++column) {
      before[column + 1] += board.enemy(row, column) ? 1 : 0;
    }
  }
  std::partial_sum(before.begin(), before.end(), before.begin());
  return before;
}

void GroupScores::add(std::span<const int> columns, int score) {
  const std::scoped_lock lock(mutex_);
  Shelf& shelf = by_first_[columns.front()];
  const auto key = [](const Group& group) { return std::pair(group.last, group.size); };
  const Group added{columns.back(), static_cast<int>(columns.size()), score,
                    static_cast<int>(shelf.columns.size())};
  const auto place = std::ranges::lower_bound(shelf.groups, key(added), {}, key);
  if (place == shelf.groups.end() || key(*place) != key(added)) {
    shelf.groups.insert(place, added);
    shelf.columns.insert(shelf.columns.end(), columns.begin(), columns.end());
    bytes_ += 2 * (sizeof(Group) + columns.size_bytes());  // With the vectors' room to grow.
  } else if (score > place->score) {
    place->score = score;
    std::ranges::copy(columns, shelf.columns.begin() + place->start);
  }
}

std::vector<int> GroupScores::best_union(const SearchBudget& budget) const {
  const std::scoped_lock lock(mutex_);
  const int columns = game_.board.columns();
  const int archers = game_.archers;
  const int link = widest_link(game_);
  // By count: the best score of up to so many archers, none of them left of the column.
  std::vector<int> table(static_cast<std::size_t>(columns + 1) * (archers + 1));
  const auto best = [&](int column) { return &table[std::min(column, columns) * (archers + 1)]; };
  int first = columns;
  for (std::size_t late_groups = 0; first > 0 && late_groups < 1'000'000;) {
    const std::vector<Group>& groups = by_first_[--first].groups;
    if (budget.spent()) late_groups += groups.size();
    int* here = best(first);
    std::copy_n(best(first + 1), archers + 1, here);
    for (const Group group : groups) {
      const int* others = best(group.last + link + 1);
      for (int count = group.size; count <= archers; ++count) {
        here[count] = std::max(here[count], group.score + others[count - group.size]);
      }
    }
  }
  std::vector<int> chosen;
  while (first < columns) {
    const int count = archers - static_cast<int>(chosen.size());
    const Shelf& shelf = by_first_[first];
    const auto group = std::ranges::find_if(shelf.groups, [&](const Group& each) {
      return each.size <= count &&
             each.score + best(each.last + link + 1)[count - each.size] == best(first)[count];
    });
    if (group == shelf.groups.end()) {
      ++first;
      continue;
    }
    std::copy_n(shelf.columns.begin() + group->start, group->size, std::back_inserter(chosen));
    first = group->last + link + 1;
  }
  return chosen;
}

/// Grows groups from left to right on one thread, and plays them when it has a batch.
class GroupSearch::Walker {
 public:
  Walker(const GroupSearch& search, int low, int high, int enough)
      : search_(search), low_(low), high_(high), enough_(enough) {}

  /// Every group that begins with these two archers.
  void walk_from(int first, int gap) {
    // A batch whose groups lie far apart would play all the columns between them.
    if (squads_.size() > 0 && std::abs(first - squads_[0].front()) > 2 * search_.link_ + 32) play();
    group_ = {first};
    last_on_left_ = first - search_.link_ - 1;
    extend(search_.shots_.at(first, gap), gap);
  }

  void play() {
    const int to_beat = search_.best_score_;
    if (squads_.size() > 0 && to_beat < enough_) {
      const std::vector<int> kills =
          search_.arena_.kills(squads_, to_beat + 1 - std::ranges::max(others_));
      for (int squad = 0; squad < squads_.size(); ++squad) {
        if (kills[squad] + others_[squad] > search_.best_score_)
          record(squads_[squad], kills[squad]);
      }
    }
    squads_.clear();
    others_.clear();
  }

 private:
  void record(std::span<const int> group, int kills) const {
    if (search_.scores_.bytes() > search_.budget_.memory() / 4) throw OutOfBudget{};
    search_.scores_.add(group, kills);
    for (int best = search_.best_score_;
         kills > best && !search_.best_score_.compare_exchange_weak(best, kills);) {
    }
  }

  /// The best way to share `spare` archers between the left of the group and `on_right`.
  template <class OnRight>
  [[nodiscard]] int best_split(int spare, const OnRight& on_right) const {
    int best = 0;
    for (int on_left = 0; on_left <= std::clamp(last_on_left_ + 1, 0, spare); ++on_left) {
      best = std::max(best, search_.left_.from(last_on_left_, on_left) + on_right(spare - on_left));
    }
    return best;
  }

  /// Adds an archer `gap` to the right. `shots_before` bounds the shots of those before it.
  void extend(int shots_before, int gap) {
    if (++steps_ % 16384 == 0 && search_.budget_.spent()) throw OutOfBudget{};
    const int column = group_.back() + gap;
    const int spare = search_.game_.archers - static_cast<int>(group_.size()) - 1;
    const int floor = std::max<int>(low_, search_.best_score_.load(std::memory_order_relaxed));
    const auto going_on = [&](int more) { return search_.right_.starting_at(column, gap, more); };
    if (floor >= enough_ || shots_before + best_split(spare, going_on) <= floor) return;
    group_.push_back(column);
    const int own = search_.shots_.at(column, -gap);
    consider(shots_before + own, spare, floor);
    const int room = std::min(search_.link_, search_.game_.board.columns() - 1 - column);
    for (int next = 1; next <= room && spare > 0; ++next) {
      extend(shots_before + std::min(own, search_.shots_.at(column, next)), next);
    }
    group_.pop_back();
  }

  void consider(int shots, int spare, int floor) {
    const int beyond = group_.back() + search_.link_ + 1;
    const int others =
        best_split(spare, [&](int count) { return search_.right_.from(beyond, count); });
    // Nor can a group remove more enemies than there are in the columns that it reaches.
    const int columns = search_.game_.board.columns();
    const int sideways = std::min(search_.game_.range, columns) - 1;
    const int reachable = search_.enemies_before_[std::min(group_.back() + sideways + 1, columns)] -
                          search_.enemies_before_[std::max(group_.front() - sideways, 0)];
    const int promise = std::min(shots, reachable) + others;
    if (promise <= floor || promise > high_) return;
    squads_.add(group_);
    others_.push_back(others);
    if (squads_.is_full()) play();
  }

  const GroupSearch& search_;
  int low_;
  int high_;
  int enough_;
  int last_on_left_ = 0;  // The nearest column that another group may use.
  unsigned steps_ = 0;
  std::vector<int> group_;
  Squads squads_;
  std::vector<int> others_;  // By squad: at most what the archers outside it add.
};

GroupSearch::GroupSearch(const Game& game, const Arena& arena, const std::vector<int>& solo,
                         const SearchBudget& budget, GroupScores& scores,
                         std::atomic<int>& best_score)
    : game_(game),
      arena_(arena),
      budget_(budget),
      scores_(scores),
      best_score_(best_score),
      link_(widest_link(game)),
      shots_(game, arena, solo),
      left_(game, shots_, Outlook::Towards::left, budget),
      right_(game, shots_, Outlook::Towards::right, budget),
      enemies_before_(enemies_left_of_columns(game.board)) {}

void GroupSearch::score_band(int low, int high, int enough) {
  const int columns = game_.board.columns();
  // Each thread allocates its own walker, so that no two share a cache line.
  std::vector<std::unique_ptr<Walker>> walkers(thread_count(budget_.threads()));
  parallel_for(static_cast<std::size_t>(columns) * link_, [&](std::size_t pair) {
    const int first = static_cast<int>(pair / link_);
    const int gap = static_cast<int>(pair % link_) + 1;
    if (first + gap >= columns) return;
    std::unique_ptr<Walker>& walker = walkers.at(thread_index());
    if (!walker) walker = std::make_unique<Walker>(*this, low, high, enough);
    walker->walk_from(first, gap);
  });
  std::erase(walkers, nullptr);
  parallel_for(walkers.size(), [&](std::size_t index) { walkers[index]->play(); });
}

}  // namespace bestplay::castle
