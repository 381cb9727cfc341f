// Battle Ground: a heap of guns in each cell, and a board that says who stands where.
#include <cstdio>
#include <queue>

struct Player {
  int r, c, way, ability, gun, points;
};

const int NOBODY = 0;
const int DR[4] = {-1, 0, 1, 0};
const int DC[4] = {0, 1, 0, -1};

int n, occupant[20][20];
Player players[31];  // From 1.
std::priority_queue<int> guns[20][20];

bool inside(int r, int c) {
  return r >= 0 && r < n && c >= 0 && c < n;
}

void put_down(int r, int c, int gun) {
  if (gun > 0) guns[r][c].push(gun);
}

void rearm(Player& player) {
  std::priority_queue<int>& pile = guns[player.r][player.c];
  if (pile.empty() || pile.top() <= player.gun) return;
  int best = pile.top();
  pile.pop();
  put_down(player.r, player.c, player.gun);
  player.gun = best;
}

// How much stronger the one is than the other.
int margin(const Player& one, const Player& other) {
  return one.ability + one.gun - other.ability - other.gun;
}

bool beats(const Player& one, const Player& other) {
  return margin(one, other) != 0 ? margin(one, other) > 0 : one.ability > other.ability;
}

void retreat(Player& loser) {
  put_down(loser.r, loser.c, loser.gun);
  loser.gun = 0;
  for (int turns = 0; turns < 4; ++turns) {
    int way = (loser.way + turns) % 4;
    int r = loser.r + DR[way], c = loser.c + DC[way];
    if (!inside(r, c) || occupant[r][c] != NOBODY) continue;
    loser.r = r;
    loser.c = c;
    loser.way = way;
    rearm(loser);
    return;
  }
}

void fight(int mover, int other) {
  int won = beats(players[mover], players[other]) ? mover : other;
  int lost = won == mover ? other : mover;
  Player& winner = players[won];
  Player& loser = players[lost];
  winner.points += margin(winner, loser);
  retreat(loser);
  rearm(winner);
  occupant[loser.r][loser.c] = lost;
  occupant[winner.r][winner.c] = won;
}

void take_turn(int mover) {
  Player& player = players[mover];
  int way = player.way;
  if (!inside(player.r + DR[way], player.c + DC[way])) way = (way + 2) % 4;
  occupant[player.r][player.c] = NOBODY;  // Before any fight, as the loser may come here.
  player.r += DR[way];
  player.c += DC[way];
  player.way = way;
  int other = occupant[player.r][player.c];
  if (other == NOBODY) {
    occupant[player.r][player.c] = mover;
    rearm(player);
  } else {
    fight(mover, other);
  }
}

int main() {
  int count, rounds;
  scanf("%d %d %d", &n, &count, &rounds);
  for (int r = 0; r < n; ++r) {
    for (int c = 0; c < n; ++c) {
      int gun;
      scanf("%d", &gun);
      put_down(r, c, gun);
    }
  }
  for (int id = 1; id <= count; ++id) {
    int row, column, way, ability;
    scanf("%d %d %d %d", &row, &column, &way, &ability);
    players[id] = {row - 1, column - 1, way, ability, 0, 0};
    occupant[row - 1][column - 1] = id;
  }
  while (rounds-- > 0) {
    for (int id = 1; id <= count; ++id) take_turn(id);
  }
  for (int id = 1; id <= count; ++id) printf("%d%c", players[id].points, id < count ? ' ' : '\n');
}
