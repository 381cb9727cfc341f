#include "games/castle/text.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <climits>
#include <cstring>
#include <utility>

#include "core/unicode.hpp"
#include "games/castle/rules.hpp"

namespace bestplay::castle {
namespace {

int count_numbers(Numbers line) {
  int count = 0;
  for (; !line.empty(); line.take()) ++count;
  return count;
}

/// Reads N M D, from one line or from a line each, and leaves in `line` whatever follows them.
Game read_header(NumberLines& lines, Numbers& line, int archers) {
  std::array<int, 3> header{lines.exact_value_of(line.take())};
  const bool one_a_line = line.empty();
  for (int found = 1; found < 3; ++found) {
    if (one_a_line) line = lines.next().value_or(Numbers());
    if (line.empty() || (one_a_line && count_numbers(line) != 1)) {
      lines.refuse(text("found {} where a board's N M D was wanted",
                        "격자의 N M D 세 수가 와야 하는데 {}개뿐입니다", counted(found, "number")));
    }
    const bool is_range = found == 2;  // Any D is taken: past N + M, they all play alike.
    header[found] = is_range ? value_of(line.take()) : lines.exact_value_of(line.take());
  }
  try {
    Game game{Board(header[0], header[1]), header[2], archers};
    validate(game);
    return game;
  } catch (const Error& error) {
    lines.refuse(text_of(error));
  }
}

/// The usual row, "0 1 0 0 1", eight bytes at a time. False for any other form.
bool read_spaced_row(std::string_view line, int row, Board& board) {
  if (line.ends_with(' ')) line.remove_suffix(1);
  const int columns = board.columns();
  if (std::endian::native != std::endian::little || columns > 64 || columns < 5 ||
      std::ssize(line) != 2 * columns - 1) {
    return false;
  }
  constexpr std::uint64_t four_zeros = 0x2030'2030'2030'2030;
  constexpr std::uint64_t low_bits = 0x0001'0001'0001'0001;
  constexpr std::uint64_t gather_to_top = 0x1000'2000'4000'8000;
  std::uint64_t enemies = line.back() == '1' ? std::uint64_t{1} << (columns - 1) : 0;
  std::uint64_t unexpected = (line.back() | 1) ^ '1';
  for (int next = 0; next < columns - 1; next += 4) {
    const int column = std::min(next, columns - 5);  // The last eight bytes overlap the others.
    std::uint64_t bytes = 0;
    std::memcpy(&bytes, &line[std::size_t{2} * column], sizeof bytes);
    unexpected |= (bytes & ~low_bits) ^ four_zeros;
    enemies |= ((bytes & low_bits) * gather_to_top >> 60) << column;
  }
  if (unexpected != 0) return false;
  board.bits(row)[0] = enemies;
  return true;
}

/// The cells of a line: digits apart, or written together as rows or as the whole board.
std::string cells_of(const NumberLines& lines, Numbers line, int columns) {
  std::string cells;
  for (bool first = true; !line.empty(); first = false) {
    const std::string_view word = line.take();
    const bool alone = first && line.empty();
    const bool whole_row = std::ssize(word) == columns && cells.size() % columns == 0;
    if (word.find_first_not_of("01") != std::string_view::npos ||
        (word.size() > 1 && !alone && !whole_row)) {
      lines.refuse(text("found {} where a cell, 0 or 1, was wanted",
                        "칸의 값은 0 또는 1이어야 하는데 {}입니다", printable(word, 24)));
    }
    cells += word;
  }
  return cells;
}

/// Reads the row, or the whole board if the first line holds it. Returns the rows read.
int read_rows(const NumberLines& lines, Numbers line, int row, Board& board) {
  if (read_spaced_row(line.rest(), row, board)) return 1;
  const int columns = board.columns();
  const std::string cells = cells_of(lines, line, columns);
  const int count = static_cast<int>(cells.size());
  const int all = board.rows() * columns;
  if (row == 0 && count >= 2 * columns && count != all) {
    lines.refuse(
        text("found {} cells on one line, where a row of {} or the whole board of {} was "
             "wanted",
             "한 줄에 칸이 {}개 있습니다. 한 행({}개)이거나 격자 전체({}개)여야 합니다", count,
             columns, all));
  }
  if (count != columns && (row > 0 || count != all)) {
    lines.refuse(text("row {} has {}, but M is {}", "{}행의 칸이 {}개인데 M은 {}입니다", row + 1,
                      counted(count, "cell"), columns));
  }
  for (int cell = 0; cell < count; ++cell) {
    board.set_enemy(row + cell / columns, cell % columns, cells[cell] == '1');
  }
  return count / columns;
}

void require_end(NumberLines& lines) {
  const std::optional<Numbers> extra = lines.next();
  if (!extra) return;
  lines.refuse(
      text("found '{}' after the board's last row, where the input should end; remove a "
           "pasted answer or an extra row, or use --batch for several games",
           "격자의 마지막 행 뒤에 남는 값이 있습니다: '{}'. 함께 붙여 넣은 정답이나 남는 "
           "행이라면 지우고, 게임이 여러 개라면 --batch를 쓰세요",
           printable(extra->rest(), 24)));
}

}  // namespace

std::optional<Game> read_game(NumberLines& lines, Reading reading, int archers) {
  std::optional<Numbers> line = lines.next();
  if (!line) return std::nullopt;
  Game game = read_header(lines, *line, archers);
  if (!line->empty() && count_numbers(*line) < game.board.columns() &&
      std::ssize(line->rest()) < game.board.columns()) {
    lines.refuse(text("found '{}' after N M D, where the line should end",
                      "N M D 뒤에 남는 값이 있습니다: '{}'", printable(line->rest(), 24)));
  }
  for (int row = 0; row < game.board.rows();) {
    const bool on_next_line = row > 0 || line->empty();
    const auto accept = [&](std::string_view raw) { return read_spaced_row(raw, row, game.board); };
    if (on_next_line && lines.take_raw(2 * game.board.columns() - 1, accept)) {
      ++row;
      continue;
    }
    if (on_next_line) line = lines.next();
    if (!line) {
      lines.refuse(text("the input ends after {}, but N is {}", "N은 {1}인데 행이 {0}개뿐입니다",
                        counted(row, "row"), game.board.rows()));
    }
    row += read_rows(lines, *line, row, game.board);
  }
  if (reading == Reading::whole_file) require_end(lines);
  return game;
}

std::string range_words(int range) {
  return fmt::format("D {} {}", range == INT_MAX ? ">=" : "=", range);
}

std::optional<Text> beyond_contest(const Game& game) {
  for (const auto& [name, side] :
       {std::pair('N', game.board.rows()), std::pair('M', game.board.columns())}) {
    if (side >= contest_min_side && side <= contest_max_side) continue;
    return text("{} = {}, where the contest has {} to {}", "{} = {}(원래 문제는 {}~{})", name, side,
                contest_min_side, contest_max_side);
  }
  if (game.range > contest_max_range) {
    return text("{}, where the contest has 1 to {}", "{}(원래 문제는 1~{})",
                range_words(game.range), contest_max_range);
  }
  if (game.archers != contest_archers) {
    return text("{}, where the contest has {}", "궁수가 {}명입니다(원래 문제는 {}명)",
                counted(game.archers, "archer"), contest_archers);
  }
  return std::nullopt;
}

}  // namespace bestplay::castle
