#include <algorithm>
#include <array>

#include "base/printable.hpp"
#include "base/unicode.hpp"
#include "yut/layout.hpp"
#include "yut/pictures.hpp"

namespace bestplay::yut {
namespace {

constexpr double token_side = 24;
constexpr int tokens_in_a_row = 8;
constexpr Point shoulder{21, -21};  // A piece sits here, so that the square's score stays in view.
/// Under mistaken rules pieces can share a square, and each then takes the next corner.
constexpr std::array<Point, 4> seats{shoulder, Point{21, 23}, Point{-21, 23}, Point{-21, -21}};

Drawing token(Point at, int piece, const std::string& words) {
  Drawing drawing;
  const Point size{std::max(token_side, 9.0 * static_cast<double>(words.size())), token_side};
  drawing.box(at - size * 0.5, size, fmt::format("token team{}", piece % team_colours));
  drawing.label(at, verbatim(words), words.size() > 2 ? "inverse small" : "inverse");
  return drawing;
}

class BoardPicture {
 public:
  BoardPicture(const Board& board, int pieces) : board_(board), at_(lay_out(board)) {
    constexpr double margin = 2.2 * square_radius;
    const auto [left, right] = std::ranges::minmax(at_, {}, &Point::x);
    const auto [top, bottom] = std::ranges::minmax(at_, {}, &Point::y);
    // Waiting and finished pieces stand in the top corners, which the contest's ring leaves free.
    const double trays = board.is_contest() ? 0 : pieces > tokens_in_a_row ? 76 : 50;
    const double tray_width = (token_side + 3) * std::clamp(pieces, 4, tokens_in_a_row);
    size_ = {std::max(right.x - left.x + 2 * margin, 2 * tray_width + 40),
             bottom.y - top.y + 2 * margin + trays};
    const Point shift{(size_.x - left.x - right.x) / 2, margin + trays - top.y};
    for (Point& point : at_) point = point + shift;
  }

  [[nodiscard]] Figure backdrop() const {
    Figure figure{size_, {}};
    figure.drawing.label({4, 10}, {"Waiting", "대기"}, "small muted start");
    figure.drawing.label({size_.x - 4, 10}, {"Home", "도착한 말"}, "small muted end");
    figure.drawing.place(board());
    return figure;
  }

  [[nodiscard]] Drawing frame(const Turn& turn) const {
    Drawing drawing;
    const bool moves = turn.is_legal() && !turn.route.empty();
    for (const SquareId id : turn.route) {
      drawing.circle(at_[id], square_radius - 3, "glow");
      name_square(drawing, id);
    }
    add_wrong_arrows(drawing, turn);
    for (const Blocked& blocked : turn.blocked) {
      drawing.circle(at_[blocked.at], square_radius + 5, "ring dashed red");
    }
    if (!turn.is_legal() && !turn.route.empty())
      drawing.cross(at_[turn.route.back()], 15, "refused");
    std::vector<int> seated(board_.size());
    for (int piece = 0; piece < std::ssize(turn.pieces); ++piece) {
      const SquareId square = turn.pieces[piece];
      if (!moves || piece != turn.piece) drawing.place(piece_on(piece, square, seated[square]++));
    }
    if (moves) add_move(drawing, turn, seated[turn.route.back()]);
    return drawing;
  }

  /// The board with the number of each turn where its move ended, and the moves beside it.
  [[nodiscard]] Figure still(std::span<const Turn> turns) const {
    Figure figure{size_, board()};
    std::vector<int> landings(board_.size());
    constexpr int most_landings = 3;
    constexpr double row_height = 30;
    const int rows = std::max(static_cast<int>(size_.y / row_height) - 1, 10);
    const double column_width = list_width(turns);
    for (int index = 0; index < std::ssize(turns); ++index) {
      const Turn& turn = turns[index];
      const std::string number = std::to_string(index + 1);
      const int piece = std::max(turn.piece, 0);
      if (turn.is_legal() && !turn.route.empty() && landings[turn.route.back()] < most_landings) {
        const std::array<Point, most_landings> corners{shoulder, Point{-22, -22}, Point{22, 24}};
        const SquareId to = turn.route.back();
        figure.drawing.place(token(at_[to] + corners[landings[to]++], piece, number));
      }
      const int column = index / rows;
      const Point row{size_.x + 24 + column * column_width, 40 + index % rows * row_height};
      figure.drawing.place(token(row, piece, number));
      figure.drawing.label(row + Point{22, 0}, list_entry(turn),
                           turn.is_legal() ? "start" : "start alarm");
      figure.size = {size_.x + (column + 1) * column_width, std::max(figure.size.y, row.y + 20)};
    }
    figure.drawing.label(
        {size_.x + 12, 10},
        {"Tags give the turn on which a move ended there", "칸에 붙은 번호는 그곳에 멈춘 턴입니다"},
        "small muted start");
    return figure;
  }

 private:
  [[nodiscard]] Text list_entry(const Turn& turn) const {
    if (!turn.is_legal() || turn.route.empty()) return what_happens(board_, turn);
    return text("roll {}, piece {}: {} → {}, +{} = {}", "눈 {}, {}번 말: {} → {}, +{} = {}",
                turn.roll, turn.piece + 1, shown_name(board_, turn.from),
                shown_name(board_, turn.route.back()), turn.gain, turn.total);
  }

  [[nodiscard]] double list_width(std::span<const Turn> turns) const {
    int widest = 32;
    for (const Turn& turn : turns) {
      const Text entry = list_entry(turn);
      widest = std::max({widest, display_width(entry.english), display_width(entry.korean)});
    }
    return 50 + 8.2 * widest;
  }

  [[nodiscard]] Drawing board() const {
    Drawing drawing;
    for (SquareId id = 0; id < board_.size(); ++id) {
      const bool blue = board_.first_step(id) != board_.next(id);
      if (id != goal) add_arrow(drawing, id, board_.next(id), "red");
      if (blue) add_arrow(drawing, id, board_.first_step(id), "blue shortcut");
      drawing.circle(at_[id], square_radius,
                     blue         ? "node blue"
                     : id <= goal ? "node terminus"
                                  : "node");
      name_square(drawing, id);
    }
    return drawing;
  }

  void name_square(Drawing& drawing, SquareId id) const {
    if (id <= goal) {
      drawing.label(at_[id], id == start ? Text{"start", "시작"} : Text{"goal", "도착"},
                    "small bold");
      return;
    }
    const int score = board_[id].score;
    drawing.label(at_[id] + Point{0, -4}, verbatim(std::to_string(score)),
                  score > 999 ? "tiny bold" : "bold");
    drawing.label(at_[id] + Point{0, 10}, verbatim(printable(board_[id].name, 5)), "tiny muted");
  }

  /// Bends round a square that the straight line would cross.
  void add_arrow(Drawing& drawing, SquareId from, SquareId to, std::string_view style) const {
    const Point along = at_[to] - at_[from];
    double bend = 0;
    for (const Point& other : at_) {
      const Point aside = other - at_[from];
      const double share =
          (aside.x * along.x + aside.y * along.y) / (along.length() * along.length());
      const double offset = (along.x * aside.y - along.y * aside.x) / along.length();
      if (share > 0.05 && share < 0.95 && std::abs(offset) < square_radius + 4) {
        bend = (offset > 0 ? -1 : 1) * 1.9 * square_radius;
      }
    }
    drawing.arrow(at_[from], at_[to], square_radius + 2, style, bend);
  }

  /// The steps that mistaken rules take, and the true ones would not.
  void add_wrong_arrows(Drawing& drawing, const Turn& turn) const {
    SquareId from = turn.from;
    SquareId right = board_.first_step(from);
    for (const SquareId to : turn.route) {
      if (to != right && to != from) add_arrow(drawing, from, to, "ink astray");
      from = to;
      right = board_.next(from);
    }
  }

  [[nodiscard]] Point place_of(int piece, SquareId square, int seat) const {
    if (square > goal) return at_[square] + seats[seat % seats.size()];
    const int row = piece / tokens_in_a_row;
    const Point slot = Point{0.6 + piece % tokens_in_a_row, 1.3 + row} * (token_side + 3);
    return square == start ? slot : Point{size_.x - slot.x, slot.y};
  }

  [[nodiscard]] Drawing piece_on(int piece, SquareId square, int seat) const {
    return token(place_of(piece, square, seat), piece, std::to_string(piece + 1));
  }

  void add_move(Drawing& drawing, const Turn& turn, int seat) const {
    const SquareId to = turn.route.back();
    const Point end = place_of(turn.piece, to, seat);
    std::vector offsets{place_of(turn.piece, turn.from, 0) - end};
    if (turn.from == start) offsets.push_back(at_[start] + shoulder - end);
    for (const SquareId id : turn.route) offsets.push_back(at_[id] + shoulder - end);
    if (to != goal) offsets.pop_back();
    drawing.circle(at_[turn.from], square_radius + 4,
                   fmt::format("ring dashed team{}", turn.piece % team_colours));
    Drawing arrival;
    arrival.circle(at_[to], square_radius + 1,
                   fmt::format("ring team{}", turn.piece % team_colours));
    arrival.label(at_[to] + Point{-24, -30}, verbatim(fmt::format("+{}", turn.gain)),
                  "large bold halo");
    drawing.afterwards(arrival);
    drawing.moving(piece_on(turn.piece, to, seat), offsets);
  }

  const Board& board_;
  std::vector<Point> at_;
  Point size_;
};

}  // namespace

void draw_track(const Board& board, const std::vector<Turn>& turns, Track& track) {
  const BoardPicture picture(board, static_cast<int>(turns.front().pieces.size()));
  track.backdrop = picture.backdrop();
  track.still = picture.still(std::span(turns).subspan(1));
  for (Frame& frame : track.frames) frame.drawing = picture.frame(turns[frame.turn]);
}

}  // namespace bestplay::yut
