#include "kit/rules/plan_list.hpp"

#include <algorithm>
#include <limits>
#include <stdexcept>

#include "base/text.hpp"

namespace bestplay {
namespace {

constexpr PlanList::Kinds first_plan = 1;
constexpr PlanList::Kinds last_plan = 2;

}  // namespace

PlanList::Kinds PlanList::Family::operator()(const Plan& options) const {
  Kinds kinds = 0;
  for (const int option : options) kinds |= (*this)(option);
  return kinds;
}

PlanList::PlanList(Wanted wanted, std::vector<Size> sizes)
    : wanted_(wanted), sizes_(std::move(sizes)) {
  option("the first plan");
  option("the last plan");
}

PlanList::Kinds PlanList::add_kind(Kind kind) {
  if (kinds_.size() == std::numeric_limits<Kinds>::digits) {
    throw std::logic_error("no room for the kind of choice '" + kind.name + "'");
  }
  kinds_.push_back(std::move(kind));
  return Kinds{1} << (kinds_.size() - 1);
}

PlanList::Kinds PlanList::option(std::string_view name) {
  return add_kind({std::string(name), sizes_.empty()});
}

PlanList::Family PlanList::options(std::string_view name, std::string_view letters) {
  const Family family{static_cast<int>(kinds_.size())};
  for (const char letter : letters) option(fmt::format("{} {}", name, letter));
  return family;
}

PlanList::Family PlanList::places(std::string_view name, int count) {
  const Family family{static_cast<int>(kinds_.size())};
  for (int place = 1; place <= count; ++place) {
    add_kind({fmt::format("{} {} of {}", name, place, count), true});
  }
  return family;
}

void PlanList::add(long long score, Kinds kinds) {
  if (!plans_.empty()) plans_.back().kinds &= ~last_plan;
  plans_.push_back({score, kinds | last_plan | (plans_.empty() ? first_plan : 0)});
}

std::vector<int> PlanList::signs() const {
  if (wanted_ == highest_and_lowest) return {1, -1};
  return {wanted_ == highest ? 1 : -1};
}

long long PlanList::highest_times(int sign, Kinds of_all) const {
  long long most = LLONG_MIN;
  for (const Entry& plan : plans_) {
    if ((plan.kinds & of_all) == of_all) most = std::max(most, sign * plan.score);
  }
  return most;
}

std::vector<long long> PlanList::best_scores() const {
  std::vector<long long> scores;
  if (plans_.empty()) return scores;
  for (const int sign : signs()) scores.push_back(sign * highest_times(sign));
  return scores;
}

PlanList::Kinds PlanList::avoidable() const {
  Kinds of_some = 0;
  Kinds of_all = ~Kinds{0};
  for (const Entry& plan : plans_) {
    of_some |= plan.kinds;
    of_all &= plan.kinds;
  }
  return of_some & ~of_all & ~(has_ends_ ? 0 : first_plan | last_plan);
}

PlanList::Kinds PlanList::needed() const {
  Kinds needed = 0;
  for (const long long best : best_scores()) {
    Kinds of_all_the_best = ~Kinds{0};
    for (const Entry& plan : plans_) {
      if (plan.score == best) of_all_the_best &= plan.kinds;
    }
    needed |= of_all_the_best;
  }
  return needed & avoidable();
}

PlanList::Shortfall PlanList::shortfall(Kinds kind) const {
  std::vector<Shortfall> for_each_score;
  for (const int sign : signs()) {
    const long long own = highest_times(sign, kind);
    const auto is_rival = [&](const Entry& plan) {
      return (plan.kinds & kind) == 0 && sign * plan.score >= own;
    };
    for_each_score.push_back({highest_times(sign) - own, std::ranges::count_if(plans_, is_rival)});
  }
  return std::ranges::min(for_each_score);
}

std::vector<std::string> PlanList::cases_of(Kinds kinds) const {
  std::vector<std::string> cases;
  for (int bit = 0; const Kind& kind : kinds_) {
    if ((kinds >> bit++ & 1) == 0) continue;
    if (kind.names_its_size) {
      cases.push_back(kind.name);
      continue;
    }
    for (const Size& size : sizes_) {
      cases.push_back(fmt::format("{} at {} = {}", kind.name, size.name, size.value));
    }
  }
  return cases;
}

}  // namespace bestplay
