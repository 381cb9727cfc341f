#include "explain/watch/separating_tests.hpp"

#include <algorithm>
#include <array>
#include <bitset>

namespace bestplay {
namespace {

using Use = SeparatingTest::Use;
/// For each run, some of its visits to the statement.
using Visits = std::vector<std::bitset<Watch::most_visits>>;

struct PossibleTest {
  std::string holds;
  std::string fails;
  Visits where_it_holds;
  Visits where_it_fails;  ///< Where a value is unknown, it does neither.
  double plausibility;    ///< That a person would write it.
};

/// One side of a comparison: a recorded value, or else a constant.
struct Operand {
  std::string code;
  std::optional<std::size_t> column;
  long long constant = 0;

  [[nodiscard]] std::optional<long long> in(const Visit& visit) const {
    return column ? visit[*column] : constant;
  }
};

class Separation {
 public:
  Separation(const Watch& watch, std::size_t statement)
      : runs_(watch.runs()), statement_(statement), watched_(watch.statements()[statement]) {}

  [[nodiscard]] std::vector<PossibleTest> comparisons(const std::set<long long>& constants) const {
    std::vector<PossibleTest> all;
    for (std::size_t column = watched_.has_outcome ? 1 : 0; column < watched_.values.size();
         ++column) {
      const Operand left{watched_.values[column], column};
      std::set<long long> seen;
      for (const Visit& visit : runs_.front().visits[statement_]) {
        if (visit[column]) seen.insert(*visit[column]);
      }
      if (seen.empty()) continue;
      for (const long long constant : constants) {
        if (constant == 0 || seen.contains(constant))
          compare(left, {std::to_string(constant), std::nullopt, constant},
                  constant < 0 ? 0.6 : 0.8, all);
      }
      for (std::size_t other = column + 1; other < watched_.values.size(); ++other) {
        const std::string& name = watched_.values[other];
        compare(left, {name, other}, likeness(left.code, name) > 0 ? 1 : 0.5, all);
      }
    }
    return all;
  }

  [[nodiscard]] Visits where_outcome_is(bool outcome) const {
    return where([&](const Visit& visit) { return visit.front() == (outcome ? 1 : 0); });
  }

  /// How well it parts the runs if a change acts at `acts(run)`, of the visits `among`.
  template <class Acts>
  [[nodiscard]] double strength(const Visits& among, const Acts& acts) const {
    if ((acts(0) & among[0]).none()) return 0;
    double failures = 0;
    double failures_changed = 0;
    double passes = 0;
    double passes_changed = 0;
    for (std::size_t run = 0; run < runs_.size(); ++run) {
      const bool is_changed = (acts(run) & among[run]).any();
      // A run that never gets here says nothing for one test over another.
      if (!runs_[run].has_failed && among[run].none()) continue;
      ++(runs_[run].has_failed ? failures : passes);
      (runs_[run].has_failed ? failures_changed : passes_changed) += is_changed ? 1 : 0;
    }
    const double found = failures_changed / failures;
    const double spared = (passes - passes_changed + 0.3) / (passes + 1);
    return found * found * spared * spared;
  }

  template <class Holds>
  [[nodiscard]] Visits where(const Holds& holds) const {
    Visits some(runs_.size());
    for (std::size_t run = 0; run < runs_.size(); ++run) {
      const std::vector<Visit>& visits = runs_[run].visits[statement_];
      for (std::size_t at = 0; at < std::min(visits.size(), Watch::most_visits); ++at)
        some[run][at] = holds(visits[at]);
    }
    return some;
  }

 private:
  void compare(const Operand& left, const Operand& right, double plausibility,
               std::vector<PossibleTest>& all) const {
    std::array<Visits, 3> by_order{Visits(runs_.size()), Visits(runs_.size()),
                                   Visits(runs_.size())};
    for (std::size_t run = 0; run < runs_.size(); ++run) {
      const std::vector<Visit>& visits = runs_[run].visits[statement_];
      for (std::size_t at = 0; at < std::min(visits.size(), Watch::most_visits); ++at) {
        const std::optional<long long> one = left.in(visits[at]);
        const std::optional<long long> other = right.in(visits[at]);
        if (one && other) by_order[*one == *other ? 0 : *one < *other ? 1 : 2][run][at] = true;
      }
    }
    constexpr std::array signs{std::pair("==", "!="), std::pair("<", ">="), std::pair(">", "<=")};
    for (std::size_t order = 0; order < signs.size(); ++order) {
      Visits otherwise = by_order[(order + 1) % 3];
      for (std::size_t run = 0; run < runs_.size(); ++run)
        otherwise[run] |= by_order[(order + 2) % 3][run];
      all.push_back({fmt::format("{} {} {}", left.code, signs[order].first, right.code),
                     fmt::format("{} {} {}", left.code, signs[order].second, right.code),
                     by_order[order], std::move(otherwise), plausibility * (order == 0 ? 1 : 0.7)});
    }
  }

  const std::vector<WatchedRun>& runs_;
  std::size_t statement_;
  const WatchedStatement& watched_;
};

/// Two cells are the same if both their coordinates are: `r == nr && c == nc`.
void add_pairs_of_equalities(std::vector<PossibleTest>& all, const Spelling& spelling) {
  const std::size_t singles = all.size();
  const auto sides_of = [](const PossibleTest& one) { return split(one.holds, ' '); };
  for (std::size_t first = 0; first < singles; first += 3) {
    for (std::size_t second = first + 3; second < singles; second += 3) {
      if ((all[first].where_it_holds[0] & all[second].where_it_holds[0]).none()) continue;
      const std::vector<std::string> one = sides_of(all[first]);
      const std::vector<std::string> other = sides_of(all[second]);
      if (likeness(one.front(), other.front()) < 1 ||
          (likeness(one.back(), other.back()) < 1 && one.back() != other.back()))
        continue;
      PossibleTest both = all[first];
      both.holds = fmt::format("({} {} {})", both.holds, spelling.both, all[second].holds);
      both.fails = fmt::format("({} {} {})", both.fails, spelling.either, all[second].fails);
      for (std::size_t run = 0; run < both.where_it_holds.size(); ++run) {
        both.where_it_holds[run] &= all[second].where_it_holds[run];
        both.where_it_fails[run] |= all[second].where_it_fails[run];
      }
      all.push_back(std::move(both));
    }
  }
}

/// The use is about the visits `among`. In those that are `taken`, the branch's condition held.
std::vector<SeparatingTest> best_for(Use use, const std::vector<PossibleTest>& comparisons,
                                     const Separation& separation, const Visits& among,
                                     const Visits& taken) {
  constexpr std::size_t most = 5;
  constexpr double least_strength = 0.04;
  std::vector<SeparatingTest> tests;
  for (const PossibleTest& one : comparisons) {
    for (const bool is_negated : {false, true}) {
      const Visits& holds = is_negated ? one.where_it_fails : one.where_it_holds;
      const double strength = one.plausibility * separation.strength(among, [&](std::size_t run) {
        return use == Use::to_replace ? holds[run] ^ taken[run] : holds[run];
      });
      if (strength < least_strength) continue;
      tests.push_back({use, one.holds, one.fails, strength});
      if (is_negated) std::swap(tests.back().holds, tests.back().fails);
    }
  }
  std::ranges::stable_sort(tests, std::greater(), &SeparatingTest::strength);
  tests.resize(std::min(tests.size(), most));
  return tests;
}

}  // namespace

std::vector<SeparatingTest> separating_tests(const Watch& watch, std::size_t statement,
                                             const std::set<long long>& constants,
                                             const Spelling& spelling) {
  if (watch.runs().empty() || watch.runs().front().visits[statement].empty()) return {};
  const Separation separation(watch, statement);
  std::vector<PossibleTest> comparisons = separation.comparisons(constants);
  add_pairs_of_equalities(comparisons, spelling);
  const bool has_outcome = watch.statements()[statement].has_outcome;
  const Visits all = separation.where([](const Visit&) { return true; });
  const Visits taken = has_outcome ? separation.where_outcome_is(true) : all;
  const Visits not_taken = has_outcome ? separation.where_outcome_is(false) : all;

  std::vector<SeparatingTest> best;
  for (const Use use : {Use::as_a_guard, Use::to_narrow, Use::to_widen, Use::to_replace}) {
    if (use != Use::as_a_guard && !has_outcome) break;
    const Visits& among = use == Use::to_narrow ? taken : use == Use::to_widen ? not_taken : all;
    std::ranges::move(best_for(use, comparisons, separation, among, taken),
                      std::back_inserter(best));
  }
  return best;
}

}  // namespace bestplay
