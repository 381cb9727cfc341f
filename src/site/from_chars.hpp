#pragma once

#include <charconv>
#include <cstdlib>
#include <string>

// Emscripten's libc++ 19 reads only integers. The site's build includes this before every file.
namespace std {

inline from_chars_result from_chars(const char* first, const char* last, double& value) {
  const string word(first, last);
  // Unlike from_chars, strtod would take a space, a plus sign and hexadecimal digits.
  const string plain = word.substr(0, word.find_first_of(" \t\n\v\f\rxX"));
  char* end = nullptr;
  errno = 0;
  const double read = strtod(plain.c_str(), &end);
  if (end == plain.c_str() || plain.starts_with('+')) return {first, errc::invalid_argument};
  if (errno == 0) value = read;
  return {first + (end - plain.c_str()), errno == 0 ? errc() : errc::result_out_of_range};
}

}  // namespace std
