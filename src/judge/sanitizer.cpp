#include "judge/sanitizer.hpp"

#include <algorithm>
#include <utility>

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

/// The inputs that break arrays come early, since a slow program may not get through all.
std::vector<std::string> inputs_to_sanitize(const Subject& subject,
                                            const std::optional<Trial>& failure) {
  std::vector<std::string> inputs = subject.given;
  if (failure) inputs.insert(inputs.begin(), failure->input);
  if (!subject.only_examples)
    std::ranges::move(subject.problem.extreme_inputs(), std::back_inserter(inputs));
  for (const std::string& input : subject.suite) {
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
void add_sanitized_runs(const TrialRunner& ordinary, const std::vector<std::string>& inputs,
                        const Limits& limits, Way way, double allowed, SanitizedRuns& runs) {
  const auto take = [&](const Trial& trial) {
    const MemoryCheck& check = trial.run.memory_check;
    runs.could_start = check.could_start;
    if (check.fault && (!runs.gravest || check.fault->kind < runs.gravest->fault.kind))
      runs.gravest = {*check.fault, trial.input, way};
    const auto usual = ordinary.seen().find(trial.input);
    const bool differs = usual != ordinary.seen().end() && trial.answer != usual->second.answer;
    if (trial.passed_a_limit()) {
      runs.heavy.push_back(trial.input);
    } else if (check.ended_by_container) {
      runs.was_aborted = true;
    } else if ((differs && !runs.is_settled()) || check.may_come_from_unset_value) {
      runs.changed.push_back(trial.input);
    }
  };
  const auto ends_the_pass = [](const Trial& trial) {
    const MemoryCheck& check = trial.run.memory_check;
    return !check.could_start || check.ended_by_container ||
           (check.fault && check.fault->is_a_failure());
  };
  const Subject& subject = ordinary.subject();
  const SearchRules rules{.most_seconds = allowed - subject.budget.spent(), .on_trial = take};
  if (TrialRunner(subject.under(limits), way).find(inputs, ends_the_pass, rules).ran_out_of_time)
    runs.left_some_out = true;
}

SanitizedRuns run_sanitized(const TrialRunner& trials, const std::vector<std::string>& inputs,
                            bool has_failed) {
  const Subject& subject = trials.subject();
  const double seconds = has_failed ? sanitizer_seconds_after_a_failure : sanitizer_seconds;
  SanitizedRuns runs;
  Way way = Way::sanitized;
  double allowed = subject.budget.spent() + seconds;
  add_sanitized_runs(trials, inputs, sanitizer_limits, way, allowed, runs);
  // Without the containers' checks, only a real access is reported.
  if (!runs.is_settled() && runs.was_aborted) {
    way = Way::sanitized_without_checks;
    runs = {.gravest = runs.gravest, .could_start = subject.runner.build_for(way)};
    allowed = subject.budget.spent() + seconds;
    if (runs.could_start) add_sanitized_runs(trials, inputs, sanitizer_limits, way, allowed, runs);
  }
  // The heavy inputs get what time is left, the largest first, since those fill the arrays.
  if (!runs.is_settled() && !has_failed) {
    std::vector<std::string> heavy = std::exchange(runs.heavy, {});
    std::ranges::sort(heavy,
                      [](const auto& one, const auto& other) { return is_smaller(other, one); });
    add_sanitized_runs(trials, heavy, heavy_sanitizer_limits, way, allowed, runs);
    runs.left_some_out = runs.left_some_out || !runs.heavy.empty();
  }
  return runs;
}

/// Valgrind is too slow for a whole suite. It gets the inputs that the pattern changed, and two
/// more, since an unset maximum passes under a negative pattern.
std::vector<std::string> inputs_for_valgrind(const Subject& subject, const SanitizedRuns& runs,
                                             bool has_failed) {
  constexpr std::size_t most = 2;
  std::vector<std::string> inputs = runs.changed;
  std::ranges::sort(inputs, is_smaller);
  inputs.resize(std::min(inputs.size(), most));
  if (has_failed || runs.is_settled() || subject.only_examples) return inputs;
  const std::string& example = subject.problem.about().examples.front();
  inputs.push_back(example);
  const auto is_other = [&](const std::string& input) {
    return input != example && !is_huge(input);
  };
  const auto other = std::ranges::find_if(subject.suite, is_other);
  if (other != subject.suite.end()) inputs.push_back(*other);
  return inputs;
}

/// An unset value that Valgrind finds takes the place of what the sanitizers found.
void add_valgrind_runs(const Subject& subject, const std::vector<std::string>& inputs,
                       MemorySearch& search) {
  if (inputs.empty()) return;
  bool works = subject.runner.build_for(Way::valgrind);
  const auto shows_a_fault = [&](const Trial& trial) {
    works = works && trial.run.memory_check.could_start;
    return trial.run.memory_check.fault.has_value();
  };
  TrialRunner trials(subject.under(valgrind_limits), Way::valgrind);
  if (const auto found = works ? trials.find(inputs, shows_a_fault).trial : std::nullopt) {
    search.gravest = {found->run.memory_check.fault.value(), found->input, Way::valgrind};
  } else if (!works) {
    search.skipped = WarningKind::valgrind_skipped;
  }
}

}  // namespace

MemorySearch look_for_memory_fault(const TrialRunner& trials, const std::optional<Trial>& failure,
                                   bool only_the_failure) {
  const Subject& subject = trials.subject();
  if (!subject.build.has_sanitizers) return {.skipped = WarningKind::sanitizers_skipped};
  std::vector<std::string> inputs = inputs_to_sanitize(subject, failure);
  if (failure && only_the_failure) inputs.resize(1);
  const SanitizedRuns runs = run_sanitized(trials, inputs, failure.has_value());
  if (!runs.could_start) return {.skipped = WarningKind::sanitizers_skipped};
  MemorySearch search{runs.gravest, runs.left_some_out && !runs.is_settled()};
  add_valgrind_runs(subject, inputs_for_valgrind(subject, runs, failure.has_value()), search);
  return search;
}

ShrunkFault shrink_fault(const Subject& subject, ShownFault shown) {
  constexpr double seconds = 2;
  TrialRunner tool(subject.under(shown.way == Way::valgrind ? valgrind_limits : sanitizer_limits),
                   shown.way);
  const auto shows_it = [&](const Trial& trial) {
    const std::optional<MemoryFault>& fault = trial.run.memory_check.fault;
    return fault && fault->kind == shown.fault.kind && fault->line == shown.fault.line;
  };
  const Deadline deadline = subject.budget.after(seconds);
  const auto first_that_shows = [&](const NextInput& inputs) -> std::optional<std::string> {
    const std::optional<Trial> trial = tool.find(inputs, shows_it, {.deadline = deadline}).trial;
    if (!trial) return std::nullopt;
    shown = {trial->run.memory_check.fault.value(), trial->input, shown.way};
    return shown.input;
  };
  // A fault that every input shows then takes one run, however slow the tool.
  first_that_shows([input = std::optional(smallest_input_of(subject))]() mutable {
    return std::exchange(input, std::nullopt);
  });
  const auto is_late = [&] { return subject.budget.now() >= deadline; };
  const bool is_minimal = shrink(subject.problem, shown.input, first_that_shows, is_late).minimal;
  return {std::move(shown), is_minimal};
}

bool has_undefined_behaviour(const Subject& subject, std::span<const std::string> inputs) {
  const auto shows_it = [](const Trial& trial) {
    const std::optional<MemoryFault>& fault = trial.run.memory_check.fault;
    return fault && fault->kind != MemoryFault::Kind::only_an_address;
  };
  return TrialRunner(subject.under(sanitizer_limits), Way::sanitized)
      .find(inputs, shows_it, {.deadline = subject.budget.after(1)})
      .trial.has_value();
}

}  // namespace bestplay
