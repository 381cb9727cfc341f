#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "kit/rules/trace.hpp"

// Every plan of one input, with its score and the kinds of choice that it makes. A program that
// never tries some kind is wrong only where all the best plans are of that kind, so a suite is
// given such an input for each kind and size. The first plan and the last are kinds too.
//
//   PlanList plans(PlanList::highest, {{"N", rows}, {"M", columns}});
//   const auto column = plans.places("column", columns);
//   for (...) plans.add(score, column(left) | column(right));
namespace bestplay {

class PlanList {
 public:
  /// Which scores the problem asks for.
  enum Wanted : std::uint8_t { highest, lowest, highest_and_lowest };

  struct Size {
    std::string_view name;
    int value;
  };

  /// A set of kinds, a bit each.
  using Kinds = std::uint64_t;

  /// Gives the kind of each option, counted from 0, or the kinds of several.
  struct Family {
    int first_bit;

    Kinds operator()(int option) const { return Kinds{1} << (first_bit + option); }
    Kinds operator()(const Plan& options) const;
  };

  /// How far a kind is from being the only best. Less is nearer.
  struct Shortfall {
    long long score;   ///< By which the best of the other plans beats the best of this kind.
    long long rivals;  ///< The other plans that are at least as good.

    friend auto operator<=>(const Shortfall&, const Shortfall&) = default;
  };

  /// The empty list, for a problem with nothing to choose.
  PlanList() = default;
  PlanList(Wanted wanted, std::vector<Size> sizes);

  /// Kinds that are each wanted at every value of every size, such as the four ways to move.
  Family options(std::string_view name, std::string_view letters);
  Kinds option(std::string_view name);
  /// Kinds whose number is their size, such as the columns: each is wanted at every `count`.
  Family places(std::string_view name, int count);

  /// For a search whose first and last plans can be shown never to be the only best.
  void forget_first_and_last() { has_ends_ = false; }

  /// Add the plans in the order in which a plain search comes to them.
  void add(long long score, Kinds kinds = 0);
  /// Ends a list that holds only the shortest plans, with what a search that misses them finds.
  void add_giving_up() { plans_.push_back({INT_MAX, 0}); }

  [[nodiscard]] std::size_t plan_count() const { return plans_.size(); }
  /// The best score, or both.
  [[nodiscard]] std::vector<long long> best_scores() const;
  /// The kinds that some plans are of and others are not.
  [[nodiscard]] Kinds avoidable() const;
  /// The avoidable kinds without which a search gets a wrong answer.
  [[nodiscard]] Kinds needed() const;
  /// `kind` is a single kind, and must be avoidable.
  [[nodiscard]] Shortfall shortfall(Kinds kind) const;
  /// Each kind at each of its sizes, as in "the last plan at M = 7". The kinds are in order.
  [[nodiscard]] std::vector<std::string> cases_of(Kinds kinds) const;

 private:
  struct Kind {
    std::string name;
    bool names_its_size;
  };
  struct Entry {
    long long score;
    Kinds kinds;
  };

  Kinds add_kind(Kind kind);
  /// For each score that is wanted, the factor that makes it a highest one.
  [[nodiscard]] std::vector<int> signs() const;
  [[nodiscard]] long long highest_times(int sign, Kinds of_all = 0) const;

  Wanted wanted_ = highest;
  bool has_ends_ = true;
  std::vector<Size> sizes_;
  std::vector<Kind> kinds_;
  std::vector<Entry> plans_;
};

}  // namespace bestplay
