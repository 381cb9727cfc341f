#include "os/scratch.hpp"

#include <cerrno>
#include <mutex>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/printable.hpp"
#include "base/text.hpp"
#include "os/environment.hpp"
#include "os/posix/descriptor.hpp"

namespace bestplay {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view scratch_prefix = "bestplay-";

/// An empty file, made once the folder is locked. It repeats the folder's name, so that a copy
/// which the user made under another name is not taken for ours.
fs::path mark_in(const fs::path& folder) {
  return folder / ('.' + folder.filename().string());
}

/// Null if another process has the lock, or the folder is not this user's.
FileLock lock_if_free(const fs::path& folder) {
  auto lock = std::make_shared<Descriptor>(
      open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC));
  struct stat status{};
  const bool is_held = fstat(lock->get(), &status) == 0 && status.st_uid == geteuid() &&
                       flock(lock->get(), LOCK_EX | LOCK_NB) == 0;
  return is_held ? lock : nullptr;
}

/// The mark goes last, so that what an interrupted removal leaves is still known to be ours.
void remove_scratch(const fs::path& folder) {
  std::error_code ignored;
  for (const fs::path& path : std::vector<fs::path>(fs::directory_iterator(folder, ignored), {})) {
    if (path != mark_in(folder)) fs::remove_all(path, ignored);
  }
  fs::remove_all(folder, ignored);
}

void remove_those_of_dead_processes(const fs::path& parent) {
  std::error_code ignored;
  for (const fs::path& folder :
       std::vector<fs::path>(fs::directory_iterator(parent, ignored), {})) {
    if (!folder.filename().string().starts_with(scratch_prefix) ||
        !fs::exists(mark_in(folder), ignored))
      continue;
    if (const FileLock lock = lock_if_free(folder)) remove_scratch(folder);
  }
}

}  // namespace

Scratch::Scratch() {
  const fs::path parent = variable("TMPDIR").empty() ? "/tmp" : variable("TMPDIR");
  static std::once_flag once;
  std::call_once(once, remove_those_of_dead_processes, parent);
  const auto made = make_unique_folder(fs::absolute(parent / scratch_prefix).lexically_normal());
  if (!made) {
    fail("cannot make a scratch folder in {}: {}; set TMPDIR to another place",
         "{}에 임시 폴더를 만들 수 없습니다: {}. TMPDIR을 다른 곳으로 지정하세요",
         printable(parent.string()), system_reason(errno));
  }
  path_ = *made;
  lock_ = lock_if_free(path_);
  // Where the file system has no locks, it stays unmarked and no other process touches it.
  if (lock_) close(open(mark_in(path_).c_str(), O_CREAT | O_WRONLY | O_CLOEXEC, 0600));
}

Scratch::~Scratch() {
  std::error_code ignored;
  if (lock_) remove_scratch(path_);
  fs::remove_all(path_, ignored);
}

}  // namespace bestplay
