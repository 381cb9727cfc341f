#include "kit/suite.hpp"

namespace bestplay {
namespace {

std::string input_for(const Problem& problem, const std::string& stored) {
  const std::vector<std::string> words = split(stored, ' ');
  if (words.front() == "seed") return seeded_input(problem, std::stoll(words.back()));
  if (words.front() == "landmark") return problem.landmarks().at(std::stoi(words.back()) - 1).input;
  return problem.read(stored)->text();
}

}  // namespace

std::vector<std::string> Suite::inputs() const {
  std::vector<std::string> all;
  all.reserve(tests.size());
  for (const Test& test : tests) all.push_back(test.input);
  return all;
}

std::string seeded_input(const Problem& problem, long long seed) {
  Random random(seed);
  return problem.random_input(random);
}

Suite suite_of(const Problem& problem) {
  Suite suite;
  for (const std::string& line : split(problem.folder()["suite.txt"], '\n')) {
    const std::size_t bar = line.find(" | ");
    if (line.starts_with('#') || bar == std::string::npos) continue;
    const std::string left = line.substr(0, bar);
    const std::string right = line.substr(bar + 3);
    if (left == "harmless") {
      suite.harmless.push_back(right);
    } else if (left == "unseen") {
      suite.unseen.push_back(right);
    } else {
      suite.tests.push_back({input_for(problem, left), right});
    }
  }
  return suite;
}

}  // namespace bestplay
