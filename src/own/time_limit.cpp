#include "own/time_limit.hpp"

#include <algorithm>
#include <cmath>

#include "runner/cache.hpp"

namespace bestplay::own {
namespace {

/// A busy machine makes even CPU time longer, and never shorter. So a run that would raise the
/// limit past its first step is made three times, and the quickest counts.
double seconds_of(Helper& program, std::string_view input, const TimeRule& rule) {
  double least = INFINITY;
  for (int runs = 0; runs < 3 && least * rule.factor > rule.step; ++runs)
    least = std::min(least, program.run_fresh({}, input).usage.cpu_seconds);
  return least;
}

double slowest_accepted(const Layout& layout, const About& stated, Helper& reference,
                        const std::vector<std::string>& inputs) {
  constexpr std::size_t heaviest = 3;
  std::vector<std::pair<double, std::string_view>> timed;
  timed.reserve(inputs.size());
  for (const std::string& input : inputs)
    timed.emplace_back(reference.run_fresh({}, input).usage.cpu_seconds, input);
  std::ranges::sort(timed, std::greater());
  timed.resize(std::min(timed.size(), heaviest));
  double slowest = 0;
  const auto time = [&](Helper& program) {
    for (const auto& [seconds, input] : timed)
      slowest = std::max(slowest, seconds_of(program, input, layout.time_rule.value()));
  };
  time(reference);
  for (const Program& program : std::span(layout.references).subspan(1)) {
    try {
      Helper other(ProgramKind::reference, program, stated, layout.is_sandboxed);
      time(other);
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
  for (const Program& program : layout.references) {
    for (const auto& [path, bytes] : dependencies_of(program, /*reads_input=*/true).files)
      key += bytes;
  }
  for (const std::string& input : inputs) key += digest_of(input);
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
