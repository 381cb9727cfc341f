#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace bestplay {

/// What `take_character` returns for a byte that is not valid UTF-8.
inline constexpr char32_t invalid_character = 0x110000;

/// Removes the first character from `utf8`, which must not be empty.
char32_t take_character(std::string_view& utf8);

/// A space that is not ASCII: no-break, ideographic and the like.
bool is_unusual_space(char32_t character);
bool is_zero_width(char32_t character);

/// With unusual spaces made plain, and zero-width characters dropped.
std::string with_plain_spaces(std::string_view utf8);

/// The bytes at the start of a file that tell its encoding.
struct Signature {
  const char* utf16 = nullptr;  ///< iconv's name for the byte order, if the file is UTF-16.
  std::size_t length = 0;       ///< Of the byte-order mark.
};
Signature signature_of(std::string_view first_bytes);

/// Converts the whole characters at the start of `bytes` to UTF-8 and removes them. What is left
/// is incomplete or invalid.
std::string take_as_utf8(std::string_view& bytes, const char* encoding);

/// Keeps UTF-8; reads anything else as Korean Windows' CP949, or failing that as Latin-1.
std::string utf8_or_legacy(std::string_view bytes);

/// A whole text file as UTF-8 with LF line ends, however Windows saved it.
std::string decode_text(std::string_view bytes);

/// Safe to show in a terminal: control characters and broken bytes become escapes such as \x1b.
/// Text beyond `limit` characters becomes "...".
std::string printable(std::string_view bytes, std::size_t limit = SIZE_MAX);

/// The columns that `utf8` takes in a terminal: two for each Korean syllable.
int display_width(std::string_view utf8);

/// A JSON string, quotes included.
std::string json_string(std::string_view utf8);

}  // namespace bestplay
