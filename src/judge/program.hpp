#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/habits.hpp"
#include "process/runner.hpp"
#include "process/scratch.hpp"

namespace bestplay::judge {

/// A source file, or a shell command to run in the caller's directory.
struct Submission {
  std::string path{};
  const Toolchain* toolchain = nullptr;  ///< Null for a command.
  std::string command{};
};

/// A submission made ready to run, in a scratch folder of its own.
class Program {
 public:
  /// Throws `Error` when the file cannot be read.
  Program(Submission submission, const Limits& limits);

  /// The compiler's complaint, if it has one. Throws `Error` when the compiler is missing.
  std::optional<std::string> build(Runner& runner);
  [[nodiscard]] const Launch& launch() const { return launch_; }

  [[nodiscard]] bool is_native() const;
  /// For C and C++: the same program with the sanitizers. May run beside `build`.
  [[nodiscard]] std::optional<Launch> build_with_sanitizers(Runner& runner) const;

  /// What its messages call the copy that was compiled.
  [[nodiscard]] const std::string& copy_name() const { return copy_name_; }
  /// A compiler's or the program's message, speaking of the user's file instead of the copy.
  [[nodiscard]] std::string in_users_terms(std::string message) const;

  [[nodiscard]] const std::vector<Warning>& warnings() const { return warnings_; }

 private:
  Run run_tool(Runner& runner, std::vector<std::string> command) const;
  [[nodiscard]] std::vector<std::string> c_compiler(std::vector<std::string> options) const;
  Run build_java(Runner& runner);
  Run build_python(Runner& runner);
  void supply_named_files();
  [[nodiscard]] bool supply(const NamedFile& file) const;

  Submission submission_;
  Limits limits_;
  Scratch scratch_;
  std::vector<Warning> warnings_;
  std::vector<Token> tokens_;
  JavaNames java_;
  std::string copy_name_;
  Launch launch_;
};

}  // namespace bestplay::judge
