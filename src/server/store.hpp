#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "base/json.hpp"
#include "platform/program_runner.hpp"

// The user's work, as plain files in $XDG_DATA_HOME/bestplay. docs/workbench.md has the format.
namespace bestplay::server {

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
  std::string time;  ///< In ISO 8601.
  const Toolchain* toolchain;
  std::optional<engine::Verdict> verdict;

  [[nodiscard]] std::string source() const;
};

/// Any number of threads and processes may use one folder.
class Store {
 public:
  /// Makes the folder. Throws `Error` if it is in a format that this release does not know.
  Store();

  [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }

  [[nodiscard]] Json settings() const;
  /// Returns them all.
  [[nodiscard]] Json update_settings(const Json& changes) const;

  /// `name` is a toolchain's id, or "input".
  [[nodiscard]] std::filesystem::path draft_path(const AnyProblem& problem,
                                                 const std::string& name) const;
  [[nodiscard]] Draft draft(const AnyProblem& problem, const std::string& name) const;
  /// If the file is no longer at the revision that the draft was made from, as when another tab has
  /// written it, its text is first kept among the attempts.
  [[nodiscard]] Saved save_draft(const AnyProblem& problem, const std::string& name,
                                 const Draft& edited) const;

  /// With its counterexample, if it has one.
  void add_attempt(const AnyProblem& problem, const Submission& submission,
                   const engine::Report& report) const;
  /// The latest first.
  [[nodiscard]] std::vector<Attempt> attempts(const AnyProblem& problem) const;
  /// The latest twenty, the latest first. They are valid, if that can be told without a validator.
  [[nodiscard]] std::vector<std::string> failing_inputs(const AnyProblem& problem) const;

 private:
  [[nodiscard]] Descriptor lock() const;
  void keep(const AnyProblem& problem, const std::string& label, const std::string& words) const;

  std::filesystem::path folder_;
};

/// "solved", "tried" or "new".
std::string progress_of(const std::vector<Attempt>& attempts);

/// What a program in that language is called: main.cpp, Main.java.
std::string source_name(const Toolchain& toolchain);

}  // namespace bestplay::server
