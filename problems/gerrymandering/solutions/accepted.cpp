// Gerrymandering: try every subset of the districts as one constituency. The rest are the other.
#include <algorithm>
#include <climits>
#include <cstdio>
#include <cstdlib>
#include <vector>

int n;
int people[10];
std::vector<int> neighbours[10];

bool has(int set, int district) {
  return (set >> district & 1) != 0;
}

// Returns `reached` with all that a walk from here finds without leaving `side`.
int walk(int district, int side, int reached) {
  reached |= 1 << district;
  for (const int next : neighbours[district]) {
    if (has(side, next) && !has(reached, next)) reached = walk(next, side, reached);
  }
  return reached;
}

bool is_connected(int side) {
  int first = 0;
  while (!has(side, first)) ++first;
  return walk(first, side, 0) == side;
}

int population(int side) {
  int sum = 0;
  for (int district = 0; district < n; ++district) {
    if (has(side, district)) sum += people[district];
  }
  return sum;
}

int least_difference() {
  const int all = (1 << n) - 1;
  int least = INT_MAX;
  for (int a = 1; a < all; ++a) {
    const int b = all - a;
    if (!is_connected(a) || !is_connected(b)) continue;
    least = std::min(least, std::abs(population(a) - population(b)));
  }
  return least == INT_MAX ? -1 : least;
}

int main() {
  scanf("%d", &n);
  for (int district = 0; district < n; ++district) scanf("%d", &people[district]);
  for (int district = 0; district < n; ++district) {
    int count;
    scanf("%d", &count);
    neighbours[district].resize(count);
    for (int& next : neighbours[district]) {
      scanf("%d", &next);
      --next;
    }
  }
  printf("%d\n", least_difference());
}
