#include "platform/classroom/layout_of_class.hpp"

#include <algorithm>
#include <set>

#include "base/encoding.hpp"
#include "base/unicode.hpp"
#include "platform/classroom/feedback.hpp"

namespace bestplay::classroom {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view moodles_mark = "_assignsubmission_";

bool is_among(const std::string& word, std::initializer_list<std::string_view> words) {
  return std::ranges::count(words, lower_case(word)) > 0;
}

bool names_nobody(const std::string& name) {
  return is_among(name, {"main", "sol", "solution", "answer", "source", "src", "소스"});
}

bool has_a_program(const File* file) {
  return is_a_program(*file) ||
         std::ranges::any_of(file->inside, [](const File& one) { return has_a_program(&one); });
}

/// An a.out with no input beside it is a student's program, compiled.
bool is_test_data(const File& file, const File& folder) {
  const auto is_an_input = [](const File& one) { return one.name.ends_with(".in"); };
  return is_an_input(file) || (is_among(fs::path(file.name).extension(), {".out", ".ans"}) &&
                               std::ranges::any_of(folder.inside, is_an_input));
}

bool is_data_or_our_page(const File& file, const File& folder) {
  if (!file.is_folder)
    return is_test_data(file, folder) ||
           (file.name.ends_with(".html") && is_our_page(file.stored_at));
  return !file.inside.empty() && std::ranges::all_of(file.inside, [&](const File& one) {
    return is_data_or_our_page(one, file);
  });
}

bool is_the_teachers(const File& file, const File& folder) {
  const fs::path name = file.name;
  if (is_a_program(file)) return false;
  return is_data_or_our_page(file, folder) ||
         (!file.is_folder &&
          (is_a_header(name) || name == "index.html" ||
           is_among(name.extension(), {".csv", ".xlsx", ".json", ".yaml", ".toml"}) ||
           is_among(name.stem(),
                    {"readme", "notes", "input", "output", "makefile", "cmakelists"})));
}

Files with_programs(Files files) {
  std::erase_if(files, std::not_fn(has_a_program));
  return files;
}

/// Zipping a folder puts it around the class. A lone student's own folders stay theirs.
bool wraps_a_class(const File& folder) {
  const Files entries = entries_in(folder);
  if (entries.size() == 1) return wraps_a_class(*entries.front());
  const Files working = with_programs(entries);
  return working.size() > 1 || (working.size() == 1 && !names_nobody(handle_of(*working.front())));
}

/// Sections hold programs under names that are all different. Students' own files tend to share
/// theirs.
bool are_sections(const Files& folders) {
  std::set<std::string> names;
  for (const File* folder : folders) {
    int people = 0;
    for (const File* entry : with_programs(entries_in(*folder))) {
      const std::string name = handle_of(*entry);
      if (names_nobody(name) || !names.insert(name).second) return false;
      people += entry->name.ends_with(".java") ? 0 : 1;  // That may be one class of a program.
    }
    if (people < 2) return false;
  }
  return true;
}

}  // namespace

bool is_a_program(const File& file) {
  return !file.is_folder && toolchain_for(file.name) != nullptr;
}

Files entries_in(const File& folder) {
  Files entries;
  for (const File& file : folder.inside) {
    if (!is_the_teachers(file, folder)) entries.push_back(&file);
  }
  return entries;
}

Files students_among(const Files& entries, bool are_operands) {
  Files folders = with_programs(entries);
  const bool has_loose_programs = std::erase_if(folders, std::not_fn(&File::is_folder)) > 0;
  const bool is_alone =
      std::ranges::count_if(entries, &File::is_folder) == 1 && folders.size() == 1;
  if ((has_loose_programs && !are_operands) ||
      !(is_alone ? wraps_a_class(*folders.front()) : are_sections(folders)))
    return entries;
  Files students;
  for (const File* entry : entries) {
    const Files more = entry->is_folder && has_a_program(entry)
                           ? students_among(entries_in(*entry), /*are_operands=*/false)
                           : Files{entry};
    students.insert(students.end(), more.begin(), more.end());
  }
  return students;
}

std::string handle_of(const File& entry) {
  const std::string& name = entry.name;
  if (const std::size_t mark = name.find(moodles_mark); mark != std::string::npos)
    return name.substr(0, mark);
  if (entry.is_folder && !is_a_zip(name)) return name;
  const fs::path stem = fs::path(name).stem();
  return is_a_program(entry) && lower_case(name).ends_with(".txt") ? stem.stem() : stem;
}

std::string student_of(const File& entry) {
  const auto without_id = [](const File& file) {
    const std::string handle = handle_of(file);
    return file.name.find(moodles_mark) == std::string::npos ? handle
                                                             : handle.substr(0, handle.rfind('_'));
  };
  std::string name = without_id(entry);
  for (fs::path path = fs::absolute(entry.shown).lexically_normal();
       names_nobody(name) && path.has_relative_path();) {
    path = path.parent_path();
    name = without_id({.name = composed(utf8_or_legacy(path.filename().string())),
                       .shown = "",
                       .is_folder = true});
  }
  return name.empty() ? entry.name : name;
}

}  // namespace bestplay::classroom
