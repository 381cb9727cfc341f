#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/text.hpp"

namespace bestplay {

/// The numbers that an option takes.
struct OptionRange {
  long long low;
  long long high;
  bool is_seconds = false;  ///< Only seconds may have a fraction.
};
inline constexpr OptionRange any_seconds{0, 10'000'000, /*is_seconds=*/true};

/// An option of the command line, as help, completion and the parser all see it.
struct Option {
  std::string name;   ///< With its dashes.
  std::string value;  ///< What help calls its value; "a|b" lists the choices; empty for a flag.
  Text help;
  std::optional<OptionRange> range{};  ///< For an option that takes a number.
  bool may_have_value = false;         ///< For a flag that also takes =VALUE.
};

/// A file that an option names.
struct GivenFile {
  std::string path;
  std::string bytes;
};
using FileLoader = GivenFile (*)(const std::string& path);

/// The options that were given. The parser has already held each value to its `Option`.
class Settings {
 public:
  using Values = std::map<std::string, std::vector<std::string>, std::less<>>;

  Settings() = default;
  Settings(Values values, FileLoader load) : values_(std::move(values)), load_(load) {}

  [[nodiscard]] bool has(std::string_view name) const { return values_.contains(name); }

  [[nodiscard]] std::vector<std::string> all(std::string_view name) const {
    return has(name) ? values_.find(name)->second : std::vector<std::string>();
  }

  /// The last value that was given.
  [[nodiscard]] std::optional<std::string> word(std::string_view name) const {
    return has(name) ? std::optional(all(name).back()) : std::nullopt;
  }

  template <class Number>
  [[nodiscard]] std::optional<Number> number(std::string_view name) const {
    return parse_number<Number>(word(name).value_or(""));
  }

  /// Throws `Error` if the file cannot be read.
  [[nodiscard]] std::optional<GivenFile> file(std::string_view name) const {
    return has(name) ? std::optional(load_(all(name).back())) : std::nullopt;
  }

 private:
  Values values_;
  FileLoader load_ = nullptr;
};

}  // namespace bestplay
