// Hide and Seek: list the steps of one lap, out and back. The seeker faces the next one.
#include <cstdio>
#include <cstdlib>
#include <vector>

const int DR[4] = {-1, 0, 1, 0};  // Up, right, down, left: the input's 1 and 2 fit.
const int DC[4] = {0, 1, 0, -1};

struct Runner {
  int r, c, d;
  bool caught;
};

int n, seeker_r, seeker_c;
bool tree[100][100];
std::vector<Runner> runners;

bool inside(int r, int c) {
  return r >= 1 && r <= n && c >= 1 && c <= n;
}

std::vector<int> steps_of_lap() {
  int way_out = n * n - 1;
  std::vector<int> steps;
  for (int leg = 0; leg < 2 * n - 1; ++leg) steps.insert(steps.end(), leg / 2 + 1, leg % 4);
  steps.resize(way_out);  // The last leg stops one cell short.
  for (int i = way_out - 1; i >= 0; --i) steps.push_back((steps[i] + 2) % 4);
  return steps;
}

void run(Runner& runner) {
  if (abs(runner.r - seeker_r) + abs(runner.c - seeker_c) > 3) return;
  if (!inside(runner.r + DR[runner.d], runner.c + DC[runner.d])) runner.d = (runner.d + 2) % 4;
  int r = runner.r + DR[runner.d], c = runner.c + DC[runner.d];
  if (r == seeker_r && c == seeker_c) return;
  runner.r = r;
  runner.c = c;
}

// Returns how many runners are caught.
int look(int facing) {
  int count = 0;
  for (int ahead = 0; ahead < 3; ++ahead) {
    int r = seeker_r + DR[facing] * ahead, c = seeker_c + DC[facing] * ahead;
    if (!inside(r, c) || tree[r][c]) continue;
    for (Runner& runner : runners) {
      if (runner.caught || runner.r != r || runner.c != c) continue;
      runner.caught = true;
      ++count;
    }
  }
  return count;
}

int main() {
  int m, h, k;
  scanf("%d %d %d %d", &n, &m, &h, &k);
  runners.resize(m);
  for (Runner& runner : runners) scanf("%d %d %d", &runner.r, &runner.c, &runner.d);
  for (int i = 0; i < h; ++i) {
    int r, c;
    scanf("%d %d", &r, &c);
    tree[r][c] = true;
  }
  std::vector<int> steps = steps_of_lap();
  int lap = static_cast<int>(steps.size());
  seeker_r = seeker_c = n / 2 + 1;
  int score = 0;
  for (int t = 1; t <= k; ++t) {
    for (Runner& runner : runners) {
      if (!runner.caught) run(runner);
    }
    int step = steps[(t - 1) % lap];
    seeker_r += DR[step];
    seeker_c += DC[step];
    int facing = steps[t % lap];
    score += t * look(facing);
  }
  printf("%d\n", score);
}
