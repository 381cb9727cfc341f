// 1. For every mistake, search for inputs whose answer it changes.
// 2. Of those, pick inputs greedily until every mistake is caught, and then caught again: a fault
//    that nobody listed is most likely a near relative of one that is.
// 3. Add inputs until each mistake is caught at each size, since a fault may show at only some.
// 4. Of a search, add inputs until each kind of choice is the only best at each size. They take the
//    places of inputs that tell nothing that the others do not.
#include "judge/suites/derive_suite.hpp"

#include <algorithm>
#include <map>
#include <stdexcept>
#include <tuple>

#include "judge/shrink.hpp"
#include "judge/suites/only_best.hpp"

namespace bestplay {
namespace {

constexpr std::size_t suite_size = 100;
constexpr std::size_t most_for_sizes = 100;
/// Every mistake is played on each input here, so only this share of the space is searched.
constexpr long long sizes_divisor = 50;
constexpr std::size_t witnesses_wanted = 12;
/// A mistake with some witness is dropped from the search after this share of the space.
constexpr long long patience_divisor = 20;
/// An input is not dropped if that leaves a mistake caught by fewer.
constexpr int catches_kept = 8;
/// An input that is longer on one line is stored as the way to make it.
constexpr std::size_t longest_stored = 260;

struct Witnessed {
  const Mistake* mistake;
  Model model;
  std::vector<long long> witnesses{};  ///< Places in the space.
};

void search_for_witnesses(const Problem& problem, const InputSequence& space, const Budget& budget,
                          std::vector<Witnessed>& all,
                          const std::function<void(long long, std::size_t)>& on_progress) {
  std::vector<Witnessed*> open;
  open.reserve(all.size());
  for (Witnessed& one : all) open.push_back(&one);
  for (long long first = 0; first < space.size && !open.empty();) {
    const long long count = std::min(std::clamp(first, 256LL, 16384LL), space.size - first);
    std::vector<std::pair<std::string, Output>> block(count);
    budget.for_each(count, [&](std::size_t at) {
      block[at].first = space.at(first + static_cast<long long>(at)).value();
      block[at].second = problem.answer(block[at].first);
    });
    budget.for_each(open.size(), [&](std::size_t index) {
      Witnessed& one = *open[index];
      for (long long at = 0; at < count && one.witnesses.size() < witnesses_wanted; ++at) {
        if (one.model(block[at].first) != block[at].second) one.witnesses.push_back(first + at);
      }
    });
    first += count;
    const std::size_t enough = first < space.size / patience_divisor ? witnesses_wanted : 1;
    if (std::erase_if(open, [&](Witnessed* one) { return one->witnesses.size() >= enough; }) > 0) {
      on_progress(first, open.size());
    }
  }
}

struct PossibleTest {
  Test test;
  std::string recipe{};  ///< How to make it again, if there is a way.
  bool required = false;
  std::vector<int> catches{};
};

void note_catches(const Problem& problem, const std::vector<Witnessed>& all,
                  PossibleTest& candidate) {
  const Output answer = problem.answer(candidate.test.input);
  for (int index = 0; index < std::ssize(all); ++index) {
    if (all[index].model(candidate.test.input) != answer) candidate.catches.push_back(index);
  }
}

std::vector<PossibleTest> candidates_for(const Problem& problem, const InputSequence& space,
                                         const Budget& budget, const std::vector<Witnessed>& all) {
  const bool is_seeded = !problem.every_input();
  std::map<std::string, PossibleTest> by_input;
  const auto add = [&](const PossibleTest& candidate) {
    by_input[candidate.test.input] = candidate;
  };
  const auto add_place = [&](long long place) {
    add({{space.at(place).value(), ""}, is_seeded ? fmt::format("seed {}", place) : ""});
  };
  for (const Witnessed& one : all) std::ranges::for_each(one.witnesses, add_place);
  // A problem with few mistakes still gets a whole suite.
  for (long long place = 0; by_input.size() < suite_size && place < space.size; ++place) {
    add_place(place);
  }
  for (int number = 1; const Test& landmark : problem.landmarks()) {
    add({landmark, fmt::format("landmark {}", number++), true});
  }
  for (const std::string& example : problem.about().examples) add({{example, "example"}, "", true});

  std::vector<PossibleTest> pool;
  pool.reserve(by_input.size());
  for (const auto& [input, candidate] : by_input) pool.push_back(candidate);
  // Of two equally revealing inputs, the smaller is quicker to run and to read.
  std::ranges::sort(pool, is_smaller,
                    [](const PossibleTest& one) -> auto& { return one.test.input; });
  budget.for_each(pool.size(), [&](std::size_t at) { note_catches(problem, all, pool[at]); });
  return pool;
}

/// The mistakes that this input catches and the fewest before it did.
std::string purpose_of(const PossibleTest& chosen, const std::vector<Witnessed>& all,
                       const std::vector<int>& times_caught) {
  std::vector<int> rarest = chosen.catches;
  std::ranges::sort(rarest, {}, [&](int index) { return std::pair(times_caught[index], index); });
  std::vector<std::string> ids;
  for (const int index : rarest) {
    const std::string& id = all[index].mistake->id;
    if (ids.size() < 3 && std::ranges::count(ids, id) == 0) ids.push_back(id);
  }
  return ids.empty() ? "a random input" : "catches " + join(ids, ", ");
}

std::vector<PossibleTest> choose(std::vector<PossibleTest> pool,
                                 const std::vector<Witnessed>& all) {
  std::vector<int> times_caught(all.size());
  // Whole numbers, so that no machine's rounding changes the choice. Misread rules come first.
  const auto worth = [&](const PossibleTest& candidate) {
    long long total = 0;
    for (const int index : candidate.catches) {
      const long long weight = all[index].mistake->slip ? 1 : 30;
      total +=
          weight << (times_caught[index] == 0 ? 44 : std::max(0, 28 - 2 * times_caught[index]));
    }
    return total;
  };
  std::vector<PossibleTest> suite;
  while (suite.size() < suite_size && !pool.empty()) {
    if (suite.size() + std::ranges::count(pool, true, &PossibleTest::required) == suite_size) {
      std::erase_if(pool, [](const PossibleTest& candidate) { return !candidate.required; });
    }
    const auto best = std::ranges::max_element(pool, {}, worth);
    suite.push_back(*best);
    if (!best->required) suite.back().test.purpose = purpose_of(*best, all, times_caught);
    for (const int index : best->catches) ++times_caught[index];
    pool.erase(best);
  }
  for (std::size_t index = 0; index < all.size(); ++index) {
    if (times_caught[index] == 0 && !all[index].witnesses.empty()) {
      throw std::runtime_error("the suite is too small to catch " + all[index].mistake->id);
    }
  }
  return suite;
}

/// A mistake, which of the sizes, and its value.
using Crossing = std::tuple<int, std::size_t, std::string>;

/// The sizes are the first line of an input that has several.
std::vector<Crossing> crossings_of(const PossibleTest& candidate) {
  const std::string& input = candidate.test.input;
  const std::vector<std::string> sizes = split(input.substr(0, input.find('\n')), ' ');
  std::vector<Crossing> crossings;
  for (const int index : candidate.catches) {
    for (std::size_t size = 0; size < sizes.size(); ++size) {
      crossings.emplace_back(index, size, sizes[size]);
    }
  }
  return crossings;
}

void cross_with_sizes(const Problem& problem, const Budget& budget,
                      const std::vector<Witnessed>& all, std::vector<PossibleTest>& suite) {
  if (std::ranges::count(suite.front().test.input, '\n') == 1) return;
  std::vector<PossibleTest> pool(problem.inputs_to_search() / sizes_divisor);
  std::vector<std::vector<Crossing>> crossings(pool.size());
  budget.for_each(pool.size(), [&](std::size_t seed) {
    PossibleTest& candidate = pool[seed] = {
        {seeded_input(problem, static_cast<long long>(seed)), ""}, fmt::format("seed {}", seed)};
    note_catches(problem, all, candidate);
    crossings[seed] = crossings_of(candidate);
  });
  const auto drop_covered_by = [&](const PossibleTest& chosen) {
    const std::vector<Crossing> covered = crossings_of(chosen);  // In order.
    for (std::vector<Crossing>& open : crossings) {
      std::erase_if(open,
                    [&](const Crossing& one) { return std::ranges::binary_search(covered, one); });
    }
  };
  std::ranges::for_each(suite, drop_covered_by);
  for (std::size_t added = 0; added < most_for_sizes; ++added) {
    const auto best = std::ranges::max_element(crossings, {}, &std::vector<Crossing>::size);
    if (best->empty()) return;
    PossibleTest& chosen = suite.emplace_back(pool[best - crossings.begin()]);
    chosen.test.purpose =
        fmt::format("catches {} at this size", all[std::get<0>(best->front())].mistake->id);
    drop_covered_by(chosen);
  }
}

/// What an input is kept for, each with the number of inputs that the suite wants for it.
std::map<std::string, int> duties_of(const Problem& problem, const PossibleTest& candidate) {
  std::map<std::string, int> duties;
  for (const int index : candidate.catches) duties[fmt::format("mistake {}", index)] = catches_kept;
  if (std::ranges::count(candidate.test.input, '\n') > 1) {
    for (const auto& [index, size, value] : crossings_of(candidate)) {
      duties[fmt::format("mistake {} at size {} = {}", index, size, value)] = 1;
    }
  }
  for (const std::string& name : cases_met_by(problem, candidate.test.input)) duties[name] = 1;
  return duties;
}

/// Drops up to `count` inputs whose duties others do as well, from the end.
void drop_spare_inputs(const Problem& problem, std::size_t count,
                       std::vector<PossibleTest>& suite) {
  std::vector<std::map<std::string, int>> duties;
  std::map<std::string, int> done_by;
  for (const PossibleTest& candidate : suite) {
    for (const auto& [duty, wanted] : duties.emplace_back(duties_of(problem, candidate))) {
      ++done_by[duty];
    }
  }
  const auto has_spare = [&](const auto& duty) { return done_by[duty.first] > duty.second; };
  for (std::ptrdiff_t at = std::ssize(suite) - 1; at >= 0 && count > 0; --at) {
    if (suite[at].required || !std::ranges::all_of(duties[at], has_spare)) continue;
    for (const auto& [duty, wanted] : duties[at]) --done_by[duty];
    suite.erase(suite.begin() + at);
    --count;
  }
}

/// Returns the cases for which no input was found.
std::vector<std::string> cross_choices_with_sizes(const Problem& problem, const Budget& budget,
                                                  const std::vector<Witnessed>& all,
                                                  std::vector<PossibleTest>& suite) {
  std::vector<std::string> inputs;
  inputs.reserve(suite.size());
  for (const PossibleTest& chosen : suite) inputs.push_back(chosen.test.input);
  const OnlyBest found = inputs_for_choices(problem, budget, inputs);
  for (const auto& [input, found_for, seed] : found.inputs) {
    suite.push_back({{input, "needs " + found_for}, seed ? fmt::format("seed {}", *seed) : ""});
    note_catches(problem, all, suite.back());
  }
  drop_spare_inputs(problem, found.inputs.size(), suite);
  return found.not_found;
}

}  // namespace

std::string derive_suite(const Problem& problem, const Budget& budget,
                         const std::function<void(long long, std::size_t)>& on_progress) {
  const InputSequence space = problem.every_input().value_or(InputSequence{
      problem.inputs_to_search(), [&](long long seed) { return seeded_input(problem, seed); }});
  std::vector<Witnessed> all;
  for (const Mistake& mistake : problem.mistakes()) {
    all.push_back({&mistake, problem.model({static_cast<int>(all.size())})});
  }
  search_for_witnesses(problem, space, budget, all, on_progress);
  std::string lines = "# Written by scripts/derive-suites: input | what it tests.\n";
  std::vector<bool> caught(all.size());
  std::vector<PossibleTest> suite = choose(candidates_for(problem, space, budget, all), all);
  cross_with_sizes(problem, budget, all, suite);
  const std::vector<std::string> not_found = cross_choices_with_sizes(problem, budget, all, suite);
  for (const PossibleTest& chosen : suite) {
    const std::string line = problem.one_line(chosen.test.input);
    const bool as_recipe = line.size() > longest_stored && !chosen.recipe.empty();
    lines += fmt::format("{} | {}\n", as_recipe ? chosen.recipe : line, chosen.test.purpose);
    for (const int index : chosen.catches) caught[index] = true;
  }
  for (std::size_t index = 0; index < all.size(); ++index) {
    if (caught[index]) continue;
    lines += fmt::format("{} | {}\n", problem.every_input() ? "harmless" : "unseen",
                         all[index].mistake->id);
  }
  for (const std::string& name : not_found)
    lines += "# No input was found that needs " + name + '\n';
  return lines;
}

}  // namespace bestplay
