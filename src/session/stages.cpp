#include "session/stages.hpp"

#include <algorithm>

#include "base/printable.hpp"
#include "explain/if_possible.hpp"
#include "judge/answers.hpp"
#include "judge/diagnose.hpp"
#include "judge/find_failure.hpp"
#include "judge/kept_state.hpp"
#include "judge/shrink.hpp"

namespace bestplay {
namespace {

WarningKind warning_kind_of(const MemoryFault& fault) {
  switch (fault.kind) {
    case MemoryFault::Kind::bad_access:
      return WarningKind::out_of_bounds;
    case MemoryFault::Kind::unset_value:
      return WarningKind::unset_value;
    case MemoryFault::Kind::only_an_address:
      return WarningKind::index_past_the_end;
    default:
      return WarningKind::undefined_behaviour;
  }
}

}  // namespace

void Stages::find_verdict() {
  warn_of_inputs_beyond_limits();
  std::optional<Trial> failure = counted_search(run_given_inputs_and_suite(trials_));
  passed_suite_ = !failure;
  if (passed_suite_) sanitize(/*only_the_failure=*/false);
  if (memory_fault_ && memory_fault_->fault.is_a_failure()) {
    failure = follow_memory_fault();
  } else if (passed_suite_) {
    report_.verdict = Verdict::accepted;
    failure = counted_search(try_random_inputs(trials_, random_, request_.search_seconds));
  }
  if (failure) take_failure(std::move(*failure));
  note_usage();
}

void Stages::find_rule() {
  const std::optional<Trial>& failure = report_.counterexample;
  if (failure && failure->verdict != Verdict::undefined_behaviour) {
    report_.keeps_state = report_.is_repeatable && keeps_state_between_cases(subject_, *failure);
    if (report_.wants_diagnosis()) name_mistake();
    report_.tally = tally_of(trials_);
    if (!report_.is_repeatable) report_.warnings.push_back({WarningKind::not_repeatable});
    if (failure->has_wrong_answer() && subject_.problem.answer_form().is_one_number &&
        failure->run.output.head != failure->answer->trimmed())
      report_.warnings.push_back(
          {WarningKind::extra_output, {verbatim(failure->answer->trimmed())}});
    note_usage();
    // A named mistake explains everything, and its report should not wait for the whole suite.
    if (!(memory_fault_ && memory_fault_->fault.is_a_failure()) &&
        !always_hangs(subject_, *failure))
      sanitize(/*only_the_failure=*/passed_suite_ || !report_.diagnosis.empty());
  }
  warn_of_memory_fault();
  std::ranges::move(subject_.runner.warnings_from_runs(), std::back_inserter(report_.warnings));
}

/// Whether it gives wrong answers, the same on every run, that no named mistake explains.
bool Stages::lacks_a_cause() const {
  const std::optional<Trial>& failure = report_.counterexample;
  return failure && !subject_.only_examples && report_.is_repeatable && report_.diagnosis.empty() &&
         !report_.relation && !report_.keeps_state &&
         subject_.problem.cases_alone(failure->input).size() <= 1 &&
         (failure->has_wrong_answer() || failure->verdict == Verdict::runtime_error);
}

void Stages::watch_program() {
  const std::optional<Trial>& failure = report_.counterexample;
  if (!failure || subject_.only_examples || report_.cost) return;
  if (failure->passed_a_limit()) {
    trials_.announce(Activity::measuring_cost);
    report_.cost = cost_of(trials_, *failure, request_.limits_of(subject_.problem.about()));
  } else if (lacks_a_cause()) {
    trials_.announce(Activity::recording);
    report_.wrong_step =
        if_possible([&] { return first_wrong_step(trials_, *failure, request_.seed); });
  }
}

void Stages::compare_inputs() {
  const bool has_an_edit = !report_.suspects.empty() && report_.suspects.front().fix;
  if (!lacks_a_cause() || has_an_edit || (report_.tally && report_.tally->only_answer)) return;
  report_.shared = if_possible(
      [&] { return shared_by_failures(trials_, report_.counterexample.value(), request_.seed); });
}

void Stages::find_lines(double seconds) {
  if (!subject_.build.editable || !report_.counterexample) return;
  const Symptoms symptoms{*report_.counterexample,
                          report_.memory_fault,
                          report_.cost,
                          report_.wrong_step,
                          report_.warnings,
                          mends_of_rule(),
                          report_.relation || report_.mistakes().size() == 1};
  report_.suspects = lines_of_symptoms(*subject_.build.editable, symptoms);
  // An edit is found by the answers that it mends, and with undefined behaviour all are right.
  if (seconds <= 0 || subject_.only_examples || report_.failure() == Verdict::undefined_behaviour)
    return;

  report_.cut_short.insert(Stage::repair);  // Until the search has ended.
  LineSearch search = search_for_lines(trials_, symptoms, request_.seed, seconds);
  if (!search.ran_out_of_time) report_.cut_short.erase(Stage::repair);
  report_.suspects = std::move(search.suspects);
  report_.is_rule_overruled =
      !report_.diagnosis.empty() && overrules(report_.suspects, symptoms.mends);
  if (report_.is_rule_overruled) report_.diagnosis.clear();
  report_.edits_tried = search.edits_tried;
  report_.has_untested_edit = search.has_untested_edit;
  if (search.warning) report_.warnings.push_back(std::move(*search.warning));
}

void Stages::gather_probes(Deadline deadline) {
  // Each failing run of a program that passes a limit takes seconds.
  if (report_.counterexample.value().passed_a_limit()) return;
  gather_answers(trials_, deadline);
  trials_.choose_answer_position();
}

void Stages::close_early() {
  if (!report_.counterexample) report_.tests_run = trials_.tests_run();
  if (report_.verdict == Verdict::incomplete) {
    report_.cut_short.insert(Stage::suite);
    report_.given_failure.reset();
  }
  if (report_.wants_diagnosis() && !report_.tally) report_.cut_short.insert(Stage::diagnosis);
  note_usage();
}

void Stages::warn_of_inputs_beyond_limits() {
  for (const GivenInput& given : request_.given_inputs) {
    if (given.within_contest) continue;
    const Trial trial = TrialRunner(subject_, Way::fresh).run_fresh(given.input);
    if (!fails(trial)) continue;
    report_.warnings.push_back({WarningKind::fails_outside_limits,
                                {verbatim(printable(given.name)), trial.expected.in_a_sentence()}});
  }
}

/// Enters the tests that a search for a failure has run, and passes its result on.
std::optional<Trial> Stages::counted_search(std::optional<Trial> failure) {
  report_.tests_run = trials_.tests_run();
  return failure;
}

void Stages::sanitize(bool only_the_failure) {
  if (!subject_.build.is_native) return;
  trials_.announce(Activity::sanitizing);
  MemorySearch search = look_for_memory_fault(trials_, report_.counterexample, only_the_failure);
  // A second search may try only the counterexample, and must not hide a graver fault.
  if (search.gravest && (!memory_fault_ || search.gravest->fault.kind <= memory_fault_->fault.kind))
    memory_fault_ = std::move(search.gravest);
  if (search.left_inputs_out) report_.cut_short.insert(Stage::sanitizers);
  const auto has = [&](WarningKind kind) {
    return std::ranges::count(report_.warnings, kind, &Warning::kind) > 0;
  };
  // A browser's warning already says what it cannot check.
  if (search.skipped && !has(*search.skipped) &&
      !(search.skipped == WarningKind::valgrind_skipped && has(WarningKind::judged_in_a_browser)))
    report_.warnings.push_back({*search.skipped});
}

/// A wrong answer says more than a fault that did no harm, so one is looked for first.
std::optional<Trial> Stages::follow_memory_fault() {
  std::optional<Trial> failure = take_memory_fault();
  if (!failure)
    failure = counted_search(try_random_inputs(trials_, random_, request_.search_seconds));
  if (!failure)
    failure = counted_search(try_inputs_near(trials_, memory_fault_.value().input, request_.seed));
  if (failure || subject_.only_examples || !subject_.problem.can_shrink()) return failure;

  trials_.announce(Activity::shrinking);
  auto [shown, is_minimal] = shrink_fault(subject_, memory_fault_.value());
  memory_fault_ = std::move(shown);
  failure = take_memory_fault();
  report_.is_minimal = is_minimal;
  return failure;
}

/// Makes the fault the verdict, unless the program fails outright on its input.
std::optional<Trial> Stages::take_memory_fault() {
  Trial trial = trials_.run_fresh(memory_fault_.value().input, /*is_repeat=*/true);
  if (fails(trial)) return trial;
  require_sound(subject_.problem, trial);
  trial.verdict = Verdict::undefined_behaviour;
  enter_counterexample(std::move(trial));
  warn_of_memory_fault();
  return std::nullopt;
}

/// The warning comes first, in place of any earlier one of the same fault.
void Stages::warn_of_memory_fault() {
  if (!memory_fault_) return;
  const auto& [fault, input, way] = *memory_fault_;
  Warning warning{warning_kind_of(fault), {verbatim(printable(fault.what, 120))}, fault.line};
  if (!report_.counterexample || report_.counterexample->input != input)
    warning.input = printable(subject_.problem.one_line(input), 300);
  std::erase_if(report_.warnings, [&](const Warning& one) { return one.kind == warning.kind; });
  report_.warnings.insert(report_.warnings.begin(), std::move(warning));
  report_.memory_fault = fault;
}

/// Replaces a failure that only prints too much with one that has a wrong value, if there is one.
Trial Stages::with_values_checked(Trial failure) {
  const long long runs_before = trials_.tests_run();
  SearchResult worse = look_past_debug_prints(trials_);
  if (worse.trial) return std::move(*worse.trial);
  if (worse.ran_out_of_time) report_.cut_short.insert(Stage::suite);
  if (subject_.problem.answer_form().is_one_number) {
    report_.warnings.push_back(
        {WarningKind::last_number_right, {counted(trials_.tests_run() - runs_before, "input")}});
  }
  return failure;
}

void Stages::take_failure(Trial failure) {
  // The earlier verdict no longer holds, and this one is not yet confirmed.
  report_.verdict = Verdict::incomplete;
  report_.counterexample.reset();
  report_.is_minimal = false;

  failure = with_answer_located(trials_, std::move(failure));
  const auto given = std::ranges::find(request_.given_inputs, failure.input, &GivenInput::input);
  if (given != request_.given_inputs.end()) report_.given_failure = {given->name, failure};
  if (failure.is_only_noisy() && !subject_.only_examples)
    failure = with_values_checked(std::move(failure));
  require_sound(subject_.problem, failure);
  // A failure in a worker is not yet one.
  if (!failure.run.was_warm) enter_counterexample(failure);

  const double first_seen = subject_.budget.now();
  ShrunkFailure smallest = shrunk(std::move(failure));
  ConfirmedFailure confirmed = confirm_failure(trials_, std::move(smallest.failure), first_seen);
  report_.is_repeatable = confirmed.is_repeatable;
  report_.is_minimal = smallest.is_minimal && confirmed.is_repeatable;
  if (report_.given_failure && report_.given_failure->trial.input == confirmed.failure.input)
    report_.given_failure.reset();
  enter_counterexample(std::move(confirmed.failure));
}

void Stages::enter_counterexample(Trial failure) {
  report_.verdict = subject_.problem.is_guessed(failure.input) ? Verdict::differs : failure.verdict;
  // This may replace an earlier failure. The first two warnings are about what a pass is worth.
  std::erase_if(report_.warnings, [](const Warning& one) {
    return one.kind == WarningKind::draft_only || one.kind == WarningKind::samples_only ||
           one.kind == WarningKind::one_reference;
  });
  if (report_.verdict == Verdict::wrong_answer &&
      subject_.problem.is_answered_by_one_program(failure.input))
    report_.warnings.push_back({WarningKind::one_reference});
  report_.counterexample = std::move(failure);
}

ShrunkFailure Stages::shrunk(Trial failure) {
  if (subject_.only_examples) return {std::move(failure)};
  const TimeAllowed seconds = time_allowed_for(trials_);
  trials_.announce(Activity::shrinking);
  // Each failing run of a program that passes a limit takes seconds. And the user's own input is
  // the start that they expect.
  if (!failure.passed_a_limit() && !report_.given_failure)
    failure = smaller_start(trials_, random_, std::move(failure), seconds.evidence);
  ShrunkFailure result{std::move(failure)};
  if (subject_.problem.can_shrink()) {
    result = shrink_failure(trials_, std::move(result.failure),
                            subject_.budget.after(seconds.shrinking));
  } else {
    report_.warnings.push_back({WarningKind::not_shrunk});
  }
  require_sound(subject_.problem, result.failure);
  if (result.ran_out_of_time) report_.cut_short.insert(Stage::shrinking);
  return result;
}

/// Without known mistakes, all that can be told is a relation, or how often the program is wrong.
void Stages::name_mistake() {
  const TimeAllowed seconds = time_allowed_for(trials_);
  if (subject_.problem.known_mistakes() == nullptr || report_.keeps_state) {
    trials_.announce(Activity::trying_more_inputs);
    gather_answers(trials_, subject_.budget.after(seconds.evidence));
    if (!report_.keeps_state) name_relation(subject_.budget.after(seconds.diagnosis));
    return;
  }
  trials_.announce(Activity::diagnosing);
  const Deadline deadline = subject_.budget.after(seconds.diagnosis);
  Diagnosis found{.was_cut_short = !gather_answers(trials_, deadline)};
  // A program that always prints 0 fits every mistake that leaves no game to play.
  if (!found.was_cut_short && !passed_suite_ && !tally_of(trials_).only_answer)
    found = diagnose(trials_, random_, deadline);
  report_.diagnosis = std::move(found.named);
  if (found.was_cut_short) report_.cut_short.insert(Stage::diagnosis);
  if (!found.was_cut_short && report_.diagnosis.empty()) name_relation(deadline);
}

void Stages::name_relation(Deadline deadline) {
  // One answer to every input is capped and shifted at once, and the report has words for it.
  if (!tally_of(trials_).only_answer)
    report_.relation = find_relation(trials_, report_.counterexample.value(), random_, deadline);
}

std::vector<Mend> Stages::mends_of_rule() const {
  if (report_.relation) return report_.relation->mends();
  if (report_.keeps_state) return {Mend::statement};
  std::vector<Mend> all;
  for (const int index : report_.mistakes()) {
    const std::vector<Mend>& mends =
        subject_.problem.known_mistakes()->mistakes()[index].kind->mends;
    all.insert(all.end(), mends.begin(), mends.end());
  }
  return all;
}

void Stages::note_usage() {
  report_.slowest_seconds = std::max(report_.slowest_seconds, trials_.slowest_seconds());
  report_.peak_bytes = std::max(report_.peak_bytes, trials_.peak_bytes());
}

}  // namespace bestplay
