#include "explain/repair/screen.hpp"

#include <algorithm>

#include "judge/trial.hpp"

namespace bestplay {
namespace {

/// An edit that has failed no probe is run until an ordinary build of it would cost no more. For
/// any other edit, a few runs show whether it is worth following with a second.
bool is_settled(const Screening& screening) {
  constexpr std::size_t enough = 12;
  constexpr double seconds_of_a_build = 0.8;
  if (screening.is_flawless())
    return screening.trials.size() >= enough / 2 && screening.seconds > seconds_of_a_build;
  return !screening.mends_a_part() || screening.unmended > screening.mended + 2 ||
         screening.trials.size() >= enough;
}

void count(Screening& screening, const Probe& probe, Trial trial) {
  const Correctness correctness = correctness_of(trial);
  if (probe.before && correctness != *probe.before) {
    ++(correctness > *probe.before ? screening.mended : screening.spoiled);
  }
  if (correctness != Correctness::right && correctness >= probe.before.value_or(correctness))
    ++screening.unmended;
  screening.ran_out = screening.trials.empty() && trial.verdict == Verdict::time_limit;
  screening.seconds += trial.run.usage.wall_seconds;
  trial.run = {.usage = trial.run.usage};
  screening.trials.push_back(std::move(trial));
}

}  // namespace

Correctness correctness_of(const Trial& trial) {
  if (trial.verdict == Verdict::accepted) return Correctness::right;
  return trial.is_only_noisy() ? Correctness::noisy : Correctness::wrong;
}

void Screener::start(long long ticket, std::size_t edit, const Probe& probe, double time_factor) {
  Limits limits = subject_.limits;
  limits.cpu_seconds = std::min(limits.cpu_seconds, time_factor * probe.seconds);
  limits.kept_bytes = std::max(limits.kept_bytes, 3 * probe.expected.text().size());
  subject_.runner.start({.ticket = ticket, .input = probe.input, .limits = limits, .edit = edit});
}

Trial Screener::graded(const Probe& probe, Run run) const {
  Trial trial{.input = probe.input, .expected = probe.expected, .run = std::move(run)};
  grade(trial, subject_.problem, position_);
  return trial;
}

Trial Screener::run(std::size_t edit, const Probe& probe) {
  start(0, edit, probe, 1);
  return graded(probe, subject_.runner.wait().run);
}

void Screener::collect() {
  Finished finished = subject_.runner.wait();
  Screening screening = std::move(running_.extract(finished.ticket).mapped());
  const Probe& probe = probes_[screening.trials.size()];
  count(screening, probe, graded(probe, std::move(finished.run)));
  if (is_settled(screening) || screening.trials.size() == probes_.size()) {
    done_.push_back(std::move(screening));
  } else {
    waiting_.push_front(std::move(screening));
  }
}

std::optional<Screening> Screener::next(Deadline deadline) {
  while (done_.empty()) {
    const bool may_start = !waiting_.empty() && std::ssize(running_) < subject_.runner.slots() &&
                           subject_.budget.now() < deadline;
    if (may_start) {
      Screening& screening = waiting_.front();
      const auto ticket = static_cast<long long>(screening.edit);
      start(ticket, screening.edit, probes_[screening.trials.size()],
            screening.was_slow ? more_time : 1);
      running_[ticket] = std::move(screening);
      waiting_.pop_front();
    } else if (running_.empty()) {
      return std::nullopt;
    } else {
      collect();
    }
  }
  Screening first = std::move(done_.front());
  done_.pop_front();
  while (first.is_flawless() && !running_.empty()) collect();
  return first;
}

}  // namespace bestplay
