#pragma once

#include <deque>

#include "input.hpp"
#include "kit/output.hpp"
#include "kit/rules/trace.hpp"

namespace bestplay::snake {

struct Rules {
  /// Rows and columns run from 1 to N.
  Cell (*apple_at)(Cell given) = [](Cell given) { return given; };
  bool (*is_on_board)(Cell, int side) = [](Cell at, int side) { return is_within(at, 1, side); };

  /// Every cell of the snake is in the head's way: the first, and the tail, which moves later.
  bool start_is_taken = true;
  bool tail_is_in_the_way = true;
  /// The tail frees the cell that it leaves. The head is there only under mistaken rules.
  bool (*frees)(Cell tail, Cell head) = [](Cell tail, Cell head) { return tail != head; };
  bool apple_vanishes = true;

  /// A turn comes after the move of second X, counted from the start.
  int (*due_after)(int x, int latest_turn) = [](int x, int) { return x; };
  Heading (*turned)(Heading, int letter) = [](Heading heading, int letter) {
    return letter == 'D' ? clockwise(heading) : counterclockwise(heading);
  };
  bool goes_on_after_last_turn = true;

  /// The second of the crash counts.
  bool crash_takes_a_second = true;
};

enum class Event : std::uint8_t { starts, crawls, eats, hits_wall, hits_itself };

/// The board has a margin, for rules that misplace a wall or an apple.
class Board {
 public:
  Board(const Game& game, const Rules& rules)
      : rules_(rules), side_(game.side), apples_(side_ + 2, side_ + 2), taken_(apples_) {
    for (const Cell apple : game.apples) apples_[rules.apple_at(apple)] = 1;
    taken_[start] = rules.start_is_taken ? 1 : 0;
  }

  [[nodiscard]] Cell head() const { return body_.back(); }
  [[nodiscard]] int length() const { return static_cast<int>(body_.size()); }

  Event move(Heading heading) {
    const Cell next = head() + heading;
    if (!rules_.is_on_board(next, side_)) return Event::hits_wall;
    if (taken_[next] != 0 && (next != body_.front() || rules_.tail_is_in_the_way))
      return Event::hits_itself;
    body_.push_back(next);
    taken_[next] = 1;
    if (apples_[next] != 0) {
      if (rules_.apple_vanishes) apples_[next] = 0;
      return Event::eats;
    }
    if (rules_.frees(body_.front(), next)) taken_[body_.front()] = 0;
    body_.pop_front();
    return Event::crawls;
  }

 private:
  const Rules& rules_;
  int side_;
  Grid<char> apples_;
  Grid<char> taken_;
  std::deque<Cell> body_{start};  ///< The tail first.
};

/// One second. The snake lies on the last `length` cells that its head has come to.
struct Step {
  Event event;
  Cell head;
  Heading heading;  ///< After any turn.
  int length;
  int seconds;

  [[nodiscard]] bool is_crash() const {
    return event == Event::hits_wall || event == Event::hits_itself;
  }
};

inline Output simulate(const Game& game, const Rules& rules, Trace<Step>& trace) {
  Board board(game, rules);
  Step now{Event::starts, start, Heading::east, 1, 0};
  auto turn = game.turns.begin();
  int due = rules.due_after(turn->second, 0);
  while (true) {
    if (turn != game.turns.end() && now.seconds == due && !now.is_crash()) {
      now.heading = rules.turned(now.heading, turn->letter);
      if (++turn != game.turns.end()) due = rules.due_after(turn->second, due);
    }
    trace.step([&] { return now; });
    if (now.is_crash() || (turn == game.turns.end() && !rules.goes_on_after_last_turn)) break;
    now.event = board.move(now.heading);
    now.head = board.head();
    now.length = board.length();
    if (!now.is_crash() || rules.crash_takes_a_second) ++now.seconds;
  }
  return now.seconds;
}

using Play = PlayOf<Game, Rules, Step>;

}  // namespace bestplay::snake
