// Boards of any size, read straight into bits. The forms that people bring are the kit's.
#include "castle/fast/reader.hpp"

#include <array>
#include <bit>
#include <cstring>

#include "castle/fast/solvers.hpp"
#include "castle/rules.hpp"

namespace bestplay::castle {
namespace {

Game read_header(TableReader& reader, InputLines& lines, const Table& table, int archers) {
  std::array<int, 3> header{};
  reader.read_line(table, /*sizes_a_board=*/true, [&](int place, std::string_view word) {
    const bool is_range = place == 2;  // Any D is taken: past N + M, they all play alike.
    header[place] = is_range ? value_of(word) : lines.exact_value_of(word);
  });
  try {
    Game game{Board(header[0], header[1]), header[2], archers};
    validate(game);
    return game;
  } catch (const Error& error) {
    lines.refuse(text_of(error));
  }
}

bool read_spaced_row_slowly(std::string_view line, int row, Board& board) {
  for (std::size_t at = 0; at < line.size(); at += 2) {
    if ((line[at] | 1) != '1' || (at > 0 && line[at - 1] != ' ')) return false;
    board.set_enemy(row, static_cast<int>(at / 2), line[at] == '1');
  }
  return true;
}

/// The usual row, "0 1 0 0 1", eight bytes at a time. False for any other form.
bool read_spaced_row(std::string_view line, int row, Board& board) {
  if (line.ends_with(' ')) line.remove_suffix(1);
  const int columns = board.columns();
  if (std::ssize(line) != 2 * columns - 1) return false;
  if (std::endian::native != std::endian::little || columns > 64 || columns < 5) {
    return read_spaced_row_slowly(line, row, board);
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

}  // namespace

std::optional<Game> read_game(const Schema& schema, InputLines& lines, Reading reading,
                              int archers) {
  TableReader reader(lines);
  if (!reader.begin()) return std::nullopt;
  Game game = read_header(reader, lines, schema.tables().front(), archers);
  Board& board = game.board;
  const Table& cells = schema.tables().back();
  const auto take = [&](int place, std::string_view word) {
    if (word != "0" && word != "1") reader.refuse_word(word, cells.item(0));
    board.set_enemy(place / board.columns(), place % board.columns(), word == "1");
  };
  for (int row = 0; row < board.rows();) {
    const auto accept = [&](std::string_view raw) { return read_spaced_row(raw, row, board); };
    const std::size_t length = 2 * board.columns() - 1;
    const bool is_clean = reader.is_between_lines() &&
                          (lines.take_raw(length, accept) || lines.take_raw(length + 1, accept));
    row += is_clean ? 1 : reader.read_rows(cells, row, {board.rows(), board.columns()}, take);
  }
  reader.finish(cells, reading);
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
