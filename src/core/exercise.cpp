#include "core/exercise.hpp"

#include <numeric>
#include <tuple>

namespace bestplay {

bool is_smaller(const Case& first, const Case& second) {
  const auto weight = [](const Case& input) {
    return std::tuple<std::size_t, int, const Case&>(
        input.size(), std::accumulate(input.begin(), input.end(), 0), input);
  };
  return weight(first) < weight(second);
}

std::string id_of(const Exercise& exercise, const Mistakes& made) {
  std::vector<std::string> ids;
  for (const int index : made) ids.push_back(exercise.mistakes()[index].id);
  return join(ids, "+");
}

std::vector<Case> Suite::inputs() const {
  std::vector<Case> all;
  all.reserve(cases.size());
  for (const Landmark& test : cases) all.push_back(test.input);
  return all;
}

Suite suite_of(const Exercise& exercise) {
  Suite suite;
  for (const std::string& line : split(exercise.suite_text(), '\n')) {
    const std::size_t bar = line.find(" | ");
    if (line.starts_with('#') || bar == std::string::npos) continue;
    const std::string left = line.substr(0, bar);
    const std::string right = line.substr(bar + 3);
    if (left == "harmless") {
      suite.harmless.push_back(right);
    } else if (left == "unseen") {
      suite.unseen.push_back(right);
    } else {
      suite.cases.push_back({exercise.parse(left), right});
    }
  }
  return suite;
}

}  // namespace bestplay
