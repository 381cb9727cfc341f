// Array Rotation 4: there are at most 720 orders, so play each on a fresh copy of the array.
#include <algorithm>
#include <climits>
#include <cstdio>
#include <numeric>
#include <vector>

using Array = std::vector<std::vector<int>>;

struct Rotation {
  int r, c, s;
};

const int dr[4] = {0, 1, 0, -1};  // Clockwise, starting along the top row.
const int dc[4] = {1, 0, -1, 0};

int n, m, k;
std::vector<Rotation> rotations;

// Walks once round the ring, and leaves in each cell the number of the one before.
void shift_ring(Array& array, int r, int c, int ring) {
  r -= ring;
  c -= ring;
  int carried = array[r][c];
  for (int way = 0; way < 4; ++way) {
    for (int step = 0; step < 2 * ring; ++step) {
      r += dr[way];
      c += dc[way];
      std::swap(carried, array[r][c]);
    }
  }
}

int value_of(const Array& array) {
  int least = INT_MAX;
  for (int r = 0; r < n; ++r) {
    int sum = 0;
    for (int c = 0; c < m; ++c) sum += array[r][c];
    least = std::min(least, sum);
  }
  return least;
}

int value_after(Array array, const std::vector<int>& order) {
  for (int index : order) {
    auto [r, c, s] = rotations[index];
    for (int ring = 1; ring <= s; ++ring) shift_ring(array, r - 1, c - 1, ring);
  }
  return value_of(array);
}

int main() {
  scanf("%d %d %d", &n, &m, &k);
  Array array(n, std::vector<int>(m));
  for (auto& row : array) {
    for (int& number : row) scanf("%d", &number);
  }
  rotations.resize(k);
  for (auto& [r, c, s] : rotations) scanf("%d %d %d", &r, &c, &s);

  std::vector<int> order(k);
  std::iota(order.begin(), order.end(), 0);
  int best = value_after(array, order);
  while (std::next_permutation(order.begin(), order.end()))
    best = std::min(best, value_after(array, order));
  printf("%d\n", best);
}
