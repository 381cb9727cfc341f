// Rudolph's Rebellion: with only 30 Santas, a list of them is all the state that is needed.
#include <cstdio>

struct Cell {
  int r, c;
};

struct Santa {
  Cell at;
  int score;
  int stun;  // How many turns must end before it moves again.
  bool out;
};

const Cell WAYS[4] = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};

int side, turns, santa_count, rudolph_strength, santa_strength;
Cell rudolph;
Santa santas[31];

Cell along(Cell from, Cell way, int cells) {
  return {from.r + way.r * cells, from.c + way.c * cells};
}

bool inside(Cell cell) {
  return cell.r >= 1 && cell.r <= side && cell.c >= 1 && cell.c <= side;
}

int squared_gap(Cell a, Cell b) {
  return (a.r - b.r) * (a.r - b.r) + (a.c - b.c) * (a.c - b.c);
}

int sign(int value) {
  return (value > 0) - (value < 0);
}

// The Santa in this cell, or 0.
int santa_at(Cell cell) {
  for (int id = 1; id <= santa_count; ++id) {
    if (santas[id].out) continue;
    if (santas[id].at.r == cell.r && santas[id].at.c == cell.c) return id;
  }
  return 0;
}

void land(int id, Cell cell, Cell way) {
  if (!inside(cell)) {
    santas[id].out = true;
    return;
  }
  int other = santa_at(cell);
  if (other != 0) land(other, along(cell, way, 1), way);
  santas[id].at = cell;
}

void collide(int id, Cell way, int strength) {
  santas[id].score += strength;
  santas[id].stun = 2;
  land(id, along(rudolph, way, strength), way);
}

bool is_better_prey(Cell a, Cell b) {
  int to_a = squared_gap(a, rudolph), to_b = squared_gap(b, rudolph);
  if (to_a != to_b) return to_a < to_b;
  return a.r != b.r ? a.r > b.r : a.c > b.c;
}

void move_rudolph() {
  int prey = 0;
  for (int id = 1; id <= santa_count; ++id) {
    if (!santas[id].out && (prey == 0 || is_better_prey(santas[id].at, santas[prey].at))) prey = id;
  }
  if (prey == 0) return;
  Cell goal = santas[prey].at;
  Cell way = {sign(goal.r - rudolph.r), sign(goal.c - rudolph.c)};
  rudolph = along(rudolph, way, 1);
  int hit = santa_at(rudolph);
  if (hit != 0) collide(hit, way, rudolph_strength);
}

void move_santa(int id) {
  Cell from = santas[id].at;
  int least = squared_gap(from, rudolph);
  for (Cell way : WAYS) {
    Cell next = along(from, way, 1);
    int gap = squared_gap(next, rudolph);
    if (gap >= least || !inside(next) || santa_at(next) != 0) continue;
    least = gap;
    santas[id].at = next;
  }
  // The Santa has left its cell by now, so it may land there again.
  if (least == 0) collide(id, {from.r - rudolph.r, from.c - rudolph.c}, santa_strength);
}

int main() {
  scanf("%d %d %d %d %d", &side, &turns, &santa_count, &rudolph_strength, &santa_strength);
  scanf("%d %d", &rudolph.r, &rudolph.c);
  for (int line = 1; line <= santa_count; ++line) {
    int id, r, c;
    scanf("%d %d %d", &id, &r, &c);
    santas[id].at = {r, c};
  }
  while (turns-- > 0) {
    move_rudolph();
    for (int id = 1; id <= santa_count; ++id) {
      if (!santas[id].out && santas[id].stun == 0) move_santa(id);
    }
    for (int id = 1; id <= santa_count; ++id) {
      if (!santas[id].out) ++santas[id].score;
      if (santas[id].stun > 0) --santas[id].stun;
    }
  }
  for (int id = 1; id <= santa_count; ++id)
    printf("%d%c", santas[id].score, id < santa_count ? ' ' : '\n');
}
