#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "kit/rules/offset.hpp"
#include "kit/schema/input_builder.hpp"

namespace bestplay::tail_catch_play {

using Board = Grid<int>;
inline constexpr int lawn = 0;
inline constexpr int head = 1;
inline constexpr int middle = 2;
inline constexpr int tail = 3;
inline constexpr int free_track = 4;

struct Team {
  std::vector<Cell> track;  ///< From the head to the tail, and on round to just before the head.
  int size = 0;

  [[nodiscard]] bool fills_track() const { return size == std::ssize(track); }
  /// 1 for the head's cell, and 0 for a cell with nobody of this team.
  [[nodiscard]] int place_at(Cell cell) const {
    const auto index = std::find(track.begin(), track.begin() + size, cell) - track.begin();
    return index == size ? 0 : static_cast<int>(index) + 1;
  }
};

struct Playground {
  Board board;
  int rounds;
};

inline Playground input_of(const Values& values) {
  return {values.table("board"), values["k"]};
}

/// The loop that starts towards the neighbour with the lower number, as from a head to the second
/// person. Empty if the track branches or ends.
inline std::vector<Cell> loop_from(const Board& board, Cell start) {
  std::vector<Cell> loop;
  for (Cell at = start; loop.empty() || at != start;) {
    std::vector<Cell> beside;
    for (const Heading way : headings) {
      if (board.contains(at + way) && board[at + way] != lawn) beside.push_back(at + way);
    }
    if (beside.size() != 2) return {};
    const bool takes_first =
        loop.empty() ? board[beside[0]] <= board[beside[1]] : beside[0] != loop.back();
    loop.push_back(at);
    at = beside[takes_first ? 0 : 1];
  }
  return loop;
}

inline Team team_led_from(const Board& board, Cell start) {
  Team team{loop_from(board, start)};
  for (const Cell cell : team.track) team.size += board[cell] != free_track ? 1 : 0;
  return team;
}

constexpr int code_at(int index, int team_size) {
  if (index >= team_size) return free_track;
  if (index == 0) return head;
  return index == team_size - 1 ? tail : middle;
}

inline void draw(const Team& team, Board& board) {
  for (int index = 0; const Cell cell : team.track) board[cell] = code_at(index++, team.size);
}

/// The board with only those tracks that are loops and hold one proper team.
inline Board proper_part_of(const Board& board) {
  Board proper(board.rows(), board.columns());
  for (const Cell start : board.cells()) {
    if (board[start] != head) continue;
    const Team team = team_led_from(board, start);
    bool is_proper = team.size >= 3;
    for (int index = 0; const Cell cell : team.track)
      is_proper &= board[cell] == code_at(index++, team.size);
    if (is_proper) draw(team, proper);
  }
  return proper;
}

inline std::optional<Cell> improper_cell(const Values& values) {
  const Board board = values.table("board");
  const Board proper = proper_part_of(board);
  for (const Cell cell : board.cells()) {
    if (board[cell] != proper[cell]) return cell;
  }
  return std::nullopt;
}

inline int heads_on(const Board& board) {
  return static_cast<int>(std::ranges::count(board.values(), head));
}

/// A track that an edit has broken goes, with its team.
inline void drop_broken_tracks(Values& values) {
  const Board proper = proper_part_of(values.table("board"));
  std::ranges::copy(proper.values(), values.cells("board").values().begin());
  values.number("m") = heads_on(proper);
}

/// The tracks that run along the shores of some land. None unless all of them are proper loops.
inline std::vector<Team> shores_of(const Grid<char>& land) {
  Board board(land.rows(), land.columns());
  for (const Cell cell : land.cells()) {
    for (const Offset way : eight_ways) {
      if (land[cell] != 0 && (!land.contains(cell + way) || land[cell + way] == 0))
        board[cell] = free_track;
    }
  }
  std::vector<Team> teams;
  for (const Cell start : board.cells()) {
    if (board[start] == lawn) continue;
    teams.push_back({loop_from(board, start)});
    if (teams.back().track.empty()) return {};
    for (const Cell cell : teams.back().track) board[cell] = lawn;
  }
  return teams;
}

/// Puts a team on each shore. `full` is the chance that it fills the track.
inline void write(const Grid<char>& land, double full, InputBuilder& builder) {
  Random& random = builder.random;
  Board board(land.rows(), land.columns());
  for (Team& team : shores_of(land)) {
    const int length = static_cast<int>(team.track.size());
    std::ranges::rotate(team.track, team.track.begin() + random.between(0, length - 1));
    if (random.chance(0.5)) std::ranges::reverse(team.track);
    team.size = random.chance(full) ? length : random.between(3, length - 1);
    draw(team, board);
  }
  builder.set("n", board.rows());
  builder.set("m", heads_on(board));
  builder.fill("board", [&](Cell cell) { return board[cell]; });
}

/// Adds and removes rectangles of land, and keeps each change that leaves no fewer proper tracks.
inline auto playgrounds(int least, int most, int rounds, double full) {
  return [=](InputBuilder& builder) {
    Random& random = builder.random;
    const int n = random.between(least, most);
    const int longest = random.between(3, random.between(3, n));
    Grid<char> land(n, n);
    for (int tries = 0, tracks = 1; tries < 3 * n; ++tries) {
      const Cell size{random.between(2, longest), random.between(2, longest)};
      const Offset corner{random.between(0, n - size.row), random.between(0, n - size.column)};
      const char is_land = random.chance(0.6) ? 1 : 0;
      Grid<char> changed = land;
      for (const Cell cell : Cells(size.row, size.column)) changed[cell + corner] = is_land;
      const int count = static_cast<int>(shores_of(changed).size());
      if (count < tracks || count > 5) continue;
      tracks = count;
      land = changed;
    }
    builder.pick("k", 1, rounds);
    write(land, full, builder);
  };
}

/// A comb with five teeth, and a track of four cells in the corner, which lets it shrink.
inline void longest_track(InputBuilder& builder) {
  Grid<char> land(20, 20);
  for (const auto [row, column] : land.cells())
    land[{row, column}] = (row > 2 || column > 2) && (column % 4 != 3 || row >= 17) ? 1 : 0;
  for (const Cell cell : Cells(2, 2)) land[cell] = 1;
  builder.set("k", 1000);
  write(land, 1, builder);
}

inline void add_to_schema(Schema& schema) {
  schema.require("board",
                 {"The cells other than 0 form loops that do not touch. Round each loop come a 1, "
                  "one or more 2s, a 3, and then any number of 4s.",
                  "0이 아닌 칸들은 서로 닿지 않는 고리를 이룹니다. 고리를 따라가면 1 하나, 2 하나 "
                  "이상, 3 하나가 차례로 나오고 나머지는 모두 4입니다."},
                 improper_cell, "has_one_team_a_loop(board)");
  schema.require(
      "board", {"There are m teams.", "팀은 m개입니다."},
      [](const Values& values) {
        return heads_on(values.table("board")) == values["m"] ? std::nullopt
                                                              : std::optional(Cell{});
      },
      "count_of(board, {1}) == m");
  schema.keep_in_step(drop_broken_tracks);

  schema.shape("tiny", {"up to 5 x 5", "5 x 5 이하"}, playgrounds(3, 5, 20, 0.2));
  schema.shape("gaps", {"no full track", "가득 찬 트랙이 없음"}, playgrounds(4, 8, 70, 0));
  schema.shape("full", {"mostly full tracks", "트랙이 대부분 가득 참"}, playgrounds(3, 8, 40, 0.8));
  schema.shape("roomy", {"several teams", "팀이 여럿"}, playgrounds(7, 11, 100, 0.3));
  schema.shape("large", {"up to 20 x 20", "20 x 20 이하"}, playgrounds(12, 20, 1000, 0.2));
  schema.landmark("a long, winding track that its team fills", longest_track);
}

}  // namespace bestplay::tail_catch_play
