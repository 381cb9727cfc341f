#include "os/untrusted_folder.hpp"

#include <dirent.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "os/posix/descriptor.hpp"

namespace bestplay {
namespace {

using Path = UntrustedFolder::Path;

Descriptor open_in(const Descriptor& folder, const Path& name, int flags) {
  if (!folder.is_open()) return Descriptor();
  return Descriptor(
      openat(folder.get(), name.c_str(), flags | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC, 0666));
}

/// Opens the path a step at a time, since O_NOFOLLOW guards only the last step.
Descriptor folder_at(const Descriptor& root, const Path& path, bool may_make = false) {
  Descriptor folder = open_in(root, ".", O_DIRECTORY);
  for (const Path& step : path) {
    if (may_make) mkdirat(folder.get(), step.c_str(), 0777);
    folder = open_in(folder, step, O_DIRECTORY);
    if (!folder.is_open()) break;
  }
  return folder;
}

}  // namespace

bool UntrustedFolder::has_folder(const Path& path) const {
  return folder_at(*root_, path).is_open();
}

std::vector<Path> UntrustedFolder::files(const std::set<Path>& ignored) const {
  constexpr std::size_t most = 200;  // Of files, and of folders.
  std::vector<Path> found;
  std::vector<Path> folders{""};
  for (std::size_t next = 0; next < folders.size(); ++next) {
    const Descriptor folder = folder_at(*root_, folders[next]);
    const std::unique_ptr<DIR, int (*)(DIR*)> listing(
        fdopendir(fcntl(folder.get(), F_DUPFD_CLOEXEC, 0)), closedir);
    for (const dirent* entry = nullptr; listing && found.size() < most && folders.size() < most &&
                                        (entry = readdir(listing.get())) != nullptr;) {
      const Path name = static_cast<const char*>(entry->d_name);
      struct stat status{};
      if (name == "." || name == ".." ||
          fstatat(folder.get(), name.c_str(), &status, AT_SYMLINK_NOFOLLOW) != 0)
        continue;
      const Path path = folders[next] / name;
      if (S_ISDIR(status.st_mode)) folders.push_back(path);
      if (S_ISREG(status.st_mode) && !ignored.contains(path)) found.push_back(path);
    }
  }
  return found;
}

Capture UntrustedFolder::read(const Path& path, std::size_t kept_bytes) const {
  const Descriptor file = open_in(folder_at(*root_, path.parent_path()), path.filename(), O_RDONLY);
  struct stat status{};
  const bool is_regular = fstat(file.get(), &status) == 0 && S_ISREG(status.st_mode);
  return is_regular ? capture(file.get(), kept_bytes) : Capture{};
}

bool UntrustedFolder::make_folders(const Path& path) {
  return folder_at(*root_, path, /*may_make=*/true).is_open();
}

bool UntrustedFolder::write(const Path& path, std::string_view bytes) {
  const Descriptor folder = folder_at(*root_, path.parent_path(), /*may_make=*/true);
  const Descriptor file = open_in(folder, path.filename(), O_WRONLY | O_CREAT | O_TRUNC);
  return file.is_open() && write_all(file.get(), bytes) == 0;
}

bool UntrustedFolder::link_to_standard_input(const Path& path) {
  const Descriptor folder = folder_at(*root_, path.parent_path());
  return symlinkat("/dev/stdin", folder.get(), path.filename().c_str()) == 0;
}

bool UntrustedFolder::remove(const Path& path) {
  return unlinkat(folder_at(*root_, path.parent_path()).get(), path.filename().c_str(), 0) == 0;
}

}  // namespace bestplay
