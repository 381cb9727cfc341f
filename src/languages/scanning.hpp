#pragma once

#include <charconv>
#include <optional>
#include <string>
#include <string_view>

#include "base/text.hpp"

// Finds things in what compilers and runtimes print.
namespace bestplay {

/// What follows the first `marker` in `whole`, up to `end`.
inline std::string between(std::string_view whole, std::string_view marker, std::string_view end) {
  const std::size_t found = whole.find(marker);
  if (found == std::string_view::npos) return "";
  whole.remove_prefix(found + marker.size());
  return std::string(whole.substr(0, whole.find(end)));
}

/// The positive number that follows the first `marker`, such as a line's.
inline std::optional<int> number_after(std::string_view whole, std::string_view marker) {
  const std::string rest = between(whole, marker, "\n");
  int number = 0;
  std::from_chars(rest.data(), rest.data() + rest.size(), number);
  return number > 0 ? std::optional(number) : std::nullopt;
}

}  // namespace bestplay
