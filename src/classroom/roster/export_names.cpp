#include "classroom/roster/export_names.hpp"

#include <algorithm>
#include <optional>
#include <set>

#include "classroom/roster/name_hints.hpp"
#include "classroom/roster/programs.hpp"
#include "storage/zip_reader.hpp"

namespace bestplay::classroom {
namespace {

namespace fs = std::filesystem;

std::string joined_parts(const std::vector<std::string>& parts, std::size_t first,
                         std::size_t end = SIZE_MAX) {
  end = std::min(end, parts.size());
  return join(std::vector(parts.data() + std::min(first, end), parts.data() + end), "_");
}

/// NAME_ID_assignsubmission_PLUGIN, and then _FILE unless it is a folder. The default group has no
/// id. From mod/assign/classes/downloader.php.
std::optional<ExportName> named_by_moodle(const std::string& name) {
  const std::vector<std::string> parts = split(name, '_');
  const std::size_t mark = std::ranges::find(parts, "assignsubmission") - parts.begin();
  if (mark == 0 || mark + 1 >= parts.size()) return std::nullopt;
  const bool has_id = mark > 1 && is_all_digits(parts[mark - 1]);
  return ExportName{joined_parts(parts, 0, has_id ? mark - 1 : mark), has_id ? parts[mark - 1] : "",
                    joined_parts(parts, mark + 2)};
}

/// TITLE_USER_attempt_TIME_FILE, beside a receipt that is TITLE_USER_attempt_TIME.txt.
std::optional<ExportName> named_by_blackboard(const std::string& name) {
  constexpr std::size_t time_length = std::string_view("2026-03-02-09-00-00").size();
  const std::vector<std::string> parts = split(name, '_');
  const std::size_t mark = std::ranges::find(parts, "attempt") - parts.begin();
  if (mark < 2 || mark + 1 >= parts.size() || std::ranges::count(parts[mark + 1], '-') != 5)
    return std::nullopt;
  return ExportName{joined_parts(parts, 1, mark), parts[mark + 1].substr(0, time_length),
                    mark + 2 < parts.size() ? joined_parts(parts, mark + 2) : "receipt"};
}

struct CanvasName {
  ExportName name;
  std::string attachment;
};

/// NAME_[LATE_]USER_ATTACHMENT_FILE, or ..._USER_text.html or _link.html. Under anonymous grading
/// it starts [LATE_]anon_CODE. From lib/content_zipper.rb.
std::optional<CanvasName> named_by_canvas(const std::string& name) {
  const auto is_an_id = [](const std::string& part) {
    return is_all_digits(part) && part[0] != '0';
  };
  const std::vector<std::string> parts = split(name, '_');
  for (std::size_t user = 1; user + 1 < parts.size(); ++user) {
    const std::string& next = parts[user + 1];
    const bool is_upload = is_an_id(next) && user + 2 < parts.size();
    if (!is_upload && next != "text.html" && next != "link.html") continue;
    const std::string file = is_upload ? joined_parts(parts, user + 2) : next;
    const std::string attachment = is_upload ? next : name;
    if (const std::string before = joined_parts(parts, 0, user);
        before == "anon" || before == "LATE_anon")
      return CanvasName{{"anon_" + parts[user], "", file}, attachment};
    const bool is_late = user > 1 && lower_case(parts[user - 1]) == "late";
    const std::string student = joined_parts(parts, 0, is_late ? user - 1 : user);
    if (is_an_id(parts[user]) && student == lower_case(student))
      return CanvasName{{student, parts[user], file}, attachment};
  }
  return std::nullopt;
}

/// Whether these "students" are groups of people. A class's programs share their names, or have one
/// for each student; these have two or more.
bool are_groups(const ExportNames& names) {
  std::map<std::string, std::vector<StudentFile>> by_student;
  for (const auto& [entry, name] : names)
    by_student[name.student + '_' + name.id].push_back({entry, name.file, 0});
  std::set<std::string> people;
  for (const auto& [student, files] : by_student) {
    for (const StudentFile& main : mains_among(files)) {
      if (std::ranges::count(files, main.path, &StudentFile::path) > 1) {
        people.insert(main.file->name);
      } else if (!names_nobody(main.path.stem())) {
        people.insert(main.path.stem());
      }
    }
  }
  return people.size() >= 2 * by_student.size();
}

/// A teacher's own scheme, such as hw1_2_20261234_kim.py, may look like Canvas's, and would make
/// one student of a whole class. So the names must also fit together as Canvas's do.
ExportNames all_named_by_canvas(const Files& entries) {
  ExportNames names;
  std::map<std::string, std::set<std::string>> users_by_attachment;
  std::set<std::string> students;
  bool has_long_ids = false;  // A shorter number is a section's, a week's or a version's.
  for (const File* entry : entries) {
    const std::optional<CanvasName> found = named_by_canvas(entry->name);
    if (!found || names_nobody(found->name.student)) continue;
    names.emplace(entry, found->name);
    students.insert(found->name.student);
    has_long_ids |=
        found->name.id.empty() || std::min(found->name.id.size(), found->attachment.size()) > 2;
    users_by_attachment[found->attachment].insert(found->name.student + '_' + found->name.id);
  }
  const bool shares_a_file = std::ranges::any_of(
      users_by_attachment, [](const auto& users) { return users.second.size() > 1; });
  const bool is_a_course = students.size() == 1 && !students.begin()->starts_with("anon_") &&
                           students.begin()->find_first_of("0123456789") != std::string::npos;
  return !has_long_ids || shares_a_file || is_a_course || are_groups(names) ? ExportNames() : names;
}

/// TITLE - NAME.py, or NAME - TITLE.py. The title's side is the one that is the same throughout, or
/// that has a word such as main or HW1. Where neither tells, the title is taken to lead.
ExportNames all_named_by_google(const Files& entries) {
  constexpr std::string_view dash = " - ";
  std::map<const File*, std::pair<std::string, std::string>> sides;
  std::set<std::string> lefts;
  std::set<std::string> rights;
  for (const File* entry : entries) {
    if (entry->is_folder && !is_a_zip(entry->name)) continue;
    const std::string stem = stem_of(*entry);
    const std::size_t at = stem.rfind(dash);
    if (at == std::string::npos || at == 0 || at + dash.size() == stem.size()) continue;
    const std::string right = stem.substr(at + dash.size());
    if (right.starts_with("Copy") || right.starts_with("복사본")) continue;  // Explorer made it.
    sides[entry] = {*lefts.insert(stem.substr(0, at)).first, *rights.insert(right).first};
  }
  const auto likeness_to_titles = [](const std::set<std::string>& side) {
    return std::pair(std::ranges::any_of(side, names_nobody), side.size() == 1);
  };
  const bool is_a_guess = likeness_to_titles(lefts) == likeness_to_titles(rights);
  const bool leads_with_title = likeness_to_titles(lefts) >= likeness_to_titles(rights);
  ExportNames names;
  for (auto [entry, both] : sides) {
    if (!leads_with_title) std::swap(both.first, both.second);
    if (names_nobody(both.second)) continue;
    names[entry] = {both.second, "", both.first + entry->name.substr(stem_of(*entry).size()),
                    is_a_guess};
  }
  return is_a_guess && are_groups(names) ? ExportNames() : names;
}

/// Repositories are SLUG-LOGIN, and gh classroom clone puts them in SLUG-submissions. Cloned some
/// other way, the slug is what their names share.
ExportNames all_named_by_github(const Files& entries) {
  constexpr std::string_view ending = "-submissions";
  Files repositories;
  std::ranges::copy_if(entries, std::back_inserter(repositories), &File::is_repository);
  std::string shared = repositories.size() > 1 ? repositories.front()->name : "";
  for (const File* one : repositories)
    shared.erase(std::ranges::mismatch(shared, one->name).in1, shared.end());
  shared.erase(shared.rfind('-') + 1);
  ExportNames names;
  for (const File* entry : entries) {
    const std::string folder = folder_of(*entry).filename();
    const std::string slug =
        folder.ends_with(ending) ? folder.substr(0, folder.size() - ending.size() + 1) : shared;
    if (entry->is_folder && !slug.empty() && entry->name.starts_with(slug) && entry->name != slug)
      names[entry] = {entry->name.substr(slug.size())};
  }
  return names;
}

}  // namespace

ExportNames names_with_ids(const Files& entries) {
  ExportNames names;
  for (const File* entry : entries) {
    for (const auto& parse : {named_by_moodle, named_by_blackboard}) {
      if (const std::optional<ExportName> name = parse(entry->name)) names.emplace(entry, *name);
    }
  }
  names.merge(all_named_by_canvas(entries));
  return names;
}

ExportNames export_names(const Files& entries) {
  ExportNames names = names_with_ids(entries);
  Files others = entries;
  std::erase_if(others, [&](const File* entry) { return names.contains(entry); });
  names.merge(all_named_by_google(others));
  names.merge(all_named_by_github(others));
  return names;
}

bool is_an_export(const ExportNames& names) {
  return std::ranges::any_of(names, [](const auto& one) { return !one.second.is_a_guess; });
}

}  // namespace bestplay::classroom
