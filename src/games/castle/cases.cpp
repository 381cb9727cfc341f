#include "games/castle/cases.hpp"

#include <algorithm>
#include <array>

#include "games/castle/variant.hpp"

namespace bestplay::castle {
namespace {

constexpr int header = 3;
constexpr int least = contest_min_side;
constexpr int most = contest_max_side;

template <class HasEnemy>
Case make_case(Size size, const HasEnemy& has_enemy) {
  Case input{size.rows, size.columns, size.range};
  input.reserve(header + size.rows * size.columns);
  for (int row = 0; row < size.rows; ++row) {
    for (int column = 0; column < size.columns; ++column) {
      input.push_back(has_enemy(row, column) ? 1 : 0);
    }
  }
  return input;
}

struct Span {
  int low;
  int high;
};

Size random_size(Random& random, Span rows, Span columns, Span range) {
  return {random.between(rows.low, rows.high), random.between(columns.low, columns.high),
          random.between(range.low, range.high)};
}

Case scattered(Random& random, Span rows, Span columns, Span range, Span percent) {
  const Size size = random_size(random, rows, columns, range);
  const double density = random.between(percent.low, percent.high) / 100.0;
  return make_case(size, [&](int, int) { return random.chance(density); });
}

/// Each row and each column has a weight of its own, which makes waves, lanes and clumps.
Case clumped(Random& random) {
  const Size size = random_size(random, {least, most}, {least, most}, {1, 10});
  constexpr std::array weights{0.0, 0.3, 0.7, 1.0, 1.0};
  std::array<double, most> of_row{};
  std::array<double, most> of_column{};
  for (double& weight : of_row) weight = random.pick(weights);
  for (double& weight : of_column) weight = random.pick(weights);
  return make_case(
      size, [&](int row, int column) { return random.chance(of_row[row] * of_column[column]); });
}

/// Crowds at the two ends pin the archers there, so that the rest needs their longest shots.
Case at_the_edges(Random& random) {
  const Size size = random_size(random, {least, most}, {8, most}, {5, 10});
  const int left = random.between(0, 3);
  const int right = size.columns - random.between(0, 3);
  const double crowd = random.between(3, 10) / 10.0;
  const double strays = random.between(0, 8) / 100.0;
  return make_case(size, [&](int, int column) {
    return random.chance(column < left || column >= right ? crowd : strays);
  });
}

/// Nothing comes for a while, and then more than the archers can handle: early shots count.
Case late_wave(Random& random) {
  const Size size = random_size(random, {6, most}, {least, most}, {4, 10});
  const int wave = random.between(1, 5);
  return make_case(size, [&](int row, int) { return random.chance(row < wave ? 0.9 : 0.03); });
}

/// The board without `count` rows, or columns, from `first` on.
Case without(const Case& input, bool rows, int first, int count) {
  const auto skip = [&](int index, bool applies) {
    return applies && index >= first ? index + count : index;
  };
  return make_case({input[0] - (rows ? count : 0), input[1] - (rows ? 0 : count), input[2]},
                   [&](int row, int column) {
                     return input[header + skip(row, rows) * input[1] + skip(column, !rows)] != 0;
                   });
}

void add_narrower(const Case& input, std::vector<Case>& all) {
  for (const int count : {8, 4, 2, 1}) {
    for (const bool rows : {true, false}) {
      const int side = input[rows ? 0 : 1];
      for (int first = 0; side - count >= least && first < side; first += count) {
        all.push_back(without(input, rows, std::min(first, side - count), count));
      }
    }
  }
}

void add_emptier(const Case& input, std::vector<Case>& all) {
  std::vector<int> enemies;
  for (int at = header; at < std::ssize(input); ++at) {
    if (input[at] != 0) enemies.push_back(at);
  }
  for (const std::size_t count : {16, 4, 1}) {
    for (std::size_t first = 0; first + count <= enemies.size(); first += count) {
      Case& emptier = all.emplace_back(input);
      for (const int at : std::span(enemies).subspan(first, count)) emptier[at] = 0;
    }
  }
}

}  // namespace

Game game_of(const Case& input) {
  Game game{Board(input[0], input[1]), input[2]};
  for (int cell = 0; cell < input[0] * input[1]; ++cell) {
    game.board.set_enemy(cell / input[1], cell % input[1], input[header + cell] != 0);
  }
  return game;
}

Case case_of(const Game& game) {
  return make_case({game.board.rows(), game.board.columns(), game.range},
                   [&](int row, int column) { return game.board.enemy(row, column); });
}

std::span<const Shape> case_shapes() {
  static const auto all = std::to_array<Shape>({
      {"uniform",
       {"any size, range and density", "크기, 사거리, 밀도 모두 무작위"},
       [](Random& r) { return scattered(r, {least, most}, {least, most}, {1, 10}, {10, 90}); }},
      {"small",
       {"up to 6 x 6", "6 x 6 이하"},
       [](Random& r) { return scattered(r, {least, 6}, {least, 6}, {1, 6}, {20, 80}); }},
      {"largest",
       {"15 x 15", "15 x 15"},
       [](Random& r) { return scattered(r, {most, most}, {most, most}, {1, 10}, {10, 40}); }},
      {"sparse",
       {"few enemies and a long range", "적이 드물고 사거리가 긴 격자"},
       [](Random& r) { return scattered(r, {8, most}, {8, most}, {5, 10}, {2, 20}); }},
      {"dense",
       {"nearly full", "거의 가득 참"},
       [](Random& r) { return scattered(r, {least, most}, {least, most}, {1, 10}, {80, 100}); }},
      {"wide",
       {"few rows, often fewer than D", "행이 적어 D가 N보다 클 때가 많음"},
       [](Random& r) { return scattered(r, {least, 5}, {9, most}, {2, 10}, {10, 50}); }},
      {"tall",
       {"few columns", "열이 적음"},
       [](Random& r) { return scattered(r, {9, most}, {least, 5}, {1, 10}, {30, 90}); }},
      {"clumps", {"waves, lanes and clumps", "적이 줄이나 덩어리로 몰림"}, clumped},
      {"edges", {"crowds at the two ends", "적이 양 끝에 몰림"}, at_the_edges},
      {"late-wave", {"empty rows, then a crowd", "빈 행 뒤에 적이 한꺼번에"}, late_wave},
  });
  return all;
}

std::vector<Landmark> case_landmarks() {
  const auto full = [](int, int) { return true; };
  const auto empty = [](int, int) { return false; };
  const auto corners = [](int row, int column) { return row % 14 == 0 && column % 14 == 0; };
  return {
      {make_case({most, most, 10}, full),
       "the largest board, full: arrays and lists at their limit"},
      {make_case({most, most, 1}, full), "the largest board, full, with the shortest range"},
      {make_case({most, most, 10}, corners), "four far corners: slow for a BFS without marks"},
      {make_case({most, most, 10}, empty), "the largest board, with no enemy"},
      {make_case({least, least, 1}, empty), "the smallest board, with no enemy"},
      {make_case({least, least, 10}, full), "the smallest board, with a range far beyond it"},
      {make_case({least, most, 10}, full), "3 rows by 15 columns: N and M must not be swapped"},
      {make_case({most, least, 10}, full), "15 rows by 3 columns: a single placement"},
      {make_case({most, most, 1}, [](int row, int column) { return row == 0 && column == 14; }),
       "one enemy, in the last column, reached on the last turn"},
      {make_case({least, 9, 10}, [](int row, int) { return row == 0; }),
       "only the top row, and no shot to spare: the first turn must reach it"},
      {make_case({most, most, 4}, [](int row, int column) { return (row + column) % 2 == 0; }),
       "a chequerboard: ties on every turn"},
  };
}

std::vector<Case> simpler_cases(const Case& input) {
  std::vector<Case> all;
  add_narrower(input, all);
  for (int range = 1; range < input[2]; ++range) all.emplace_back(input)[2] = range;
  add_emptier(input, all);
  return all;
}

Case nearby_case(Case input, Random& random) {
  if (random.chance(0.2)) input[2] = std::clamp(input[2] + random.between(-1, 1), 1, 10);
  if (random.chance(0.3)) {  // One more row or column, at either end.
    const int rows = std::min(input[0] + random.between(0, 1), most);
    const int columns = std::min(input[1] + random.between(0, 1), most);
    const int down = random.between(0, rows - input[0]);
    const int right = random.between(0, columns - input[1]);
    input = make_case({rows, columns, input[2]}, [&](int row, int column) {
      const bool old =
          row >= down && row - down < input[0] && column >= right && column - right < input[1];
      return old ? input[header + (row - down) * input[1] + column - right] != 0
                 : random.chance(0.3);
    });
  }
  input[random.between(header, static_cast<int>(input.size()) - 1)] ^= 1;
  return input;
}

}  // namespace bestplay::castle
