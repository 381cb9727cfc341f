#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "os/launch.hpp"
#include "os/sandbox.hpp"
#include "os/untrusted_folder.hpp"

namespace bestplay {

/// Runs programs one at a time and within limits. A process of its own, the supervisor, starts and
/// watches them. In a browser, the page does.
class Launcher {
 public:
  /// Without a sandbox, programs run as the user. Nothing starts until it is needed.
  explicit Launcher(const std::optional<Sandbox>& sandbox = std::nullopt);
  ~Launcher();

  /// With `alone`, waits until no other launcher of this process is busy, and holds them back.
  void start(const Launch& launch, const Limits& limits, std::string_view input = {},
             bool alone = false);

  /// When this returns or throws, the child and all that it started are gone, unless it is a
  /// worker. Throws `Interrupted` after Ctrl-C, as do `start` and `first_to_finish`.
  Run finish();

  Run run(const Launch& launch, const Limits& limits, std::string_view input = {}) {
    start(launch, limits, input);
    return finish();
  }

  /// A folder as its children see it. One in a sandbox lasts while `has_supervisor`.
  UntrustedFolder open_folder(const std::string& path);
  [[nodiscard]] bool has_supervisor() const;

  /// Waits until one of the busy launchers can `finish` at once, and returns its index.
  static std::size_t first_to_finish(const std::vector<Launcher*>& launchers);

  /// The time for which all the runs that the calling thread has finished computed or slept.
  static double seconds_of_this_threads_runs();

  /// From then on, to wait for this launcher ends its child and throws `OutOfTime`.
  void give_up_at(std::chrono::steady_clock::time_point moment);

  /// True from `start` until `finish`.
  [[nodiscard]] bool is_busy() const;
  /// Ends the child, if there is one.
  void abandon();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

// What the numbers in a `Usage` mean on this system (posix/signals.cpp).

/// Whether a shell's exit status says that its command was killed from outside.
bool shell_reports_a_kill(const Usage& usage);
/// Gives a crash the name and the kind of the signal in its `code`. Lack of memory stays its kind.
void explain_signal(Crash& crash);

}  // namespace bestplay
