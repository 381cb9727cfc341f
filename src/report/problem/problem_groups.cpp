#include "report/problem/problem_groups.hpp"

#include <algorithm>

#include "base/printable.hpp"
#include "kit/naming.hpp"
#include "report/problem/origin.hpp"

namespace bestplay {
namespace {

constexpr std::string_view unknown_sitting = "unknown";

bool is_meant(Facet facet, const FacetValue& value, const std::string& wanted) {
  return is_among(squeezed(wanted), {squeezed(value.id), squeezed(value.name.english),
                                     squeezed(value.name.korean)}) ||
         (facet == Facet::sitting && value.id.starts_with(wanted + '-'));
}

}  // namespace

std::vector<FacetValue> values_of(Facet facet, const About& about) {
  switch (facet) {
    case Facet::source:
      return {{source_id(about), name_of(about.source)}};
    case Facet::sitting:
      return {{about.sitting.empty() ? std::string(unknown_sitting) : about.sitting,
               sitting_name(about.sitting)}};
    case Facet::level:
      return {{std::to_string(about.level), text("Level {}", "{}단계", about.level)}};
    case Facet::topic:
      break;
  }
  std::vector<FacetValue> topics;
  topics.reserve(about.tags.size());
  for (const Text& tag : about.tags) topics.push_back({join(name_parts(tag.english), "-"), tag});
  return topics;
}

std::vector<ProblemGroup> grouped_by(Facet facet, const std::vector<const Problem*>& problems) {
  const auto id_of = [](const ProblemGroup& group) { return group.value.id; };
  std::vector<ProblemGroup> groups;
  for (const Problem* problem : problems) {
    for (const FacetValue& value : values_of(facet, problem->about())) {
      auto group = std::ranges::lower_bound(groups, value.id, {}, id_of);
      if (group == groups.end() || group->value.id != value.id)
        group = groups.insert(group, {value});
      group->problems.push_back(problem);
    }
  }
  return groups;
}

void keep_only(Facet facet, const std::string& wanted, std::vector<const Problem*>& problems) {
  std::vector<const Problem*> meant;
  std::vector<Text> choices;
  for (const auto& [value, members] : grouped_by(facet, all_problems())) {
    if (is_meant(facet, value, wanted)) meant.insert(meant.end(), members.begin(), members.end());
    choices.push_back({value.id, facet == Facet::topic ? value.name.korean : value.id});
  }
  if (meant.empty()) {
    fail("--{} takes {}; found '{}'", "--{} 옵션에는 {} 중 하나를 써야 합니다. 받은 값: '{}'",
         facet_names[static_cast<int>(facet)], join(choices, ", "), printable(wanted, 40));
  }
  std::erase_if(problems, [&](const Problem* one) { return std::ranges::count(meant, one) == 0; });
}

}  // namespace bestplay
