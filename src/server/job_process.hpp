#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "os/process.hpp"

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
  JobProcess(Load load, const std::string& order) : place_(load), process_({"job"}, order) {}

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
  ChildProcess process_;
};

}  // namespace bestplay::server
