#include "platform/classroom/roster.hpp"

#include <algorithm>
#include <set>

#include "base/printable.hpp"
#include "platform/classroom/companions.hpp"
#include "platform/classroom/layout_of_class.hpp"

namespace bestplay::classroom {
namespace {

namespace fs = std::filesystem;

void add_files_below(const File& file, Files& files) {
  if (!file.is_folder) files.push_back(&file);
  for (const File& one : file.inside) add_files_below(one, files);
}

Text why_nothing_is_judged(const Files& files) {
  std::vector<std::string> names;
  for (const File* file : files) {
    if (!file->trouble.empty()) return file->trouble;
    names.push_back(printable(file->name, 40));
  }
  if (names.empty()) return {"nothing was handed in", "제출한 파일이 없습니다"};
  if (names.size() > 3) names = {names[0], names[1], names[2], "..."};
  return text("no C, C++, Java, Kotlin, Python or JavaScript file, only: {}",
              "C, C++, Java, Kotlin, Python, JavaScript 파일이 없습니다. 제출한 파일: {}",
              join(names, ", "));
}

void drop_outputs(File& folder, const RosterRules& rules) {
  std::erase_if(folder.inside, [&](const File& file) {
    return !file.is_archived && std::ranges::any_of(rules.outputs, [&](const std::string& output) {
      std::error_code missing;
      return fs::equivalent(file.stored_at, output, missing);
    });
  });
  for (File& file : folder.inside) drop_outputs(file, rules);
}

std::string folder_of(const File& file) {
  return fs::absolute(file.shown).lexically_normal().parent_path();
}

/// Two entries that would get one name keep what tells them apart: Moodle's id, or their folder.
std::vector<std::string> names_for(const Files& entries, const File& operands) {
  std::map<std::string, std::set<std::string>> handles;
  std::map<std::string, std::set<std::string>> folders;
  for (const File* entry : entries) handles[student_of(*entry)].insert(handle_of(*entry));
  for (const File& operand : operands.inside)
    folders[student_of(operand)].insert(folder_of(operand));
  std::vector<std::string> names;
  for (const File* entry : entries) {
    const std::string name = student_of(*entry);
    const bool has_an_id = handle_of(*entry).starts_with(name + '_');
    const std::string folder = folder_of(*entry);
    names.push_back(
        has_an_id && handles[name].size() > 1 ? handle_of(*entry)
        : folders[name].size() > 1
            ? student_of({.name = fs::path(folder).filename(), .shown = folder, .is_folder = true})
            : name);
  }
  return names;
}

/// A row for each program of one student's, or one that says why there is none.
std::vector<HandIn> hand_ins_of(const File& entry, const std::string& student,
                                const RosterRules& rules) {
  Files files;
  add_files_below(entry, files);
  // Loose files may be parts of one program, unless Moodle's names say whose they are.
  const bool is_loose =
      !entry.is_folder && entry.name.find("_assignsubmission_") == std::string::npos;
  const HandIn blank{.student = student,
                     .shown = entry.shown,
                     .within = entry.name,
                     .owner = is_loose ? "" : folder_of(entry) + '/' + handle_of(entry)};
  std::vector<HandIn> programs;
  for (const File* file : files) {
    const bool is_of_any_name = rules.toolchain && files.size() == 1 &&
                                (file->name.ends_with(".txt") || file->is_an_operand);
    if (!is_a_program(*file) && !is_of_any_name) continue;
    HandIn& program = programs.emplace_back(blank);
    program.shown = file->shown;
    program.within += file->shown.substr(entry.shown.size());
    program.trouble = file->trouble;
    program.is_archived = file->is_archived;
    if (!file->trouble.empty()) continue;
    program.submission = source_file(file->shown, rules.toolchain);
    program.submission.stored_at = file->stored_at;
    if (file->is_an_operand) add_headers_beside(program.submission);
  }
  if (programs.empty()) programs.emplace_back(blank).trouble = why_nothing_is_judged(files);
  return programs;
}

/// As a.exe beside a.cpp, or the receipt that Blackboard puts beside each attempt.
void drop_what_comes_with_a_program(std::vector<HandIn>& all) {
  std::set<std::string> judged;
  for (const HandIn& one : all) {
    if (one.trouble.empty()) judged.insert(one.student);
  }
  std::erase_if(all, [&](const HandIn& one) {
    const auto next = judged.lower_bound(one.student);
    if (one.trouble.empty() || next == judged.end() || toolchain_for(one.shown) != nullptr ||
        is_a_zip(one.shown))
      return false;
    return one.student.find("_attempt_") != std::string::npos ? next->starts_with(one.student)
                                                              : *next == one.student;
  });
}

}  // namespace

std::vector<HandIn> hand_ins_in(const std::vector<std::string>& operands, const RosterRules& rules,
                                FileTrees& trees) {
  File all_operands{.name = "", .shown = "", .is_folder = true};
  for (const std::string& operand : operands) {
    drop_outputs(
        all_operands.inside.emplace_back(trees.tree_at(native_path(operand), operands.size() == 1)),
        rules);
  }
  const File& first = all_operands.inside.front();
  if (operands.size() == 1 && !first.trouble.empty() &&
      (is_a_zip(first.name) || fs::is_directory(first.stored_at)))
    fail(first.trouble);
  const bool is_one_class = operands.size() == 1 && first.is_folder;
  Files entries = entries_in(is_one_class ? first : all_operands);
  if (!is_one_class && (rules.toolchain || entries.empty())) {
    entries.clear();
    for (const File& operand : all_operands.inside) entries.push_back(&operand);
  }
  entries = students_among(entries, !is_one_class);
  if (entries.empty()) {
    fail("{} has no C, C++, Java, Kotlin, Python or JavaScript file",
         "{}에 C, C++, Java, Kotlin, Python, JavaScript 파일이 없습니다", printable(first.shown));
  }
  const std::vector<std::string> names = names_for(entries, all_operands);
  std::vector<HandIn> all;
  for (std::size_t index = 0; index < entries.size(); ++index)
    std::ranges::move(hand_ins_of(*entries[index], names[index], rules), std::back_inserter(all));
  drop_what_comes_with_a_program(all);
  join_files_of_one_program(all);
  add_headers(all, all_operands);
  return all;
}

}  // namespace bestplay::classroom
