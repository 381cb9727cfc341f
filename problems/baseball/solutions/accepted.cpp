// Baseball: play all 8! orders of the other players. The bases are bits, so a hit is a shift.
#include <algorithm>
#include <cstdio>

const int BITS_IN[16] = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};

int n;
int results[50][9];

int play(const int order[9]) {
  int score = 0, slot = 0;
  for (int inning = 0; inning < n; ++inning) {
    int outs = 0;
    int bases = 0;  // Bit b is a runner on base b, and bit 0 the batter.
    while (outs < 3) {
      int hit = results[inning][order[slot]];
      slot = slot == 8 ? 0 : slot + 1;
      if (hit == 0) {
        ++outs;
        continue;
      }
      int moved = (bases | 1) << hit;
      score += BITS_IN[moved >> 4];  // Those who got past third.
      bases = moved & 15;
    }
  }
  return score;
}

int main() {
  scanf("%d", &n);
  for (int inning = 0; inning < n; ++inning) {
    for (int& result : results[inning]) scanf("%d", &result);
  }
  int others[8] = {1, 2, 3, 4, 5, 6, 7, 8};
  int best = 0;
  for (bool more = true; more; more = std::next_permutation(others, others + 8)) {
    int order[9] = {};  // Slot 3 keeps player 0.
    for (int i = 0; i < 8; ++i) order[i < 3 ? i : i + 1] = others[i];
    best = std::max(best, play(order));
  }
  printf("%d\n", best);
}
