#pragma once

#include <chrono>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "os/launch.hpp"

// bestplay's own processes. A learner's program is run by os/launcher.hpp.
namespace bestplay {

/// A program in PATH, with its links followed.
std::optional<std::filesystem::path> find_tool(const std::string& name);

/// The file of the program that this process runs.
std::filesystem::path own_executable();

/// Runs the command in place of this process. Returns only if it cannot, with the `errno` value.
int replace_this_process(const Command& command);

/// This same program, started again for one piece of work that may be cancelled:
///
///     ChildProcess child({"job"}, request);
///     while (const auto lines = child.next_lines(100ms)) pass_on(*lines);
///
/// The child shares this process's standard error, and no other open file.
class ChildProcess {
 public:
  /// `input` is all of its standard input. Throws `Error` if it cannot start.
  ChildProcess(const Command& arguments, std::string_view input);
  /// Interrupts the child (os/interrupt.hpp), and waits until it has cleaned up and ended.
  ~ChildProcess();

  /// The whole lines that it has printed since the last call. That is empty if it printed none in
  /// `longest_wait`, and nothing once its output has ended.
  std::optional<std::string> next_lines(std::chrono::milliseconds longest_wait);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

/// For a `ChildProcess` to call first: it is then also interrupted when the thread that started it
/// ends, even if the parent is killed outright.
void end_with_parent();

/// For a `ChildProcess` to print its lines. Returns false if the parent no longer reads them.
bool tell_parent(std::string_view lines);

}  // namespace bestplay
