#include "classroom/roster/programs.hpp"

#include <algorithm>
#include <list>

#include "base/printable.hpp"
#include "classroom/roster/name_hints.hpp"
#include "classroom/roster/outline.hpp"

namespace bestplay::classroom {
namespace {

namespace fs = std::filesystem;

/// A file that a program uses.
struct Part {
  const Outline* outline;
  std::string name;  ///< The name by which the program looks for it.
  bool is_compiled_apart = false;
};

/// Ignores case, as on the student's Windows or Mac.
bool is_same_name(const fs::path& one, const fs::path& other) {
  return lower_case(one.lexically_normal()) == lower_case(other.lexically_normal());
}

/// Whether a copy under this name stays in the build's own folder, which is one above the copies'.
bool is_safe_name(const std::string& name) {
  return !name.starts_with('/') && name.find("..", 1) == std::string::npos;
}

/// The name by which `user`, in the program that starts at `main`, asks for the script at `path`.
std::optional<std::string> imported_as(const Outline& user, const fs::path& path,
                                       const Outline& main) {
  const std::string stem = path.stem();
  if (user.way_of_importing == Imports::modules && stem != "__init__" && !user.words.contains(stem))
    return std::nullopt;
  const fs::path home = main.own->path.parent_path();
  fs::path name = home.empty() ? path : path.lexically_relative(home);
  if (name.string().starts_with("..")) return std::nullopt;
  const fs::path module =
      stem == "__init__" ? name.parent_path() : fs::path(name).replace_extension();
  for (const std::string& import : user.imports) {
    const fs::path from = import.starts_with("./") ? user.own->path.parent_path() : home;
    const fs::path wanted = (from / import).lexically_normal();
    if (wanted == home / module || wanted == home / name) return name;
  }
  return std::nullopt;
}

/// Gathers the parts of one program.
class PartFinder {
 public:
  PartFinder(const Outline& main, const std::list<Outline>& all);

  std::vector<Part> parts;

 private:
  void add_what_it_uses(const Outline& user);
  [[nodiscard]] std::optional<Part> as_part(const Outline& user, const Outline& other,
                                            const fs::path& path) const;

  const Outline& main_;
  std::vector<const Outline*> others_;  // The nearest first.
  std::set<std::string> defined_;
  std::set<std::string> globals_;
  std::set<std::string> names_;
};

PartFinder::PartFinder(const Outline& main, const std::list<Outline>& all)
    : main_(main), defined_(main.defined), globals_(main.globals) {
  for (const Outline& other : all) {
    if (&other != &main && other.way_of_importing == main.way_of_importing)
      others_.push_back(&other);
  }
  const fs::path folder = main.own->path.parent_path();
  std::ranges::stable_sort(others_, {}, [&](const Outline* other) {
    const fs::path way = other->own->path.parent_path().lexically_relative(folder);
    return std::pair(
        std::ranges::count(way, ".."),
        without_copy_number(other->own->path.filename()) != other->own->path.filename());
  });
  add_what_it_uses(main);
}

std::optional<Part> PartFinder::as_part(const Outline& user, const Outline& other,
                                        const fs::path& path) const {
  if (user.way_of_importing == Imports::modules || user.way_of_importing == Imports::paths) {
    const std::optional<std::string> name = imported_as(user, path, main_);
    return name && path.stem() != "main" ? std::optional(Part{&other, *name}) : std::nullopt;
  }
  for (const std::string& include : user.imports) {
    if (is_same_name(fs::path(include).filename(), path.filename()) && is_safe_name(include))
      return Part{&other, include};
  }
  if (other.has_main || is_a_header(path)) return std::nullopt;
  for (const std::string& name : other.defined) {
    if (!user.words.contains(name) || defined_.contains(name)) continue;
    if (user.way_of_importing != Imports::classes)
      return Part{&other, other.own->path.filename(), true};
    // The compiler looks for a class in the file of its name.
    if (name == path.stem()) return Part{&other, name + ".java"};
  }
  for (const std::string& name : user.externs) {
    if (other.globals.contains(name) && !globals_.contains(name))
      return Part{&other, other.own->path.filename(), true};
  }
  return std::nullopt;
}

void PartFinder::add_what_it_uses(const Outline& user) {
  for (const Outline* other : others_) {
    if (std::ranges::count(parts, other, &Part::outline) > 0) continue;
    const fs::path& path = other->own->path;
    const std::string first_name = without_copy_number(path.filename());
    std::optional<Part> part = as_part(user, *other, path);
    if (!part && first_name != path.filename())
      part = as_part(user, *other, path.parent_path() / first_name);
    if (!part || !names_.insert(part->name).second) continue;
    parts.push_back(*part);
    defined_.insert(other->defined.begin(), other->defined.end());
    globals_.insert(other->globals.begin(), other->globals.end());
    add_what_it_uses(*other);
  }
}

bool looks_like_a_test(const Outline& outline, bool is_in_a_repository, bool has_other_sources) {
  const fs::path& path = outline.own->path;
  const fs::path folder = path.parent_path();
  const bool is_in_tests = std::ranges::any_of(folder, [](const fs::path& step) {
    return step == "test" || step == "tests" || step == "__tests__";
  });
  if (path.filename() == "conftest.py" || path.stem() == "autograder" ||
      outline.words.contains("setuptools"))
    return true;
  if (is_in_tests && (outline.uses_a_test_framework || is_in_a_repository)) return true;
  if (!names_a_unit_test(path.stem())) return false;
  // Many a student's whole program is test.py or test/test.cpp.
  return outline.uses_a_test_framework || (is_in_tests ? has_other_sources || !outline.has_main
                                                       : has_other_sources && !outline.has_main);
}

using StudentFiles = std::set<const StudentFile*>;

/// What looks like a test and has a main is a program, unless its student has another that does.
StudentFiles unit_tests_among(const std::list<Outline>& outlines, const Work& work,
                              bool has_other_sources) {
  const auto seems_one = [&](const Outline& outline) {
    return !is_a_header(outline.own->path) &&
           looks_like_a_test(outline, work.entry->is_repository, has_other_sources);
  };
  const bool has_a_main =
      !work.is_loose() && std::ranges::any_of(outlines, [&](const Outline& one) {
        return one.has_main && !is_a_header(one.own->path) && !seems_one(one);
      });
  StudentFiles tests;
  for (const Outline& outline : outlines) {
    if (seems_one(outline) && (has_a_main || !outline.has_main)) tests.insert(outline.own);
  }
  return tests;
}

using PartsByProgram = std::map<const StudentFile*, std::vector<Part>>;

/// For example, kim.h and kim_util.h are named after kim.cpp.
bool is_named_after(const std::string& stem, const StudentFile& program) {
  const std::string name = stem_of(*program.file);
  return stem.starts_with(name) &&
         (stem == name || std::string_view("_- ").find(stem[name.size()]) != std::string::npos);
}

/// Nothing says whose a loose file is. It is taken for a program's own if it is named after that
/// one, or if no other uses it and it could not be someone's whole answer.
bool may_belong_to_another(const Part& part, const StudentFile& main, const PartsByProgram& all) {
  const std::string stem = stem_of(*part.outline->own->file);
  const std::vector<Part>& parts = all.at(&main);
  bool is_shared = false;
  for (const auto& [other, its_parts] : all) {
    if (other == &main || other == part.outline->own) continue;
    if (is_named_after(stem, *other)) return true;
    is_shared |= std::ranges::count(its_parts, part.outline, &Part::outline) > 0;
  }
  if (is_named_after(stem, main)) return false;
  const auto is_its_header = [&](const Part& one) {
    return is_a_header(one.name) && fs::path(one.name).stem() == stem;
  };
  return is_shared || (part.outline->way_of_importing != Imports::classes && !names_nobody(stem) &&
                       std::ranges::none_of(parts, is_its_header));
}

/// A file that is a part of one program is no program itself. A test may be a part.
PartsByProgram parts_by_program(const std::list<Outline>& outlines, const StudentFiles& tests,
                                bool are_loose) {
  std::vector<const Outline*> mains;
  for (const Outline& outline : outlines) {
    if (!is_a_header(outline.own->path) && !tests.contains(outline.own)) mains.push_back(&outline);
  }
  std::ranges::stable_sort(mains, {}, [](const Outline* outline) { return !outline->has_main; });
  PartsByProgram all;
  std::set<const Outline*> joined;
  for (const Outline* main : mains) {
    if (joined.contains(main)) continue;
    std::vector<Part>& parts = all[main->own] = PartFinder(*main, outlines).parts;
    if (are_loose) std::erase_if(parts, [](const Part& part) { return part.outline->has_main; });
    for (const Part& part : parts) joined.insert(part.outline);
  }
  return all;
}

void join_parts(std::vector<Program>& programs, const std::list<Outline>& outlines,
                const StudentFiles& tests, bool are_loose) {
  const PartsByProgram all = parts_by_program(outlines, tests, are_loose);
  StudentFiles joined;
  for (Program& program : programs) {
    if (!all.contains(program.main)) continue;
    BuildRules& rules = program.submission.rules;
    for (const Part& part : all.at(program.main)) {
      if (are_loose && may_belong_to_another(part, *program.main, all)) {
        program.trouble = text(
            "it uses {}, which may be another student's; give each student a folder of "
            "their own files",
            "다른 학생의 것일 수도 있는 {} 파일을 사용합니다. 학생마다 폴더를 만들어 그 "
            "학생의 파일을 넣으세요",
            printable(part.name));
        continue;
      }
      rules.companions[part.name] = part.outline->own->file->stored_at;
      if (part.is_compiled_apart) rules.more_sources.push_back(part.name);
      joined.insert(part.outline->own);
    }
  }
  std::erase_if(programs, [&](const Program& program) { return joined.contains(program.main); });
}

void ignore_doubt(const Text& /*doubt*/) {}

void drop_tests(std::vector<Program>& programs, const StudentFiles& tests,
                const OnDoubt& on_doubt) {
  const auto is_a_test = [&](const Program& program) { return tests.contains(program.main); };
  for (const Program& program : programs) {
    if (!is_a_test(program)) continue;
    on_doubt(text("skipped {}: it looks like a unit test, and reads no input",
                  "{} 파일은 단위 테스트로 보이고 입력을 읽지 않아 건너뜁니다",
                  printable(program.main->file->shown)));
  }
  std::erase_if(programs, is_a_test);
}

Submission submission_for(const StudentFile& own, const std::optional<std::string>& toolchain) {
  const File& file = *own.file;
  Submission submission = source_file(fs::path(file.shown).replace_filename(own.path.filename()),
                                      is_a_header(file.name) ? "cpp" : toolchain);
  submission.stored_at = file.stored_at;
  submission.rules.sees_its_folder = false;
  return submission;
}

}  // namespace

std::vector<Program> programs_in(const Work& work, const std::optional<std::string>& toolchain,
                                 const OnDoubt& on_doubt) {
  const auto sources = std::ranges::count_if(
      work.files, [](const StudentFile& own) { return is_a_program(*own.file); });
  std::vector<Program> programs;
  std::list<Outline> outlines;
  for (const StudentFile& own : work.files) {
    const File& file = *own.file;
    const bool is_of_any_name = toolchain && (file.is_an_operand || file.name.ends_with(".txt")) &&
                                (work.is_loose() || sources == 0) &&
                                (file.is_an_operand || !belongs_to_teacher(file, {}));
    if (!is_a_program(file) && !is_a_header(file.name) && !is_of_any_name) continue;
    Program program{&own, {}, file.trouble};
    try {
      if (file.trouble.empty()) {
        program.submission = submission_for(own, toolchain);
        outlines.push_back(outline_of(own, program.submission));
      }
    } catch (const Error& error) {
      program.trouble = text_of(error);
    }
    if (!is_a_header(file.name) && own.path.filename() != "__init__.py")
      programs.push_back(std::move(program));
  }
  const StudentFiles tests = unit_tests_among(outlines, work, sources > 1 && !work.is_loose());
  // A test may define a stand-in for a function, so any other file comes first.
  outlines.sort([&](const Outline& one, const Outline& other) {
    return !tests.contains(one.own) && tests.contains(other.own);
  });
  join_parts(programs, outlines, tests, work.is_loose());
  drop_tests(programs, tests, work.is_loose() ? on_doubt : ignore_doubt);
  return programs;
}

std::vector<StudentFile> mains_among(const std::vector<StudentFile>& files) {
  if (files.empty()) return {};
  const Work work{"anyone", "", files.front().file, files};
  std::vector<StudentFile> mains;
  for (const Program& program : programs_in(work, std::nullopt, ignore_doubt))
    mains.push_back(*program.main);
  return mains;
}

}  // namespace bestplay::classroom
