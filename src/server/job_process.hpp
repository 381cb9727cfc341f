#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include <sys/types.h>

#include "os/files.hpp"

namespace bestplay::server {

/// Checks and runs are heavy, and replays light. Each kind has its own limit.
enum class Load : std::uint8_t { light, heavy };

struct TooManyJobs {
  int most;
};

/// A job (server/jobs.hpp) in a process of its own, which is ended with this object or with the
/// thread that made it. The judge needs one: it forks, and is stopped by a signal.
class JobProcess {
 public:
  /// Throws `TooManyJobs`.
  JobProcess(Load load, const std::string& order);
  JobProcess(const JobProcess&) = delete;
  JobProcess& operator=(const JobProcess&) = delete;
  ~JobProcess();

  /// Whole lines that it has written, or nothing at its end. While it is silent this gives an empty
  /// line ten times a second, since only a write shows that the browser has gone.
  std::optional<std::string> next_lines();

 private:
  /// One of the places that the limit allows.
  class Permit {
   public:
    explicit Permit(Load load);
    Permit(const Permit&) = delete;
    Permit& operator=(const Permit&) = delete;
    ~Permit();

   private:
    Load load_;
  };

  Permit place_;
  Descriptor output_;
  pid_t process_ = 0;
  std::string unsent_;
};

}  // namespace bestplay::server
