// Royal Knight Duel: first list everyone that an order would move, and only then move them.
#include <cstdio>
#include <cstring>
#include <vector>

struct Knight {
  int top, left, height, width, health;
  int damage;
};

const int TRAP = 1, WALL = 2;
const int DR[4] = {-1, 0, 1, 0};
const int DC[4] = {0, 1, 0, -1};

int side, knight_count, order_count;
int ground[42][42], owner[42][42];  // Rows and columns count from 1.
Knight knights[31];

bool has_fallen(int id) {
  return knights[id].damage >= knights[id].health;
}

Knight moved(Knight knight, int d) {
  knight.top += DR[d];
  knight.left += DC[d];
  return knight;
}

int count_under(const Knight& knight, int kind) {
  int count = 0;
  for (int r = knight.top; r < knight.top + knight.height; ++r) {
    for (int c = knight.left; c < knight.left + knight.width; ++c) count += ground[r][c] == kind;
  }
  return count;
}

bool fits(const Knight& knight) {
  int bottom = knight.top + knight.height - 1, right = knight.left + knight.width - 1;
  if (knight.top < 1 || knight.left < 1 || bottom > side || right > side) return false;
  return count_under(knight, WALL) == 0;
}

void draw_knights() {
  memset(owner, 0, sizeof owner);
  for (int id = 1; id <= knight_count; ++id) {
    if (has_fallen(id)) continue;
    const Knight& knight = knights[id];
    for (int r = knight.top; r < knight.top + knight.height; ++r) {
      for (int c = knight.left; c < knight.left + knight.width; ++c) owner[r][c] = id;
    }
  }
}

// The ordered knight and all that it pushes, or nobody if any of them is stopped.
std::vector<int> movers_of(int ordered, int d) {
  std::vector<int> chain = {ordered};
  bool listed[31] = {};
  listed[ordered] = true;
  for (size_t at = 0; at < chain.size(); ++at) {
    Knight next = moved(knights[chain[at]], d);
    if (!fits(next)) return {};
    for (int r = next.top; r < next.top + next.height; ++r) {
      for (int c = next.left; c < next.left + next.width; ++c) {
        int other = owner[r][c];
        if (other == 0 || listed[other]) continue;
        listed[other] = true;
        chain.push_back(other);
      }
    }
  }
  return chain;
}

void carry_out(int ordered, int d) {
  if (has_fallen(ordered)) return;
  draw_knights();
  for (int id : movers_of(ordered, d)) {
    knights[id] = moved(knights[id], d);
    if (id != ordered) knights[id].damage += count_under(knights[id], TRAP);
  }
}

int main() {
  scanf("%d %d %d", &side, &knight_count, &order_count);
  for (int r = 1; r <= side; ++r) {
    for (int c = 1; c <= side; ++c) scanf("%d", &ground[r][c]);
  }
  for (int id = 1; id <= knight_count; ++id) {
    Knight& it = knights[id];
    scanf("%d %d %d %d %d", &it.top, &it.left, &it.height, &it.width, &it.health);
  }
  while (order_count-- > 0) {
    int ordered, d;
    scanf("%d %d", &ordered, &d);
    carry_out(ordered, d);
  }
  int total = 0;
  for (int id = 1; id <= knight_count; ++id) {
    if (!has_fallen(id)) total += knights[id].damage;
  }
  printf("%d\n", total);
}
