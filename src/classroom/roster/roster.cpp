#include "classroom/roster/roster.hpp"

#include <algorithm>
#include <set>

#include "base/printable.hpp"
#include "base/unicode.hpp"
#include "classroom/roster/name_hints.hpp"
#include "classroom/roster/programs.hpp"
#include "classroom/roster/starter_files.hpp"
#include "storage/zip_reader.hpp"

namespace bestplay::classroom {
namespace {

namespace fs = std::filesystem;

/// A hand-in, with what it takes to name and order it.
struct Row {
  HandIn hand_in;
  const Work* work;
  std::size_t position;

  [[nodiscard]] fs::path folder() const { return folder_of(*work->entry); }
};

Text why_nothing_is_judged(const std::vector<StudentFile>& files) {
  std::vector<std::string> names;
  bool has_tests = false;
  for (const StudentFile& own : files) {
    if (!own.file->trouble.empty()) return own.file->trouble;
    names.push_back(printable(own.path.filename().string(), 40));
    has_tests |= is_a_program(*own.file);
  }
  if (names.empty()) return {"nothing was handed in", "제출한 파일이 없습니다"};
  if (names.size() > 3) names = {names[0], names[1], names[2], "..."};
  if (has_tests) {
    return text("no program besides unit tests, only: {}",
                "단위 테스트 말고는 프로그램이 없습니다. 제출한 파일: {}", join(names, ", "));
  }
  return text("no C, C++, Java, Kotlin, Python or JavaScript file, only: {}",
              "C, C++, Java, Kotlin, Python, JavaScript 파일이 없습니다. 제출한 파일: {}",
              join(names, ", "));
}

void leave_out(File& folder, const RosterRules& rules) {
  std::erase_if(folder.inside, [&](const File& file) {
    return !file.is_archived && std::ranges::any_of(rules.left_out, [&](const std::string& path) {
      std::error_code missing;
      return fs::equivalent(file.stored_at, path, missing);
    });
  });
  for (File& file : folder.inside) leave_out(file, rules);
}

/// One missing program among others gets a row. A missing folder, or a pattern that matched
/// nothing, may be a whole class.
void require_operands(const std::vector<std::string>& operands) {
  const auto is_there = [](const std::string& operand) {
    std::error_code missing;
    return fs::exists(fs::symlink_status(native_path(operand), missing));
  };
  const bool has_any = std::ranges::any_of(operands, is_there);
  for (const std::string& operand : operands) {
    const bool is_one_program =
        toolchain_for(operand) != nullptr && operand.find_first_of("*?[") == std::string::npos;
    if (!is_there(operand) && !(has_any && is_one_program))
      require_readable(native_path(operand));  // Throws, with the system's reason.
  }
}

/// The operands as one folder. Programs that are named one by one need the headers beside them.
File tree_of(const std::vector<std::string>& operands, FileTrees& trees) {
  File all{.name = "", .shown = "", .is_folder = true};
  std::set<fs::path> known;
  std::set<fs::path> folders;
  for (const std::string& operand : operands) {
    const fs::path path = native_path(operand);
    if (operands.size() > 1 && !path.filename().string().starts_with('.') &&
        is_clutter(path.filename()))
      continue;  // The shell's * brought it.
    const File& file = all.inside.emplace_back(trees.tree_at(path, operands.size() == 1));
    known.insert(fs::absolute(path).lexically_normal());
    if (file.trouble.empty() && !file.is_folder) folders.insert(fs::absolute(path).parent_path());
  }
  for (const fs::path& folder : folders) {
    for (const fs::path& path : list_folder(folder)) {
      if (is_a_header(path) && !fs::is_symlink(path) && !known.contains(path.lexically_normal()))
        all.inside.emplace_back(trees.tree_at(path, false)).is_an_operand = false;
    }
  }
  return all;
}

/// For example, kim.exe and kim_report.pdf come with kim.cpp.
bool comes_with(const std::string& stem, const std::string& student) {
  const std::string rest = stem.substr(std::min(stem.size(), student.size()));
  return stem.starts_with(student) && (rest.empty() || names_nobody(rest));
}

/// A row for each loose file that is no program and may be all that a student handed in.
void add_loose_leftovers(const Work& work, const std::vector<Work>& works, std::vector<Row>& rows) {
  std::set<std::string> students;
  std::set<std::size_t> positions;
  for (const Row& row : rows) {
    students.insert(row.hand_in.student);
    positions.insert(row.position);
  }
  for (const Work& other : works) students.insert(other.student);
  students.erase("");
  Files beside;
  for (const StudentFile& own : work.files) beside.push_back(own.file);
  for (const StudentFile& own : work.files) {
    const File& file = *own.file;
    const std::string stem = stem_of(file);
    const auto is_theirs = [&](const std::string& student) { return comes_with(stem, student); };
    if (is_a_program(file) || positions.contains(own.position) ||
        belongs_to_teacher(file, beside) ||
        (!is_a_zip(file.name) && std::ranges::any_of(students, is_theirs)))
      continue;
    rows.push_back(
        {{stem, file.shown, file.name, {}, why_nothing_is_judged({own})}, &work, own.position});
  }
}

/// A row for each program, or one that says why a student has none.
std::vector<Row> rows_of(const std::vector<Work>& works, const RosterRules& rules) {
  std::vector<std::vector<Program>> all;
  all.reserve(works.size());
  for (const Work& work : works) all.push_back(programs_in(work, rules.toolchain, rules.on_doubt));
  drop_starter_files(works, all, rules.on_doubt);
  std::vector<Row> rows;
  for (std::size_t index = 0; index < works.size(); ++index) {
    const Work& work = works[index];
    std::vector<Program>& programs = all[index];
    for (auto& [own, submission, trouble] : programs) {
      rows.push_back({{work.is_loose() ? stem_of(*own->file) : work.student, own->file->shown,
                       own->path, std::move(submission), trouble, own->file->is_archived},
                      &work,
                      own->position});
    }
    if (programs.empty() && !work.is_loose()) {
      rows.push_back(
          {{work.student, work.entry->shown, work.student, {}, why_nothing_is_judged(work.files)},
           &work,
           work.position});
    }
  }
  for (const Work& work : works) {
    if (work.is_loose()) add_loose_leftovers(work, works, rows);
  }
  std::ranges::stable_sort(rows, {}, &Row::position);
  return rows;
}

/// The name of this folder, or of the nearest above it, that could be a person's.
std::optional<std::string> name_of_somebody_at(fs::path folder) {
  for (; folder.has_relative_path(); folder = folder.parent_path()) {
    std::string name =
        stem_of({.name = composed(folder.filename().string()), .shown = "", .is_folder = true});
    if (!names_nobody(name)) return name;
  }
  return std::nullopt;
}

/// main.cpp or final/ is named after the folder that holds it, unless that holds other people too.
void name_after_folders(std::vector<Row>& rows, const OnDoubt& on_doubt) {
  std::map<fs::path, std::vector<Row*>> by_folder;
  for (Row& row : rows) {
    if (row.hand_in.trouble.empty() || !row.work->is_loose())
      by_folder[row.folder()].push_back(&row);
  }
  for (auto& [folder, all] : by_folder) {
    std::vector<Row*> nameless = all;
    std::erase_if(nameless, [](const Row* row) {
      return !row->work->id.empty() || !names_nobody(row->hand_in.student);
    });
    if (nameless.empty()) continue;
    const auto is_loose = [](const Row* row) { return row->work->is_loose(); };
    const std::optional<std::string> name = name_of_somebody_at(folder);
    if (name && nameless == all && (all.size() == 1 || std::ranges::none_of(all, is_loose))) {
      for (Row* row : all) row->hand_in.student = *name;
    } else {
      on_doubt(text("the name of {} does not say whose it is; its row has that name",
                    "{}: 이름만으로는 누구의 것인지 알 수 없어 그 이름을 그대로 썼습니다",
                    printable(nameless.front()->hand_in.shown)));
    }
  }
}

/// Namesakes keep what tells them apart: an export's id, or their folder.
void tell_namesakes_apart(std::vector<Row>& rows) {
  std::map<std::string, std::set<std::string>> ids;
  std::map<std::string, std::set<fs::path>> folders;
  std::map<fs::path, std::set<std::string>> students;
  for (const Row& row : rows) {
    ids[row.hand_in.student].insert(row.work->id);
    folders[row.hand_in.student].insert(row.folder());
    students[row.folder()].insert(row.hand_in.student);
  }
  for (Row& row : rows) {
    std::string& name = row.hand_in.student;
    if (ids[name].size() > 1 && !row.work->id.empty()) {
      name += '_' + row.work->id;
    } else if (folders[name].size() > 1) {
      const std::string folder = name_of_somebody_at(row.folder()).value_or("");
      // As in kim/castle.py lee/castle.py, where the files are named after the problem.
      const bool is_the_students = row.work->entry->is_an_operand && !names_a_section(folder) &&
                                   students[row.folder()].size() == 1;
      name = is_the_students || folder == name ? folder : (row.folder().filename() / name).string();
    }
  }
}

void mention_several_programs(const std::vector<Row>& rows, const OnDoubt& on_doubt) {
  std::map<std::string, int> programs;
  for (const Row& row : rows) ++programs[row.hand_in.student];
  for (const auto& [student, count] : programs) {
    if (count == 1) continue;
    on_doubt(text("{} has {} programs, and each gets a row",
                  "{}의 프로그램이 {}개여서 하나씩 따로 채점합니다", printable(student), count));
  }
}

}  // namespace

std::vector<HandIn> hand_ins_in(const std::vector<std::string>& operands, const RosterRules& rules,
                                FileTrees& trees) {
  require_operands(operands);
  File tree = tree_of(operands, trees);
  for (File& operand : tree.inside) leave_out(operand, rules);
  const File& first = tree.inside.empty() ? tree : tree.inside.front();
  if (operands.size() == 1 && !first.trouble.empty() &&
      (is_a_zip(first.name) || fs::is_directory(first.stored_at)))
    fail(first.trouble);
  const bool is_one_class = operands.size() == 1 && first.is_folder;
  std::vector<Work> works = works_among(entries_in(is_one_class ? first : tree), rules.on_doubt);
  // A header that merely lies beside the operands makes nobody a student.
  std::erase_if(works, [&](const Work& work) {
    return !work.is_loose() && !work.entry->is_an_operand &&
           std::ranges::count(entries_in(tree), work.entry) > 0;
  });
  std::vector<Row> rows = rows_of(works, rules);
  if (rows.empty()) {
    fail("{} has no C, C++, Java, Kotlin, Python or JavaScript file",
         "{}에 C, C++, Java, Kotlin, Python, JavaScript 파일이 없습니다",
         printable(operands.front()));
  }
  name_after_folders(rows, rules.on_doubt);
  tell_namesakes_apart(rows);
  mention_several_programs(rows, rules.on_doubt);
  std::vector<HandIn> hand_ins;
  hand_ins.reserve(rows.size());
  for (Row& row : rows) hand_ins.push_back(std::move(row.hand_in));
  return hand_ins;
}

}  // namespace bestplay::classroom
