#include "explain/repair/probes.hpp"

#include <algorithm>

#include "judge/shrink.hpp"

namespace bestplay {
namespace {

constexpr double least_seconds = 0.012;  // A CPU timer is no finer than the kernel's tick.

double seconds_of(const Trial* trial) {
  return trial->run.usage.wall_seconds;
}

bool fails_on_less(const Trial* one, const Trial* other) {
  return fails(*one) != fails(*other) ? fails(*one) : is_smaller(one->input, other->input);
}

/// Evenly from first to last.
template <class Item>
std::vector<Item> spread_of(const std::vector<Item>& items, std::size_t count) {
  if (items.size() <= count) return items;
  std::vector<Item> some;
  some.reserve(count);
  for (std::size_t index = 0; index < count; ++index)
    some.push_back(items[index * (items.size() - 1) / (count - 1)]);
  return some;
}

}  // namespace

std::deque<Probe> probes_from(const Judging& judging, std::vector<const Trial*> seen) {
  constexpr std::size_t of_each_kind = 12;
  constexpr double seconds_for_all = 1;
  std::ranges::sort(seen, {}, [](const Trial* trial) {
    return std::pair(seconds_of(trial), std::string_view(trial->input));
  });
  std::vector<const Trial*> passing;
  std::vector<const Trial*> failing;
  for (const Trial* trial : seen) (fails(*trial) ? failing : passing).push_back(trial);
  passing = spread_of(passing, of_each_kind);
  failing = spread_of(failing, of_each_kind);
  // The smallest failure is the likeliest to show one fault alone.
  const Trial* smallest = std::ranges::min(seen, fails_on_less);
  std::erase(failing, smallest);
  failing.insert(failing.begin(), smallest);

  // A batch of C++ is built without optimising.
  const double slowdown = judging.build.is_native ? 40 : 8;
  const double usual = passing.empty() ? 0 : seconds_of(passing[passing.size() / 2]);
  const double most = judging.report.limits.cpu_seconds;
  std::deque<Probe> probes;
  double spent = 0;
  for (std::size_t index = 0; index < std::max(passing.size(), failing.size()); ++index) {
    for (const auto* kind : {&failing, &passing}) {
      if (index >= kind->size() || (index > 2 && spent > seconds_for_all)) continue;
      const Trial& trial = *(*kind)[index];
      const double seconds = !trial.answer ? usual : std::max(usual, seconds_of(&trial));
      spent += seconds;
      probes.push_back(
          {trial.input, trial.expected, merit_of(trial), std::min(most, 0.2 + slowdown * seconds)});
      if (index == 0 && trial.passed_a_limit()) probes.back().seconds = 0.03 + 3 * usual;
    }
  }
  const auto room = static_cast<std::size_t>(std::clamp(0.3 / (usual + 0.001), 4.0, 40.0));
  for (const std::string& input : spread_of(judging.suite, room)) {
    if (!is_huge(input) && std::ranges::count(probes, input, &Probe::input) == 0)
      probes.push_back({input, judging.problem.answer(input), std::nullopt, most});
  }
  return probes;
}

bool choose_gate(Screener& screen, std::deque<Probe>& probes) {
  constexpr int most_tried = 4;
  auto gate = probes.end();
  double cheapest = never;
  bool crashes = false;
  int tried = 0;
  for (auto probe = probes.begin(); probe != probes.end() && tried < most_tried; ++probe) {
    if (probe->before.value_or(Merit::right) == Merit::right) continue;
    Trial trial = screen.run(0, *probe);
    if (trial.passed_a_limit() && tried == 0) return true;
    if (tried++ == 0) trial = screen.run(0, *probe);  // A worker's first run is slow.
    // Another must be much cheaper to take the place of the smallest.
    if (merit_of(trial) > probe->before || seconds_of(&trial) > 0.6 * cheapest) continue;
    gate = probe;
    cheapest = seconds_of(&trial);
    crashes = trial.verdict == Verdict::runtime_error;
  }
  if (gate == probes.end()) return false;
  // A crash tells nothing of how long the whole run takes.
  gate->seconds = std::max(least_seconds + 3 * cheapest, crashes ? gate->seconds / 4 : 0);
  std::rotate(probes.begin(), gate, gate + 1);
  return true;
}

}  // namespace bestplay
