#pragma once

#include <filesystem>
#include <string>

#include "os/launcher.hpp"
#include "os/scratch.hpp"

namespace bestplay::worst_cases {

/// Basic blocks run. Unlike a time, it is the same on every run and under any load. A call into
/// the C library, such as `memset` or `scanf`, counts as nothing more than its call.
using Cost = long long;

/// A run is stopped here, which is seconds of work.
inline constexpr Cost most_blocks = 4'000'000'000;

struct CountedProgram {
  std::string name;
  std::filesystem::path executable;
};

/// Builds C and C++ programs so that they count their blocks, and runs them.
class Counter {
 public:
  Counter();

  /// `name` ends as a C or C++ file's does. Throws `Error` if it does not compile.
  CountedProgram build(const std::string& name, const std::string& source);
  /// 0 for a run that crashes.
  Cost cost_of(const CountedProgram& program, const std::string& input);

  /// The CPU time of this process and of all those runs.
  [[nodiscard]] double seconds_spent() const;

 private:
  void compile(const std::string& name, const Command& command);

  Scratch scratch_;
  Launcher launcher_;
  int built_ = 0;
  double seconds_in_runs_ = 0;
};

}  // namespace bestplay::worst_cases
