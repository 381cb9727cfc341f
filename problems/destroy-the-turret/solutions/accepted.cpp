// Destroy the Turret: rank the turrets by one key, and find the laser's route by BFS.
#include <algorithm>
#include <array>
#include <cstdio>
#include <cstring>
#include <queue>
#include <vector>

// Right, down, left and up, as the laser prefers them, and then the diagonals.
const int DR[8] = {0, 1, 0, -1, 1, 1, -1, -1};
const int DC[8] = {1, 0, -1, 0, 1, -1, 1, -1};

// A cell is row * m + column.
int n, m, rounds;
int power[100];
int last_attack[100];
bool involved[100];

int neighbour(int cell, int d) {
  int r = (cell / m + DR[d] + n) % n;
  int c = (cell % m + DC[d] + m) % m;
  return r * m + c;
}

std::array<int, 4> rank_of(int cell) {
  int r = cell / m, c = cell % m;
  return {power[cell], -last_attack[cell], -(r + c), -c};
}

bool is_weaker(int one, int other) {
  return rank_of(one) < rank_of(other);
}

void hit(int cell, int damage) {
  power[cell] = std::max(power[cell] - damage, 0);
  involved[cell] = true;
}

// Trying the directions in order makes the first route to each cell the preferred one.
bool fire_laser(int attacker, int target, int damage) {
  std::vector<int> came_from(100, -1);
  std::queue<int> waiting;
  came_from[attacker] = attacker;
  for (waiting.push(attacker); !waiting.empty(); waiting.pop()) {
    for (int d = 0; d < 4; ++d) {
      int next = neighbour(waiting.front(), d);
      if (power[next] == 0 || came_from[next] != -1) continue;
      came_from[next] = waiting.front();
      waiting.push(next);
    }
  }
  if (came_from[target] == -1) return false;
  for (int cell = came_from[target]; cell != attacker; cell = came_from[cell])
    hit(cell, damage / 2);
  return true;
}

void fire_shell(int attacker, int target, int damage) {
  for (int d = 0; d < 8; ++d) {
    int cell = neighbour(target, d);
    if (cell != attacker) hit(cell, damage / 2);
  }
}

int main() {
  scanf("%d %d %d", &n, &m, &rounds);
  for (int cell = 0; cell < n * m; ++cell) scanf("%d", &power[cell]);
  for (int round = 1; round <= rounds; ++round) {
    std::vector<int> standing;
    for (int cell = 0; cell < n * m; ++cell) {
      if (power[cell] > 0) standing.push_back(cell);
    }
    if (standing.size() <= 1) break;
    int attacker = *std::min_element(standing.begin(), standing.end(), is_weaker);
    int target = *std::max_element(standing.begin(), standing.end(), is_weaker);
    power[attacker] += n + m;
    last_attack[attacker] = round;

    memset(involved, 0, sizeof involved);
    involved[attacker] = true;
    int damage = power[attacker];
    if (!fire_laser(attacker, target, damage)) fire_shell(attacker, target, damage);
    hit(target, damage);
    for (int cell : standing) {
      if (!involved[cell]) ++power[cell];
    }
  }
  printf("%d\n", *std::max_element(power, power + n * m));
}
