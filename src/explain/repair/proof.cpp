#include "explain/repair/proof.hpp"

#include <algorithm>
#include <limits>

namespace bestplay {
namespace {

/// Once a repair has passed, others that are nearly as likely get this long.
constexpr double least_share_of_a_rival = 0.25;
constexpr double seconds_for_rivals = 1.5;
constexpr std::size_t most_repairs = 3;

/// An edit is blamed only once the others have failed without it. Where it mends a fault of its
/// own, they must fail in an ordinary build too, or it may only mend the program for its host.
EditSet without_needless_edits(
    const Candidate& candidate, Probes& probes, const EditRunner& runner,
    const std::function<bool(const EditSet&, const std::string&)>& fails_alone) {
  constexpr std::size_t most_builds = 3;
  const bool has_several_faults =
      !candidate.baseline->edits.empty() && candidate.edits.size() <= most_builds;
  EditSet needed = candidate.edits;
  for (const Edit* edit : candidate.edits) {
    Candidate without{candidate.baseline, needed};
    std::erase(without.edits, edit);
    if (without.edits.empty() || !runner.can_run(without.edits)) continue;
    const std::optional<std::size_t> failure = first_failure_of(probes, without, candidate.scores);
    const bool is_needed =
        failure &&
        (!has_several_faults || without.scores.at(*failure).end == EditOutcome::End::out_of_steps ||
         fails_alone(without.edits, probes.input(*failure)));
    if (!is_needed) needed = without.edits;
  }
  return needed;
}

/// One besides the counterexample, for the fresh runs.
std::vector<std::string> another_failure(const Probes& probes) {
  for (const auto& [probe, score] : probes.unedited()) {
    if (probe > 0 && !score.is_right()) return {probes.input(probe)};
  }
  return {};
}

/// Whether the unedited program takes long on that input.
bool is_slow_on(const std::string& input, Probes& probes) {
  constexpr double seconds = 0.2;
  const EditSet none;
  const Probes::Wanted run{&none, probes.add(input), probes.steps_in(seconds)};
  return probes.run({&run, 1}).front().end == EditOutcome::End::out_of_steps;
}

/// In the order of the text, and one for each line.
std::vector<Spot> spots_of(const EditSet& edits, std::string_view source) {
  std::vector<Spot> spots;
  for (const Edit* edit : edits) spots.push_back({edit->fault, edit->begin, edit->end});
  std::ranges::stable_sort(spots, {}, &Spot::begin);
  const auto repeated =
      std::ranges::unique(spots, {}, [&](const Spot& spot) { return line_at(source, spot.begin); });
  spots.erase(repeated.begin(), repeated.end());
  return spots;
}

}  // namespace

bool is_undefined_behaviour(const Edit* edit) {
  return edit->fault == Fault::small_array || edit->fault == Fault::uninitialised ||
         edit->fault == Fault::missing_return;
}

bool Proof::is_worth_it(const EditSet& edits, double priority, Deadline end_of_looking) const {
  const std::vector<Repair>& repairs = result_.repairs;
  if (!result_.mended_but_slow.empty()) return false;
  if (repairs.empty()) return builds_ == 0 || subject_.budget.now() < end_of_looking;
  const auto shares_a_line = [&](const Repair& repair) {
    return std::ranges::any_of(edits, [&](const Edit* edit) {
      return std::ranges::any_of(repair.spots, [&](const Spot& spot) {
        return line_at(tree_.source(), spot.begin) == line_at(tree_.source(), edit->begin);
      });
    });
  };
  return repairs.size() < most_repairs && std::ranges::none_of(repairs, shares_a_line) &&
         priority >= least_share_of_a_rival * priority_of_first_repair_;
}

std::optional<std::size_t> Proof::prove(Candidate& candidate, double priority, Probes& probes,
                                        const EditRunner& runner) {
  constexpr double seconds_for_a_failure = 0.1;
  constexpr std::size_t largest_probe = 100'000;
  const bool is_first = result_.repairs.empty();
  result_.has_untested_edit = is_first;
  std::optional<std::size_t> failure = first_failure_of(probes, candidate);
  if (!failure) {
    probes.add_new_inputs();
    failure = first_failure_of(probes, candidate);
  }
  if (failure) {
    result_.has_untested_edit = false;
    return failure;
  }

  const auto fails_alone = [&](const EditSet& edits, const std::string& input) {
    return fails_on(subject_, spliced(tree_.source(), splices_of(edits).value()), input);
  };
  const EditSet needed = without_needless_edits(candidate, probes, runner, fails_alone);
  const auto [tests_passed, trial, passed_most] =
      prove_as_built_alone(needed, another_failure(probes), std::ssize(candidate.scores));
  // An edit may also make a loop endless, but not where the program was slow before.
  if (is_first && trial && trial->passed_a_limit() && trial->run.usage.doubt == Doubt::none &&
      !request_.failure.passed_a_limit() && (passed_most || is_slow_on(trial->input, probes)))
    result_.mended_but_slow = spots_of(needed, tree_.source());
  if (trial && is_first) prove_with_a_wider_type(needed, *trial);
  if (is_first && !result_.repairs.empty()) {
    priority_of_first_repair_ = priority;
    subject_.runner.give_up_after(
        std::min(request_.deadline - subject_.budget.now(), seconds_for_rivals));
  }
  if (!trial || trial->input.size() > largest_probe || trial->passed_a_limit()) return std::nullopt;
  const Probes::Wanted run{&candidate.edits, probes.add(trial->input),
                           probes.steps_in(seconds_for_a_failure)};
  candidate.scores[run.probe] = probes.run({&run, 1}).front();
  return run.probe;
}

/// An overflow shows only on inputs that are too large to screen on, so it is tried directly.
void Proof::prove_with_a_wider_type(const EditSet& edits, const Trial& failure) {
  constexpr int most_tried = 2;
  if (failure.expected.number().value_or(0) <= std::numeric_limits<int>::max()) return;
  int tried = 0;
  for (const Change& change : changes_.all) {
    EditSet both = edits;
    both.push_back(change.edits.front());
    if (both.back()->fault != Fault::overflow || change.edits.size() > 1 || !splices_of(both))
      continue;
    // The other edits may only have made up for the overflow on the counterexample.
    const std::string widened = spliced(tree_.source(), both.back()->splices);
    prove_as_built_alone(fails_on(subject_, widened, request_.failure.input) ? both : change.edits,
                         {failure.input});
    if (!result_.repairs.empty() || ++tried == most_tried) return;
  }
}

Verification Proof::prove_as_built_alone(const EditSet& edits,
                                         std::vector<std::string> more_failures,
                                         long long passed_in_host) {
  subject_.on_status({Activity::testing_edit, result_.edits_tried});
  more_failures.insert(more_failures.begin(), request_.failure.input);
  std::string source = spliced(tree_.source(), splices_of(edits).value());
  result_.has_untested_edit = result_.repairs.empty();
  Verification outcome =
      verify(subject_, random_, source, more_failures,
             subject_.build.is_native && std::ranges::any_of(edits, is_undefined_behaviour));
  result_.has_untested_edit = false;
  ++builds_;
  if (outcome.tests_passed > 0) {
    // The probes and the suite overlap, so the larger count is the one that is surely true.
    result_.repairs.push_back({spots_of(edits, tree_.source()), std::move(source),
                               std::max(outcome.tests_passed, passed_in_host)});
  }
  return outcome;
}

}  // namespace bestplay
