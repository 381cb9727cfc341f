// Codetree Bread: one BFS from a person's shop ranks both the camps and the four next steps.
#include <cassert>
#include <cstdio>
#include <queue>
#include <vector>

const int DR[4] = {-1, 0, 0, 1};  // Up, left, right and down, as people prefer them.
const int DC[4] = {0, -1, 1, 0};
const int FAR = 1000;

struct Cell {
  int r, c;
};

int n, m;
int camp[17][17];
bool is_open[17][17];  // The cells around the town are never open.
int dist[17][17];
Cell shop[31], at[31];

bool has_arrived(int person) {
  return at[person].r == shop[person].r && at[person].c == shop[person].c;
}

// Closed cells, and those with no route, stay FAR.
void measure_from(Cell start) {
  for (auto& row : dist) {
    for (int& steps : row) steps = FAR;
  }
  dist[start.r][start.c] = 0;
  std::queue<Cell> waiting;
  for (waiting.push(start); !waiting.empty(); waiting.pop()) {
    Cell from = waiting.front();
    for (int d = 0; d < 4; ++d) {
      int r = from.r + DR[d], c = from.c + DC[d];
      if (!is_open[r][c] || dist[r][c] != FAR) continue;
      dist[r][c] = dist[from.r][from.c] + 1;
      waiting.push({r, c});
    }
  }
}

void walk(int person) {
  measure_from(shop[person]);
  Cell from = at[person];
  int least = FAR;
  for (int d = 0; d < 4; ++d) {
    int r = from.r + DR[d], c = from.c + DC[d];
    int steps = dist[r][c];
    if (steps >= least) continue;
    least = steps;
    at[person] = {r, c};
  }
  assert(least < FAR);  // The input promises a route.
}

void enter(int person) {
  measure_from(shop[person]);
  int least = FAR;
  for (int r = 1; r <= n; ++r) {
    for (int c = 1; c <= n; ++c) {
      int length = dist[r][c];
      if (camp[r][c] == 0 || length >= least) continue;
      least = length;
      at[person] = {r, c};
    }
  }
  assert(least < FAR);  // And a camp.
  is_open[at[person].r][at[person].c] = false;
}

int main() {
  scanf("%d %d", &n, &m);
  for (int r = 1; r <= n; ++r) {
    for (int c = 1; c <= n; ++c) {
      scanf("%d", &camp[r][c]);
      is_open[r][c] = true;
    }
  }
  for (int person = 1; person <= m; ++person) scanf("%d %d", &shop[person].r, &shop[person].c);

  int minute = 0;
  std::vector<int> walking;
  while (minute < m || !walking.empty()) {
    ++minute;
    for (int person : walking) walk(person);
    std::vector<int> still_walking;
    for (int person : walking) {
      if (has_arrived(person)) {
        is_open[at[person].r][at[person].c] = false;
      } else {
        still_walking.push_back(person);
      }
    }
    walking = still_walking;
    if (minute <= m) {
      enter(minute);
      walking.push_back(minute);
    }
  }
  printf("%d\n", minute);
}
