#include "yut/fast/board_file.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <utility>

#include "base/encoding.hpp"
#include "base/printable.hpp"
#include "base/text.hpp"
#include "base/toml.hpp"
#include "base/unicode.hpp"

namespace bestplay::yut {
namespace {

constexpr int format_version = 1;

// toml++ 3.3 has undefined behaviour on most characters beyond ASCII outside a string, as in a
// Korean name without quotes. So it sees each such byte as letters, and such names simply work.
constexpr std::string_view disguise = "zQ";

std::string disguised(std::string_view utf8) {
  std::string ascii;
  for (; !utf8.empty(); utf8.remove_prefix(1)) {
    const auto byte = static_cast<unsigned char>(utf8.front());
    const bool plain = byte < 0x80 && !utf8.starts_with(disguise);
    ascii += plain ? std::string(1, utf8.front()) : fmt::format("{}{:02x}", disguise, byte);
  }
  return ascii;
}

std::string revealed(std::string_view ascii) {
  std::string bytes;
  while (!ascii.empty()) {
    auto byte = static_cast<unsigned char>(ascii.front());
    const bool hidden = ascii.starts_with(disguise) && ascii.size() >= 4;
    if (hidden) std::from_chars(ascii.data() + 2, ascii.data() + 4, byte, 16);
    bytes += static_cast<char>(byte);
    ascii.remove_prefix(hidden ? 4 : 1);
  }
  return readable_name(bytes);
}

class BoardFile {
 public:
  explicit BoardFile(const std::string& name) : name_(printable(name)) {}

  [[nodiscard]] Board read(std::string_view bytes) const {
    const toml::table file = parse(bytes);
    require_version(file);
    for (const auto& [key, value] : file) {
      if (key != "version" && key != "squares") refuse_key(key, "version, squares");
    }
    const toml::table* listed = file["squares"].as_table();
    if (listed == nullptr)
      fail("{}: there is no [squares] table", "{}: [squares] 표가 없습니다", name_);
    std::vector<std::pair<toml::source_position, Square>> found;
    for (const auto& [key, value] : *listed)
      found.emplace_back(key.source().begin, read_square(key, value));
    std::ranges::sort(found,
                      [](const auto& one, const auto& other) { return one.first < other.first; });
    std::vector<Square> squares(found.size());
    std::ranges::transform(found, squares.begin(), [](const auto& one) { return one.second; });
    try {
      return Board(std::move(squares));
    } catch (const Error& error) {
      fail("{}: {}", "{}: {}", name_, Text{printable(error.what()), printable(error.korean())});
    }
  }

 private:
  [[noreturn]] void refuse(const toml::source_region& where, const Text& message) const {
    throw error_at(verbatim(name_), where.begin.line, message);
  }

  [[noreturn]] void refuse_key(const toml::key& key, std::string_view known) const {
    refuse(key.source(), text("unknown key '{}'; the keys here are {}",
                              "알 수 없는 키입니다: '{}'. 여기에 쓸 수 있는 키: {}",
                              printable(revealed(key.str()), 40), known));
  }

  [[nodiscard]] toml::table parse(std::string_view bytes) const {
    // The parser recurses on each dot of a key, so a file of dots would exhaust the stack.
    if (std::ranges::count(bytes, '.') > 2000) {
      fail("{}: far too many dots for a board file",
           "{}: 말판 파일이라기에는 점(.)이 너무 많습니다", name_);
    }
    try {
      return toml::parse(disguised(with_plain_spaces(decode_text(bytes, verbatim(name_)))));
    } catch (const toml::parse_error& error) {
      refuse(error.source(), text("not valid TOML: {}", "올바른 TOML이 아닙니다: {}",
                                  printable(revealed(error.description()))));
    }
  }

  void require_version(const toml::table& file) const {
    const toml::node* version = file.get("version");
    if (version == nullptr) {
      fail("{}: the first line must be version = {}", "{}: 첫 줄에 version = {}이 있어야 합니다",
           name_, format_version);
    }
    if (!version->is_integer()) {
      refuse(version->source(),
             text("the version must be a whole number without quotes: version = {}",
                  "버전은 따옴표 없는 정수여야 합니다: version = {}", format_version));
    }
    if (version->value_exact<std::int64_t>() != format_version) {
      refuse(version->source(),
             text("this bestplay reads only version = {}; a later one needs a newer bestplay",
                  "이 bestplay는 version = {}만 읽습니다. 이후 형식에는 새 bestplay가 필요합니다",
                  format_version));
    }
  }

  [[nodiscard]] Square read_square(const toml::key& name, const toml::node& node) const {
    Square square{revealed(name.str())};
    const auto require = [&](bool holds, const toml::node& value, const Text& wanted) {
      if (!holds)
        refuse(value.source(),
               text("square '{}': {}", "'{}' 칸: {}", printable(square.name, 40), wanted));
    };
    require(node.is_table(), node,
            {R"(write it as { score = 10, next = "goal" })",
             R"({ score = 10, next = "goal" } 형태로 쓰세요)"});
    for (const auto& [key, value] : *node.as_table()) {
      if (key == "score") {
        const std::int64_t score = value.value_exact<std::int64_t>().value_or(-1);
        require(score >= 0 && score <= max_square_score, value,
                text("score must be a whole number from 0 to {}",
                     "score는 0 이상 {} 이하의 정수여야 합니다", max_square_score));
        square.score = static_cast<int>(score);
      } else if (key == "next" || key == "shortcut") {
        std::string& arrow = key == "next" ? square.next : square.shortcut;
        arrow = revealed(value.value_or(""));
        require(!arrow.empty(), value,
                text("{} must be a square's name, in quotes",
                     "{}에는 칸 이름을 따옴표로 감싸 써야 합니다", key.str()));
      } else if (key == "at") {
        square.at = position_in(value);
        require(square.at.has_value(), value,
                {"at must be two numbers, [x, y]", "at은 [x, y] 형태의 두 수여야 합니다"});
      } else {
        refuse_key(key, "score, next, shortcut, at");
      }
    }
    require(!square.next.empty() || square.name == "goal", node,
            {"next is missing", "next가 없습니다"});
    return square;
  }

  static std::optional<Position> position_in(const toml::node& value) {
    const toml::array* pair = value.as_array();
    if (pair == nullptr || pair->size() != 2) return std::nullopt;
    const auto coordinate = [&](std::size_t axis) {
      return (*pair)[axis].is_number() ? (*pair)[axis].value<double>().value_or(NAN) : NAN;
    };
    const Position at{coordinate(0), coordinate(1)};
    return std::abs(at.x) <= 1e9 && std::abs(at.y) <= 1e9 ? std::optional(at) : std::nullopt;
  }

  std::string name_;
};

}  // namespace

Board parse_board_file(std::string_view bytes, const std::string& name) {
  return BoardFile(name).read(bytes);
}

}  // namespace bestplay::yut
