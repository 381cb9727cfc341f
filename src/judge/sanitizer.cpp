// The stage for C and C++: a bad access, an unset value or other undefined behaviour, with its
// line.
#include "judge/sanitizer.hpp"

#include <algorithm>
#include <utility>

#include "base/printable.hpp"
#include "judge/judging.hpp"
#include "judge/shrink.hpp"

namespace bestplay {
namespace {

/// The tools need memory and time of their own, and passing a limit here is no finding.
constexpr Limits tool_limits(double seconds) {
  return {seconds, seconds, 2048 * megabyte, 16 * megabyte, 256 * megabyte, megabyte};
}
constexpr Limits sanitizer_limits = tool_limits(1);
constexpr Limits heavy_sanitizer_limits = tool_limits(4);
constexpr Limits valgrind_limits = tool_limits(4);  // Its start alone takes most of a second.

/// CPU seconds for all the sanitized runs. They decide a verdict only where nothing else has
/// failed.
constexpr double sanitizer_seconds = 8;
constexpr double sanitizer_seconds_after_a_failure = 4;

Warning warning_for(const MemoryFault& fault) {
  const Text what = verbatim(printable(fault.what, 120));
  switch (fault.kind) {
    case MemoryFault::Kind::bad_access:
      return {WarningKind::out_of_bounds, {what}, fault.line};
    case MemoryFault::Kind::unset_value:
      return {WarningKind::unset_value, {}, fault.line};
    case MemoryFault::Kind::only_an_address:
      return {WarningKind::index_past_the_end, {what}, fault.line};
    default:
      return {WarningKind::undefined_behaviour, {what}, fault.line};
  }
}

/// The counterexample, and then the inputs of the verdict. Those that break arrays come first,
/// since a slow program may not get through all.
std::vector<std::string> inputs_to_sanitize(const Judging& judging) {
  const Report& report = judging.report;
  std::vector<std::string> inputs;
  if (report.counterexample) inputs.push_back(report.counterexample->input);
  // A named mistake explains everything, and its report should not wait for the rest.
  if (!report.diagnosis.empty()) return inputs;
  for (const GivenInput& own : judging.request.given_inputs) {
    if (own.within_contest) inputs.push_back(own.input);
  }
  if (!judging.request.only_examples && judging.problem.modelled() != nullptr) {
    for (const Test& landmark : judging.problem.modelled()->landmarks())
      inputs.push_back(landmark.input);
  }
  for (const std::string& input : judging.suite) {
    if (std::ranges::count(inputs, input) == 0) inputs.push_back(input);
  }
  return inputs;
}

struct SanitizedRuns {
  std::optional<ShownFault> gravest;
  /// Inputs on which filling unset variables with a pattern changed what the program does.
  std::vector<std::string> changed{};
  /// Inputs whose run passed a limit.
  std::vector<std::string> heavy{};
  /// Whether a container's check ended a run, perhaps over a mere address.
  bool was_aborted = false;
  bool could_start = true;
  bool left_some_out = false;

  [[nodiscard]] bool is_settled() const {
    return !could_start || (gravest && gravest->fault.is_a_failure());
  }
};

/// Runs the inputs until one settles the search or aborts, or `Budget::spent` reaches `allowed`.
void add_sanitized_runs(Judging& judging, const std::vector<std::string>& inputs,
                        const Limits& limits, Way way, double allowed, SanitizedRuns& runs) {
  const auto& seen = judging.trials.seen();
  TrialRunner trials(judging.problem, judging.runner, judging.budget, limits, way);
  trials.on_run([&](const Trial& trial) {
    const MemoryCheck& check = trial.run.memory_check;
    runs.could_start = check.could_start;
    const std::optional<MemoryFault>& fault = check.fault;
    if (fault && (!runs.gravest || fault->kind < runs.gravest->fault.kind))
      runs.gravest = {*fault, trial.input, way};
    const auto plain = seen.find(trial.input);
    const bool differs = plain != seen.end() && trial.answer != plain->second.answer;
    if (trial.passed_a_limit()) {
      runs.heavy.push_back(trial.input);
    } else if (check.ended_by_container) {
      runs.was_aborted = true;
    } else if ((differs && !runs.is_settled()) || check.may_come_from_unset_value) {
      runs.changed.push_back(trial.input);
    }
  });
  const auto ends_the_pass = [](const Trial& trial) {
    const MemoryCheck& check = trial.run.memory_check;
    return !check.could_start || check.ended_by_container ||
           (check.fault && check.fault->is_a_failure());
  };
  trials.find_spending(allowed - judging.budget.spent(), inputs, ends_the_pass);
  runs.left_some_out = runs.left_some_out || trials.ran_out_of_time();
}

SanitizedRuns run_sanitized(Judging& judging) {
  const double seconds =
      judging.report.counterexample ? sanitizer_seconds_after_a_failure : sanitizer_seconds;
  SanitizedRuns runs;
  Way way = Way::sanitized;
  double allowed = judging.budget.spent() + seconds;
  const std::vector<std::string> inputs = inputs_to_sanitize(judging);
  add_sanitized_runs(judging, inputs, sanitizer_limits, way, allowed, runs);
  // Without the containers' checks, only a real access is reported.
  if (!runs.is_settled() && runs.was_aborted) {
    way = Way::sanitized_without_checks;
    runs = {.gravest = runs.gravest, .could_start = judging.runner.build_for(way)};
    allowed = judging.budget.spent() + seconds;
    if (runs.could_start) add_sanitized_runs(judging, inputs, sanitizer_limits, way, allowed, runs);
  }
  // The heavy inputs get what time is left, the largest first, since those fill the arrays.
  if (!runs.is_settled() && !judging.report.counterexample) {
    std::vector<std::string> heavy = std::exchange(runs.heavy, {});
    std::ranges::sort(heavy,
                      [](const auto& one, const auto& other) { return is_smaller(other, one); });
    add_sanitized_runs(judging, heavy, heavy_sanitizer_limits, way, allowed, runs);
    runs.left_some_out = runs.left_some_out || !runs.heavy.empty();
  }
  if (!runs.is_settled() && runs.left_some_out) judging.report.cut_short.insert(Stage::sanitizers);
  return runs;
}

/// Valgrind is too slow for a whole suite. It gets the inputs that the pattern changed, and two
/// more, since an unset maximum passes under a negative pattern.
std::vector<std::string> inputs_for_valgrind(const Judging& judging, const SanitizedRuns& runs) {
  constexpr std::size_t most = 2;
  std::vector<std::string> inputs = runs.changed;
  std::ranges::sort(inputs, is_smaller);
  inputs.resize(std::min(inputs.size(), most));
  const bool has_failed =
      judging.report.counterexample || (runs.gravest && runs.gravest->fault.is_a_failure());
  if (has_failed || judging.request.only_examples) return inputs;
  const std::string& example = judging.problem.about().examples.front();
  inputs.push_back(example);
  const auto is_other = [&](const std::string& input) {
    return input != example && !is_huge(input);
  };
  const auto other = std::ranges::find_if(judging.suite, is_other);
  if (other != judging.suite.end()) inputs.push_back(*other);
  return inputs;
}

std::optional<ShownFault> run_under_valgrind(Judging& judging,
                                             const std::vector<std::string>& inputs) {
  if (inputs.empty()) return std::nullopt;
  bool works = judging.runner.build_for(Way::valgrind);
  const auto ends_the_search = [&](const Trial& trial) {
    works = works && trial.run.memory_check.could_start;
    return trial.run.memory_check.fault.has_value();
  };
  TrialRunner trials(judging.problem, judging.runner, judging.budget, valgrind_limits,
                     Way::valgrind);
  const std::optional<Trial> found = works ? trials.find(inputs, ends_the_search) : std::nullopt;
  if (found) return ShownFault{found->run.memory_check.fault.value(), found->input, Way::valgrind};
  if (!works) judging.report.warnings.push_back({WarningKind::valgrind_skipped});
  return std::nullopt;
}

}  // namespace

bool has_undefined_behaviour(const AnyProblem& problem, Runner& runner, const Budget& budget,
                             std::span<const std::string> inputs) {
  const auto shows_it = [](const Trial& trial) {
    const std::optional<MemoryFault>& fault = trial.run.memory_check.fault;
    return fault && fault->kind != MemoryFault::Kind::only_an_address;
  };
  return TrialRunner(problem, runner, budget, sanitizer_limits, Way::sanitized)
      .find(inputs, shows_it, budget.after(1))
      .has_value();
}

std::optional<ShownFault> Judging::look_for_memory_fault() {
  if (!build.is_native || always_hangs) return std::nullopt;
  begin({"looking for bad memory accesses", "잘못된 메모리 접근을 찾는 중"});
  SanitizedRuns runs = build.has_sanitizers ? run_sanitized(*this) : SanitizedRuns{};
  if (!build.has_sanitizers || !runs.could_start) {
    const auto tells_of_a_skip = [](const Warning& one) {
      return one.kind == WarningKind::sanitizers_skipped ||
             one.kind == WarningKind::valgrind_skipped;
    };
    if (std::ranges::none_of(report.warnings, tells_of_a_skip))
      report.warnings.push_back({WarningKind::sanitizers_skipped});
    return std::nullopt;
  }
  std::optional<ShownFault> unset = run_under_valgrind(*this, inputs_for_valgrind(*this, runs));
  return unset ? unset : runs.gravest;
}

ShownFault Judging::shrunk_fault(ShownFault shown) {
  constexpr double seconds = 2;
  report.minimal = false;
  if (request.only_examples || !problem.can_shrink()) return shown;
  begin({"shrinking the counterexample", "반례를 줄이는 중"});
  const bool is_unset = shown.fault.kind == MemoryFault::Kind::unset_value;
  TrialRunner tool(problem, runner, budget, is_unset ? valgrind_limits : sanitizer_limits,
                   shown.way);
  const auto shows_it = [&](const Trial& trial) {
    const std::optional<MemoryFault>& fault = trial.run.memory_check.fault;
    return fault && fault->kind == shown.fault.kind && fault->line == shown.fault.line;
  };
  const Deadline deadline = budget.after(seconds);
  const auto first_that_shows = [&](const NextInput& inputs) -> std::optional<std::string> {
    const std::optional<Trial> trial = tool.find(inputs, shows_it, deadline);
    if (!trial) return std::nullopt;
    shown = {trial->run.memory_check.fault.value(), trial->input, shown.way};
    return shown.input;
  };
  // A fault that every input shows then takes one run, however slow the tool.
  first_that_shows([input = std::optional(smallest_input())]() mutable {
    return std::exchange(input, std::nullopt);
  });
  report.minimal =
      shrink(problem, shown.input, first_that_shows, [&] { return budget.now() >= deadline; })
          .minimal &&
      !tool.ran_out_of_time();
  return shown;
}

void Judging::warn_of(const ShownFault& shown) {
  const bool is_shown = report.counterexample && report.counterexample->input == shown.input;
  Warning warning = warning_for(shown.fault);
  if (!is_shown) warning.input = printable(problem.one_line(shown.input), 300);
  std::erase_if(report.warnings,
                [&](const Warning& earlier) { return earlier.kind == warning.kind; });
  report.warnings.insert(report.warnings.begin(), warning);
}

}  // namespace bestplay
