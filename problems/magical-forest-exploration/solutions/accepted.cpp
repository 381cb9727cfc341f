// Magical Forest Exploration: add three rows on top, so that a golem starts on the board.
#include <algorithm>
#include <cstdio>
#include <cstring>
#include <queue>

const int DR[4] = {-1, 0, 1, 0};  // North, east, south, west: the input's numbers.
const int DC[4] = {0, 1, 0, -1};
const int TOP = 3;  // The forest's first row on the board.

struct Cell {
  int r, c;
};

int rows, columns;
int golem[TOP + 70][70];  // A golem's number, or 0.
bool is_exit[TOP + 70][70];

bool on_board(int r, int c) {
  return 0 <= r && r < TOP + rows && 0 <= c && c < columns;
}

bool is_free(int r, int c) {
  return on_board(r, c) && golem[r][c] == 0;
}

// Whether there is room for the arms of a golem with this centre.
bool fits(int r, int c) {
  return is_free(r - 1, c) && is_free(r + 1, c) && is_free(r, c - 1) && is_free(r, c + 1);
}

bool can_roll(int r, int c, int side) {
  return fits(r, c + side) && fits(r + 1, c + side);
}

void fall(int& r, int& c, int& d) {
  for (;; ++r) {
    if (fits(r + 1, c)) continue;
    if (can_roll(r, c, -1)) {
      --c;
      d = (d + 3) % 4;
    } else if (can_roll(r, c, 1)) {
      ++c;
      d = (d + 1) % 4;
    } else {
      return;
    }
  }
}

bool may_step(Cell from, Cell to) {
  if (golem[to.r][to.c] == 0) return false;
  return golem[to.r][to.c] == golem[from.r][from.c] || is_exit[from.r][from.c];
}

int lowest_row_from(Cell centre) {
  bool seen[TOP + 70][70] = {};
  seen[centre.r][centre.c] = true;
  int lowest = centre.r;
  std::queue<Cell> waiting;
  for (waiting.push(centre); !waiting.empty(); waiting.pop()) {
    Cell at = waiting.front();
    lowest = std::max(lowest, at.r);
    for (int d = 0; d < 4; ++d) {
      Cell next = {at.r + DR[d], at.c + DC[d]};
      if (!on_board(next.r, next.c) || seen[next.r][next.c]) continue;
      if (!may_step(at, next)) continue;
      seen[next.r][next.c] = true;
      waiting.push(next);
    }
  }
  return lowest - TOP + 1;
}

int main() {
  int k, total = 0;
  scanf("%d %d %d", &rows, &columns, &k);
  for (int number = 1; number <= k; ++number) {
    int r = 1, c, d;
    scanf("%d %d", &c, &d);
    --c;
    fall(r, c, d);
    if (r - 1 < TOP) {
      memset(golem, 0, sizeof golem);
      memset(is_exit, 0, sizeof is_exit);
      continue;
    }
    golem[r][c] = number;
    for (int arm = 0; arm < 4; ++arm) golem[r + DR[arm]][c + DC[arm]] = number;
    is_exit[r + DR[d]][c + DC[d]] = true;
    total += lowest_row_from({r, c});
  }
  printf("%d\n", total);
}
