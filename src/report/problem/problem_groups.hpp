#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "kit/problem.hpp"

// The ways to group and to filter the list of problems.
namespace bestplay {

enum class Facet : std::uint8_t { source, sitting, topic, level };
/// In the order of the enumerators.
inline constexpr std::array<std::string_view, 4> facet_names{"source", "sitting", "topic", "level"};

/// What some problems have in common.
struct FacetValue {
  std::string id;  ///< Groups are listed in the order of their ids.
  Text name;
};

/// One, except that a problem may have several topics.
std::vector<FacetValue> values_of(Facet facet, const About& about);

struct ProblemGroup {
  FacetValue value;
  std::vector<const Problem*> problems{};
};

/// Each group keeps the order of `problems`.
std::vector<ProblemGroup> grouped_by(Facet facet, const std::vector<const Problem*>& problems);

/// Leaves those with this value, given by its id or by its name in either language. A year stands
/// for both of its sittings. Throws `Error`, with the choices, for a value that no problem has.
void keep_only(Facet facet, const std::string& wanted, std::vector<const Problem*>& problems);

}  // namespace bestplay
