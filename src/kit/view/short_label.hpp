#pragma once

#include <string>
#include <string_view>

namespace bestplay {

/// A number in the five characters that a tile has room for: 98765, or cut to 123k, -45M or 12G.
inline std::string short_label(long long number) {
  std::string label = std::to_string(number);
  for (const char unit : std::string_view("kMGTPE")) {
    if (label.size() <= 5) break;
    number /= 1000;
    label = std::to_string(number) + unit;
  }
  return label;
}

}  // namespace bestplay
