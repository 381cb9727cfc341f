#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "base/json.hpp"
#include "report/findings.hpp"
#include "runner/submission.hpp"
#include "workbench/versions.hpp"

// The user's work, as plain files in $XDG_DATA_HOME/bestplay. docs/workbench.md has the format.
namespace bestplay::workbench {

struct DraftName {
  std::string problem;
  std::string kind;  ///< A toolchain's id, or "input".
};

struct Draft {
  std::string text;
  std::string revision;  ///< Stands for the text that was read.
};

struct Saved {
  std::string revision;
  bool displaced_another;
};

/// A program that was checked; or, without a verdict, a draft that another took the place of.
struct Attempt {
  std::filesystem::path path;
  std::string time;            ///< In ISO 8601.
  const Toolchain* toolchain;  ///< Null for an input.
  std::optional<Verdict> verdict;

  [[nodiscard]] std::string source() const;
};

struct FailingInput {
  std::filesystem::path path;
  std::string input;

  /// What was right when it was found. Empty if the user put it there without.
  [[nodiscard]] std::string answer() const;
};

/// Any number of threads and processes may use one folder. Problems are named by their ids.
class Store {
 public:
  /// Makes the folder. Throws `Error` if it is in a format that this release does not know.
  Store();

  [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }

  [[nodiscard]] Json settings() const;
  /// Returns them all.
  [[nodiscard]] Json update_settings(const Json& changes) const;

  /// Of a problem of the user's own (workbench/versions.hpp).
  [[nodiscard]] std::string id_for(const own::Layout& layout, const Fingerprint& fingerprint) const;

  [[nodiscard]] std::filesystem::path draft_path(const DraftName& name) const;
  [[nodiscard]] Draft draft(const DraftName& name) const;
  /// If the file is no longer at the revision that the draft was made from, as when another tab has
  /// written it, its text is first kept among the attempts.
  [[nodiscard]] Saved save_draft(const DraftName& name, const Draft& edited) const;
  /// Keeps a text among the attempts, and leaves the draft as it is.
  void set_aside(const DraftName& name, const std::string& words) const;
  /// Of the program that was last written in. Null if there is none.
  [[nodiscard]] const Toolchain* latest_toolchain(const std::string& problem) const;

  /// With its counterexample, if it has one.
  void add_attempt(const AnyProblem& problem, const Submission& submission,
                   const VerdictFinding& found) const;
  /// The latest first.
  [[nodiscard]] std::vector<Attempt> attempts(const std::string& problem) const;
  /// Its drafts that are not empty, in the form of attempts.
  [[nodiscard]] std::vector<Attempt> drafts(const std::string& problem) const;

  /// The latest twenty, the latest first. With a `model`, only those that it finds valid.
  [[nodiscard]] std::vector<FailingInput> failing_inputs(const std::string& problem,
                                                         const Playable* model) const;
  void remove(const FailingInput& failing) const;

  /// Keeps every other writer out of the folder.
  [[nodiscard]] FileLock lock() const;

 private:
  [[nodiscard]] std::filesystem::path path_to_read(const DraftName& name) const;
  void keep(const std::string& problem, const std::string& label, const std::string& words) const;

  std::filesystem::path folder_;
};

/// Throws `Error` unless the folder holds work in a format that this release knows.
void require_known_format(const std::filesystem::path& folder);

/// "solved", "tried" or "new".
std::string progress_of(const std::vector<Attempt>& attempts);

}  // namespace bestplay::workbench
