#include "base/unicode.hpp"

#include <cstdlib>
#include <memory>

#include <utf8proc.h>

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
