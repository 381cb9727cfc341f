// Artistry: a harmony has one equal part for each shared side, so add up the sides and not the
// pairs.
#include <cstdio>
#include <vector>

using Grid = std::vector<std::vector<int>>;

const int dr[4] = {0, 1, 0, -1};  // Right and down come first.
const int dc[4] = {1, 0, -1, 0};

int n;
Grid colour, group;

bool is_inside(int r, int c) {
  return r >= 0 && r < n && c >= 0 && c < n;
}

// Gives the cell's whole group this number, and returns its size.
int mark_group(int r, int c, int number) {
  group[r][c] = number;
  int size = 1;
  for (int way = 0; way < 4; ++way) {
    int nr = r + dr[way], nc = c + dc[way];
    if (is_inside(nr, nc) && group[nr][nc] == -1 && colour[nr][nc] == colour[r][c])
      size += mark_group(nr, nc, number);
  }
  return size;
}

int score() {
  group.assign(n, std::vector<int>(n, -1));
  std::vector<int> sizes(n * n);
  int groups = 0;
  for (int r = 0; r < n; ++r) {
    for (int c = 0; c < n; ++c) {
      if (group[r][c] != -1) continue;
      sizes[groups] = mark_group(r, c, groups);
      ++groups;
    }
  }
  int sum = 0;
  for (int r = 0; r < n; ++r) {
    for (int c = 0; c < n; ++c) {
      for (int way = 0; way < 2; ++way) {  // Looking only right and down meets each side once.
        int nr = r + dr[way], nc = c + dc[way];
        if (!is_inside(nr, nc) || group[r][c] == group[nr][nc]) continue;
        sum += (sizes[group[r][c]] + sizes[group[nr][nc]]) * colour[r][c] * colour[nr][nc];
      }
    }
  }
  return sum;
}

void rotate() {
  const Grid before = colour;
  const int half = n / 2;
  for (int i = 0; i < n; ++i) {
    colour[half][i] = before[i][half];
    colour[n - 1 - i][half] = before[half][i];
  }
  for (int top : {0, half + 1}) {
    for (int left : {0, half + 1}) {
      for (int r = 0; r < half; ++r) {
        for (int c = 0; c < half; ++c)
          colour[top + c][left + half - 1 - r] = before[top + r][left + c];
      }
    }
  }
}

int main() {
  scanf("%d", &n);
  colour.assign(n, std::vector<int>(n));
  for (auto& row : colour) {
    for (int& cell : row) scanf("%d", &cell);
  }
  int total = score();
  for (int rotation = 0; rotation < 3; ++rotation) {
    rotate();
    total += score();
  }
  printf("%d\n", total);
}
