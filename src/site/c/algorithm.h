// Stands before libc++'s <algorithm>, and adds the __gcd of gcc's.
#pragma once
#include_next <algorithm>

namespace std {

template <class Number>
constexpr Number bestplay_gcd(Number one, Number other) {
  return other == 0 ? one : bestplay_gcd<Number>(other, one % other);
}

}  // namespace std

// libc++ has another function of that name, for its own use.
#include <numeric>
#define __gcd bestplay_gcd
