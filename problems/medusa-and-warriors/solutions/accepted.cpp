// Medusa and the Warriors: distances from the park give the route, and shadows pass outwards.
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <queue>
#include <vector>

const int DR[4] = {-1, 1, 0, 0};  // Up, down, left, right.
const int DC[4] = {0, 0, -1, 1};
const int STEP_ORDER[2][4] = {{0, 1, 2, 3}, {2, 3, 0, 1}};
const int OUTSIDE = 0, SEEN = 1, HIDDEN = 2;

struct Cell {
  int r, c;
};

int n;
int off_road[50][50], to_park[50][50], crowd[50][50], sight[50][50];
Cell medusa, park;
std::vector<Cell> warriors;

bool inside(int r, int c) {
  return r >= 0 && r < n && c >= 0 && c < n;
}

int to_medusa(Cell cell) {
  return abs(cell.r - medusa.r) + abs(cell.c - medusa.c);
}

void measure_roads() {
  memset(to_park, -1, sizeof to_park);
  to_park[park.r][park.c] = 0;
  std::queue<Cell> waiting;
  for (waiting.push(park); !waiting.empty(); waiting.pop()) {
    Cell at = waiting.front();
    for (int d = 0; d < 4; ++d) {
      int r = at.r + DR[d], c = at.c + DC[d];
      if (!inside(r, c) || off_road[r][c] || to_park[r][c] != -1) continue;
      to_park[r][c] = to_park[at.r][at.c] + 1;
      waiting.push({r, c});
    }
  }
}

void walk() {
  for (int d = 0; d < 4; ++d) {
    int r = medusa.r + DR[d], c = medusa.c + DC[d];
    if (inside(r, c) && to_park[r][c] == to_park[medusa.r][medusa.c] - 1) {
      medusa = {r, c};
      return;
    }
  }
}

int remove_at_medusa() {
  std::vector<Cell> others;
  for (Cell warrior : warriors) {
    if (to_medusa(warrior) > 0) others.push_back(warrior);
  }
  int removed = warriors.size() - others.size();
  warriors = others;
  return removed;
}

void hide(int r, int c) {
  if (inside(r, c)) sight[r][c] = HIDDEN;
}

// Fills `sight` for direction d, and counts the warriors seen. (DC[d], DR[d]) is a step sideways.
int look(int d) {
  memset(sight, 0, sizeof sight);
  int seen = 0;
  for (int depth = 1; inside(medusa.r + DR[d] * depth, medusa.c + DC[d] * depth); ++depth) {
    for (int aside = -depth; aside <= depth; ++aside) {
      int r = medusa.r + DR[d] * depth + DC[d] * aside;
      int c = medusa.c + DC[d] * depth + DR[d] * aside;
      if (!inside(r, c)) continue;
      if (sight[r][c] == OUTSIDE) {
        sight[r][c] = SEEN;
        if (crowd[r][c] == 0) continue;
        seen += crowd[r][c];
      }
      int outward = aside > 0 ? 1 : aside < 0 ? -1 : 0;
      hide(r + DR[d], c + DC[d]);
      hide(r + DR[d] + DC[d] * outward, c + DC[d] + DR[d] * outward);
    }
  }
  return seen;
}

int gaze() {
  memset(crowd, 0, sizeof crowd);
  for (Cell warrior : warriors) ++crowd[warrior.r][warrior.c];
  int best = 0, most = -1;
  for (int d = 0; d < 4; ++d) {
    int seen = look(d);
    if (seen > most) best = d, most = seen;
  }
  return look(best);
}

// A step towards Medusa cannot leave the village.
bool step(Cell& warrior, int which) {
  for (int d : STEP_ORDER[which]) {
    Cell next = {warrior.r + DR[d], warrior.c + DC[d]};
    if (to_medusa(next) < to_medusa(warrior) && sight[next.r][next.c] != SEEN) {
      warrior = next;
      return true;
    }
  }
  return false;
}

int march() {
  int steps = 0;
  for (Cell& warrior : warriors) {
    if (sight[warrior.r][warrior.c] == SEEN) continue;
    for (int which = 0; which < 2; ++which) {
      if (step(warrior, which)) ++steps;
    }
  }
  return steps;
}

int main() {
  int m;
  scanf("%d %d %d %d %d %d", &n, &m, &medusa.r, &medusa.c, &park.r, &park.c);
  warriors.resize(m);
  for (Cell& warrior : warriors) scanf("%d %d", &warrior.r, &warrior.c);
  for (int r = 0; r < n; ++r) {
    for (int c = 0; c < n; ++c) scanf("%d", &off_road[r][c]);
  }
  measure_roads();
  int turns = to_park[medusa.r][medusa.c];
  for (int turn = 1; turn < turns; ++turn) {
    walk();
    remove_at_medusa();
    int stones = gaze();
    int steps = march();
    int attackers = remove_at_medusa();
    printf("%d %d %d\n", steps, stones, attackers);
  }
  printf("%d\n", turns == -1 ? -1 : 0);
}
