#include "runner/run_folder.hpp"

#include <algorithm>
#include <memory>

#include <dirent.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "os/launcher.hpp"

namespace bestplay {
namespace {

namespace fs = std::filesystem;

/// Deep, so that a name such as ../../input.txt stays inside.
constexpr std::string_view working_folder = "1/2/3/4/5/6/7/8";

/// Without waiting, should it be a pipe.
Descriptor open_in(const Descriptor& folder, const fs::path& name, int flags) {
  return Descriptor(
      openat(folder.get(), name.c_str(), flags | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC, 0666));
}

bool is_regular(const Descriptor& file) {
  struct stat status{};
  return fstat(file.get(), &status) == 0 && S_ISREG(status.st_mode);
}

}  // namespace

RunFolder::RunFolder(Descriptor root, fs::path path,
                     const std::map<std::string, std::string>& files)
    : root_(std::move(root)), path_(std::move(path)) {
  int problem = folder_at(working_folder, /*may_make=*/true).get() < 0 ? errno : 0;
  for (const auto& [name, contents] : files) {
    const fs::path place = *own_files_.insert(fs::path(working_folder) / name).first;
    const Descriptor file = open_in(folder_at(place.parent_path(), /*may_make=*/true),
                                    place.filename(), O_WRONLY | O_CREAT | O_TRUNC);
    if (problem == 0) problem = file.get() < 0 ? errno : write_all(file.get(), contents);
  }
  if (problem != 0)
    fail("cannot write {}: {}", "{}에 쓸 수 없습니다: {}", path_.string(), system_reason(problem));
}

fs::path RunFolder::directory_in(const fs::path& path) {
  return path / working_folder;
}

Descriptor RunFolder::folder_at(const fs::path& path, bool may_make) const {
  Descriptor folder = open_in(root_, ".", O_DIRECTORY);
  for (const fs::path& step : path) {
    if (may_make) mkdirat(folder.get(), step.c_str(), 0777);
    folder = open_in(folder, step, O_DIRECTORY);
    if (folder.get() < 0) break;
  }
  return folder;
}

bool RunFolder::supply_missing(const Run& run, FileNotes& notes) {
  constexpr int most_supplied = 8;
  const std::optional<std::string> name = missing_file_in(run.errors.head + '\n');
  if (!name || supplied_ == most_supplied) return false;
  const fs::path place = (directory_in(path_) / *name).lexically_normal().lexically_relative(path_);
  if (place.empty() || *place.begin() == ".." || name->find('\0') != std::string::npos) {
    notes.add(WarningKind::named_input_not_supplied, *name);
    return false;
  }
  ++supplied_;
  // A file that is to be written lacks only its folder. One that is then still missing is read.
  const Descriptor folder = folder_at(place.parent_path(), /*may_make=*/false);
  if (folder.get() < 0 && folder_at(place.parent_path(), /*may_make=*/true).get() >= 0)
    return may_write_ = true;
  const bool is_supplied = symlinkat("/dev/stdin", folder.get(), place.filename().c_str()) == 0;
  notes.add(is_supplied ? WarningKind::named_input : WarningKind::named_input_not_supplied,
            is_supplied ? place.lexically_relative(working_folder).string() : *name);
  return is_supplied;
}

std::vector<fs::path> RunFolder::written_files() const {
  constexpr std::size_t most = 200;  // Of files, and of folders.
  std::vector<fs::path> files;
  std::vector<fs::path> folders{""};
  for (std::size_t next = 0; next < folders.size(); ++next) {
    const Descriptor folder = folder_at(folders[next], /*may_make=*/false);
    const std::unique_ptr<DIR, int (*)(DIR*)> listing(
        fdopendir(fcntl(folder.get(), F_DUPFD_CLOEXEC, 0)), closedir);
    for (const dirent* entry = nullptr; listing && files.size() < most && folders.size() < most &&
                                        (entry = readdir(listing.get())) != nullptr;) {
      const fs::path name = static_cast<const char*>(entry->d_name);
      struct stat status{};
      if (name == "." || name == ".." ||
          fstatat(folder.get(), name.c_str(), &status, AT_SYMLINK_NOFOLLOW) != 0)
        continue;
      const fs::path path = folders[next] / name;
      if (S_ISDIR(status.st_mode)) folders.push_back(path);
      if (S_ISREG(status.st_mode) && !own_files_.contains(path)) files.push_back(path);
    }
  }
  // Of several, a log is the less likely to be called so.
  std::ranges::sort(files, {}, [](const fs::path& file) {
    return std::pair(lower_case(file.filename()).find("out") == std::string::npos, file);
  });
  return files;
}

std::string RunFolder::start_of(const std::string& name) const {
  const Descriptor file = open_in(folder_at(working_folder, /*may_make=*/false), name, O_RDONLY);
  return is_regular(file) ? capture(file.get(), Capture::most).head : "";
}

void RunFolder::collect_written(Run& run, std::size_t kept_bytes, FileNotes& notes) {
  const bool is_silent = run.output.head.empty();
  if (!may_write_ && !is_silent && run.usage.succeeded()) return;
  const std::vector<fs::path> files = written_files();
  may_write_ = !files.empty();
  for (const fs::path& file : files) {
    const Descriptor folder = folder_at(file.parent_path(), /*may_make=*/false);
    const Descriptor opened = open_in(folder, file.filename(), O_RDONLY);
    const Capture contents = is_regular(opened) ? capture(opened.get(), kept_bytes) : Capture{};
    if (file.filename() == hook_log) {
      notes.add_hook_log(contents.head);
    } else if (run.output.head.empty() && run.usage.succeeded() && !contents.head.empty()) {
      run.output = contents;
      notes.add(WarningKind::named_output, file.lexically_relative(working_folder));
    } else {
      notes.add(WarningKind::writes_file, file.lexically_relative(working_folder));
    }
    unlinkat(folder.get(), file.filename().c_str(), 0);
  }
}

}  // namespace bestplay
