#pragma once

#include <string>
#include <string_view>

// Characters and their encodings, through utf8proc and iconv.
namespace bestplay {

/// What `take_character` returns for a byte that is not valid UTF-8.
inline constexpr char32_t invalid_character = 0x110000;

/// Removes the first character from `utf8`, which must not be empty.
char32_t take_character(std::string_view& utf8);

bool is_utf8(std::string_view bytes);

/// Converts the whole characters at the start of `bytes` to UTF-8 and removes them. What is left
/// is incomplete or invalid.
std::string take_as_utf8(std::string_view& bytes, const char* encoding);

bool is_letter(char32_t character);
/// Whether a terminal would obey it, or it could mislead a reader, as a right-to-left mark can.
bool is_control(char32_t character);
/// A space that is not ASCII: no-break, ideographic and the like.
bool is_unusual_space(char32_t character);
bool is_zero_width(char32_t character);

/// Makes unusual spaces plain, and drops zero-width characters.
std::string with_plain_spaces(std::string_view utf8);

/// A form for comparing names, which ignores case, full-width forms and decomposed Korean.
/// Empty for bytes that are not UTF-8.
std::string folded(std::string_view utf8);

/// Joins the decomposed Korean of a Mac's file names. Empty for bytes that are not UTF-8.
std::string composed(std::string_view utf8);

/// The columns that `utf8` takes in a terminal: two for each Korean syllable.
int display_width(std::string_view utf8);

}  // namespace bestplay
