#include "platform/classroom/roster.hpp"

#include <algorithm>
#include <set>

#include "base/encoding.hpp"
#include "base/printable.hpp"
#include "base/unicode.hpp"
#include "platform/classroom/companions.hpp"

namespace bestplay::classroom {
namespace {

namespace fs = std::filesystem;
using Files = std::span<const File>;

bool is_among(const std::string& word, std::initializer_list<std::string_view> words) {
  return std::ranges::count(words, lower_case(word)) > 0;
}

/// Without extensions such as .cpp.txt, and without what Moodle adds to a name.
std::string bare_name(std::string name, bool is_folder) {
  if (const std::size_t added = name.find("_assignsubmission_"); added != std::string::npos)
    return name.substr(0, std::min(added, name.rfind('_', added - 1)));
  if (is_folder && !is_a_zip(name)) return name;
  if (toolchain_for(name) != nullptr && lower_case(name).ends_with(".txt"))
    name = fs::path(name).stem();
  return fs::path(name).stem();
}

/// The name of what stands `level` steps below the class. One such as main.cpp names nobody, and
/// then a folder above it does.
std::string student_of(const File& file, std::size_t level) {
  fs::path path = fs::absolute(file.shown).lexically_normal();
  for (std::size_t step = level + 1; step < file.steps.size(); ++step) path = path.parent_path();
  std::string own = bare_name(path.filename(), file.is_folder || level + 1 < file.steps.size());
  std::string name = own;
  while (is_among(name, {"main", "sol", "solution", "answer", "source", "src", "소스"}) &&
         path.has_relative_path())
    name = bare_name((path = path.parent_path()).filename(), /*is_folder=*/true);
  return composed(utf8_or_legacy(name.empty() ? own : name));
}

/// Runs of files that share their first `level + 1` steps.
std::vector<Files> groups_at(Files files, std::size_t level) {
  std::vector<Files> groups;
  for (const File& file : files) {
    if (file.steps.size() <= level) continue;
    if (!groups.empty() && groups.back().front().steps[level] == file.steps[level]) {
      groups.back() = {groups.back().data(), &file + 1};
    } else {
      groups.emplace_back(&file, 1);
    }
  }
  return groups;
}

bool is_test_data(const File& file) {
  return is_among(fs::path(file.steps.back()).extension(), {".in", ".out", ".ans"});
}

/// What a teacher or a platform keeps beside the students' work.
bool is_no_students(Files group, std::size_t level) {
  const fs::path name = group.front().steps[level];
  if (group.size() == 1 && group.front().steps.size() == level + 1 && !group.front().is_folder) {
    return toolchain_for(name) == nullptr &&
           (is_test_data(group.front()) || is_a_header(name) ||
            is_among(name.extension(),
                     {".csv", ".xlsx", ".html", ".md", ".json", ".yaml", ".toml"}) ||
            is_among(name.stem(),
                     {"readme", "notes", "input", "output", "makefile", "cmakelists"}));
  }
  std::vector<File> files;
  std::ranges::remove_copy_if(group, std::back_inserter(files), &File::is_folder);
  const auto is_a_page = [](const File& file) { return file.steps.back().ends_with(".html"); };
  const auto is_the_index = [](const File& file) { return file.steps.back() == "index.html"; };
  return !files.empty() &&
         (std::ranges::all_of(files, is_test_data) ||
          (std::ranges::all_of(files, is_a_page) && std::ranges::any_of(files, is_the_index)));
}

/// Zipping a folder puts it around the class. A lone student's own folders stay theirs.
std::size_t level_of_students(Files files) {
  for (std::size_t level = 0;; ++level) {
    std::vector<Files> groups = groups_at(files, level);
    std::erase_if(groups, [&](Files group) { return is_no_students(group, level); });
    if (groups.size() != 1) return groups.empty() ? 0 : level;
    files = groups.front();
  }
}

Text why_nothing_is_judged(Files files) {
  std::vector<std::string> names;
  for (const File& file : files) {
    if (!file.trouble.empty()) return file.trouble;
    if (!file.is_folder) names.push_back(printable(file.steps.back(), 40));
  }
  if (names.empty()) return {"nothing was handed in", "제출한 파일이 없습니다"};
  if (names.size() > 3) names = {names[0], names[1], names[2], "..."};
  return text("no C, C++, Java, Kotlin, Python or JavaScript file, only: {}",
              "C, C++, Java, Kotlin, Python, JavaScript 파일이 없습니다. 제출한 파일: {}",
              join(names, ", "));
}

/// `neighbours` are the files that its headers may be among.
std::vector<HandIn> programs_among(Files files, Files neighbours, std::size_t level,
                                   const RosterRules& rules) {
  std::vector<HandIn> programs;
  for (const File& file : files) {
    const bool is_plain_text =
        rules.toolchain && files.size() <= 2 && file.steps.back().ends_with(".txt");
    if (file.is_folder || (toolchain_for(file.steps.back()) == nullptr && !is_plain_text)) continue;
    HandIn& program = programs.emplace_back(
        HandIn{student_of(file, level), file.shown, {}, file.trouble, file.is_archived});
    if (!file.trouble.empty()) continue;
    program.submission = source_file(file.shown, rules.toolchain);
    program.submission.stored_at = file.stored_at;
    add_headers(program, file, neighbours);
  }
  return programs;
}

/// As a.exe beside a.cpp, or the receipt that Blackboard puts beside each attempt.
bool comes_with_a_program(const HandIn& other, const std::vector<HandIn>& programs) {
  const bool is_a_receipt = other.student.find("_attempt_") != std::string::npos;
  return std::ranges::any_of(programs, [&](const HandIn& program) {
    return is_a_receipt ? program.student.starts_with(other.student)
                        : program.student == other.student;
  });
}

std::vector<HandIn> hand_ins_among(Files files, const RosterRules& rules) {
  const std::size_t level = level_of_students(files);
  std::vector<HandIn> all;
  std::vector<HandIn> loose;  // A file each, and so perhaps parts of one program.
  std::vector<HandIn> others;
  for (const Files group : groups_at(files, level)) {
    if (is_no_students(group, level)) continue;
    const File& first = group.front();
    const bool is_loose = group.size() == 1 && first.steps.size() == level + 1 && !first.is_folder;
    std::vector<HandIn> programs = programs_among(group, is_loose ? files : group, level, rules);
    if (!is_loose) join_java_files(programs);
    std::ranges::copy(programs, std::back_inserter(is_loose ? loose : all));
    if (programs.empty())
      (is_loose ? others : all)
          .push_back({student_of(first, level), first.shown, {}, why_nothing_is_judged(group)});
  }
  join_java_files(loose);
  std::erase_if(others, [&](const HandIn& other) { return comes_with_a_program(other, loose); });
  for (const auto* more : {&loose, &others}) all.insert(all.end(), more->begin(), more->end());
  std::ranges::stable_sort(all, {}, &HandIn::shown);
  return all;
}

HandIn named_program(const std::string& path, const RosterRules& rules) {
  const std::string shown = utf8_or_legacy(path);
  HandIn program{student_of({{fs::path(shown).filename()}, shown}, 0), shown};
  try {
    program.submission = source_file(shown, rules.toolchain);
    program.submission.stored_at = path;
    add_headers_beside(program.submission);
  } catch (const Error& error) {
    program.trouble = text_of(error);
  }
  return program;
}

void drop_outputs(std::vector<File>& files, const RosterRules& rules) {
  for (const std::string& output : rules.outputs) {
    const auto found = std::ranges::find_if(files, [&](const File& file) {
      std::error_code missing;
      return !file.is_archived && fs::equivalent(file.stored_at, output, missing);
    });
    if (found == files.end()) continue;
    std::erase_if(files, [steps = found->steps](const File& file) {
      return std::ranges::mismatch(steps, file.steps).in1 == steps.end();
    });
  }
}

}  // namespace

std::vector<HandIn> hand_ins_in(const std::vector<std::string>& operands, const RosterRules& rules,
                                FileList& list) {
  std::vector<HandIn> all;
  for (const std::string& operand : operands) {
    const std::string path = native_path(operand);
    std::error_code unreadable;
    if (!fs::is_directory(path, unreadable) && !is_a_zip(path)) {
      all.push_back(named_program(path, rules));
      continue;
    }
    try {
      std::vector<File> files = list.files_in(path);
      drop_outputs(files, rules);
      const std::vector<HandIn> more = hand_ins_among(files, rules);
      if (more.empty()) {
        fail("{} has no C, C++, Java, Kotlin, Python or JavaScript file",
             "{}에 C, C++, Java, Kotlin, Python, JavaScript 파일이 없습니다", printable(path));
      }
      all.insert(all.end(), more.begin(), more.end());
    } catch (const Error& error) {
      if (operands.size() == 1) throw;
      // Among several, as after class/*, it is one student's.
      all.push_back(
          {student_of({{""}, path, {}, false, true}, 0), utf8_or_legacy(path), {}, text_of(error)});
    }
  }
  return all;
}

}  // namespace bestplay::classroom
