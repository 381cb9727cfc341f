#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <utility>

#include "judge/runner.hpp"
#include "languages/toolchain.hpp"
#include "os/files.hpp"
#include "os/launcher.hpp"
#include "runner/cache.hpp"

namespace bestplay {

/// Runs a language's compilers in the scratch folder. Throws `Error` when one is missing.
class Tools {
 public:
  using AskWorker = std::function<Run(const Command&, const std::string& order, const Limits&)>;

  Tools(const Toolchain& toolchain, Launch where,
        std::span<const std::unique_ptr<Launcher>> launchers, AskWorker ask_worker);

  [[nodiscard]] const std::filesystem::path& scratch() const { return scratch_; }

  /// The toolchain's own tool, with its links followed.
  [[nodiscard]] std::filesystem::path located() const;
  /// Changes when the tool is replaced, and so belongs in a key of the cache.
  [[nodiscard]] std::string identity() const;

  Run run(const Command& command);
  /// Side by side, if there are two launchers. The second is dropped if the first fails.
  std::pair<Run, Run> run_both(const Command& first, const Command& second);
  /// Side by side: at most `at_once` of them. An empty command counts as done.
  std::vector<Run> run_all(const std::vector<Command>& commands);
  [[nodiscard]] int at_once() const { return static_cast<int>(launchers_.size()); }
  /// In a worker. Outside a sandbox, that one goes on to run the program.
  Run ask_worker(const Command& command, const std::string& order, const Limits& of_the_program);

  /// From the cache. `make` fills a folder in the scratch one, the only one that a sandbox may
  /// write.
  [[nodiscard]] std::optional<std::filesystem::path> shared(std::string_view kind,
                                                            const std::string& key,
                                                            const FillFolder& make) const;
  /// From the cache, or else made in the scratch folder. `make` runs the tool that fills a folder.
  std::filesystem::path helper(std::string_view kind, const std::string& key,
                               const std::function<Run(const std::filesystem::path&)>& make);

  /// For a problem's own program: `compile` makes `product`, a file or a folder in the scratch
  /// folder, unless the cache has it for this `key`. Of a run that is spared, the output is kept.
  Run build_once(const std::string& key, const std::string& product,
                 const std::function<Run()>& compile);

  /// What a failed compiler said. Throws `Error` if the machine, and not the program, made it fail.
  std::string complaint_of(const Run& run, std::vector<Warning>& warnings) const;

  /// Throws `Error` with what a tool said that should have worked.
  [[noreturn]] void fail_for(const Run& run) const;

 private:
  [[noreturn]] void fail_for_lack_of(const std::string& tool) const;
  void start(Launcher& launcher, const Command& command) const;
  void require_disk_space() const;

  const Toolchain& toolchain_;
  Launch where_;
  std::filesystem::path scratch_;
  std::span<const std::unique_ptr<Launcher>> launchers_;
  AskWorker ask_worker_;
};

}  // namespace bestplay
