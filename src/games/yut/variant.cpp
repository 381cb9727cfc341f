#include "games/yut/variant.hpp"

#include <algorithm>

namespace bestplay::yut {

Variant::Variant() {
  const Board board;
  for (SquareId id = 0; id < contest_board_size; ++id) {
    score[id] = board[id].score;
    red[id] = board.next(id);
    if (board.first_step(id) != board.next(id)) blue[id] = board.first_step(id);
    lock[id] = id <= goal ? no_lock : id;
  }
}

std::vector<SquareId> Variant::route(SquareId from, int roll) const {
  if (jump_slip && jump_slip->from == from && jump_slip->roll == roll) return {jump_slip->to};
  std::vector<SquareId> steps;
  steps.reserve(roll);
  for (SquareId at = from; std::ssize(steps) < roll && at != goal; steps.push_back(at)) {
    at = steps.empty() || blue_when_passing ? blue[at].value_or(red[at]) : red[at];
  }
  return steps;
}

VariantGame::VariantGame(const Variant& variant) : rules_(variant) {
  for (int roll = 1; roll <= contest_faces; ++roll) {
    for (SquareId from = 0; from < contest_board_size; ++from) {
      if (from != goal) jumps_[roll][from] = jump_for(from, roll);
    }
  }
}

VariantGame::Jump VariantGame::jump_for(SquareId from, int roll) const {
  const std::vector<SquareId> steps = rules_.route(from, roll);
  Jump jump{.to = steps.back()};
  for (const SquareId square : steps) {
    if (rules_.blue[from] == square) jump.blue_from = from;
    jump.gain = rules_.score[square] + (rules_.passed_squares_score ? jump.gain : 0);
    from = square;
  }
  const bool exact = std::ssize(steps) == roll;
  jump.refused = jump.to == goal && (exact ? rules_.exact_goal_refused : rules_.overshoot_refused);
  return jump;
}

bool VariantGame::is_overlooked(const VariantState& state, int piece) const {
  return piece == rules_.overlooked_piece || piece == state.overlooked_entrant;
}

/// Waiting pieces are interchangeable, so the search tries only the first of them. An overlooked
/// piece is like no other, and is nobody's twin.
bool VariantGame::waits_behind_its_twin(const VariantState& state, int piece) const {
  return piece > 0 && state.squares[piece] == start && state.squares[piece - 1] == start &&
         !is_overlooked(state, piece) && !is_overlooked(state, piece - 1);
}

bool VariantGame::is_blocked(const VariantState& state, int piece, SquareId to,
                             SquareId came_by) const {
  const int lock = rules_.lock[to];
  if (lock == Variant::no_lock) return false;
  if (rules_.squares_stay_occupied) return (state.ever_occupied >> lock & 1) != 0;
  constexpr SquareId forty = contest_square("o40");
  for (int other = 0; other < rules_.pieces; ++other) {
    if (rules_.lock[state.squares[other]] != lock || is_overlooked(state, other)) continue;
    if (other == piece && !rules_.blocks_itself) continue;
    const SquareId theirs = state.came_by[other];
    if (rules_.split_by_route[to] && theirs != came_by) continue;
    if (rules_.split_outer_forty && to == forty && (theirs == start) != (came_by == start))
      continue;
    return true;
  }
  return false;
}

std::optional<VariantState> VariantGame::step(VariantState state, int piece, int roll) const {
  const auto wasted_if = [&](bool allowed) {
    return allowed ? std::optional(state) : std::nullopt;
  };
  if (piece == pass) return wasted_if(rules_.any_turn_passes);
  if (piece >= rules_.pieces) return std::nullopt;
  if (state.squares[piece] == goal) return wasted_if(rules_.finished_piece_passes);
  const Jump& jump = jumps_[roll][state.squares[piece]];
  const SquareId came_by = jump.blue_from == start ? state.came_by[piece] : jump.blue_from;
  if (jump.refused) return std::nullopt;
  if (is_blocked(state, piece, jump.to, came_by)) return wasted_if(rules_.blocked_move_passes);
  if (rules_.overlooked_entrant && state.squares[piece] == start &&
      Variant::most_pieces - std::ranges::count(state.squares, start) ==
          rules_.overlooked_entrant) {
    state.overlooked_entrant = static_cast<std::uint8_t>(piece);
  }
  state.squares[piece] = static_cast<std::uint8_t>(jump.to);
  state.came_by[piece] = static_cast<std::uint8_t>(came_by);
  if (const int lock = rules_.lock[jump.to]; lock != Variant::no_lock) {
    state.ever_occupied |= std::uint64_t{1} << lock;
  }
  state.score += jump.gain;
  return state;
}

/// Best bound first, under contest.cpp's bound with one flat price. No variation breaks its
/// argument: a roll still moves at most one piece, by the jumps that the profits are built from.
struct VariantGame::Search {
  static constexpr int price = 25;

  const VariantGame& game;
  std::span<const int> rolls;
  std::array<Variant::PerSquare<int>, contest_rolls + 1> profit{};
  std::array<int, contest_rolls> plan{};
  VariantPlay best{.score = -1, .plan = {}};

  void fill_profits() {
    for (int turn = static_cast<int>(rolls.size()) - 1; turn > 0; --turn) {
      for (SquareId square = 0; square < contest_board_size; ++square) {
        const Jump& jump = game.jumps_[rolls[turn]][square];
        profit[turn][square] =
            std::max(profit[turn + 1][square], profit[turn + 1][jump.to] + jump.gain - price);
      }
    }
  }

  void explore(int turn, const VariantState& state) {
    if (turn == std::ssize(rolls)) {
      best.score = state.score;
      best.plan.assign(plan.begin(), plan.begin() + turn);
      return;
    }
    const auto& later = profit[turn + 1];
    int if_none_moved = state.score + price * (static_cast<int>(rolls.size()) - turn - 1);
    for (int piece = 0; piece < game.rules_.pieces; ++piece) {
      if_none_moved += later[state.squares[piece]];
    }
    // By piece, with the pass last. A blocked move may turn out to be a pass, so it gets the more.
    std::array<int, Variant::most_pieces + 1> bounds{};
    for (int piece = 0; piece < game.rules_.pieces; ++piece) {
      const SquareId from = state.squares[piece];
      const Jump& jump = game.jumps_[rolls[turn]][from];
      const int change = jump.gain + later[jump.to] - later[from];
      bounds[piece] =
          game.waits_behind_its_twin(state, piece)
              ? -1
              : if_none_moved + (game.rules_.blocked_move_passes ? std::max(change, 0) : change);
    }
    const auto choices = std::span(bounds).first(game.rules_.pieces + 1);
    choices.back() = game.rules_.any_turn_passes ? if_none_moved : -1;
    for (auto top = std::ranges::max_element(choices); *top > best.score;
         *top = -1, top = std::ranges::max_element(choices)) {
      plan[turn] = &*top == &choices.back() ? pass : static_cast<int>(top - choices.begin());
      const std::optional<VariantState> next = game.step(state, plan[turn], rolls[turn]);
      if (next && (turn + 1 < std::ssize(rolls) || next->score > best.score)) {
        explore(turn + 1, *next);
      }
    }
  }
};

VariantPlay VariantGame::best(std::span<const int> rolls) const {
  Search search{*this, rolls.first(std::min<std::size_t>(rolls.size(), rules_.turns))};
  search.fill_profits();
  search.explore(0, {});
  search.best.score = std::max(search.best.score, 0);
  return search.best;
}

}  // namespace bestplay::yut
