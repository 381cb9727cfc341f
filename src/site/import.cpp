#include "site/import.hpp"

#include <algorithm>
#include <map>

namespace bestplay::site {
namespace {

namespace fs = std::filesystem;

/// By their paths from the folder.
using Files = std::map<std::string, std::string>;

Files files_below(const fs::path& folder) {
  Files files;
  for (const fs::path& path : fs::recursive_directory_iterator(folder)) {
    const fs::path name = path.lexically_relative(folder);
    if (fs::is_regular_file(path) && std::none_of(name.begin(), name.end(), is_clutter))
      files[name] = read_file(path, largest_own_file);
  }
  return files;
}

fs::path data_folder_in(const fs::path& folder) {
  if (fs::is_regular_file(folder / "format")) return folder;
  for (const fs::path& inner : list_folder(folder)) {
    if (fs::is_regular_file(inner / "format")) return inner;
  }
  fail("That zip has no work of bestplay's: it has no file called format.",
       "bestplay에서 내보낸 zip 파일이 아닙니다. format 파일이 없습니다.");
}

void import_problem(const fs::path& problem, const fs::path& all) {
  const Files files = files_below(problem);
  fs::path place = all / problem.filename();
  for (int number = 2; fs::exists(place) && files_below(place) != files; ++number)
    place = all / fmt::format("{} ({})", problem.filename().string(), number);
  write_files(place, files);
}

void set_draft_aside(const workbench::Store& store, const fs::path& name,
                     const std::string& words) {
  const Toolchain* toolchain = toolchain_for(name);
  const workbench::DraftName draft{name.begin()->string(),
                                   toolchain != nullptr ? std::string(toolchain->id) : "input"};
  const auto has_it = [&](const workbench::Attempt& one) { return one.source() == words; };
  if (std::ranges::none_of(store.attempts(draft.problem), has_it)) store.set_aside(draft, words);
}

}  // namespace

void import_work(const fs::path& folder, const workbench::Store& store) {
  const fs::path data = data_folder_in(folder);
  workbench::require_known_format(data);
  for (const auto& [name, bytes] : files_below(data)) {
    const fs::path place = store.folder() / name;
    if (name.starts_with("problems/")) continue;
    if (!fs::exists(place) || fs::is_empty(place)) {
      write_files(store.folder(), {{name, bytes}});
    } else if (place.parent_path().filename() == "drafts" && !bytes.empty() &&
               read_file(place, largest_own_file) != bytes) {
      set_draft_aside(store, name, bytes);
    }
  }
  if (!fs::is_directory(data / "problems")) return;
  for (const fs::path& problem : list_folder(data / "problems")) {
    if (fs::is_directory(problem)) import_problem(problem, store.folder() / "problems");
  }
}

}  // namespace bestplay::site
