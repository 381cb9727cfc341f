#include "core/unicode.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cwchar>

#include <iconv.h>
#include <locale.h>  // NOLINT(modernize-deprecated-headers): newlocale is POSIX's, not C++'s.

#include "core/format.hpp"
#include "core/text.hpp"

namespace bestplay {
namespace {

bool is_utf8(std::string_view bytes) {
  while (!bytes.empty()) {
    if (take_character(bytes) == invalid_character) return false;
  }
  return true;
}

/// Also the marks that reverse the direction of what follows.
bool is_control(char32_t c) {
  return c < 0x20 || (c >= 0x7F && c < 0xA0) || (c >= 0x2028 && c <= 0x202E) ||
         (c >= 0x2066 && c <= 0x2069) || c == 0xFFFE || c == 0xFFFF;
}

}  // namespace

char32_t take_character(std::string_view& utf8) {
  const auto lead = static_cast<unsigned char>(utf8.front());
  utf8.remove_prefix(1);
  if (lead < 0x80) return lead;
  const int following = std::countl_one(lead) - 1;
  if (following < 1 || following > 3 || std::ssize(utf8) < following) return invalid_character;
  char32_t character = lead & (0x3F >> following);
  for (const char byte : utf8.substr(0, following)) {
    if ((byte & 0xC0) != 0x80) return invalid_character;
    character = character << 6 | (byte & 0x3F);
  }
  constexpr std::array<char32_t, 4> smallest{0, 0x80, 0x800, 0x10000};
  const bool surrogate = character >= 0xD800 && character < 0xE000;
  if (character < smallest[following] || surrogate || character >= invalid_character) {
    return invalid_character;
  }
  utf8.remove_prefix(following);
  return character;
}

bool is_unusual_space(char32_t character) {
  return character == 0xA0 || (character >= 0x2000 && character <= 0x200A) || character == 0x202F ||
         character == 0x205F || character == 0x3000;
}

bool is_zero_width(char32_t character) {
  return (character >= 0x200B && character <= 0x200F) || character == 0x2060 || character == 0xFEFF;
}

std::string with_plain_spaces(std::string_view utf8) {
  std::string plain;
  while (!utf8.empty()) {
    const std::string_view before = utf8;
    const char32_t character = take_character(utf8);
    if (is_zero_width(character)) continue;
    plain += is_unusual_space(character) ? " " : before.substr(0, before.size() - utf8.size());
  }
  return plain;
}

Signature signature_of(std::string_view first_bytes) {
  if (first_bytes.starts_with("\xEF\xBB\xBF")) return {nullptr, 3};
  if (first_bytes.starts_with("\xFF\xFE")) return {"UTF-16LE", 2};
  if (first_bytes.starts_with("\xFE\xFF")) return {"UTF-16BE", 2};
  // Without a mark, the zero half of the first character gives UTF-16 away.
  if (first_bytes.size() >= 2 && (first_bytes[0] == 0) != (first_bytes[1] == 0)) {
    return {first_bytes[0] == 0 ? "UTF-16BE" : "UTF-16LE", 0};
  }
  return {};
}

std::string take_as_utf8(std::string_view& bytes, const char* encoding) {
  iconv_t converter = iconv_open("UTF-8", encoding);
  if (reinterpret_cast<std::intptr_t>(converter) == -1) {
    fail("this system cannot read {} text; save the file as UTF-8",
         "이 시스템에서는 {} 인코딩을 읽을 수 없습니다. 파일을 UTF-8로 저장하세요", encoding);
  }
  std::string utf8(bytes.size() * 3, '\0');
  char* from = const_cast<char*>(bytes.data());  // iconv does not write there.
  char* to = utf8.data();
  std::size_t unread = bytes.size();
  std::size_t room = utf8.size();
  if (unread > 0) iconv(converter, &from, &unread, &to, &room);
  iconv_close(converter);
  bytes.remove_prefix(bytes.size() - unread);
  utf8.resize(utf8.size() - room);
  return utf8;
}

std::string utf8_or_legacy(std::string_view bytes) {
  if (is_utf8(bytes)) return std::string(bytes);
  std::string_view rest = bytes;
  std::string korean = take_as_utf8(rest, "CP949");
  return rest.empty() ? korean : take_as_utf8(bytes, "ISO-8859-1");
}

std::string decode_text(std::string_view bytes) {
  const Signature signature = signature_of(bytes);
  bytes.remove_prefix(signature.length);
  const std::string utf8 =
      signature.utf16 != nullptr ? take_as_utf8(bytes, signature.utf16) : utf8_or_legacy(bytes);
  if (signature.utf16 != nullptr && bytes.size() > 1) {
    fail("the file's UTF-16 text is damaged", "파일의 UTF-16 내용이 손상되었습니다");
  }
  std::string lines;
  char previous = 0;
  for (const char character : utf8) {
    if (character != '\n' || previous != '\r') lines += character == '\r' ? '\n' : character;
    previous = character;
  }
  if (lines.ends_with('\x1A')) lines.pop_back();
  return lines;
}

std::string printable(std::string_view bytes, std::size_t limit) {
  std::string shown;
  for (std::size_t count = 0; !bytes.empty(); ++count) {
    if (count == limit) return shown + "...";
    const std::string_view before = bytes;
    const char32_t character = take_character(bytes);
    if (character == '\n' || character == '\r' || character == '\t') {
      shown += character == '\n' ? "\\n" : character == '\r' ? "\\r" : "\\t";
    } else if (character == invalid_character || (character < 0x80 && is_control(character))) {
      shown += fmt::format("\\x{:02x}", static_cast<unsigned char>(before.front()));
    } else if (is_control(character)) {
      shown += fmt::format("\\u{:04x}", static_cast<unsigned>(character));
    } else {
      shown += before.substr(0, before.size() - bytes.size());
    }
  }
  return shown;
}

int display_width(std::string_view utf8) {
  // The user's own locale is often plain C, which knows no widths.
  static locale_t unicode = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
  locale_t before = uselocale(unicode);
  int width = 0;
  while (!utf8.empty()) {
    const int columns = wcwidth(static_cast<wchar_t>(take_character(utf8)));
    width += columns < 0 ? 1 : columns;
  }
  uselocale(before);
  return width;
}

std::string json_string(std::string_view utf8) {
  std::string quoted = "\"";
  for (const char character : utf8) {
    if (character == '"' || character == '\\' || static_cast<unsigned char>(character) < 0x20) {
      quoted += fmt::format("\\u{:04x}", static_cast<int>(character));
    } else {
      quoted += character;
    }
  }
  return quoted + '"';
}

}  // namespace bestplay
