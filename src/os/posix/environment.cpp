#include "os/environment.hpp"

#include <clocale>
#include <cstdlib>
#include <memory>
#include <type_traits>

namespace bestplay {
namespace {

/// The convention ignores a path that is not absolute.
std::optional<std::filesystem::path> xdg_folder(const char* name, const char* within_home) {
  const std::filesystem::path chosen = variable(name);
  const std::filesystem::path home = variable("HOME");
  if (chosen.is_absolute()) return chosen / "bestplay";
  if (home.is_absolute()) return home / within_home / "bestplay";
  return std::nullopt;
}

}  // namespace

std::string_view variable(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

std::optional<std::filesystem::path> user_cache_folder() {
  return xdg_folder("XDG_CACHE_HOME", ".cache");
}

std::optional<std::filesystem::path> user_data_folder() {
  return xdg_folder("XDG_DATA_HOME", ".local/share");
}

void with_utf8_locale(const std::function<void()>& work) {
  static locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
  const std::unique_ptr<std::remove_pointer_t<locale_t>, locale_t (*)(locale_t)> restorer(
      uselocale(utf8), uselocale);
  work();
}

}  // namespace bestplay
