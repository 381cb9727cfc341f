#pragma once

#include <span>

#include <bestplay/castle.hpp>
#include <bestplay/yut.hpp>

// What a good contest solution does: the yardsticks of the benchmarks.
namespace bestplay::baseline {

/// Depth first with an occupancy mask, trying only one of the waiting pieces.
int symmetric_search(const yut::Game& game);

/// Every reachable state of every turn, in a hash map.
int layered_hash_map(const yut::Game& game);

/// Each placement in turn; each archer walks its diamond and stops at the first enemy.
int ring_walk(const castle::Game& game);

/// The ring walk over these placements alone.
int ring_walk(const castle::Game& game, std::span<const std::vector<int>> placements);

}  // namespace bestplay::baseline
