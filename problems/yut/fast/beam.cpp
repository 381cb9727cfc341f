#include "yut/fast/beam.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <bit>
#include <numeric>

#include "os/threads.hpp"

namespace bestplay::yut {
namespace {

using Units = PricedBound::Units;

constexpr int origin_bits = 7;
constexpr std::size_t most_nodes = std::size_t{1} << (32 - origin_bits);
constexpr std::size_t nodes_in_a_shard = 4096;  // With its hash table, a shard stays in the cache.
constexpr std::size_t most_shards = 256;
constexpr int bins = 512;

/// Pieces are alike, so a state is which squares are taken and how many pieces wait. Of two ways to
/// one state the higher score is kept: the rest of the game does not depend on the way.
struct Node {
  std::uint64_t occupied;
  std::int32_t waiting : 6;
  std::int32_t score : 26;
  std::uint32_t way;  ///< The parent's index in its layer, then the square that a piece left.

  [[nodiscard]] std::uint64_t hash() const {
    const std::uint64_t mixed =
        (occupied + waiting * 0x632B'E59B'D9B4'E019U) * 0x9E37'79B9'7F4A'7C15;
    return (mixed ^ mixed >> 32) * 0xD6E8'FEB8'6659'FD93;
  }
};
using Shard = std::vector<Node>;

std::uint64_t bit_of(SquareId square) {
  return square <= goal ? 0 : std::uint64_t{1} << (square - 2);
}

/// Keeps the best node of each state, of those that all of `parts` put in one shard.
Shard merge(std::vector<std::vector<Shard>>& parts, std::size_t shard) {
  std::size_t count = 0;
  for (const auto& part : parts) count += part[shard].size();
  constexpr std::uint32_t vacant = UINT32_MAX;
  std::vector<std::uint32_t> slots(std::bit_ceil(2 * count + 1), vacant);
  Shard merged;
  merged.reserve(count);
  for (auto& part : parts) {
    for (const Node& node : Shard(std::move(part[shard]))) {
      std::size_t slot = node.hash() >> 24 & (slots.size() - 1);
      while (slots[slot] != vacant && (merged[slots[slot]].occupied != node.occupied ||
                                       merged[slots[slot]].waiting != node.waiting)) {
        slot = (slot + 1) & (slots.size() - 1);
      }
      if (slots[slot] == vacant) {
        slots[slot] = static_cast<std::uint32_t>(merged.size());
        merged.push_back(node);
      } else if (node.score > merged[slots[slot]].score) {
        merged[slots[slot]] = node;
      }
    }
  }
  return merged;
}

class Beam {
 public:
  Beam(const JumpTable& table, const PricedBound& bound, int to_beat, std::size_t width,
       const SearchBudget& budget)
      : table_(table),
        bound_(bound),
        budget_(budget),
        width_(width),
        needed_((to_beat + 1) * PricedBound::per_point),
        // A child's bound is never above its parent's, so all lie between `needed_` and the first.
        bin_shift_(std::bit_width(
            static_cast<std::uint64_t>(std::max<Units>(bound.at_opening() - needed_, 0) / bins))),
        layer_{{Node{0, table.game.pieces, 0, 0}}} {}

  BeamResult run() {
    while (turn() < bound_.turns() && advance()) {
    }
    // The best node of the last layer: by its bound, which after the last turn is its score.
    Units highest = PricedBound::hopeless * 64;
    std::uint32_t way = 0;
    for (const Shard& shard : layer_) {
      for (const Node& node : shard) {
        if (const Units value = bound_of(node, turn()); value > highest) {
          highest = value;
          way = node.way;
        }
      }
    }
    std::vector<SquareId> origins(turn());
    for (int back = turn() - 1; back >= 0; --back) {
      origins[back] = static_cast<SquareId>(way % (1U << origin_bits));
      way = ways_[back][way >> origin_bits];
    }
    // A better game passes through a node that was dropped, or through one that is still open.
    return {origins, PricedBound::in_points(std::max(highest_dropped_, exhausted_ ? -1 : highest))};
  }

 private:
  /// Children in bins above `bin` are kept, and so many of `bin` itself from each parent shard.
  struct Cut {
    int bin = -1;
    std::vector<std::size_t> quota{};
    std::size_t kept = 0;
  };

  [[nodiscard]] int turn() const { return static_cast<int>(ways_.size()); }
  [[nodiscard]] int bin_of(Units bound) const {
    return static_cast<int>((bound - needed_) >> bin_shift_);
  }

  [[nodiscard]] Units bound_of(const Node& node, int on_turn) const {
    const Units* profit = bound_.profits(on_turn);
    Units total = node.score * PricedBound::per_point + bound_.prices_left(on_turn) +
                  node.waiting * profit[start];
    for (std::uint64_t rest = node.occupied; rest != 0; rest &= rest - 1)
      total += profit[std::countr_zero(rest) + 2];
    return total;
  }

  /// Calls `visit(child, bound)` for each legal move whose bound can still beat the best score.
  template <class Visit>
  void each_child(const Shard& parents, std::size_t index, const Visit& visit) const {
    const SquareId* to = table_.on_turn(turn());
    const Units* profit = bound_.profits(turn() + 1);
    std::array<Units, max_squares + 2> change;
    std::array<std::uint64_t, max_squares + 2> arrival;
    for (SquareId id = 0; id < table_.squares; ++id) {
      change[id] = table_.score[to[id]] * PricedBound::per_point + profit[to[id]] - profit[id];
      arrival[id] = bit_of(to[id]);
    }
    for (const Node& parent : parents) {
      const Units if_none_moved = bound_of(parent, turn() + 1);
      const auto move = [&](SquareId from, std::uint64_t leaves) {
        const Units child_bound = if_none_moved + change[from];
        if (child_bound < needed_ || (parent.occupied & arrival[from]) != 0) return;
        visit(Node{parent.occupied ^ leaves ^ arrival[from],
                   parent.waiting - (from == start ? 1 : 0), parent.score + table_.score[to[from]],
                   static_cast<std::uint32_t>(index << origin_bits | from)},
              child_bound);
      };
      if (parent.waiting > 0) move(start, 0);
      for (std::uint64_t rest = parent.occupied; rest != 0; rest &= rest - 1)
        move(std::countr_zero(rest) + 2, rest & -rest);
      ++index;
    }
  }

  [[nodiscard]] Cut choose_cut(std::size_t parents) const {
    const std::size_t most = parents * table_.game.pieces;
    if (most <= width_) return {.quota = std::vector<std::size_t>(layer_.size()), .kept = most / 2};
    std::vector<std::array<std::uint32_t, bins>> counts(layer_.size());
    parallel_for(layer_.size(), [&](std::size_t shard) {
      each_child(layer_[shard], 0,
                 [&](const Node&, Units bound) { ++counts[shard][bin_of(bound)]; });
    });
    Cut cut{.bin = bins, .quota = std::vector<std::size_t>(layer_.size())};
    while (cut.bin > 0 && cut.kept < width_) {
      --cut.bin;
      for (std::size_t shard = 0; shard < layer_.size(); ++shard) {
        cut.kept += cut.quota[shard] =
            std::min<std::size_t>(counts[shard][cut.bin], width_ - cut.kept);
      }
    }
    return cut;
  }

  /// False, with the layer as it was, when no child is left or the budget is spent.
  bool advance() {
    std::vector<std::size_t> first_index{0};
    for (const Shard& shard : layer_) first_index.push_back(first_index.back() + shard.size());
    Cut cut = choose_cut(first_index.back());
    const std::size_t shards =
        std::min(std::bit_ceil(cut.kept / nodes_in_a_shard + 1), most_shards);
    std::vector<std::vector<Shard>> children(layer_.size());
    std::vector<Units> dropped(layer_.size(), -1);
    parallel_for(layer_.size(), [&](std::size_t shard) {
      std::vector<Shard>& into = children[shard];
      into.resize(shards);
      if (budget_.spent()) return;
      for (Shard& one : into) one.reserve(cut.kept / (shards * layer_.size()));
      std::size_t quota = cut.quota[shard];
      Units highest = -1;
      each_child(layer_[shard], first_index[shard], [&](const Node& child, Units bound) {
        if (bin_of(bound) > cut.bin || (bin_of(bound) == cut.bin && quota > 0)) {
          if (bin_of(bound) == cut.bin) --quota;
          into[child.hash() >> 56 & (shards - 1)].push_back(child);
        } else {
          highest = std::max(highest, bound);
        }
      });
      dropped[shard] = highest;
    });
    if (budget_.spent()) return false;
    highest_dropped_ = std::max(highest_dropped_, std::ranges::max(dropped));
    std::vector<Shard> next(shards);
    parallel_for(shards, [&](std::size_t shard) { next[shard] = merge(children, shard); });
    exhausted_ = std::ranges::all_of(next, &Shard::empty);
    if (exhausted_) return false;
    std::vector<std::uint32_t>& ways = ways_.emplace_back(first_index.back());
    parallel_for(layer_.size(), [&](std::size_t shard) {
      std::ranges::transform(layer_[shard], ways.data() + first_index[shard], &Node::way);
    });
    layer_ = std::move(next);
    return true;
  }

  const JumpTable& table_;
  const PricedBound& bound_;
  const SearchBudget& budget_;
  std::size_t width_;
  Units needed_;
  int bin_shift_;
  std::vector<Shard> layer_;
  std::vector<std::vector<std::uint32_t>> ways_;  // Of the layers before this one.
  Units highest_dropped_ = -1;
  bool exhausted_ = false;
};

}  // namespace

std::size_t widest_beam(std::size_t memory, int turns) {
  // Parents, children in vectors with room to spare, merged children, and what malloc holds back.
  return std::min(memory / (7 * sizeof(Node) + turns * sizeof(Node::way)), most_nodes);
}

BeamResult run_beam(const JumpTable& table, const PricedBound& bound, int to_beat,
                    std::size_t width, const SearchBudget& budget) {
  return Beam(table, bound, to_beat, width, budget).run();
}

}  // namespace bestplay::yut
