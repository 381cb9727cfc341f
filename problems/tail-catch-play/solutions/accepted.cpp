// Tail Catch Play: list each track's cells from the head backwards. A move rotates that list.
#include <algorithm>
#include <cstdio>
#include <vector>

const int DR[4] = {0, -1, 0, 1};  // The ball's way from each side: right, up, left, down.
const int DC[4] = {1, 0, -1, 0};

struct Cell {
  int r, c;
};

struct Team {
  std::vector<Cell> track;  // The people come first, and then the free cells.
  int size;
};

int n;
int board[22][22];  // With a border of zeros.
bool listed[22][22];
std::vector<Team> teams;

Team line_up(Cell at) {
  Team team = {{}, 0};
  while (!listed[at.r][at.c]) {
    listed[at.r][at.c] = true;
    team.track.push_back(at);
    if (board[at.r][at.c] == 3) team.size = static_cast<int>(team.track.size());
    for (int d = 0; d < 4; ++d) {
      int r = at.r + DR[d], c = at.c + DC[d];
      if (board[r][c] == 0 || listed[r][c]) continue;
      // The tail may be beside the head too.
      if (team.track.size() == 1 && board[r][c] != 2) continue;
      at = {r, c};
      break;
    }
  }
  return team;
}

void move(Team& team) {
  std::rotate(team.track.begin(), team.track.end() - 1, team.track.end());
}

void turn_round(Team& team) {
  std::reverse(team.track.begin(), team.track.begin() + team.size);
  std::reverse(team.track.begin() + team.size, team.track.end());
}

// Returns the points, which are 0 if nobody is in that cell.
int try_to_catch(int r, int c) {
  if (board[r][c] == 0) return 0;
  for (Team& team : teams) {
    for (int i = 0; i < team.size; ++i) {
      if (team.track[i].r != r || team.track[i].c != c) continue;
      int place = i + 1;
      turn_round(team);
      return place * place;
    }
  }
  return 0;
}

// Rounds count from 0.
int throw_ball(int round) {
  int side = round / n % 4, along = round % n;
  Cell starts[4] = {{1 + along, 1}, {n, 1 + along}, {n - along, n}, {1, n - along}};
  for (int flown = 0; flown < n; ++flown) {
    int points = try_to_catch(starts[side].r + DR[side] * flown, starts[side].c + DC[side] * flown);
    if (points > 0) return points;
  }
  return 0;
}

int main() {
  int m, k;
  scanf("%d %d %d", &n, &m, &k);
  for (int r = 1; r <= n; ++r) {
    for (int c = 1; c <= n; ++c) scanf("%d", &board[r][c]);
  }
  for (int r = 1; r <= n; ++r) {
    for (int c = 1; c <= n; ++c) {
      if (board[r][c] == 1) teams.push_back(line_up({r, c}));
    }
  }
  int score = 0;
  for (int round = 0; round < k; ++round) {
    for (Team& team : teams) move(team);
    score += throw_ball(round);
  }
  printf("%d\n", score);
}
