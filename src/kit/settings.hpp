#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/text.hpp"

namespace bestplay {

/// An option of the command line, as help, completion and the parser all see it.
struct Option {
  std::string name;   ///< With its dashes.
  std::string value;  ///< What help calls its value; "a|b" lists the choices; empty for a flag.
  Text help;
  bool may_have_value = false;  ///< For a flag that also takes =VALUE.
};

/// A file that an option names.
struct GivenFile {
  std::string path;
  std::string bytes;
};
using FileLoader = GivenFile (*)(const std::string& path);

/// The options that were given. A getter throws `Error` for a value that it cannot take.
class Settings {
 public:
  using Values = std::map<std::string, std::vector<std::string>, std::less<>>;

  Settings() = default;
  Settings(Values values, FileLoader load) : values_(std::move(values)), load_(load) {}

  [[nodiscard]] bool has(std::string_view name) const { return values_.contains(name); }
  [[nodiscard]] std::vector<std::string> all(std::string_view name) const;
  [[nodiscard]] std::optional<std::string> word(std::string_view name) const;
  [[nodiscard]] std::optional<GivenFile> file(std::string_view name) const;
  [[nodiscard]] std::optional<long long> integer(std::string_view name, long long low,
                                                 long long high) const;
  [[nodiscard]] int integer_or(std::string_view name, int fallback, int low, int high) const;
  [[nodiscard]] std::optional<double> seconds(std::string_view name) const;

 private:
  Values values_;
  FileLoader load_ = nullptr;
};

}  // namespace bestplay
