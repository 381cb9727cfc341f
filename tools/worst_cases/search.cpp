#include "search.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "kit/suite.hpp"

namespace bestplay::worst_cases {

Search::Search(const Problem& problem, Counter& counter, std::vector<CountedProgram> programs)
    : problem_(problem), counter_(counter) {
  for (CountedProgram& program : programs) climbs_.push_back({std::move(program)});
}

bool Search::Climb::is_over() const {
  return !heaviest.empty() && heaviest.front().cost >= most_blocks;
}

void Search::Climb::offer(const Candidate& candidate, Cost cost) {
  constexpr std::size_t kept = 6;
  const auto place =
      std::ranges::find_if(heaviest, [&](const Tried& tried) { return tried.cost <= cost; });
  if (place == heaviest.end() || place->cost < cost) {
    heaviest.insert(place, {candidate, cost});
    if (heaviest.size() > kept) heaviest.pop_back();
  } else if (!candidate.recipe.starts_with(place->candidate.recipe)) {
    // An equal takes its place, so that a climb crosses level ground, unless it is the same recipe
    // with steps that did nothing.
    place->candidate = candidate;
  }
}

Candidate Search::candidate_from(const std::string& recipe) const {
  return {problem_.values_of(input_from_recipe(problem_, recipe)), recipe};
}

Measured Search::measure(const std::string& recipe) {
  std::vector<Cost>& costs = measured_[recipe];
  if (!costs.empty()) return {recipe, costs};
  const Candidate candidate = candidate_from(recipe);
  const std::string input = problem_.schema().print(candidate.values);
  for (Climb& climb : climbs_) {
    const bool is_its_last = climb.is_over() && climb.heaviest.front().candidate.recipe == recipe;
    costs.push_back(is_its_last       ? most_blocks
                    : climb.is_over() ? 0
                                      : counter_.cost_of(climb.program, input));
    climb.offer(candidate, costs.back());
  }
  return {recipe, costs};
}

/// Mostly the heaviest so far, and now and then a fresh start.
Candidate Search::parent_for(const Climb& climb) {
  if (random_.chance(0.05)) {
    return candidate_from(fmt::format("seed {}", random_.between(0, 1'000'000)));
  }
  if (random_.chance(0.1)) return random_.pick(climbs_).heaviest.front().candidate;
  return (random_.chance(0.7) ? climb.heaviest.front() : random_.pick(climb.heaviest)).candidate;
}

void Search::climb_until(Climb& climb, double end) {
  while (counter_.seconds_spent() < end && !climb.is_over()) {
    const std::optional<Candidate> child = mutated(problem_.schema(), parent_for(climb), random_);
    if (!child) continue;
    climb.offer(*child, counter_.cost_of(climb.program, problem_.schema().print(child->values)));
  }
}

std::vector<Measured> Search::climb(double seconds) {
  constexpr int rounds = 2;
  const double end = counter_.seconds_spent() + seconds;
  // A costly program gets more time, though still fewer tries.
  std::vector<double> shares(rounds * climbs_.size());
  for (std::size_t turn = 0; turn < shares.size(); ++turn) {
    const Climb& climb = climbs_[turn % climbs_.size()];
    shares[turn] = climb.is_over() ? 1 : std::cbrt(1 + climb.heaviest.front().cost);
  }
  std::vector<Measured> finds;
  for (auto share = shares.begin(); share != shares.end(); ++share) {
    Climb& climb = climbs_[finds.size() % climbs_.size()];
    const double now = counter_.seconds_spent();
    climb_until(climb, now + (end - now) * *share / std::reduce(share, shares.end()));
    // A copy, since measuring reorders the heaviest.
    finds.push_back(measure(std::string(climb.heaviest.front().candidate.recipe)));
  }
  return finds;
}

}  // namespace bestplay::worst_cases
