// Random inputs seldom have one best plan, and hardly ever a given one. So for each case this takes
// the random input that comes nearest, and changes it a value at a time until the case is met.
#include "judge/suites/only_best.hpp"

#include <algorithm>
#include <bit>
#include <map>
#include <tuple>

#include "judge/runner.hpp"
#include "kit/rules/plan_list.hpp"
#include "kit/suite.hpp"

namespace bestplay {
namespace {

using Shortfall = PlanList::Shortfall;

constexpr int random_starts = 2000;
constexpr int climbs_a_case = 6;

/// An input to climb from, towards one kind of choice.
struct Start {
  std::size_t input;  ///< Its place among the starts.
  PlanList::Kinds kind;
  Shortfall shortfall;
  std::size_t plan_count;
  std::size_t cost;                ///< Of one search of it, roughly.
  std::vector<std::string> cases;  ///< The kind at each of the input's sizes.
};

/// Cuts of the landmarks give the large sizes that no random shape has.
std::vector<std::string> starting_inputs(const Problem& problem) {
  constexpr long long boldest_cuts = 40;
  constexpr std::size_t longest_landmark = 1500;
  std::vector<std::string> inputs;
  inputs.reserve(random_starts);
  for (int seed = 0; seed < random_starts; ++seed) inputs.push_back(seeded_input(problem, seed));
  for (const Test& landmark : problem.landmarks()) {
    if (landmark.input.size() > longest_landmark) continue;
    inputs.push_back(landmark.input);
    const InputSequence cuts = problem.simpler(landmark.input);
    for (long long cut = 0; cut < std::min(cuts.size, boldest_cuts); ++cut) {
      if (std::optional<std::string> input = cuts.at(cut)) inputs.push_back(std::move(*input));
    }
  }
  return inputs;
}

/// More where they cost little.
int steps_allowed_in_vain(const Start& start) {
  return static_cast<int>(std::clamp<std::size_t>(15'000'000 / start.cost, 150, 2000));
}

class Climber {
 public:
  Climber(const Problem& problem, const Budget& budget, const std::vector<std::string>& suite)
      : problem_(problem),
        inputs_(starting_inputs(problem)),
        starts_(inputs_.size()),
        met_(inputs_.size()) {
    budget.for_each(inputs_.size(), [&](std::size_t at) { survey(at); });
    for (const std::vector<Start>& of_an_input : starts_) {
      for (const Start& start : of_an_input) {
        for (const std::string& name : start.cases) open_[name].push_back(&start);
      }
    }
    for (const std::string& input : suite) close_cases_of(input);
  }

  OnlyBest run() {
    // The rarest go first, since their inputs meet common cases in passing.
    std::vector<std::pair<std::ptrdiff_t, std::string>> by_rarity;
    by_rarity.reserve(open_.size());
    for (const auto& [name, starts] : open_) {
      const auto meets_it = [](const Start* start) { return start->shortfall == Shortfall{}; };
      by_rarity.emplace_back(std::ranges::count_if(starts, meets_it), name);
    }
    std::ranges::sort(by_rarity);
    OnlyBest found;
    for (const auto& [times_met, name] : by_rarity) {
      const std::optional<OnlyBest::Found> one = open_.contains(name) ? meet(name) : std::nullopt;
      if (!one) continue;
      found.inputs.push_back(*one);
      close_cases_of(one->input);
    }
    for (const auto& [name, starts] : open_) found.not_found.push_back(name);
    return found;
  }

 private:
  void survey(std::size_t at) {
    const PlanList plans = problem_.plans_of(inputs_[at]);
    met_[at] = plans.cases_of(plans.needed());
    for (PlanList::Kinds left = plans.avoidable(); left != 0; left &= left - 1) {
      const PlanList::Kinds kind = PlanList::Kinds{1} << std::countr_zero(left);
      starts_[at].push_back({at, kind, plans.shortfall(kind), plans.plan_count(),
                             plans.plan_count() * inputs_[at].size(), plans.cases_of(kind)});
    }
  }

  void close_cases_of(const std::string& input) {
    for (const std::string& name : cases_met_by(problem_, input)) open_.erase(name);
  }

  [[nodiscard]] std::ptrdiff_t open_among(const std::vector<std::string>& cases) const {
    return std::ranges::count_if(cases, [&](const auto& name) { return open_.contains(name); });
  }

  /// The first climb tries to meet other cases too. The others start, by turns, from the nearest
  /// input and from the cheapest.
  [[nodiscard]] std::optional<OnlyBest::Found> meet(const std::string& name) const {
    std::vector<const Start*> starts = open_.at(name);
    for (int climbs = 0; climbs < climbs_a_case && !starts.empty(); ++climbs) {
      const auto best = std::ranges::min_element(starts, {}, [&](const Start* start) {
        const bool is_first = climbs == 0;
        return std::tuple(is_first ? -open_among(start->cases) : 0,
                          is_first || climbs % 2 == 1 ? start->shortfall : Shortfall{},
                          is_first ? -open_among(met_[start->input]) : 0, start->cost);
      });
      const std::size_t from = (*best)->input;
      if (const std::optional<std::string> input = climb(**best)) {
        const bool is_seeded = from < random_starts && *input == inputs_[from];
        return OnlyBest::Found{*input, name, is_seeded ? std::optional(from) : std::nullopt};
      }
      starts.erase(best);
    }
    return std::nullopt;
  }

  /// Nothing if it has other sizes, or so many more plans that it would slow every check.
  [[nodiscard]] std::optional<PlanList> plans_if_like(const Start& start,
                                                      const std::string& input) const {
    PlanList plans = problem_.plans_of(input);
    const bool is_like = plans.cases_of(plans.avoidable() & start.kind) == start.cases &&
                         plans.plan_count() <= 2 * start.plan_count + 50;
    return is_like ? std::optional(std::move(plans)) : std::nullopt;
  }

  /// Steps that change nothing are taken too: most gains need several changes.
  [[nodiscard]] std::optional<std::string> climb(const Start& start) const {
    Random random(start.input);
    std::string input = inputs_[start.input];
    Shortfall shortfall = start.shortfall;
    for (int in_vain = 0; shortfall != Shortfall{}; ++in_vain) {
      if (in_vain == steps_allowed_in_vain(start)) return std::nullopt;
      std::string next = problem_.nearby(input, random);
      const std::optional<PlanList> plans = plans_if_like(start, next);
      if (!plans) continue;
      const Shortfall after = plans->shortfall(start.kind);
      if (after > shortfall) continue;
      if (after < shortfall) in_vain = 0;
      shortfall = after;
      input = std::move(next);
    }
    return input;
  }

  const Problem& problem_;
  std::vector<std::string> inputs_;
  std::vector<std::vector<Start>> starts_;     ///< By input.
  std::vector<std::vector<std::string>> met_;  ///< The cases that each input meets as it is.
  std::map<std::string, std::vector<const Start*>> open_;  ///< By case.
};

}  // namespace

std::vector<std::string> cases_met_by(const Problem& problem, const std::string& input) {
  if (is_huge(input)) return {};
  const PlanList plans = problem.plans_of(input);
  return plans.cases_of(plans.needed());
}

OnlyBest inputs_for_choices(const Problem& problem, const Budget& budget,
                            const std::vector<std::string>& suite) {
  if (problem.plans_of(problem.about().examples.front()).plan_count() == 0) return {};
  return Climber(problem, budget, suite).run();
}

}  // namespace bestplay
