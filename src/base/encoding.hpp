#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/text.hpp"

// From a user's bytes to UTF-8. They may be UTF-8, UTF-16 with a byte-order mark, or Korean
// Windows' CP949. Any other encoding could only be guessed.
namespace bestplay {

/// A whole file, with LF for its line ends. Throws `Error` at the first line that is unreadable.
std::string decode_text(std::string_view bytes, const Text& file = {"the text", "내용"});

/// For a file that only a compiler needs, which may well ignore an unreadable comment.
std::string decoded_if_possible(std::string_view bytes);

/// One line or name, from UTF-8 or else CP949.
std::optional<std::string> as_utf8(std::string_view bytes);

/// A file's name for people to read. Bytes in no known encoding become escapes such as \xe9.
std::string readable_name(std::string_view bytes);

/// What to say of bytes that `as_utf8` refuses.
Text unknown_encoding();

}  // namespace bestplay
