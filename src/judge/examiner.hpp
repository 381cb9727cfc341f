#pragma once

#include <atomic>
#include <chrono>
#include <functional>
#include <map>
#include <mutex>
#include <optional>
#include <span>

#include "judge/report.hpp"
#include "process/runner.hpp"

namespace bestplay::judge {

using Clock = std::chrono::steady_clock;
using Deadline = Clock::time_point;

inline Deadline after(double seconds) {
  return Clock::now() +
         std::chrono::duration_cast<Clock::duration>(std::chrono::duration<double>(seconds));
}

/// Runs one program on inputs, several at a time, and remembers what it did.
class Examiner {
 public:
  /// Gives the next input, or nothing at the end. Called by one thread at a time.
  using Inputs = std::function<std::optional<Case>()>;
  using Wanted = std::function<bool(const Trial&)>;

  /// `on_run` may be called from any thread.
  Examiner(const Exercise& exercise, Launch launch, const Limits& limits, std::span<Runner> runners,
           std::function<void(long long runs)> on_run = {});

  /// The first wanted trial in the inputs' order, however many run at once. No run starts after
  /// the deadline.
  std::optional<Trial> find(const Inputs& inputs, const Wanted& wanted,
                            Deadline deadline = Deadline::max());
  std::optional<Trial> find(std::span<const Case> inputs, const Wanted& wanted,
                            Deadline deadline = Deadline::max());

  /// Runs those of the inputs that it has not seen.
  void observe(std::span<const Case> inputs, Deadline deadline);

  /// Every input run so far, each without its output.
  [[nodiscard]] const std::map<Case, Trial>& seen() const { return seen_; }
  /// While off, a passing input is not kept in `seen`, so a long search takes no memory.
  void remember_passes(bool remember) { remember_passes_ = remember; }
  /// While on, as it is at first, a timeout counts only if it happens again in a run alone.
  void confirm_timeouts(bool confirm) { confirm_timeouts_ = confirm; }

  [[nodiscard]] const Exercise& exercise() const { return exercise_; }
  [[nodiscard]] long long runs() const { return runs_; }
  [[nodiscard]] double slowest_seconds() const { return slowest_seconds_; }
  [[nodiscard]] std::size_t peak_bytes() const { return peak_bytes_; }

 private:
  class Hunt;

  Trial attempt(Runner& runner, Case input, const std::function<bool()>& still_matters) const;
  void record(const Trial& trial);

  const Exercise& exercise_;
  Launch launch_;
  Limits limits_;
  std::span<Runner> runners_;
  std::function<void(long long)> on_run_;
  std::map<Case, Trial> seen_;
  bool remember_passes_ = true;
  bool confirm_timeouts_ = true;
  long long runs_ = 0;
  double slowest_seconds_ = 0;
  std::size_t peak_bytes_ = 0;
};

/// The verdict on one run, and the last number that it printed.
void grade(Trial& trial);

}  // namespace bestplay::judge
