#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace bestplay {

/// Safe to show in a terminal: control characters and broken bytes become escapes such as \x1b.
/// Text beyond `limit` characters becomes "...".
std::string printable(std::string_view bytes, std::size_t limit = SIZE_MAX);

/// Each line made printable, with spaces for its tabs and without a final carriage return.
std::vector<std::string> printable_lines(std::string_view bytes, std::size_t limit = SIZE_MAX);

}  // namespace bestplay
