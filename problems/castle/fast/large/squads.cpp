#include "castle/fast/large/squads.hpp"

#include <algorithm>
#include <array>
#include <climits>
#include <cstdint>

#include "castle/fast/skirmish.hpp"
#include "castle/fast/volley.hpp"

namespace bestplay::castle {
namespace {

/// Thrown when a batch is better played one squad at a time.
struct TooDearInLanes {};

/// Reading the clock costs as much as a small turn, so it is read once in this many cells.
constexpr std::size_t work_between_checks = 100'000;

/// A volley cannot be interrupted, and may pass over all of a battle's memory.
constexpr std::size_t largest_battle_bytes = std::size_t{64} << 20;

Skirmish fought_alone(const Game& game, std::span<const int> squad, const SearchBudget& budget) {
  Skirmish skirmish(game, squad);
  for (std::size_t next_check = 0; !skirmish.is_over(); skirmish.play_turn()) {
    if (skirmish.steps() < next_check) continue;
    if (budget.spent()) throw OutOfBudget{};
    next_check = skirmish.steps() + work_between_checks;
  }
  return skirmish;
}

/// For each squad. A turn in lanes costs the width times the distance to the targets, and a turn
/// alone at most the width. That distance is not known in advance. So the lanes get as much work as
/// playing one by one would take, judged by one squad, and a wrong start only doubles the cost.
std::size_t work_allowed_in_lanes(const Game& game, const Squads& squads,
                                  const SearchBudget& budget) {
  // Measured, in cells of the lanes.
  constexpr int step_alone = 2;
  constexpr int cheapest_turn_alone = 32;
  const bool lanes_always_win =
      game.range <= short_range ||
      1LL * game.range * game.board.columns() <= cheapest_turn_alone * squads.size();
  if (lanes_always_win || squads.size() == 0) return SIZE_MAX / LaneBlock::lanes;
  return step_alone * fought_alone(game, squads[squads.size() / 2], budget).steps();
}

}  // namespace

void Squads::add(std::span<const int> columns) {
  columns_.insert(columns_.end(), columns.begin(), columns.end());
  starts_.push_back(static_cast<int>(columns_.size()));
}

void Squads::clear() {
  columns_.clear();
  starts_.resize(1);
}

/// One vector's worth of squads, on the columns that they can reach. Rows are loaded as the archers
/// come to see them and reused once they pass the wall, so memory does not grow with the height.
///
/// Empty rows before the wall add the same to every distance. So a volley starts at the first row
/// that has an enemy in some lane, the front, with that much less range.
template <class Lanes>
class Arena::Battle {
 public:
  [[gnu::always_inline]] Battle(const Arena& arena, const Squads& squads, int first,
                                std::size_t most_work)
      : arena_(arena),
        board_(arena.game_.board),
        range_(std::min(arena.game_.range, board_.rows() + board_.columns())),
        count_(std::min(lane_count<Lanes>, squads.size() - first)),
        wall_(board_.rows()),
        front_(board_.rows()),
        loaded_from_(board_.rows()),
        most_work_(most_work),
        rows_(std::min(range_, board_.rows())) {
    int leftmost = INT_MAX;
    int rightmost = 0;
    for (int lane = 0; lane < count_; ++lane) {
      const std::span<const int> squad = squads[first + lane];
      for (const int column : squad) {
        leftmost = std::min(leftmost, column);
        rightmost = std::max(rightmost, column);
      }
      largest_squad_ = std::max(largest_squad_, static_cast<int>(squad.size()));
    }
    left_ = std::max(leftmost - range_ + 1, 0);
    width_ = std::min(rightmost + range_, board_.columns()) - left_;
    spend(static_cast<std::size_t>(width_) * board_.rows());  // Every row will be loaded.
    for (Lanes** row : {&empty_, &archers_, &leads_, &arrows_}) *row = new_row();
    for (int lane = 0; lane < count_; ++lane) {
      const std::span<const int> squad = squads[first + lane];
      for (const int column : squad) set_lane(archers_[column - left_], lane);
      set_lane(leads_[squad.front() - left_], lane);
      set_lane(playing_, lane);
    }
  }

  [[nodiscard]] int width() const { return width_; }

  [[gnu::always_inline]] Lanes* alive_at(int depth) {
    const int row = front_ - depth;
    if (row < 0) return empty_;
    while (loaded_from_ > row) load(--loaded_from_);
    return rows_[row % rows_.size()];
  }

  [[gnu::always_inline]] Lanes* reach_within(int distance) {
    while (std::ssize(levels_) < distance - 1) levels_.push_back(new_row());
    return levels_[distance - 2];
  }

  [[gnu::always_inline]] void count_kills(int wanted, std::span<int> kills) {
    Counter survivors;
    while (wall_ > 0) {
      const int top = aim();
      fire_volley(*this, archers_, arrows_, top);
      if (front_ == wall_) count_row(survivors, alive_at(1));
      end_turn(top);
      if (wanted > 0 && wall_ % 4 == 0 && most_kills_possible(survivors) < wanted) return;
    }
    for (int lane = 0; lane < count_; ++lane) kills[lane] = enemies_loaded_ - survivors[lane];
  }

  [[gnu::always_inline]] void count_shots_of_leads(std::span<int> shots) {
    Counter fired;
    std::array<Lanes, Counter::batch> recent{};
    while (wall_ > 0) {
      const int top = aim();
      recent[(wall_ - 1) % recent.size()] = leads_with_target(top);
      fire_volley(*this, archers_, arrows_, top);
      end_turn(top);
      if (wall_ % recent.size() == 0) fired.add_batch(recent.data());
    }
    for (int lane = 0; lane < count_; ++lane) shots[lane] = fired[lane];
  }

 private:
  using Counter = LaneCounter<Lanes, std::bit_width(unsigned{max_cells})>;

  [[gnu::always_inline]] static void set_lane(Lanes& lanes, int lane) {
    reinterpret_cast<std::uint64_t*>(&lanes)[lane / 64] |= std::uint64_t{1} << lane % 64;
  }

  /// Zeroed, and padded to whole batches of the counter.
  Lanes* new_row() {
    const std::size_t bytes = (width_ / Counter::batch + 1) * Counter::batch * sizeof(Lanes);
    if (bytes * (storage_.size() + 1) > arena_.memory_) throw OutOfBudget{};
    if (bytes * (storage_.size() + 1) > largest_battle_bytes) throw TooDearInLanes{};
    return reinterpret_cast<Lanes*>(storage_.emplace_back(bytes / sizeof(LaneBlock)).data());
  }

  [[gnu::always_inline]] void load(int row) {
    Lanes*& cells = rows_[row % rows_.size()];
    if (spare_rows_.empty()) spare_rows_.push_back(new_row());
    cells = spare_rows_.back();
    spare_rows_.pop_back();
    // A lane without archers gets no enemies, or they would hold the front back.
    const std::array<Lanes, 2> presence{filled<Lanes>(0), playing_};
    const std::uint64_t* words = board_.bits(row).data();
    Lanes* into = cells;
    int enemies = 0;
    for (unsigned column = left_, end = left_ + width_; column < end; ++column) {
      const std::uint64_t enemy = words[column / 64] >> column % 64 & 1;
      *into++ = presence[enemy];
      enemies += static_cast<int>(enemy);
    }
    enemies_loaded_ += enemies;
  }

  /// Moves the front up to the enemies, as far as the range goes. Returns the level to shoot from.
  [[gnu::always_inline]] int aim() {
    // Over a short range, looking for empty rows costs more than it saves.
    while (range_ > short_range && front_ > 1 && wall_ - front_ < range_ - 1 &&
           is_empty(alive_at(1))) {
      drop_front_row();
      spend(width_);
    }
    // No cell is farther than the opposite corner.
    return find_reach(*this, archers_, std::min(range_ - (wall_ - front_), front_ + width_ - 1));
  }

  [[gnu::always_inline]] bool is_empty(const Lanes* row) const {
    for (int column = 0; column < width_; ++column) {
      if (any(row[column])) return false;
    }
    return true;
  }

  void drop_front_row() { spare_rows_.push_back(rows_[--front_ % rows_.size()]); }

  void end_turn(int top) {
    if (front_ == wall_) drop_front_row();
    --wall_;
    spend(static_cast<std::size_t>(width_) * top);
  }

  void spend(std::size_t cells) {
    work_ += cells;
    if (work_ > most_work_) throw TooDearInLanes{};
    if (work_ < next_check_) return;
    next_check_ = work_ + work_between_checks;
    if (arena_.budget_.spent()) throw OutOfBudget{};
  }

  [[gnu::always_inline]] void count_row(Counter& counter, const Lanes* row) const {
    for (int column = 0; column < width_; column += Counter::batch) counter.add_batch(row + column);
  }

  /// The best lane's kills so far, and one for each of its archers on each turn left.
  [[gnu::always_inline]] int most_kills_possible(const Counter& passed_wall) {
    Counter alive = passed_wall;
    for (int row = loaded_from_; row < front_; ++row) count_row(alive, alive_at(front_ - row));
    spend(static_cast<std::size_t>(width_) * (front_ - loaded_from_) / 4);  // Quicker than a level.
    return enemies_loaded_ - alive[alive.lowest_lane(playing_)] + largest_squad_ * wall_;
  }

  [[gnu::always_inline]] Lanes leads_with_target(int top) {
    const Lanes* alive = alive_at(top);
    const Lanes* nearer = top == 1 ? empty_ : top == 2 ? alive_at(1) : reach_within(top - 1);
    Lanes found{};
    for (int column = 0; column < width_; ++column) {
      found |= leads_[column] & (alive[column] | nearer[std::max(column - 1, 0)] | nearer[column] |
                                 nearer[column + 1]);
    }
    return found;
  }

  Lanes playing_{};
  const Arena& arena_;
  const Board& board_;
  int range_;
  int count_;
  int wall_;
  int front_;  // The rows from here to the wall are empty in every lane.
  int loaded_from_;
  int left_ = 0;
  int width_ = 0;
  int largest_squad_ = 0;
  int enemies_loaded_ = 0;
  std::size_t most_work_;
  std::size_t work_ = 0;
  std::size_t next_check_ = 0;
  std::vector<std::vector<LaneBlock>> storage_;
  std::vector<Lanes*> rows_;
  std::vector<Lanes*> spare_rows_;
  std::vector<Lanes*> levels_;
  Lanes* empty_ = nullptr;
  Lanes* archers_ = nullptr;
  Lanes* leads_ = nullptr;
  Lanes* arrows_ = nullptr;
};

struct Arena::Kernel {
  const Arena& arena;
  const Squads& squads;
  bool counts_shots;
  int wanted;
  std::size_t work_per_squad;  // Beyond this, the lanes are given up.

  template <class Lanes>
  [[nodiscard, gnu::always_inline]] std::vector<int> run() const {
    if constexpr (lane_count<Lanes> > 128) {
      if (squads.size() <= 128) return run<Lanes128>();
    }
    if (arena.budget_.spent()) throw OutOfBudget{};
    std::vector<int> counts(squads.size());
    for (int first = 0; first < squads.size(); first += lane_count<Lanes>) {
      const int count = std::min(lane_count<Lanes>, squads.size() - first);
      Battle<Lanes> battle(arena, squads, first, work_per_squad * count);
      if (counts_shots) {
        battle.count_shots_of_leads(std::span(counts).subspan(first));
      } else {
        battle.count_kills(wanted, std::span(counts).subspan(first));
      }
    }
    return counts;
  }
};

std::vector<int> Arena::play(const Squads& squads, bool counts_shots, int wanted) const {
  const std::size_t work_per_squad = work_allowed_in_lanes(game_, squads, budget_);
  try {
    return run_on(path_, Kernel{*this, squads, counts_shots, wanted, work_per_squad});
  } catch (const TooDearInLanes&) {
    std::vector<int> counts;
    for (int squad = 0; squad < squads.size(); ++squad) {
      const Skirmish alone = fought_alone(game_, squads[squad], budget_);
      counts.push_back(counts_shots ? alone.shots_from(squads[squad].front()) : alone.kills());
    }
    return counts;
  }
}

std::vector<int> Arena::kills(const Squads& squads, int wanted) const {
  return play(squads, false, wanted);
}

std::vector<int> Arena::shots_of_leads(const Squads& squads) const {
  return play(squads, true, 0);
}

}  // namespace bestplay::castle
