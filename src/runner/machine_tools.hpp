#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>

#include "languages/toolchain.hpp"
#include "os/launcher.hpp"

namespace bestplay {

inline constexpr Limits compiler_limits{.cpu_seconds = 120,
                                        .idle_seconds = 60,
                                        .memory_bytes = 4000 * megabyte,
                                        .output_bytes = 512 * megabyte,
                                        .kept_bytes = megabyte};

/// Runs a language's compilers on this machine, in a scratch folder.
class MachineTools final : public Tools {
 public:
  using AskWorker = std::function<Run(const Command&, const std::string& order, const Limits&)>;

  MachineTools(const Toolchain& toolchain, Path scratch, std::vector<std::string> environment,
               std::span<const std::unique_ptr<Launcher>> launchers, AskWorker ask_worker)
      : toolchain_(toolchain),
        scratch_(std::move(scratch)),
        environment_(std::move(environment)),
        launchers_(launchers),
        ask_worker_(std::move(ask_worker)) {}

  [[nodiscard]] const Path& scratch() const override { return scratch_; }
  void write(const Path& file, std::string_view bytes) override;
  void add_folder(const Path& folder) override;
  [[nodiscard]] bool exists(const Path& path) const override;
  [[nodiscard]] Path located() const override;
  std::pair<Run, Run> run_both(const Command& first, const Command& second) override;
  std::vector<Run> run_all(const std::vector<Command>& commands) override;
  Run ask_worker(const Command& command, const std::string& order,
                 const Limits& of_the_program) override;
  bool is_wanted_again(const std::string& key) override;
  std::optional<Path> cached_folder(std::string_view kind, const std::string& key,
                                    const std::function<bool(const Path&)>& fill) override;
  Path required_folder(std::string_view kind, const std::string& key,
                       const std::function<Run(const Path&)>& fill) override;
  Run build_once(const std::string& key, const std::string& product,
                 const std::function<Run()>& compile) override;
  std::string complaint_of(const Run& run, std::vector<Warning>& warnings) const override;
  [[noreturn]] void fail_for(const Run& run) const override;

 private:
  /// Changes when the tool is replaced.
  [[nodiscard]] std::string identity() const;
  [[noreturn]] void fail_for_lack_of(const std::string& tool) const;
  void start(Launcher& launcher, const Command& command) const;
  void require_disk_space() const;

  const Toolchain& toolchain_;
  Path scratch_;
  std::vector<std::string> environment_;
  std::span<const std::unique_ptr<Launcher>> launchers_;
  AskWorker ask_worker_;
};

}  // namespace bestplay
