#include "base/unicode.hpp"

#include <cstdint>
#include <cstdlib>
#include <memory>

#include <iconv.h>
#include <utf8proc.h>

#include "base/text.hpp"

namespace bestplay {
namespace {

const utf8proc_uint8_t* bytes_of(std::string_view utf8) {
  return reinterpret_cast<const utf8proc_uint8_t*>(utf8.data());
}

utf8proc_category_t category_of(char32_t character) {
  return utf8proc_category(static_cast<utf8proc_int32_t>(character));
}

std::string mapped(std::string_view utf8, int options) {
  utf8proc_uint8_t* made = nullptr;
  const utf8proc_ssize_t length = utf8proc_map(bytes_of(utf8), std::ssize(utf8), &made,
                                               static_cast<utf8proc_option_t>(options));
  const std::unique_ptr<void, void (*)(void*)> owner(made, std::free);
  return length > 0 ? std::string(made, made + length) : "";
}

}  // namespace

char32_t take_character(std::string_view& utf8) {
  utf8proc_int32_t character = 0;
  const utf8proc_ssize_t length = utf8proc_iterate(bytes_of(utf8), std::ssize(utf8), &character);
  utf8.remove_prefix(length > 0 ? length : 1);
  return length > 0 ? static_cast<char32_t>(character) : invalid_character;
}

bool is_utf8(std::string_view bytes) {
  while (!bytes.empty()) {
    if (take_character(bytes) == invalid_character) return false;
  }
  return true;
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

bool is_letter(char32_t character) {
  const utf8proc_category_t category = category_of(character);
  return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO;
}

bool is_control(char32_t character) {
  const utf8proc_category_t category = category_of(character);
  const bool not_in_xml = character == 0xFFFE || character == 0xFFFF;
  return category == UTF8PROC_CATEGORY_CC || category == UTF8PROC_CATEGORY_CF ||
         category == UTF8PROC_CATEGORY_ZL || category == UTF8PROC_CATEGORY_ZP || not_in_xml;
}

bool is_unusual_space(char32_t character) {
  return character > ' ' && category_of(character) == UTF8PROC_CATEGORY_ZS;
}

bool is_zero_width(char32_t character) {
  return category_of(character) == UTF8PROC_CATEGORY_CF;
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

std::string folded(std::string_view utf8) {
  return mapped(utf8, UTF8PROC_COMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_IGNORE);
}

std::string composed(std::string_view utf8) {
  return mapped(utf8, UTF8PROC_COMPOSE | UTF8PROC_STABLE);
}

int display_width(std::string_view utf8) {
  int width = 0;
  while (!utf8.empty()) {
    width += utf8proc_charwidth(static_cast<utf8proc_int32_t>(take_character(utf8)));
  }
  return width;
}

}  // namespace bestplay
