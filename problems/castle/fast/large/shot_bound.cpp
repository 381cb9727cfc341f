#include "castle/fast/large/shot_bound.hpp"

#include <algorithm>
#include <array>

#include "os/threads.hpp"

namespace bestplay::castle {

std::vector<int> solo_scores(const Game& game, const Arena& arena) {
  constexpr int together = 128;  // Each lane widens the window, so the narrowest vector is best.
  std::vector<int> solo(game.board.columns());
  parallel_for((solo.size() + together - 1) / together, [&](std::size_t batch) {
    const int first = static_cast<int>(batch) * together;
    Squads squads;
    for (int column = first; column < std::min(first + together, game.board.columns()); ++column) {
      squads.add(std::array{column});
    }
    std::ranges::copy(arena.kills(squads), solo.begin() + first);
  });
  return solo;
}

PairShots::PairShots(const Game& game, const Arena& arena, const std::vector<int>& solo)
    : link_(widest_link(game)) {
  const std::size_t size = solo.size() * (2 * link_ + 1);
  shots_ = std::make_unique_for_overwrite<int[]>(size);
  constexpr std::size_t together = LaneBlock::lanes;
  parallel_for((size + together - 1) / together, [&](std::size_t batch) {
    const std::size_t first = batch * together;
    Squads squads;
    std::vector<std::size_t> entries;
    for (std::size_t entry = first; entry < std::min(first + together, size); ++entry) {
      const int column = static_cast<int>(entry / (2 * link_ + 1));
      const int companion = column + static_cast<int>(entry % (2 * link_ + 1)) - link_;
      shots_[entry] = solo[column];
      if (companion == column || companion < 0 || companion >= game.board.columns()) continue;
      squads.add(std::array{column, companion});
      entries.push_back(entry);
    }
    const std::vector<int> fired = arena.shots_of_leads(squads);
    for (std::size_t squad = 0; squad < fired.size(); ++squad)
      shots_[entries[squad]] = fired[squad];
  });
}

double Outlook::bytes_for(const Game& game) {
  return 2.0 * sizeof(int) * game.board.columns() * (widest_link(game) + 2) * (game.archers + 1);
}

Outlook::Outlook(const Game& game, const PairShots& shots, Towards side, const SearchBudget& budget)
    : columns_(game.board.columns()),
      archers_(game.archers),
      link_(widest_link(game)),
      sign_(side == Towards::right ? 1 : -1),
      free_(static_cast<std::size_t>(columns_ + 1) * (archers_ + 1)),
      chained_(std::make_unique_for_overwrite<int[]>(index(columns_, 0, 0))) {
  for (int position = columns_ - 1; position >= 0; --position) {
    for (int gap = 0; gap <= std::min(link_, position); ++gap) {
      if (gap % 64 == 0 && budget.spent()) throw OutOfBudget{};
      fill(shots, position, gap);
    }
    for (int archers = 1; archers <= archers_; ++archers) {
      free_[position * (archers_ + 1) + archers] =
          std::max(from(ahead(position + 1), archers), chained_[index(position, 0, archers - 1)]);
    }
  }
}

void Outlook::fill(const PairShots& shots, int position, int gap) {
  const int column = ahead(position);
  const int at_most = shots.at(column, -sign_ * gap);
  int* best = &chained_[index(position, gap, 0)];
  for (int more = 0; more < archers_; ++more)
    best[more] = at_most + from(ahead(position + link_ + 1), more);
  for (int next = 1; next <= link_ && position + next < columns_; ++next) {
    const int own = std::min(at_most, shots.at(column, sign_ * next));
    const int* rest = &chained_[index(position + next, next, 0)];
    for (int more = 1; more < archers_; ++more)
      best[more] = std::max(best[more], own + rest[more - 1]);
  }
}

}  // namespace bestplay::castle
