// Building Bridges 2: number the islands, find each pair's shortest bridge, and run Kruskal's
// method.
#include <algorithm>
#include <cstdio>

const int DR[4] = {-1, 0, 1, 0};
const int DC[4] = {0, 1, 0, -1};

int rows, columns, islands;
int land[10][10];
int island[10][10];  // From 1, or 0 for sea.
int shortest[7][7];  // By pair of islands, or 0 if there is no bridge.
int parent[7];

bool on_chart(int r, int c) {
  return 0 <= r && r < rows && 0 <= c && c < columns;
}

void flood(int r, int c) {
  if (!on_chart(r, c) || land[r][c] == 0 || island[r][c] != 0) return;
  island[r][c] = islands;
  for (int d = 0; d < 4; ++d) flood(r + DR[d], c + DC[d]);
}

void offer(int one, int other, int length) {
  if (length < 2) return;
  int& best = shortest[std::min(one, other)][std::max(one, other)];
  if (best == 0 || length < best) best = length;
}

void look_from(int r, int c, int d) {
  int own = island[r][c], length = 0;
  for (r += DR[d], c += DC[d]; on_chart(r, c); r += DR[d], c += DC[d]) {
    if (island[r][c] == 0) {
      ++length;
      continue;
    }
    if (island[r][c] != own) offer(own, island[r][c], length);
    break;
  }
}

int leader_of(int one) {
  return parent[one] == one ? one : leader_of(parent[one]);
}

// No bridge is longer than 8, so going through the lengths takes the place of a sort.
int least_total() {
  for (int one = 1; one <= islands; ++one) parent[one] = one;
  int total = 0, built = 0;
  for (int length = 1; length <= 8; ++length) {
    for (int one = 1; one <= islands; ++one) {
      for (int other = one + 1; other <= islands; ++other) {
        if (shortest[one][other] != length || leader_of(one) == leader_of(other)) continue;
        parent[leader_of(other)] = leader_of(one);
        total += shortest[one][other];
        ++built;
      }
    }
  }
  return built < islands - 1 ? -1 : total;
}

int main() {
  scanf("%d %d", &rows, &columns);
  for (int r = 0; r < rows; ++r) {
    for (int c = 0; c < columns; ++c) scanf("%d", &land[r][c]);
  }
  for (int r = 0; r < rows; ++r) {
    for (int c = 0; c < columns; ++c) {
      if (land[r][c] == 0 || island[r][c] != 0) continue;
      ++islands;
      flood(r, c);
    }
  }
  for (int r = 0; r < rows; ++r) {
    for (int c = 0; c < columns; ++c) {
      if (island[r][c] == 0) continue;
      for (int d = 0; d < 4; ++d) look_from(r, c, d);
    }
  }
  printf("%d\n", least_total());
}
