#pragma once

#include <array>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include <sys/types.h>

#include "os/files.hpp"
#include "os/launch.hpp"
#include "os/machine_share.hpp"

namespace bestplay {

/// What an open file holds, with up to `kept_bytes` of its start.
Capture capture(int file, std::size_t kept_bytes);

/// Runs children one at a time, through a supervisor.
///
/// The child's streams are files in memory rather than pipes, so it never waits on a full one.
class Launcher {
 public:
  /// `sandbox` is a command from runner/sandbox.hpp. Nothing starts until it is needed.
  explicit Launcher(Command sandbox = {}) : sandbox_(std::move(sandbox)) {}
  Launcher(const Launcher&) = delete;
  Launcher& operator=(const Launcher&) = delete;
  ~Launcher();

  /// With `alone`, waits until no other launcher of this process is busy, and holds them back.
  void start(const Launch& launch, const Limits& limits, std::string_view input = {},
             bool alone = false);

  /// When this returns or throws, the child and all that it started are gone, unless it is a
  /// worker. Throws `Interrupted` after Ctrl-C, as do the others.
  Run finish();

  Run run(const Launch& launch, const Limits& limits, std::string_view input = {}) {
    start(launch, limits, input);
    return finish();
  }

  /// A folder as its children see it. One in a sandbox lasts while `has_supervisor`.
  Descriptor open_folder(const std::string& path);
  [[nodiscard]] bool has_supervisor() const { return supervisor_ > 0; }

  /// The index of a busy one whose `finish` need not wait.
  static std::size_t first_to_finish(const std::vector<Launcher*>& launchers);

  /// The time for which all the runs that the calling thread has finished computed or slept.
  static double seconds_of_this_threads_runs();

  /// From `start` until `finish`.
  [[nodiscard]] bool is_busy() const { return share_.has_value(); }
  /// Ends the child, if there is one.
  void abandon();

 private:
  void start_supervisor();
  void stop_supervisor();

  Command sandbox_;
  std::array<Descriptor, 3> streams_;
  Descriptor socket_;
  std::optional<MachineShare> share_;
  std::size_t kept_bytes_ = 0;
  pid_t supervisor_ = 0;
};

}  // namespace bestplay
