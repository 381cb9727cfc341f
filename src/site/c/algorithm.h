// Stands before libc++'s <algorithm>, and adds the __gcd of gcc's.
#pragma once
#include_next <algorithm>

namespace std {

template <class Number>
constexpr Number __gcd(Number one, Number other) {
  return other == 0 ? one : std::__gcd<Number>(other, one % other);
}

}  // namespace std
