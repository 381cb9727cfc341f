// Add Brackets: the value so far takes in either the next digit, or the next two in brackets.
#include <algorithm>
#include <climits>
#include <cstdio>

int n;
char text[20];
long long best = LLONG_MIN;

int digit(int at) {
  return text[at] - '0';
}

long long apply(long long left, char sign, long long right) {
  if (sign == '+') return left + right;
  if (sign == '-') return left - right;
  return left * right;
}

// `value` is that of everything before the operator at `at`. Brackets round the first operator
// would change nothing, so they are not tried.
void extend(int at, long long value) {
  if (at == n) {
    best = std::max(best, value);
    return;
  }
  extend(at + 2, apply(value, text[at], digit(at + 1)));
  if (at + 4 <= n) {
    const long long bracket = apply(digit(at + 1), text[at + 2], digit(at + 3));
    extend(at + 4, apply(value, text[at], bracket));
  }
}

int main() {
  scanf("%d %19s", &n, text);
  extend(1, digit(0));
  printf("%lld\n", best);
}
