#include "runner/run_folder.hpp"

#include <algorithm>
#include <cerrno>

#include "os/files.hpp"

namespace bestplay {
namespace {

namespace fs = std::filesystem;

/// A program starts this far down, so that a name such as ../../input.txt stays inside.
constexpr std::string_view working_folder = "1/2/3/4/5/6/7/8";

}  // namespace

RunFolder::RunFolder(UntrustedFolder root, fs::path path,
                     const std::map<std::string, std::string>& files)
    : root_(std::move(root)), path_(std::move(path)) {
  if (!root_.make_folders(working_folder)) fail_to_write(path_, errno);
  for (const auto& [name, contents] : files) {
    const fs::path& file = *given_files_.insert(fs::path(working_folder) / name).first;
    if (!root_.write(file, contents)) fail_to_write(path_, errno);
  }
}

fs::path RunFolder::directory_in(const fs::path& path) {
  return path / working_folder;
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
  if (!root_.has_folder(place.parent_path()) && root_.make_folders(place.parent_path()))
    return may_write_ = true;
  const bool is_supplied = root_.link_to_standard_input(place);
  notes.add(is_supplied ? WarningKind::named_input : WarningKind::named_input_not_supplied,
            is_supplied ? place.lexically_relative(working_folder).string() : *name);
  return is_supplied;
}

std::string RunFolder::start_of(const std::string& name) const {
  return root_.read(fs::path(working_folder) / name, Capture::most).head;
}

void RunFolder::collect_written(Run& run, std::size_t kept_bytes, FileNotes& notes) {
  const bool is_silent = run.output.head.empty();
  if (!may_write_ && !is_silent && run.usage.succeeded()) return;
  std::vector<fs::path> files = root_.files(given_files_);
  // Among several, the output is likely to have "out" in its name, and a log is not.
  std::ranges::sort(files, {}, [](const fs::path& file) {
    return std::pair(lower_case(file.filename()).find("out") == std::string::npos, file);
  });
  may_write_ = !files.empty();
  for (const fs::path& file : files) {
    const Capture contents = root_.read(file, kept_bytes);
    if (file.filename() == hook_log) {
      notes.add_hook_log(contents.head);
    } else if (run.output.head.empty() && run.usage.succeeded() && !contents.head.empty()) {
      run.output = contents;
      notes.add(WarningKind::named_output, file.lexically_relative(working_folder));
    } else {
      notes.add(WarningKind::writes_file, file.lexically_relative(working_folder));
    }
    root_.remove(file);
  }
}

}  // namespace bestplay
