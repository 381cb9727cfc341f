#pragma once

#include <array>
#include <string_view>

#include <sys/types.h>

#include "core/files.hpp"
#include "process/run.hpp"

namespace bestplay {

/// Runs children one at a time, through a warden. Create runners early, while this process is
/// small and has one thread.
///
/// The child's streams are files in memory rather than pipes, so it never waits on a full one.
class Runner {
 public:
  Runner();
  Runner(const Runner&) = delete;
  Runner& operator=(const Runner&) = delete;
  ~Runner();

  /// When this returns or throws, the child and all that it started are gone. Throws `Interrupted`
  /// after Ctrl-C.
  Run run(const Launch& launch, const Limits& limits, std::string_view input = {});

  /// The same, once no other runner of this process is busy, and with all of them held back.
  Run run_alone(const Launch& launch, const Limits& limits, std::string_view input);

 private:
  Run run_now(const Launch& launch, const Limits& limits, std::string_view input);
  Usage await_usage();
  void appoint_warden();
  void dismiss_warden();

  std::array<Descriptor, 3> streams_;
  Descriptor socket_;
  pid_t warden_ = 0;
};

}  // namespace bestplay
