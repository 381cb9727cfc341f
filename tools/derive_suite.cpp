// Prints a game's suite.txt. Run it through scripts/derive-suites; the result is the same each
// time.
//
// 1. For every mistake, search the game's space for inputs whose answer it changes.
// 2. Of those, pick inputs greedily until every mistake is caught, and then caught again: a fault
//    that nobody listed is most likely a near relative of one that is.
#include <algorithm>
#include <cmath>
#include <cstdio>
#include <map>
#include <numeric>
#include <set>

#include <tbb/parallel_for.h>
#include <tbb/parallel_for_each.h>

#include "games/game.hpp"

namespace bestplay {
namespace {

constexpr std::size_t suite_size = 100;
constexpr std::size_t witnesses_wanted = 12;
/// A mistake with some witness is dropped from the search after this share of the space.
constexpr long long patience_divisor = 20;

struct Hunt {
  const Mistake* mistake;
  Model model;
  std::vector<Case> witnesses{};
};

void search_for_witnesses(const Exercise& exercise, std::vector<Hunt>& hunts) {
  const SearchSpace space = exercise.search_space();
  std::vector<Hunt*> open;
  open.reserve(hunts.size());
  for (Hunt& hunt : hunts) open.push_back(&hunt);
  for (long long first = 0; first < space.size && !open.empty();) {
    const long long count = std::min(std::clamp(first, 256LL, 65536LL), space.size - first);
    std::vector<std::pair<Case, int>> block(count);
    tbb::parallel_for(0LL, count, [&](long long at) {
      block[at].first = space.at(first + at);
      block[at].second = exercise.answer(block[at].first);
    });
    tbb::parallel_for_each(open, [&](Hunt* hunt) {
      for (const auto& [input, answer] : block) {
        if (hunt->witnesses.size() == witnesses_wanted) break;
        if (hunt->model(input) != answer) hunt->witnesses.push_back(input);
      }
    });
    first += count;
    const std::size_t enough = first < space.size / patience_divisor ? witnesses_wanted : 1;
    if (std::erase_if(open, [&](Hunt* hunt) { return hunt->witnesses.size() >= enough; }) > 0) {
      fmt::print(stderr, "{} inputs searched, {} mistakes open\n", first, open.size());
    }
  }
}

struct Candidate {
  Landmark test;
  bool required = false;
  std::vector<int> catches{};
};

std::vector<Candidate> candidates_for(const Exercise& exercise, const std::vector<Hunt>& hunts) {
  std::map<Case, Candidate> by_input;
  for (const Hunt& hunt : hunts) {
    for (const Case& input : hunt.witnesses) by_input[input] = {{input, ""}};
  }
  for (const Landmark& landmark : exercise.landmarks()) by_input[landmark.input] = {landmark, true};
  for (const Case& sample : exercise.statement().samples)
    by_input[sample] = {{sample, "sample"}, true};
  std::vector<Candidate> all;
  all.reserve(by_input.size());
  for (const auto& [input, candidate] : by_input) all.push_back(candidate);
  // Of two equally revealing inputs, the smaller is quicker to run and to read.
  std::ranges::sort(all, is_smaller, [](const Candidate& one) { return one.test.input; });
  tbb::parallel_for_each(all, [&](Candidate& candidate) {
    const int answer = exercise.answer(candidate.test.input);
    for (int index = 0; index < std::ssize(hunts); ++index) {
      if (hunts[index].model(candidate.test.input) != answer) candidate.catches.push_back(index);
    }
  });
  return all;
}

/// The mistakes that this input catches and the fewest before it did.
std::string purpose_of(const Candidate& chosen, const std::vector<Hunt>& hunts,
                       const std::vector<int>& times_caught) {
  std::vector<int> rarest = chosen.catches;
  std::ranges::sort(rarest, {}, [&](int index) { return std::pair(times_caught[index], index); });
  std::vector<std::string> ids;
  for (const int index : rarest) {
    const std::string& id = hunts[index].mistake->id;
    if (ids.size() < 3 && std::ranges::count(ids, id) == 0) ids.push_back(id);
  }
  return "catches " + join(ids, ", ");
}

std::vector<Landmark> choose(std::vector<Candidate> pool, const std::vector<Hunt>& hunts) {
  std::vector<int> times_caught(hunts.size());
  // Whole numbers, so that no machine's rounding changes the choice. Misread rules come first.
  const auto worth = [&](const Candidate& candidate) {
    long long total = 0;
    for (const int index : candidate.catches) {
      const long long weight = hunts[index].mistake->slip ? 1 : 30;
      total +=
          weight << (times_caught[index] == 0 ? 44 : std::max(0, 28 - 2 * times_caught[index]));
    }
    return total;
  };
  std::vector<Landmark> suite;
  while (suite.size() < suite_size && !pool.empty()) {
    if (suite.size() + std::ranges::count(pool, true, &Candidate::required) == suite_size) {
      std::erase_if(pool, [](const Candidate& candidate) { return !candidate.required; });
    }
    const auto best = std::ranges::max_element(pool, {}, worth);
    suite.push_back(best->test);
    if (!best->required) suite.back().purpose = purpose_of(*best, hunts, times_caught);
    for (const int index : best->catches) ++times_caught[index];
    pool.erase(best);
  }
  for (std::size_t index = 0; index < hunts.size(); ++index) {
    if (times_caught[index] == 0 && !hunts[index].witnesses.empty()) {
      throw std::runtime_error("the suite is too small to catch " + hunts[index].mistake->id);
    }
  }
  return suite;
}

void derive(const Exercise& exercise) {
  std::vector<Hunt> hunts;
  for (const Mistake& mistake : exercise.mistakes()) {
    hunts.push_back({&mistake, exercise.model({static_cast<int>(hunts.size())})});
  }
  search_for_witnesses(exercise, hunts);
  fmt::print("# Written by scripts/derive-suites: input | what it tests.\n");
  for (const Landmark& test : choose(candidates_for(exercise, hunts), hunts)) {
    fmt::print("{} | {}\n", exercise.one_line(test.input), test.purpose);
  }
  const char* label = exercise.search_space().is_every_input ? "harmless" : "unseen";
  for (const Hunt& hunt : hunts) {
    if (hunt.witnesses.empty()) fmt::print("{} | {}\n", label, hunt.mistake->id);
  }
}

}  // namespace
}  // namespace bestplay

int main(int argc, char** argv) try {
  for (const bestplay::GameEntry& game : bestplay::catalogue()) {
    if (argc != 2 || game.id != argv[1]) continue;
    bestplay::derive(game.exercise());
    return 0;
  }
  throw std::runtime_error("usage: derive_suite GAME");
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 2;
}
