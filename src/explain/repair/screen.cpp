#include "explain/repair/screen.hpp"

#include <algorithm>
#include <array>

namespace bestplay {
namespace {

/// Candidates are sifted after this many probes.
constexpr auto stage_ends = std::to_array<std::size_t>({1, 4, 10, 22});

/// An edited program may take this many times its baseline's steps on the first probe, and a
/// further factor where a mistaken stop would cost more than an endless run.
constexpr long long steps_factor = 3;
constexpr long long factor_after_the_first = 4;
constexpr long long factor_for_a_second_try = 20;
constexpr long long least_steps = 300;

/// Evenly from first to last.
std::vector<std::size_t> spread_of(const std::vector<std::size_t>& items, std::size_t count) {
  if (items.size() <= count) return items;
  std::vector<std::size_t> some;
  some.reserve(count);
  for (std::size_t index = 0; index < count; ++index)
    some.push_back(items[index * (items.size() - 1) / (count - 1)]);
  return some;
}

/// A run that crashed or was stopped does not tell how long the whole one is, but its neighbours in
/// size do.
long long usual_steps(const Baseline& baseline, std::size_t probe, const Probes& probes) {
  constexpr double seconds_if_unknown = 0.001;
  const Score& own = baseline.scores.at(probe);
  if (own.end == EditOutcome::End::finished) return own.steps;
  std::optional<long long> most;
  for (const auto& [other, score] : baseline.scores) {
    if (score.end == EditOutcome::End::finished &&
        probes.input(other).size() <= probes.input(probe).size() * 5 / 4)
      most = std::max(most.value_or(0), score.steps);
  }
  const long long until_the_crash = own.end == EditOutcome::End::crashed ? own.steps : 0;
  return std::max(until_the_crash, most.value_or(probes.steps_in(seconds_if_unknown)));
}

bool goes_on(const Candidate& candidate, std::size_t probes_run) {
  constexpr double gain_worth_measuring = 0.25;
  const Improvement improvement = candidate.improvement();
  if (probes_run == 1)
    return improvement.mended > 0 || (improvement.nearer > 0 && candidate.is_likely);
  return improvement.gain() > (probes_run <= stage_ends[1] ? 0.15 : gain_worth_measuring);
}

}  // namespace

bool choose_order(Baseline& baseline, const Probes& probes, std::size_t passed_over) {
  std::vector<std::size_t> failing;
  std::vector<std::size_t> passing;
  for (const auto& [probe, score] : baseline.scores)
    (score.is_right() ? passing : failing).push_back(probe);
  if (failing.size() <= passed_over) return false;
  std::map<std::size_t, long long> cost;
  for (const auto& [probe, score] : baseline.scores)
    cost[probe] = usual_steps(baseline, probe, probes) + std::ssize(probes.input(probe));
  for (std::vector<std::size_t>* kind : {&failing, &passing})
    std::ranges::stable_sort(*kind, {}, [&](std::size_t probe) { return cost[probe]; });
  // A shrunk failure is the likeliest to show one fault alone, so it leads unless it is dear.
  const auto shrunk = std::ranges::find(failing, 0);
  if (shrunk != failing.end() && cost[0] <= 2 * cost[failing.front()])
    std::rotate(failing.begin(), shrunk, shrunk + 1);
  baseline.order = {failing[passed_over]};
  baseline.steps_of_first = usual_steps(baseline, baseline.order.front(), probes);
  failing.erase(failing.begin() + static_cast<std::ptrdiff_t>(passed_over));

  // Two failures for each pass. The dearest third is left for the edits that get through.
  for (std::vector<std::size_t>* kind : {&failing, &passing})
    kind->resize(std::min(kind->size(), stage_ends.back() / 3 + 2 * kind->size() / 3));
  failing = spread_of(failing, 2 * stage_ends.back() / 3);
  passing = spread_of(passing, stage_ends.back() - 1 - failing.size());
  // The cheapest pass is often trivial, and refutes nothing.
  if (passing.size() > 2) std::swap(passing[0], passing[2]);
  for (std::size_t index = 0; index < stage_ends.back(); ++index) {
    if (2 * index < failing.size()) baseline.order.push_back(failing[2 * index]);
    if (index < passing.size()) baseline.order.push_back(passing[index]);
    if (2 * index + 1 < failing.size()) baseline.order.push_back(failing[2 * index + 1]);
  }
  return true;
}

double Improvement::gain() const {
  constexpr double worth_of_nearer = 0.3;
  return (mended + worth_of_nearer * nearer - spoiled) / std::max(failing, 1);
}

Improvement Candidate::improvement() const {
  Improvement improvement;
  for (const auto& [probe, score] : scores) {
    const auto before = baseline->scores.find(probe);
    if (before == baseline->scores.end() || before->second.is_right()) {
      improvement.spoiled += score.is_right() ? 0 : 1;
      continue;
    }
    ++improvement.failing;
    if (score.is_right()) {
      ++improvement.mended;
    } else if (score.closeness != before->second.closeness) {
      improvement.nearer += score.closeness > before->second.closeness ? 1 : -1;
    }
  }
  return improvement;
}

bool Candidate::ran_out_at_once() const {
  return scores.size() == 1 && scores.begin()->second.end == EditOutcome::End::out_of_steps;
}

void screen(Probes& probes, std::span<Candidate> candidates) {
  std::vector<Candidate*> left;
  for (Candidate& candidate : candidates) left.push_back(&candidate);
  std::map<std::pair<const Baseline*, std::size_t>, long long> usual;
  const auto most_steps = [&](const Candidate& candidate, std::size_t position) {
    const Baseline& baseline = *candidate.baseline;
    const auto [steps, is_new] = usual.try_emplace({&baseline, position});
    if (is_new) steps->second = usual_steps(baseline, baseline.order[position], probes);
    return (least_steps + steps_factor * steps->second) *
           (position > 0 ? factor_after_the_first : 1) *
           (candidate.is_second_try ? factor_for_a_second_try : 1);
  };
  for (std::size_t done = 0; const std::size_t end : stage_ends) {
    std::vector<Probes::Wanted> wanted;
    std::vector<Candidate*> owners;
    for (Candidate* candidate : left) {
      const std::vector<std::size_t>& order = candidate->baseline->order;
      for (std::size_t position = done; position < std::min(end, order.size()); ++position) {
        wanted.push_back({&candidate->edits, order[position], most_steps(*candidate, position)});
        owners.push_back(candidate);
      }
    }
    for (std::size_t index = 0; const Score& score : probes.run(wanted)) {
      // After a baseline's crash the limit is only a guess, and to pass it is no failure.
      const std::size_t probe = wanted[index].probe;
      const bool is_unknown =
          done > 0 && score.end == EditOutcome::End::out_of_steps &&
          owners[index]->baseline->scores.at(probe).end == EditOutcome::End::crashed;
      if (!is_unknown) owners[index]->scores[probe] = score;
      ++index;
    }
    std::erase_if(left, [&](const Candidate* candidate) { return !goes_on(*candidate, end); });
    done = end;
  }
}

std::optional<std::size_t> first_failure_of(Probes& probes, Candidate& candidate,
                                            const Scores& known_to_end) {
  constexpr double seconds_for_all = 0.25;
  constexpr double seconds_for_one = 0.02;
  long long spent = 0;
  for (std::size_t next = 0, count = 8;
       next < probes.size() && spent < probes.steps_in(seconds_for_all); count += count / 2) {
    std::vector<Probes::Wanted> wanted;
    for (; next < probes.size() && wanted.size() < count; ++next) {
      if (!candidate.scores.contains(next))
        wanted.push_back({&candidate.edits, next, probes.steps_in(seconds_for_one)});
    }
    std::optional<std::size_t> failure;
    for (std::size_t index = 0; const Score& score : probes.run(wanted)) {
      const std::size_t probe = wanted[index++].probe;
      spent += score.steps;
      // The ordinary build will tell whether a long run ends.
      if (score.end == EditOutcome::End::out_of_steps && !known_to_end.contains(probe)) continue;
      candidate.scores[probe] = score;
      if (!score.is_right() && !failure) failure = probe;
    }
    if (failure) return failure;
  }
  return std::nullopt;
}

}  // namespace bestplay
