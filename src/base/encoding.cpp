#include "base/encoding.hpp"

#include "base/line_reader.hpp"
#include "base/printable.hpp"
#include "base/unicode.hpp"

namespace bestplay {

std::string decode_text(std::string_view bytes, const Text& file) {
  std::string lines = LineReader(bytes_from(std::string(bytes)), file).read_all();
  if (lines.ends_with('\x1A')) lines.pop_back();  // Ctrl-Z, with which Windows ends typed input.
  // The whole file comes first, because a short line of CP949 may also be valid UTF-8.
  if (std::optional<std::string> utf8 = as_utf8(lines)) return std::move(*utf8);
  std::vector<std::string> decoded;
  for (const std::string& line : split(lines, '\n')) {
    const std::optional<std::string> utf8 = as_utf8(line);
    if (!utf8) throw error_at(file, std::ssize(decoded) + 1, unknown_encoding());
    decoded.push_back(*utf8);
  }
  return join(decoded, "\n");
}

std::string decoded_if_possible(std::string_view bytes) {
  try {
    return decode_text(bytes);
  } catch (const Error&) {
    return std::string(bytes);
  }
}

std::optional<std::string> as_utf8(std::string_view bytes) {
  if (is_utf8(bytes)) return std::string(bytes);
  std::string korean = take_as_utf8(bytes, "CP949");
  return bytes.empty() ? std::optional(std::move(korean)) : std::nullopt;
}

std::string readable_name(std::string_view bytes) {
  return as_utf8(bytes).value_or(printable(bytes));
}

Text unknown_encoding() {
  return {"this line is not in UTF-8, CP949, or UTF-16 with a byte-order mark; save it as UTF-8",
          "이 줄은 UTF-8, CP949, BOM이 있는 UTF-16 중 어느 것도 아닙니다. UTF-8로 저장하세요"};
}

}  // namespace bestplay
