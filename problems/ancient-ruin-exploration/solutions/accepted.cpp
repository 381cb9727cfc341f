// Ancient Ruin Exploration: try the 27 rotations in the order of the ties, and keep the first best.
#include <cstdio>
#include <vector>

struct Board {
  int piece[5][5];  // 0 is an empty cell.
};

std::vector<int> wall;
size_t used;

Board turned(const Board& board, int top, int left) {
  Board after = board;
  for (int r = 0; r < 3; ++r) {
    for (int c = 0; c < 3; ++c) after.piece[top + c][left + 2 - r] = board.piece[top + r][left + c];
  }
  return after;
}

// Empties the pieces of this kind that are joined to the cell, and counts them.
int clear(Board& board, int r, int c, int kind) {
  if (r < 0 || r >= 5 || c < 0 || c >= 5 || board.piece[r][c] != kind) return 0;
  board.piece[r][c] = 0;
  return 1 + clear(board, r - 1, c, kind) + clear(board, r + 1, c, kind) +
         clear(board, r, c - 1, kind) + clear(board, r, c + 1, kind);
}

// Empties the cells of every relic, and returns their value.
int take_relics(Board& board) {
  int value = 0;
  for (int r = 0; r < 5; ++r) {
    for (int c = 0; c < 5; ++c) {
      if (board.piece[r][c] == 0) continue;
      Board without = board;
      int size = clear(without, r, c, board.piece[r][c]);
      if (size < 3) continue;
      board = without;
      value += size;
    }
  }
  return value;
}

void refill(Board& board) {
  for (int c = 0; c < 5; ++c) {
    for (int r = 4; r >= 0; --r) {
      if (board.piece[r][c] == 0 && used < wall.size()) board.piece[r][c] = wall[used++];
    }
  }
}

Board best_rotated(const Board& board) {
  Board best = board;
  int best_value = -1;
  for (int quarters = 1; quarters <= 3; ++quarters) {
    for (int left = 0; left < 3; ++left) {
      for (int top = 0; top < 3; ++top) {
        Board rotated = board;
        for (int i = 0; i < quarters; ++i) rotated = turned(rotated, top, left);
        Board trial = rotated;
        int value = take_relics(trial);
        if (value > best_value) {
          best_value = value;
          best = rotated;
        }
      }
    }
  }
  return best;
}

int main() {
  int turns = 0, numbers = 0;
  scanf("%d %d", &turns, &numbers);
  Board board = {};
  for (auto& row : board.piece) {
    for (int& piece : row) scanf("%d", &piece);
  }
  wall.resize(numbers);
  for (int& number : wall) scanf("%d", &number);

  for (int turn = 0; turn < turns; ++turn) {
    board = best_rotated(board);
    int gained = 0;
    while (int value = take_relics(board)) {
      gained += value;
      refill(board);
    }
    if (gained == 0) break;
    printf(turn == 0 ? "%d" : " %d", gained);
  }
  printf("\n");
}
