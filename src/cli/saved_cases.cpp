#include "cli/saved_cases.hpp"

#include <algorithm>
#include <filesystem>

#include "cli/input.hpp"
#include "core/unicode.hpp"

namespace bestplay::cli {
namespace {

namespace fs = std::filesystem;

/// The file's numbers as they are written; for anything else, its text.
std::string saved_answer(const fs::path& path) {
  std::string bytes = read_file(path, megabyte);
  try {
    NumberLines lines(bytes_from(bytes), {});
    std::vector<std::string> numbers;
    while (std::optional<Numbers> line = lines.next()) {
      while (!line->empty()) numbers.emplace_back(line->take());
    }
    return join(numbers, " ");
  } catch (const Error&) {
    return bytes;
  }
}

std::vector<fs::path> inputs_in(const std::string& folder) {
  std::error_code problem;
  std::vector<fs::path> inputs;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, problem)) {
    const std::string name = entry.path().filename();
    if (name.ends_with(".in") && !name.starts_with('.')) inputs.push_back(entry.path());
  }
  if (problem)
    fail("cannot read {}: {}", "{} 폴더를 읽을 수 없습니다: {}", printable(folder),
         system_reason(problem.value()));
  if (inputs.empty()) {
    fail("{} has no saved case: no file named NAME.in", "{} 폴더에 NAME.in 형태의 파일이 없습니다",
         printable(folder));
  }
  std::ranges::sort(inputs);
  return inputs;
}

}  // namespace

judge::OwnInput own_input(const Invocation& invocation, const std::string& path) {
  Input input(invocation, path);
  input.keep_quiet_about_limits();
  const std::unique_ptr<Puzzle> puzzle = input.next(Reading::whole_file);
  if (!puzzle->is_quick()) {
    fail("{} is too far outside the contest's limits to judge a program on: {}",
         "{}: 원래 문제의 제한을 크게 벗어나 채점에 쓸 수 없습니다: {}", printable(path),
         puzzle->beyond_contest().value_or(Text{}));
  }
  return {path, puzzle->as_case(), !puzzle->beyond_contest()};
}

void add_saved_cases(const Invocation& invocation, const std::string& folder, judge::Plan& plan) {
  for (fs::path path : inputs_in(folder)) {
    plan.own_inputs.push_back(own_input(invocation, path));
    if (!fs::exists(path.replace_extension(".out")) && !fs::exists(path.replace_extension(".ans")))
      continue;
    const std::string right =
        std::to_string(invocation.game.exercise().answer(plan.own_inputs.back().input));
    if (const std::string saved = saved_answer(path); saved != right) {
      plan.warnings.push_back(
          {"saved-answer-wrong",
           text("{} says '{}', but the right answer is {}, which was used.",
                "{}에 적힌 답은 '{}'인데 정답은 {}입니다. 정답으로 채점했습니다.",
                printable(path.string()), printable(saved, 20), right)});
    }
  }
}

void save_case(const Invocation& invocation, const judge::Trial& trial, const std::string& folder) {
  make_folder(folder);
  for (int number = 1;; ++number) {
    const std::string name = fs::path(folder) / fmt::format("{}-{}", invocation.game.id, number);
    if (fs::exists(fs::symlink_status(name + ".in")) ||
        fs::exists(fs::symlink_status(name + ".out")))
      continue;
    write_file(name + ".out", fmt::format("{}\n", trial.expected));
    write_file(name + ".in", invocation.game.exercise().format(trial.input));
    invocation.console.note(
        text("saved {0}.in and {0}.out", "{0}.in과 {0}.out에 저장했습니다", printable(name)));
    return;
  }
}

}  // namespace bestplay::cli
