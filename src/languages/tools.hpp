#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "judge/runner.hpp"
#include "os/launch.hpp"

namespace bestplay {

/// The machine, as one language's build sees it: a scratch folder, commands that run there, and a
/// cache. Every function throws `Error` when a tool is missing or a file cannot be written.
class Tools {
 public:
  using Path = std::filesystem::path;

  virtual ~Tools() = default;

  [[nodiscard]] virtual const Path& scratch() const = 0;
  // These three take a path from the scratch folder, or an absolute one.
  virtual void write(const Path& file, std::string_view bytes) = 0;
  virtual void add_folder(const Path& folder) = 0;
  [[nodiscard]] virtual bool exists(const Path& path) const = 0;

  /// The toolchain's own tool, with its links followed.
  [[nodiscard]] virtual Path located() const = 0;

  Run run(const Command& command) { return run_both(command, {}).first; }
  /// Runs two commands side by side, if there are cores for that. The second is dropped if the
  /// first fails.
  virtual std::pair<Run, Run> run_both(const Command& first, const Command& second) = 0;
  /// Runs as many of the commands side by side as there are cores for.
  virtual std::vector<Run> run_all(const std::vector<Command>& commands) = 0;
  /// Gives a worker an order. Outside a sandbox, the same worker goes on to run the program.
  virtual Run ask_worker(const Command& command, const std::string& order,
                         const Limits& of_the_program) = 0;

  // In the cache, the tool's own version is part of every key.

  /// Whether an earlier build asked this for the same key.
  virtual bool is_wanted_again(const std::string& key) = 0;
  /// A folder of the cache, which `fill` makes the first time. Nothing if `fill` returns false or
  /// the folder cannot be kept.
  virtual std::optional<Path> cached_folder(std::string_view kind, const std::string& key,
                                            const std::function<bool(const Path&)>& fill) = 0;
  /// The same for a folder that the build cannot do without: where the cache cannot keep it, it is
  /// made in the scratch folder. `fill` returns the run of the tool that filled it.
  virtual Path required_folder(std::string_view kind, const std::string& key,
                               const std::function<Run(const Path&)>& fill) = 0;
  /// For a problem's own program: `compile` makes `product`, a file or a folder in the scratch
  /// folder, unless the cache has it for this `key`. The cache keeps the compiler's output too.
  virtual Run build_once(const std::string& key, const std::string& product,
                         const std::function<Run()>& compile) = 0;

  /// What a failed compiler said. Throws `Error` if the machine, and not the program, made it fail.
  virtual std::string complaint_of(const Run& run, std::vector<Warning>& warnings) const = 0;
  /// Throws `Error` with the words of a tool that failed where it should have worked.
  [[noreturn]] virtual void fail_for(const Run& run) const = 0;
};

}  // namespace bestplay
