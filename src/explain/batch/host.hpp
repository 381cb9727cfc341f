#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "explain/batch/edit_runner.hpp"
#include "os/launch.hpp"

// A host runs one edited program after another inside its own process. Each language has one, in
// languages/. It reads all its standard input, which holds for each run
//
//   STEPS MICROSECONDS INPUT_SIZE SETTINGS_SIZE, a line end, the input, the settings, a line end
//
// and then makes that stream hold each input in turn. After what a run prints, it prints
//
//   the byte 036, "bestplay", a letter for the end (f, c or s), the steps, the microseconds, the
//   notes
//
// on one line. It may exit after any run, and does so once it has worked for a twentieth of a
// second, so that the rest can be shared out again.
namespace bestplay {

struct Host {
  Command command;
  std::string order{};  ///< If the command is a worker: what makes it serve as a host.
  /// CPU time that it may spend on itself, as a JVM does on compiling.
  double seconds_to_start = 0.1;
};

/// How to run a set of edits.
struct HostOrder {
  const Host* host;
  std::string settings;  ///< They choose the edits, in a form of the language's own.
};

/// What a language's build of edits gives.
struct HostedEdits {
  BuiltEdits built{};
  std::function<bool(const EditSet&)> holds = [](const EditSet&) { return false; };
  /// For a set that it holds.
  std::function<HostOrder(const EditSet&)> order_for{};
};

std::string request_for(const EditRun& run, std::string_view settings);

/// The outcome of each run that the host got to the end of.
std::vector<EditOutcome> outcomes_in(std::string_view printed);

}  // namespace bestplay
