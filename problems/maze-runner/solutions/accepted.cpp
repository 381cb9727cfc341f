// Maze Runner: keep the runners in a list, and try the squares in the order of the tie-breaks.
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <vector>

const int DR[4] = {-1, 1, 0, 0};  // Up and down come first.
const int DC[4] = {0, 0, -1, 1};

struct Cell {
  int r, c;
};

struct Square {
  int top, left, side;

  bool holds(Cell at) const {
    return top <= at.r && at.r < top + side && left <= at.c && at.c < left + side;
  }

  Cell turned(Cell at) const {
    if (!holds(at)) return at;
    return {top + (at.c - left), left + side - 1 - (at.r - top)};
  }
};

int n, m, seconds, total;
int wall[11][11];
std::vector<Cell> runners;  // Those who are still in the maze.
Cell way_out;
Square square;

int to_exit(Cell at) {
  return abs(at.r - way_out.r) + abs(at.c - way_out.c);
}

// A cell that is nearer to the exit is never outside the maze.
Cell step_from(Cell at) {
  for (int d = 0; d < 4; ++d) {
    Cell next = {at.r + DR[d], at.c + DC[d]};
    if (to_exit(next) < to_exit(at) && wall[next.r][next.c] == 0) return next;
  }
  return at;
}

void walk() {
  std::vector<Cell> staying;
  for (Cell at : runners) {
    Cell next = step_from(at);
    total += to_exit(at) - to_exit(next);
    if (to_exit(next) > 0) staying.push_back(next);
  }
  runners = staying;
}

bool qualifies(Square tried) {
  if (!tried.holds(way_out)) return false;
  for (Cell at : runners) {
    if (tried.holds(at)) return true;
  }
  return false;
}

void choose_square() {
  for (int side = 2; side <= n; ++side) {
    for (int top = 1; top + side - 1 <= n; ++top) {
      for (int left = 1; left + side - 1 <= n; ++left) {
        if (!qualifies({top, left, side})) continue;
        square = {top, left, side};
        return;
      }
    }
  }
}

void turn_square() {
  int before[11][11];
  memcpy(before, wall, sizeof wall);
  for (int r = square.top; r < square.top + square.side; ++r) {
    for (int c = square.left; c < square.left + square.side; ++c) {
      Cell to = square.turned({r, c});
      wall[to.r][to.c] = before[r][c] > 0 ? before[r][c] - 1 : 0;
    }
  }
  for (Cell& at : runners) at = square.turned(at);
  way_out = square.turned(way_out);
}

int main() {
  scanf("%d %d %d", &n, &m, &seconds);
  for (int r = 1; r <= n; ++r) {
    for (int c = 1; c <= n; ++c) scanf("%d", &wall[r][c]);
  }
  runners.resize(m);
  for (Cell& at : runners) scanf("%d %d", &at.r, &at.c);
  scanf("%d %d", &way_out.r, &way_out.c);
  for (int second = 1; second <= seconds; ++second) {
    walk();
    if (runners.empty()) break;
    choose_square();
    turn_square();
  }
  printf("%d\n%d %d\n", total, way_out.r, way_out.c);
}
