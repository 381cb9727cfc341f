#include "platform/own/time_limit.hpp"

#include <algorithm>
#include <cmath>

#include "platform/cache.hpp"

namespace bestplay::own {
namespace {

double slowest_accepted(const Layout& layout, const About& stated, Helper& reference,
                        const std::vector<std::string>& inputs) {
  constexpr std::size_t heaviest = 3;
  std::vector<std::pair<double, std::string_view>> timed;
  timed.reserve(inputs.size());
  for (const std::string& input : inputs)
    timed.emplace_back(reference.run_fresh({}, input).usage.cpu_seconds, input);
  std::ranges::sort(timed, std::greater());
  timed.resize(std::min(timed.size(), heaviest));
  double slowest = timed.front().first;
  for (const Program& program : std::span(layout.references).subspan(1)) {
    try {
      Helper other(Role::reference, program, stated);
      for (const auto& [seconds, input] : timed)
        slowest = std::max(slowest, other.run_fresh({}, input).usage.cpu_seconds);
    } catch (const Error&) {
      continue;  // Its compiler may be missing here, and it gives no answers.
    }
  }
  return slowest;
}

}  // namespace

double derived_seconds(const Layout& layout, const About& stated, Helper& reference,
                       const std::vector<std::string>& inputs) {
  std::string key;
  for (const Program& program : layout.references) key += read_file(program.path, largest_own_file);
  for (const std::string& input : inputs) key += std::to_string(std::hash<std::string>()(input));
  std::optional<double> slowest;
  const auto measure = [&] { return slowest_accepted(layout, stated, reference, inputs); };
  const auto folder = cached("timings", key, [&](const Path& into) {
    slowest = measure();
    write_file(into / "seconds", std::to_string(*slowest));
    return true;
  });
  if (!slowest) slowest = folder ? std::stod(read_file(*folder / "seconds", megabyte)) : measure();
  const auto [factor, step] = layout.time_rule.value();
  return std::max(1.0, std::ceil(*slowest * factor / step)) * step;
}

}  // namespace bestplay::own
