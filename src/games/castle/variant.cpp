#include "games/castle/variant.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "games/castle/placements.hpp"

namespace bestplay::castle {
namespace {

Size size_of(const Game& game) {
  return {game.board.rows(), game.board.columns(), game.range};
}

}  // namespace

VariantGame::VariantGame(Variant variant) : rules_(std::move(variant)) {
  std::vector<std::pair<Variant::Rank, Offset>> ranked;
  for (int up = 1; up <= contest_max_side; ++up) {
    for (int right = 1 - contest_max_side; right < contest_max_side; ++right) {
      const Offset at{up, right};
      if (rules_.sees(at)) ranked.emplace_back(rules_.rank(at, rules_.distance(at)), at);
    }
  }
  std::ranges::sort(ranked, {}, [](const auto& one) {
    return std::tuple(one.first, one.second.up, one.second.right);
  });
  for (int range = 0; range < std::ssize(sight_by_range_); ++range) {
    for (const auto& [rank, at] : ranked) {
      if (rules_.in_range(at, range)) sight_by_range_[range].push_back(at);
    }
  }
}

std::vector<Offset> VariantGame::sight(const Game& game) const {
  std::vector<Offset> looks = sight_by_range_.at(rules_.range(size_of(game)));
  const int highest = game.board.rows() - (rules_.blind_n_rows_up ? 1 : 0);
  std::erase_if(looks, [&](Offset at) {
    return at.up > highest || std::abs(at.right) >= game.board.columns();
  });
  return looks;
}

VariantGame::Rows VariantGame::rows_of(const Game& game) const {
  const Size size = size_of(game);
  Rows rows{};
  for (int row = 0; row < size.rows; ++row) {
    for (int column = 0; column < size.columns; ++column) {
      if (!game.board.enemy(row, column) || !rules_.reads({row, column}, size)) continue;
      rows[rules_.upside_down ? size.rows - 1 - row : row] |= 1U << column;
    }
  }
  return rows;
}

int VariantGame::fire(Rows& rows, int wall, std::span<const int> archers,
                      std::span<const Offset> looks, std::span<std::optional<Cell>> targets) const {
  const auto alive = [&](Cell cell) {
    return cell.row >= 0 && cell.column >= 0 && (rows[cell.row] >> cell.column & 1) != 0;
  };
  int gain = 0;
  const auto land = [&](const std::optional<Cell>& cell) {
    if (!cell) return;
    gain += alive(*cell) || rules_.counts_every_shot ? 1 : 0;
    rows[cell->row] &= ~(1U << cell->column);
  };
  const int count = static_cast<int>(archers.size());
  for (int order = 0; order < count; ++order) {
    const int archer = rules_.firing == Firing::right_to_left ? count - 1 - order : order;
    const auto cell_at = [&](Offset at) { return Cell{wall - at.up, archers[archer] + at.right}; };
    const auto seen = std::ranges::find_if(looks, alive, cell_at);
    targets[archer] = seen == looks.end() ? std::nullopt : std::optional(cell_at(*seen));
    if (rules_.firing != Firing::together) land(targets[archer]);
  }
  if (rules_.firing == Firing::together) std::ranges::for_each(targets, land);
  return gain;
}

int VariantGame::play(Rows& rows, Size size, std::span<const int> archers,
                      std::span<const Offset> looks, std::vector<VariantTurn>* record) const {
  std::array<std::optional<Cell>, contest_archers + 1> room;
  const auto targets = std::span(room).first(archers.size());
  const int last_wall = std::max(1, size.rows - rules_.turns(size) + 1);
  int score = 0;
  for (int wall = size.rows; wall >= last_wall; --wall) {
    const bool first_turn = wall == size.rows;
    const bool too_late = rules_.enemies_move_first && first_turn;
    const unsigned hidden = first_turn ? rows[0] & rules_.blind_in_top_row(size) : 0;
    rows[0] ^= hidden;
    const int gain = too_late ? 0 : fire(rows, wall, archers, looks, targets);
    rows[0] ^= hidden;
    score += gain;
    if (record != nullptr) record->push_back({wall, {targets.begin(), targets.end()}, score});
    if (rules_.stops_without_kill && gain == 0) break;
  }
  return score;
}

VariantPlay VariantGame::search(const Game& game, Rows& rows, std::span<const int> until) const {
  const Size size = size_of(game);
  const std::vector<Offset> looks = sight(game);
  VariantPlay best;
  std::vector<int> archers = leftmost_placement(rules_.archers);
  for (bool more = rules_.archers <= size.columns; more && !std::ranges::equal(archers, until);
       more = next_placement(archers, size.columns)) {
    if (!rules_.tries(archers, size)) continue;
    Rows copy = rows;
    const int score = play(rules_.board_restored ? copy : rows, size, archers, looks, nullptr);
    if (best.archers.empty() || score > best.score) best = {score, archers};
  }
  return best;
}

VariantPlay VariantGame::best(const Game& game) const {
  Rows rows = rows_of(game);
  return search(game, rows, {});
}

Board VariantGame::board_of(const Game& game, std::span<const int> archers) const {
  Rows rows = rows_of(game);
  search(game, rows, archers);
  Board board(game.board.rows(), game.board.columns());
  for (int row = 0; row < board.rows(); ++row) board.bits(row)[0] = rows[row];
  return board;
}

std::vector<VariantTurn> VariantGame::turns(const Game& game, std::span<const int> archers) const {
  Rows rows = rows_of(game);
  search(game, rows, archers);
  std::vector<VariantTurn> record;
  play(rows, size_of(game), archers, sight(game), &record);
  return record;
}

}  // namespace bestplay::castle
