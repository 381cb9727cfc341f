// The last stage for C and C++: the first bad access or other undefined behaviour, with its line.
#include "engine/sanitizer.hpp"

#include <algorithm>
#include <charconv>

#include "base/printable.hpp"
#include "engine/judging.hpp"

namespace bestplay::engine {
namespace {

// The sanitizers need memory and time of their own, and passing a limit here is no finding.
constexpr Limits sanitizer_limits{2, 2, 2048 * megabyte, 16 * megabyte, 256 * megabyte};

enum class Kind : std::uint8_t { out_of_bounds, past_the_end, other };

Kind kind_of(bool out_of_bounds) {
  return out_of_bounds ? Kind::out_of_bounds : Kind::other;
}

struct Finding {
  Kind kind;
  std::string what;
  std::optional<int> line;
};

bool contains(std::string_view whole, std::string_view part) {
  return whole.find(part) != std::string_view::npos;
}

/// What follows `marker` in `whole`, up to `end`.
std::string between(std::string_view whole, std::string_view marker, std::string_view end) {
  const std::size_t found = whole.find(marker);
  if (found == std::string_view::npos) return "";
  whole.remove_prefix(found + marker.size());
  return std::string(whole.substr(0, whole.find(end)));
}

/// The first mention of the file: in a stack trace, the innermost frame that the user wrote.
std::optional<int> line_in(std::string_view message, const std::string& file) {
  const std::string rest = between(message, file + ':', "\n");
  int line = 0;
  std::from_chars(rest.data(), rest.data() + rest.size(), line);
  return line > 0 ? std::optional(line) : std::nullopt;
}

/// As in &g[15][0], the end of int g[15][15]: the index is one past the last row. That is a read
/// for certain only if the address sanitizer says so too.
bool may_only_form_an_address(std::string_view line) {
  const std::string type = between(line, "for type '", "'");
  return contains(type, "][") && between(line, "index ", " ") == between(type, "[", "]");
}

std::optional<Finding> finding_in(const Capture& errors, const std::string& file) {
  const std::string all =
      errors.head == errors.tail ? errors.head : errors.head + '\n' + errors.tail;
  std::optional<Finding> other;
  std::optional<Finding> past_the_end;
  for (const std::string& line : split(all, '\n')) {
    if (!contains(line, ": runtime error: ") || !contains(line, file)) continue;
    Finding found{kind_of(contains(line, "out of bounds")), between(line, "runtime error: ", "\n"),
                  line_in(line, file)};
    if (may_only_form_an_address(line)) {
      if (!past_the_end) past_the_end = found;
      continue;
    }
    if (found.kind == Kind::out_of_bounds) return found;
    if (!other) other = found;
  }
  const std::size_t report = all.find("ERROR: AddressSanitizer: ");
  if (past_the_end && report != std::string::npos &&
      past_the_end->line == line_in(all.substr(report), file))
    return past_the_end;
  if (past_the_end && !other) other = {Kind::past_the_end, past_the_end->what, past_the_end->line};
  if (report == std::string::npos) return other;
  const std::optional<int> line = line_in(all.substr(report), file);
  if (const std::string broken = between(all, "Assertion '", "' failed"); !broken.empty()) {
    return Finding{Kind::out_of_bounds, "a container's check failed: " + broken, line};
  }
  const std::string kind = between(all, "ERROR: AddressSanitizer: ", " ");
  if (kind == "ABRT") return other;  // An exception or an assert, which the program reports itself.
  return Finding{kind_of(contains(kind, "buffer") || kind == "SEGV"), kind, line};
}

Warning warning_for(const Finding& found, const std::string& input) {
  if (found.kind == Kind::past_the_end) {
    return {"index-past-the-end",
            text("An index is one past the last row ({}). That is harmless if it only marks the "
                 "array's end, as in std::fill. The input: {}",
                 "인덱스가 마지막 행 바로 다음을 가리킵니다({}). std::fill처럼 배열의 끝을 "
                 "나타내는 용도라면 문제없습니다. 입력: {}",
                 printable(found.what, 120), printable(input, 300)),
            found.line};
  }
  const bool is_access = found.kind == Kind::out_of_bounds;
  const Text kind = is_access ? Text{"Out-of-bounds access", "범위를 벗어난 접근"}
                              : Text{"Undefined behaviour", "정의되지 않은 동작"};
  return {is_access ? "out-of-bounds" : "undefined-behaviour",
          text("{} ({}), on the input {}", "{}({}). 입력: {}", kind, printable(found.what, 120),
               printable(input, 300)),
          found.line};
}

/// The sanitizers reserve terabytes of addresses, which ulimit -v forbids.
bool could_not_start(const Run& run) {
  return std::ranges::any_of(
      std::array{"ReserveShadowMemoryRange", "AddressSanitizer failed to allocate",
                 "Shadow memory range", "ASan runtime does not come first",
                 "error while loading shared libraries"},
      [&](const char* sign) { return contains(run.errors.head, sign); });
}

Warning skipped() {
  return {"sanitizers-skipped",
          {"The check for bad memory accesses was skipped: gcc's sanitizers do not work here, as "
           "under ulimit -v or on a full disk.",
           "이 환경에서는 gcc의 새니타이저가 동작하지 않아(ulimit -v, 디스크 부족 등) 잘못된 "
           "메모리 접근 검사를 건너뛰었습니다."}};
}

}  // namespace

bool has_undefined_behaviour(const AnyProblem& problem, Runner& runner, const Budget& budget,
                             const Build& build, std::span<const std::string> inputs) {
  const auto shows_it = [&](const Trial& trial) {
    const std::optional<Finding> finding = finding_in(trial.run.errors, build.source_name);
    return finding && finding->kind != Kind::past_the_end;
  };
  return Examiner(problem, runner, budget, sanitizer_limits, Way::sanitized)
      .find(inputs, shows_it, budget.after(1))
      .has_value();
}

void Judging::look_for_undefined_behaviour() {
  constexpr double seconds = 2.5;
  if (!build.has_sanitizers) return report.warnings.push_back(skipped());
  begin({"looking for bad memory accesses", "잘못된 메모리 접근을 찾는 중"});
  std::vector<std::string> inputs;
  if (report.counterexample) inputs.push_back(report.counterexample->input);
  // A named mistake explains everything, and its report should not wait for the rest.
  if (report.diagnosis.empty()) {
    // Shapes that break arrays come first, since time may not allow all.
    if (!request.only_examples && problem.modelled() != nullptr) {
      for (const Test& landmark : problem.modelled()->landmarks()) inputs.push_back(landmark.input);
    }
    inputs.insert(inputs.end(), suite.begin(), suite.end());
  }
  Examiner checker(problem, runner, budget, sanitizer_limits, Way::sanitized);
  std::optional<Warning> found;
  const auto is_news = [&](const Trial& trial) {
    const std::optional<Finding> finding = finding_in(trial.run.errors, build.source_name);
    return could_not_start(trial.run) ||
           (finding && (!found || finding->kind != Kind::past_the_end));
  };
  // A mere address is worth telling only if nothing worse is found.
  for (const Deadline deadline = budget.after(seconds);
       !found || found->id == "index-past-the-end";) {
    const std::optional<Trial> trial = checker.find(inputs, is_news, deadline);
    if (!trial) break;
    found = could_not_start(trial->run)
                ? skipped()
                : warning_for(finding_in(trial->run.errors, build.source_name).value(),
                              problem.one_line(trial->input));
  }
  if (found) report.warnings.insert(report.warnings.begin(), *found);
  if (!found && checker.ran_out_of_time()) report.cut_short.insert(Stage::sanitizers);
}

}  // namespace bestplay::engine
