#include <algorithm>

#include "explain/repair/screen.hpp"
#include "judge/shrink.hpp"

namespace bestplay {
namespace {

constexpr double least_seconds = 0.012;  // A CPU timer is no finer than the kernel's tick.
/// An edited program may take this many times as long as the original did. A batch of C++ is built
/// without optimising, and a batch in another language only has more branches.
constexpr double native_slowdown = 40;
constexpr double other_slowdown = 8;
constexpr double start_seconds = 0.2;  // Added to that, for a run that took next to nothing.
/// Most edits of a program that hangs hang too, so they get little more than a passing run takes.
constexpr double hang_seconds = 0.03;
/// The suite's share of the probes should take this long in all.
constexpr double suite_seconds = 0.3;
/// The smallest failure stays the first probe, unless another takes at most this part of its time.
constexpr double much_cheaper = 0.6;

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

std::deque<Probe> probes_from(const Subject& subject, std::vector<const Trial*> seen) {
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

  const double slowdown = subject.build.is_native ? native_slowdown : other_slowdown;
  const double usual = passing.empty() ? 0 : seconds_of(passing[passing.size() / 2]);
  const double most = subject.limits.cpu_seconds;
  std::deque<Probe> probes;
  double spent = 0;
  for (std::size_t index = 0; index < std::max(passing.size(), failing.size()); ++index) {
    for (const auto* kind : {&failing, &passing}) {
      if (index >= kind->size() || (index > 2 && spent > seconds_for_all)) continue;
      const Trial& trial = *(*kind)[index];
      const double seconds = !trial.answer ? usual : std::max(usual, seconds_of(&trial));
      spent += seconds;
      probes.push_back({trial.input, trial.expected, correctness_of(trial),
                        std::min(most, start_seconds + slowdown * seconds)});
      if (index == 0 && trial.passed_a_limit()) probes.back().seconds = hang_seconds + 3 * usual;
    }
  }
  const auto room =
      static_cast<std::size_t>(std::clamp(suite_seconds / (usual + 0.001), 4.0, 40.0));
  for (const std::string& input : spread_of(subject.suite, room)) {
    if (!is_huge(input) && std::ranges::count(probes, input, &Probe::input) == 0)
      probes.push_back({input, subject.problem.answer(input), std::nullopt, most});
  }
  return probes;
}

bool choose_first_probe(Screener& screen, std::deque<Probe>& probes) {
  constexpr int most_tried = 4;
  auto first = probes.end();
  double cheapest = never;
  bool crashes = false;
  int tried = 0;
  for (auto probe = probes.begin(); probe != probes.end() && tried < most_tried; ++probe) {
    if (probe->before.value_or(Correctness::right) == Correctness::right) continue;
    Trial trial = screen.run(0, *probe);
    if (trial.passed_a_limit() && tried == 0) return true;
    if (tried++ == 0) trial = screen.run(0, *probe);  // A worker's first run is slow.
    if (correctness_of(trial) > probe->before || seconds_of(&trial) > much_cheaper * cheapest)
      continue;
    first = probe;
    cheapest = seconds_of(&trial);
    crashes = trial.verdict == Verdict::runtime_error;
  }
  if (first == probes.end()) return false;
  // A crash tells nothing of how long the whole run takes.
  first->seconds = std::max(least_seconds + 3 * cheapest, crashes ? first->seconds / 4 : 0);
  std::rotate(probes.begin(), first, first + 1);
  return true;
}

}  // namespace bestplay
