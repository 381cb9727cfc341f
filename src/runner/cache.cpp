#include "runner/cache.hpp"

#include <chrono>
#include <cstdlib>
#include <fstream>
#include <set>

#include <fcntl.h>
#include <fmt/ranges.h>
#include <sys/file.h>
#include <unistd.h>

#include "base/format.hpp"
#include "os/files.hpp"
#include "os/scratch.hpp"

namespace bestplay {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view contents_file = ".contents";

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

/// Each file of an entry with its size and time, which any damage to it would change.
std::string contents_of(const fs::path& entry) {
  std::set<std::string> lines;
  std::error_code gone;
  for (fs::recursive_directory_iterator file(entry, gone), end; !gone && file != end;
       file.increment(gone)) {
    if (!file->is_regular_file(gone) || file->path() == entry / contents_file) continue;
    lines.insert(fmt::format("{} {} {}\n", file->path().lexically_relative(entry).string(),
                             file->file_size(gone),
                             file->last_write_time(gone).time_since_epoch().count()));
  }
  return fmt::format("{}end\n", fmt::join(lines, ""));
}

/// Whether the entry is there as it was made. A damaged one is removed.
bool is_intact(const fs::path& entry) {
  // Or this run could remove the entry that another has just made in place of a damaged one.
  const Descriptor lock(open(entry.parent_path().c_str(), O_RDONLY | O_CLOEXEC));
  flock(lock.get(), LOCK_EX);
  std::error_code missing;
  if (!fs::exists(entry, missing)) return false;
  std::string recorded;
  std::getline(std::ifstream(entry / contents_file), recorded, '\0');
  if (recorded == contents_of(entry)) return true;
  fs::remove_all(entry, missing);
  return false;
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
  const int most_of_a_kind = kind == "headers" ? 6 : 2000;  // A header takes up to 300 MB.
  const std::optional<fs::path> folder = cache_folder(kind);
  if (!folder) return std::nullopt;
  fs::path entry = *folder / name_for(key);
  std::error_code problem;
  if (is_intact(entry)) {
    fs::last_write_time(entry, fs::file_time_type::clock::now(), problem);
    return entry;
  }
  if (remove_unused(*folder) >= most_of_a_kind) return std::nullopt;
  // Whole or not at all. If another run is quicker, its entry serves as well.
  std::string builder = *folder / "draft-XXXXXX";
  if (mkdtemp(builder.data()) == nullptr) return std::nullopt;
  const Scratch owner(builder);
  if (fill(builder)) {
    std::ofstream(fs::path(builder) / contents_file) << contents_of(builder);
    fs::rename(builder, entry, problem);
  }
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
