#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "explain/syntax/tokens.hpp"
#include "judge/runner.hpp"

// Learners' programs often open input.txt and output.txt in place of their standard streams. Which
// files they open is learnt from what they do, and not guessed from their source.
namespace bestplay {

/// What open_hook.c writes, for C and C++.
inline constexpr std::string_view hook_log = ".opened";

/// The file that an uncaught error of Python, the JVM or Node says is missing.
std::optional<std::string> missing_file_in(const std::string& errors);

/// What to tell the user, each name once.
class FileNotes {
 public:
  /// The tokens only give the line.
  explicit FileNotes(std::vector<Token> tokens = {}) : tokens_(std::move(tokens)) {}

  void add(WarningKind kind, const std::string& name);
  void add_hook_log(const std::string& log);

  [[nodiscard]] const std::vector<Warning>& warnings() const { return warnings_; }

 private:
  std::vector<Token> tokens_;
  std::set<std::string> names_;
  std::vector<Warning> warnings_;
};

}  // namespace bestplay
