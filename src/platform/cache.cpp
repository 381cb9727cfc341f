#include "platform/cache.hpp"

#include <chrono>
#include <cstdlib>

#include <unistd.h>

#include "base/format.hpp"
#include "platform/scratch.hpp"

namespace bestplay {
namespace {

namespace fs = std::filesystem;

std::string name_for(const std::string& key) {
  return fmt::format("{:016x}", std::hash<std::string>()(key));
}

/// Removes what no run can still be using, and returns how many entries are left.
int remove_unused(const fs::path& folder) {
  const auto long_ago = fs::file_time_type::clock::now() - std::chrono::hours(24);
  int left = 0;
  std::error_code ignored;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, ignored)) {
    if (entry.last_write_time(ignored) > long_ago) {
      ++left;
    } else {
      fs::remove_all(entry, ignored);
    }
  }
  return left;
}

}  // namespace

std::optional<fs::path> cache_folder(std::string_view kind) {
  const char* chosen = std::getenv("XDG_CACHE_HOME");
  const char* home = std::getenv("HOME");
  const bool is_chosen = chosen != nullptr && *chosen == '/';
  if (!is_chosen && (home == nullptr || *home != '/')) return std::nullopt;
  const fs::path folder = (is_chosen ? chosen : fs::path(home) / ".cache") / "bestplay" / kind;
  std::error_code problem;
  fs::create_directories(folder, problem);
  return problem || access(folder.c_str(), W_OK) != 0 ? std::nullopt : std::optional(folder);
}

std::optional<fs::path> cached(std::string_view kind, const std::string& key,
                               const FillFolder& fill) {
  const int most_of_a_kind = kind == "headers" ? 6 : 2000;  // A header takes up to 200 MB.
  const std::optional<fs::path> folder = cache_folder(kind);
  if (!folder) return std::nullopt;
  fs::path entry = *folder / name_for(key);
  std::error_code problem;
  fs::last_write_time(entry, fs::file_time_type::clock::now(), problem);
  if (!problem) return entry;
  if (remove_unused(*folder) >= most_of_a_kind) return std::nullopt;
  // Whole or not at all. If another run is quicker, its entry serves as well.
  std::string draft = *folder / "draft-XXXXXX";
  if (mkdtemp(draft.data()) == nullptr) return std::nullopt;
  const Scratch owner(draft);
  if (fill(draft)) fs::rename(draft, entry, problem);
  return fs::exists(entry, problem) ? std::optional(entry) : std::nullopt;
}

bool was_wanted_before(const std::string& key) {
  const std::optional<fs::path> folder = cache_folder("wanted");
  if (!folder) return false;
  remove_unused(*folder);
  std::error_code problem;
  return !fs::create_directory(*folder / name_for(key), problem) && !problem;
}

}  // namespace bestplay
