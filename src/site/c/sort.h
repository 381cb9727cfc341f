// Stands before libc++'s <__algorithm/sort.h>. A judge's library sorts up to 16 items by insertion,
// which keeps equal ones in order, and many accepted programs rely on that without knowing.
#pragma once
#define sort bestplay_library_sort
#include_next <__algorithm/sort.h>
#undef sort

namespace std {

template <class Iterator, class Less = __less<>>
constexpr void sort(Iterator first, Iterator last, Less less = Less()) {
  if (last - first > 16) return std::bestplay_library_sort(first, last, less);
  for (Iterator next = first; next != last; ++next) {
    for (Iterator at = next; at != first && less(*at, *(at - 1)); --at) std::iter_swap(at, at - 1);
  }
}

}  // namespace std
