// Tree Eradication: one board of trees, and one of the last year in which each cell has herbicide.
#include <cstdio>

const int WALL = -1;
const int DR[4] = {-1, 0, 1, 0};
const int DC[4] = {0, 1, 0, -1};
const int DIAGONAL_R[4] = {-1, -1, 1, 1};
const int DIAGONAL_C[4] = {-1, 1, -1, 1};

int n, years, reach, lasts, year;
int trees[20][20], poisoned_until[20][20];

bool inside(int r, int c) {
  return r >= 0 && r < n && c >= 0 && c < n;
}

bool has_trees(int r, int c) {
  return inside(r, c) && trees[r][c] > 0;
}

bool is_free(int r, int c) {
  return inside(r, c) && trees[r][c] == 0 && poisoned_until[r][c] < year;
}

// Growth never changes which cells have trees, so it needs no second board.
void grow() {
  for (int r = 0; r < n; ++r) {
    for (int c = 0; c < n; ++c) {
      if (!has_trees(r, c)) continue;
      for (int way = 0; way < 4; ++way) trees[r][c] += has_trees(r + DR[way], c + DC[way]);
    }
  }
}

void breed() {
  int born[20][20] = {};
  for (int r = 0; r < n; ++r) {
    for (int c = 0; c < n; ++c) {
      if (!has_trees(r, c)) continue;
      int free_cells = 0;
      for (int way = 0; way < 4; ++way) free_cells += is_free(r + DR[way], c + DC[way]);
      for (int way = 0; way < 4; ++way) {
        int y = r + DR[way], x = c + DC[way];
        if (is_free(y, x)) born[y][x] += trees[r][c] / free_cells;
      }
    }
  }
  for (int r = 0; r < n; ++r) {
    for (int c = 0; c < n; ++c) trees[r][c] += born[r][c];
  }
}

int would_kill(int r, int c) {
  int sum = trees[r][c];
  for (int way = 0; way < 4; ++way) {
    for (int far = 1; far <= reach; ++far) {
      int y = r + DIAGONAL_R[way] * far, x = c + DIAGONAL_C[way] * far;
      if (!has_trees(y, x)) break;
      sum += trees[y][x];
    }
  }
  return sum;
}

void poison(int r, int c) {
  trees[r][c] = 0;
  poisoned_until[r][c] = year + lasts;
}

void spray(int r, int c) {
  poison(r, c);
  for (int way = 0; way < 4; ++way) {
    for (int step = 1; step <= reach; ++step) {
      int y = r + DIAGONAL_R[way] * step, x = c + DIAGONAL_C[way] * step;
      if (!inside(y, x) || trees[y][x] == WALL) break;
      bool was_empty = trees[y][x] == 0;
      poison(y, x);
      if (was_empty) break;
    }
  }
}

// Returns how many trees die.
int spray_best_cell() {
  int most = 0, best_r = 0, best_c = 0;
  for (int r = 0; r < n; ++r) {
    for (int c = 0; c < n; ++c) {
      int killed = has_trees(r, c) ? would_kill(r, c) : 0;
      if (killed > most) {  // Strictly more, so the first of equal cells stays.
        most = killed;
        best_r = r;
        best_c = c;
      }
    }
  }
  if (most > 0) spray(best_r, best_c);
  return most;
}

int main() {
  scanf("%d %d %d %d", &n, &years, &reach, &lasts);
  for (int r = 0; r < n; ++r) {
    for (int c = 0; c < n; ++c) scanf("%d", &trees[r][c]);
  }
  int total = 0;
  for (year = 1; year <= years; ++year) {
    grow();
    breed();
    total += spray_best_cell();
  }
  printf("%d\n", total);
}
