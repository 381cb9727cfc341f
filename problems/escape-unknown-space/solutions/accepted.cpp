// Escape from the Unknown Space: note when each cell is covered, then one BFS over cube and floor.
#include <algorithm>
#include <cstdio>
#include <cstring>
#include <queue>

const int EAST = 0, WEST = 1, SOUTH = 2, NORTH = 3, TOP = 4, FLOOR = 5;
const int DR[4] = {0, 0, 1, -1};  // East, west, south, north.
const int DC[4] = {1, -1, 0, 0};
const int LEFT_OF[4] = {SOUTH, NORTH, WEST, EAST};
const int RIGHT_OF[4] = {NORTH, SOUTH, EAST, WEST};
const int NEVER = 1000000;

struct Place {
  int face, r, c;
};

int n, m, cube_r, cube_c;
int ground[6][20][20], turns[6][20][20], covered[20][20];

bool inside(int r, int c, int side) {
  return r >= 0 && r < side && c >= 0 && c < side;
}

Place first_with(int face, int value) {
  for (int r = 0; r < n; ++r) {
    for (int c = 0; c < n; ++c) {
      if (ground[face][r][c] == value) return {face, r, c};
    }
  }
  return {};
}

void spread(int r, int c, int d, int v) {
  for (int turn = 0; inside(r, c, n); turn += v, r += DR[d], c += DC[d]) {
    if (ground[FLOOR][r][c] != 0) break;
    covered[r][c] = std::min(covered[r][c], turn);
  }
}

// The cell of the top that is above column c of a side face.
Place above(int face, int c) {
  if (face == EAST) return {TOP, m - 1 - c, m - 1};
  if (face == WEST) return {TOP, c, 0};
  if (face == SOUTH) return {TOP, m - 1, c};
  return {TOP, 0, m - 1 - c};
}

// On the floor, the result may be outside.
Place step(Place at, int d) {
  int r = at.r + DR[d], c = at.c + DC[d];
  if (at.face == FLOOR || inside(r, c, m)) return {at.face, r, c};
  if (at.face == TOP) {
    int along = d == EAST || d == WEST ? r : c;
    return {d, 0, d == EAST || d == NORTH ? m - 1 - along : along};
  }
  if (c < 0) return {LEFT_OF[at.face], r, m - 1};
  if (c == m) return {RIGHT_OF[at.face], r, 0};
  Place rim = above(at.face, c);
  if (r < 0) return rim;
  // Seen from above, the foot of a column is one step outwards from its rim.
  return {FLOOR, cube_r + rim.r + DR[at.face], cube_c + rim.c + DC[at.face]};
}

int escape(Place start) {
  memset(turns, -1, sizeof turns);
  turns[TOP][start.r][start.c] = 0;
  std::queue<Place> waiting;
  for (waiting.push(start); !waiting.empty(); waiting.pop()) {
    Place at = waiting.front();
    int turn = turns[at.face][at.r][at.c];
    if (ground[at.face][at.r][at.c] == 4) return turn;
    for (int d = 0; d < 4; ++d) {
      Place to = step(at, d);
      if (!inside(to.r, to.c, n) || turns[to.face][to.r][to.c] != -1) continue;
      int cell = ground[to.face][to.r][to.c];
      if (cell == 1 || cell == 3) continue;
      if (to.face == FLOOR && covered[to.r][to.c] <= turn + 1) continue;
      turns[to.face][to.r][to.c] = turn + 1;
      waiting.push(to);
    }
  }
  return -1;
}

void read_face(int face, int side) {
  for (int r = 0; r < side; ++r) {
    for (int c = 0; c < side; ++c) scanf("%d", &ground[face][r][c]);
  }
}

int main() {
  int anomalies;
  scanf("%d %d %d", &n, &m, &anomalies);
  read_face(FLOOR, n);
  for (int face = EAST; face <= TOP; ++face) read_face(face, m);
  Place corner = first_with(FLOOR, 3);
  cube_r = corner.r;
  cube_c = corner.c;
  for (int r = 0; r < n; ++r) std::fill(covered[r], covered[r] + n, NEVER);
  for (int i = 0; i < anomalies; ++i) {
    int r, c, d, v;
    scanf("%d %d %d %d", &r, &c, &d, &v);
    spread(r, c, d, v);
  }
  printf("%d\n", escape(first_with(TOP, 2)));
}
