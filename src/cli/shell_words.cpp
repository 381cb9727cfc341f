#include "cli/shell_words.hpp"

#include <algorithm>
#include <cctype>
#include <cerrno>

#include "base/format.hpp"
#include "base/printable.hpp"

namespace bestplay::cli {

std::string shell_word(std::string_view word) {
  const auto is_plain = [](unsigned char byte) {
    return std::isalnum(byte) != 0 || std::string_view("_-./:+,").find(byte) != std::string::npos;
  };
  if (!word.empty() && std::ranges::all_of(word, is_plain)) return std::string(word);
  const bool needs_escapes = printable(word) != word;
  std::string inside;
  for (const unsigned char byte : word) {
    if (needs_escapes && !is_plain(byte)) {
      inside += fmt::format("\\x{:02x}", byte);
    } else {
      inside += byte == '\'' ? "'\\''" : std::string(1, static_cast<char>(byte));
    }
  }
  return (needs_escapes ? "$'" : "'") + inside + "'";
}

std::string own_name() {
  return shell_word(program_invocation_name);
}

}  // namespace bestplay::cli
