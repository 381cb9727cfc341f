#include "cli/check_class.hpp"

#include <algorithm>
#include <atomic>
#include <filesystem>
#include <fstream>
#include <utility>

#include "base/printable.hpp"
#include "base/unicode.hpp"
#include "cli/arguments.hpp"
#include "cli/outputs.hpp"
#include "platform/classroom.hpp"
#include "platform/machine_budget.hpp"

namespace bestplay::cli {
namespace {

bool is_named_csv(const std::string& name) {
  return lower_case(name).ends_with(".csv");
}

/// Whether the file is an earlier table of ours.
bool holds_a_table(const std::string& path) {
  std::string first;
  std::getline(std::ifstream(path), first, ',');
  return first == "\uFEFF\"file\"";
}

/// --csv=OUT; or else a name that ends in .csv; or else the word after --csv, unless that is a
/// program or a folder.
std::optional<std::string> take_csv_path(const Invocation& invocation,
                                         std::vector<std::string>& operands) {
  const std::optional<std::string> given = invocation.settings.word("--csv");
  if (!given) return std::nullopt;
  if (*given != bare_flag) return native_path(*given);
  auto found = std::ranges::find_if(operands, is_named_csv);
  const auto next = std::ranges::find(invocation.words, "--csv") + 1;
  if (found == operands.end() && next < invocation.words.end() && operands.size() > 1 &&
      toolchain_for(*next) == nullptr) {
    std::error_code missing;
    const std::string path = native_path(*next);
    const bool is_program = invocation.settings.has("--toolchain") &&
                            std::filesystem::exists(path, missing) && !holds_a_table(path);
    if (!is_program && !std::filesystem::is_directory(path, missing))
      found = std::ranges::find(operands, *next);
  }
  if (found == operands.end()) return std::nullopt;
  std::string path = native_path(*found);
  operands.erase(found);
  return path;
}

void require_fit_for_a_table(const std::string& path) {
  std::error_code missing;
  if (!is_named_csv(path) && std::filesystem::is_regular_file(path, missing) &&
      !holds_a_table(path)) {
    fail("will not overwrite {}, which is not a table; name another file for the output",
         "{} 파일은 표가 아니어서 덮어쓰지 않습니다. 다른 파일 이름을 지정하세요", printable(path));
  }
  if (path != "-") require_writable(path);
}

/// A case that cannot be saved must not cost the rest of the class their rows.
Exit save_quietly(const Invocation& invocation, const engine::Report& report) {
  try {
    save_if_asked(invocation, report);
    return Exit::done;
  } catch (const Error& error) {
    invocation.console.error(text_of(error));
    return Exit::bad_input;
  }
}

}  // namespace

bool is_a_class(const Invocation& invocation) {
  const std::vector<std::string>& operands = invocation.operands;
  std::error_code unreadable;
  return operands.size() > 1 || invocation.settings.has("--csv") ||
         (operands.size() == 1 &&
          std::filesystem::is_directory(native_path(operands.front()), unreadable));
}

Exit check_class(const Invocation& invocation, engine::JudgeRequest request,
                 std::span<Launcher> launchers) {
  const Settings& settings = invocation.settings;
  Console& console = invocation.console;
  std::vector<std::string> operands = invocation.operands;
  const std::optional<std::string> csv_path = take_csv_path(invocation, operands);
  const bool json = settings.has("--json");
  const bool csv_printed = settings.has("--csv") && !csv_path;
  if (settings.has("--html") || operands.empty() || (json && csv_printed)) {
    fail("a class takes source files or folders, no --html, and with --json only --csv OUT.csv",
         "여러 프로그램을 채점할 때는 소스 파일이나 폴더가 필요하고 --html은 쓸 수 없습니다. "
         "--json과 "
         "함께라면 --csv OUT.csv 형태로 쓰세요");
  }
  const std::vector<std::string> paths = programs_in(operands);
  if (csv_path) require_fit_for_a_table(*csv_path);
  int name_width = 0;
  for (const std::string& path : paths)
    name_width = std::max(name_width, display_width(printable(path)));
  for (const engine::Warning& warning : std::exchange(request.warnings, {}))
    console.note(warning.message);

  if (!settings.has("--repair-budget")) request.repair_seconds = 0;
  std::atomic<int> done = 0;
  request.on_progress = [&](const Text&, std::optional<double>) {
    if (!console.progress_is_due()) return;
    console.show_progress(text("{} of {} programs", "프로그램 {}/{}", done.load(), paths.size()),
                          done / static_cast<double>(paths.size()));
  };
  Exit status = Exit::done;
  const auto judge = [&](const std::string& path, Launcher& launcher) -> engine::Student {
    const Submission submission = submission_at(invocation, path);
    ProgramRunner runner(submission, {&launcher, 1});
    const engine::Report report =
        engine::judge(*invocation.named, runner, MachineBudget(), request);
    return {path, report, reproducing_command(invocation, submission, report)};
  };
  const auto students = judge_class(paths, judge, launchers, [&](const engine::Student& student) {
    ++done;
    if (!csv_printed) {
      console.print(json ? student_json(*invocation.named, student, console.language())
                         : student_row(*invocation.named, student, name_width, console.screen()));
    }
    if (student.report) status = std::max(status, save_quietly(invocation, *student.report));
    status = std::max(status, student.report ? status_of(*student.report) : Exit::bad_input);
  });
  if (csv_printed) {
    console.print(class_csv(*invocation.named, students, console.language()));
  } else if (!json) {
    console.print(class_summary(*invocation.named, students, console.language()));
  }
  if (csv_path)
    write_output(console, *csv_path, class_csv(*invocation.named, students, console.language()));
  return status;
}

}  // namespace bestplay::cli
