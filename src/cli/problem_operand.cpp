#include "cli/problem_operand.hpp"

#include <algorithm>
#include <filesystem>

#include "base/printable.hpp"
#include "kit/naming.hpp"
#include "languages/toolchain.hpp"
#include "os/files.hpp"

namespace bestplay::cli {
namespace {

/// A file or a folder may have a problem's name. It is then taken for the program only if it is the
/// only operand.
bool begins_with_program(const std::vector<std::string>& operands, const Settings& settings) {
  const std::string& first = operands.front();
  if (settings.has("--cmd")) return false;
  if (toolchain_for(first) != nullptr || first.find_first_of("/\\") != std::string::npos)
    return true;
  std::error_code unreadable;
  return std::filesystem::exists(first, unreadable) &&
         (operands.size() == 1 || problem_called(first) == nullptr);
}

const Problem& problem_of_programs(const std::vector<std::string>& paths, Console& console) {
  const auto named_by = [](const std::string& path) {
    return problem_in_path(std::filesystem::absolute(native_path(path)).lexically_normal());
  };
  const Problem* problem = named_by(paths.front());
  if (problem == nullptr) {
    fail(
        "cannot tell the problem from the name of {0}; name it first, as in: bestplay check castle "
        "{0}. For a problem of your own, name its folder first, or give --reference and "
        "--generator",
        "{0}: 이름만으로는 어느 문제인지 알 수 없습니다. 문제를 먼저 적으세요(예: bestplay check "
        "castle {0}). 목록에 없는 문제라면 문제 폴더를 먼저 적거나 --reference와 --generator를 "
        "지정하세요",
        printable(paths.front()));
  }
  for (const std::string& path : paths) {
    const Problem* other = named_by(path);
    if (other == nullptr || other == problem) continue;
    fail("the files name different problems, {} and {}; check one problem at a time",
         "파일 이름이 서로 다른 문제를 가리킵니다: {}, {}. 한 번에 한 문제씩 채점하세요",
         full_name(*problem), full_name(*other));
  }
  console.note(text("going by the name of {}, the problem is {}",
                    "{}의 이름을 보고 {} 문제로 채점합니다", printable(paths.front()),
                    full_name(*problem)));
  return *problem;
}

}  // namespace

const Problem& take_problem(std::vector<std::string>& operands, Naming naming,
                            const Settings& settings, Console& console) {
  if (operands.empty()) {
    fail("name a game: a problem's id, number or title, as `bestplay list` shows them",
         "문제를 지정하세요. id, 번호, 제목은 `bestplay list`로 볼 수 있습니다");
  }
  if (naming == Naming::or_from_source && begins_with_program(operands, settings)) {
    return problem_of_programs(operands, console);
  }
  const Problem& problem = problem_meant(operands.front());
  // A part of one of our titles may be another problem's whole title, so a note says which problem
  // the verdict is about.
  if (naming == Naming::or_from_source && problem_called(operands.front()) == nullptr) {
    console.note(text("taking '{}' to mean {}", "'{}'에 해당하는 {} 문제로 채점합니다",
                      printable(operands.front(), 40), full_name(problem)));
  }
  operands.erase(operands.begin());
  return problem;
}

void refuse_options_of_others(const Problem& problem, const Settings& settings) {
  const std::vector<Option> own = problem.options();
  for (const Listing& other : catalogue()) {
    for (const Option& option : other.problem().options()) {
      if (!settings.has(option.name) || std::ranges::count(own, option.name, &Option::name) > 0)
        continue;
      fail("{} is an option of {}, not of {}", "{} 옵션은 {} 전용이라 {}에는 쓸 수 없습니다",
           option.name, other.id, problem.id());
    }
  }
}

}  // namespace bestplay::cli
