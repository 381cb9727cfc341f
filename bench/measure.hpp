#pragma once

#include <chrono>
#include <string>
#include <vector>

namespace bestplay::bench {

template <class Work>
double seconds_for(const Work& work) {
  const auto started = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - started).count();
}

double median(std::vector<double> values);

/// Runs a program to its end, its output thrown away, and returns the seconds that it took.
/// Throws if its exit status is not `status`.
double seconds_to_run(const std::vector<std::string>& command, int status = 0,
                      const std::string& input = "/dev/null");

/// The command under test, with these arguments.
std::vector<std::string> bestplay_command(std::vector<std::string> arguments);

struct Measured {
  double seconds = 0;
  double peak_megabytes = 0;
  std::string output;
};

/// Runs a bash command under GNU time, whose own small size keeps the peak honest.
Measured measure(const std::string& command, const std::string& input = "");

}  // namespace bestplay::bench
