#pragma once

#include <cstddef>
#include <functional>
#include <limits>

namespace bestplay {

/// A moment on a budget's clock.
using Deadline = double;
inline constexpr Deadline never = std::numeric_limits<double>::infinity();

/// The time and the cores that the judge may spend. It has no clock or thread of its own.
class Budget {
 public:
  virtual ~Budget() = default;

  /// Seconds since any fixed moment.
  [[nodiscard]] virtual double now() const = 0;
  /// The same in the calling thread's CPU time, which a busy machine does not stretch.
  [[nodiscard]] virtual double work_done() const = 0;
  /// That, and the time for which the programs that this thread ran computed or slept. Whatever can
  /// decide a verdict is bounded by this, and never by `now`.
  [[nodiscard]] virtual double spent() const = 0;

  /// Calls `work` with each index below `count`, perhaps many at once. Throws, and leaves the rest
  /// undone, when the user has asked to stop.
  virtual void for_each(std::size_t count, const std::function<void(std::size_t)>& work) const = 0;

  [[nodiscard]] Deadline after(double seconds) const { return now() + seconds; }
};

}  // namespace bestplay
