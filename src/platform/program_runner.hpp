#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "engine/runner.hpp"
#include "platform/languages/language.hpp"
#include "platform/launcher.hpp"
#include "platform/named_files.hpp"
#include "platform/scratch.hpp"

namespace bestplay {

inline constexpr std::size_t largest_source = megabyte;

/// A source file, or a shell command to run in the caller's directory.
struct Submission {
  std::string path{};
  const Toolchain* toolchain = nullptr;  ///< Null for a command.
  std::string command{};
  std::optional<std::string> text{};  ///< In place of the file's own.
  BuildRules rules{};
};

/// In the language named, or else that of its extension. Throws `Error` when that is not known.
Submission source_file(const std::string& path, const std::optional<std::string>& toolchain_id);

/// The engine's runner on Linux: a submission in a scratch folder of its own.
class ProgramRunner final : public engine::Runner {
 public:
  /// Has the use of `launchers` for as long as it lives.
  ProgramRunner(Submission submission, std::span<Launcher> launchers);
  ProgramRunner(const ProgramRunner&) = delete;
  ProgramRunner& operator=(const ProgramRunner&) = delete;
  ~ProgramRunner() override;

  [[nodiscard]] Limits limits_for(const About& stated) const override;
  engine::Build build(const Limits& limits) override;
  std::vector<bool> build_edits(const engine::SyntaxTree& tree,
                                std::span<const engine::Edit> edits) override;
  [[nodiscard]] std::unique_ptr<Runner> runner_for(std::string source) const override;
  [[nodiscard]] int slots() const override { return static_cast<int>(slots_.size()); }
  void start(const engine::Job& job) override;
  engine::Finished wait() override;
  [[nodiscard]] std::vector<engine::Warning> warnings_from_runs() const override {
    return file_notes_.warnings();
  }
  [[nodiscard]] std::string in_users_terms(std::string message) const override;

 private:
  struct Slot {
    Launcher* fresh;
    /// A launcher of its own, since a fresh run ends all that its supervisor has started.
    std::unique_ptr<Launcher> with_worker{};
    std::optional<RunFolder> folder{};
    std::optional<engine::Job> job{};

    [[nodiscard]] Launcher& in_use() const {
      return job && job->way == engine::Way::warm ? *with_worker : *fresh;
    }
  };

  void make_folders();
  Tools make_tools();
  [[nodiscard]] Launch launch_in(const Slot& slot, Command command) const;
  Launcher& worker_of(Slot& slot);
  void launch(Slot& slot);
  void launch_edit(Slot& slot);
  bool needs_repeating(Slot& slot, const Run& run);

  Submission submission_;
  std::span<Launcher> launchers_;
  Scratch scratch_;  // Before the slots, so that their workers end before it is removed.
  std::vector<Slot> slots_;
  std::optional<Source> source_;
  Executable executable_;
  std::vector<RunWords> edited_;
  FileNotes file_notes_;
  int workers_lost_ = 0;
};

}  // namespace bestplay
