#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "explain/batch/host.hpp"
#include "explain/syntax/tokens.hpp"
#include "judge/runner.hpp"
#include "kit/form.hpp"
#include "languages/tools.hpp"

// What goes into a language's build, and what comes out of it.
namespace bestplay {

struct Toolchain;

/// How a source is built, where that is not as the original judge built it.
struct BuildRules {
  std::vector<std::string> standards{};  ///< Of C or C++, to be tried in turn.
  std::vector<std::string> include_folders{};
  /// Headers, modules or more Java files: where each is stored, by its name.
  std::map<std::string, std::string> companions{};
  /// The companions that are compiled and linked with the source, in C, C++ or Kotlin.
  std::vector<std::string> more_sources{};
  /// Whether headers are also sought beside the original. In a class, the headers of other
  /// students may lie there.
  bool sees_its_folder = true;
  Interface interface{};
  /// For a function: what it prints goes to standard error, and is not thrown away.
  bool shows_prints = false;
  /// A problem's own program, which is kept once it is built, and never judged.
  bool is_helper = false;
  std::string other_texts{};  ///< All else that a helper is built from, for the cache's key.
};

/// The folder, inside the scratch folder, that holds the cleaned copies of the companions.
inline constexpr std::string_view companions_folder = "beside";

struct Source {
  const Toolchain& toolchain;
  std::filesystem::path original;  ///< Absolute.
  std::string text;                ///< Cleaned, and with its `caller`.
  std::vector<Token> tokens;
  Limits limits;
  BuildRules rules;  ///< Its `standards` are the toolchain's own, unless others were asked for.
  std::map<std::string, std::string> companions{};  ///< Their cleaned texts, by name.
  std::string caller{};                             ///< Of a function. It follows any edit too.

  /// The paths of `rules.more_sources` from the scratch folder.
  [[nodiscard]] Command more_sources() const {
    Command paths;
    for (const std::string& name : rules.more_sources)
      paths.push_back(std::filesystem::path(companions_folder) / name);
    return paths;
  }
};

/// A stack of this size still has room for over a million calls.
inline constexpr std::size_t short_stack_bytes = 128 * megabyte;

/// A build that is made only when a run needs it.
struct LaterBuild {
  Command build;
  Command run;
};

struct Executable {
  std::string source_name;                 ///< What the program's messages call its source.
  std::optional<std::string> complaint{};  ///< The compiler's, if it refused the program.
  std::vector<CompileError> errors{};
  /// For what works on a learner's own machine, and not on a judge.
  std::vector<Warning> warnings{};
  std::string standard{};  ///< The standard of C or C++ that the program compiled in.
  Command fresh{};
  Command worker{};     ///< Empty for a language that starts quickly.
  Command sanitized{};  ///< Empty for a language without sanitizers, or if that build failed.
  std::map<Way, LaterBuild> later{};  ///< Of C and C++.
  /// Of C and C++: reads a sanitized run, or one under Valgrind.
  std::function<MemoryCheck(const Run&, Way)> read_memory_check{};
  /// `fresh` with a stack of `short_stack_bytes`. The JVM may pass a limit while it fills or
  /// unwinds a judge's stack, and with the short one an endless recursion shows as what it is.
  Command with_short_stack{};
  /// Files for the folder that it runs in, so that a path beside the source is one in there.
  std::map<std::string, std::string> files{};
  Doubt doubt = Doubt::none;  ///< One that the source casts on every run that fails.
  bool is_far_slower_here =
      false;  ///< Than on a judge, so that running out of time settles nothing.
};

/// The order that makes a worker run the program once. Arguments follow it, a line each.
inline constexpr std::string_view order_to_run = "run";

/// The arguments of `EditRunner::build`, and the program that it is for.
struct EditBatch {
  const Source& source;
  const Executable& unedited;
  const SyntaxTree& tree;
  std::span<const EditSet> wanted;
  BuildEffort effort;
  int number;  ///< No two batches of a program have the same.
};

}  // namespace bestplay
