#include "classroom/roster/starter_files.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "base/printable.hpp"
#include "os/files.hpp"

namespace bestplay::classroom {
namespace {

/// A program's name and all its sources. A shared main that calls a student's code then differs.
std::string contents_of(const Program& program) {
  std::string contents = program.main->path.filename().string() + '/' + program.submission.bytes();
  for (const auto& [name, path] : program.submission.rules.companions)
    contents += read_file(path, largest_notebook);
  return contents;
}

}  // namespace

void drop_starter_files(const std::vector<Work>& works, std::vector<std::vector<Program>>& programs,
                        const OnDoubt& on_doubt) {
  std::map<std::string, std::map<const Work*, const StudentFile*>> copies_by_contents;
  std::size_t students = 0;
  for (std::size_t index = 0; index < works.size(); ++index) {
    if (works[index].is_loose() || programs[index].empty()) continue;
    ++students;
    for (const Program& program : programs[index]) {
      if (programs[index].size() > 1 && program.trouble.empty())
        copies_by_contents[contents_of(program)][&works[index]] = program.main;
    }
  }
  std::set<const StudentFile*> starters;
  for (const auto& [contents, copies] : copies_by_contents) {
    if (copies.size() < 2 || 2 * copies.size() <= students) continue;
    for (const auto& [work, copy] : copies) starters.insert(copy);
  }
  std::set<std::string> dropped;
  for (std::vector<Program>& own : programs) {
    const auto is_a_starter = [&](const Program& one) { return starters.contains(one.main); };
    if (std::ranges::all_of(own, is_a_starter)) continue;
    for (const Program& program : own) {
      if (is_a_starter(program)) dropped.insert(program.main->path.filename());
    }
    std::erase_if(own, is_a_starter);
  }
  for (const std::string& name : dropped) {
    on_doubt(text("skipped {}: most students have the same file beside a program of their own",
                  "{} 파일은 대부분의 학생이 자기 프로그램과 함께 똑같이 낸 것이어서 건너뜁니다",
                  printable(name)));
  }
}

}  // namespace bestplay::classroom
