#pragma once

#include <string>
#include <string_view>

// Lining up text in a terminal, where a Korean syllable takes two columns.
namespace bestplay {

/// Adds spaces on the right, up to `width` columns.
std::string padded(std::string_view words, int width);

/// `head`, then `body` broken at spaces to fit `width` columns and indented to the head's end.
/// Ends in a newline.
std::string hanging(std::string_view head, std::string_view body, int width);

}  // namespace bestplay
