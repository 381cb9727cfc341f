// Paper Squares: the first uncovered 1 must be some square's top left corner, so try each size.
#include <cstdio>

const int SIDE = 10;
const int NO_COVER = 1000;

int sheet[SIDE][SIDE];
int stock[6] = {0, 5, 5, 5, 5, 5};  // By size.
int fewest = NO_COVER;

// Given that the next smaller square fits, only one more row and column need a look.
bool can_grow_to(int r, int c, int size) {
  if (size > 5 || r + size > SIDE || c + size > SIDE) return false;
  for (int i = 0; i < size; ++i) {
    if (sheet[r + size - 1][c + i] == 0 || sheet[r + i][c + size - 1] == 0) return false;
  }
  return true;
}

void fill_square(int r, int c, int size, int value) {
  for (int y = r; y < r + size; ++y) {
    for (int x = c; x < c + size; ++x) sheet[y][x] = value;
  }
}

// Cells are numbered in reading order, and those before `place` need no more squares.
void cover(int place, int pasted) {
  if (pasted >= fewest) return;
  while (place < SIDE * SIDE && sheet[place / SIDE][place % SIDE] == 0) ++place;
  if (place == SIDE * SIDE) {
    fewest = pasted;
    return;
  }
  int r = place / SIDE, c = place % SIDE;
  int largest = 0;
  while (can_grow_to(r, c, largest + 1)) ++largest;
  // Large squares first: a good cover found early cuts off more of the search.
  for (int size = largest; size >= 1; --size) {
    if (stock[size] == 0) continue;
    --stock[size];
    fill_square(r, c, size, 0);
    cover(place + size, pasted + 1);
    fill_square(r, c, size, 1);
    ++stock[size];
  }
}

int main() {
  for (auto& row : sheet) {
    for (int& cell : row) scanf("%d", &cell);
  }
  cover(0, 0);
  printf("%d\n", fewest == NO_COVER ? -1 : fewest);
}
