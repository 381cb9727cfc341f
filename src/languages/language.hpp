#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "explain/syntax/edit.hpp"
#include "judge/runner.hpp"
#include "languages/tokens.hpp"
#include "languages/tools.hpp"

// How a source file becomes a command. Each language has a file here.
namespace bestplay {

/// How a source is built, where that is not as the original judge built it.
struct BuildRules {
  std::vector<std::string> standards{};  ///< Of C or C++, to be tried in turn.
  std::vector<std::string> include_folders{};
  /// Headers, modules or more Java files: where each is stored, by its name.
  std::map<std::string, std::string> companions{};
  /// Those of them that are compiled and linked with it, in C, C++ or Kotlin.
  std::vector<std::string> more_sources{};
  /// Whether headers are also sought beside the original. In a class, others' may lie there.
  bool sees_its_folder = true;
  /// A problem's own program, which is kept once it is built, and never judged.
  bool is_helper = false;
  std::string other_texts{};  ///< All else that such a one is built from, for the cache's key.
};

/// In the scratch folder, with their cleaned copies.
inline constexpr std::string_view companions_folder = "beside";

struct Source {
  const Toolchain& toolchain;
  std::filesystem::path original;
  std::string text;  ///< Cleaned.
  std::vector<Token> tokens;
  Limits limits;
  BuildRules rules;

  [[nodiscard]] std::vector<std::string> standards() const {
    return rules.standards.empty() ? toolchain.standards : rules.standards;
  }
  /// From the scratch folder.
  [[nodiscard]] Command more_sources() const {
    Command paths;
    for (const std::string& name : rules.more_sources)
      paths.push_back(std::filesystem::path(companions_folder) / name);
    return paths;
  }
};

/// Room for over a million calls.
inline constexpr std::size_t short_stack_bytes = 128 * megabyte;

struct LaterBuild {
  Command build;
  Command run;
};

struct Executable {
  std::string source_name;                 ///< What its messages call the source.
  std::optional<std::string> complaint{};  ///< The compiler's, if it refused the program.
  std::vector<CompileError> errors{};
  /// For what works on a learner's own machine, and not on a judge.
  std::vector<Warning> warnings{};
  std::string standard{};  ///< Of C or C++: the one that it compiled in.
  Command fresh{};
  Command worker{};     ///< Empty for a language that starts quickly.
  Command sanitized{};  ///< Empty for a language without sanitizers, or if that build failed.
  std::map<Way, LaterBuild> later{};  ///< Of C and C++.
  /// Of C and C++: reads a sanitized run, or one under Valgrind.
  std::function<MemoryCheck(const Run&, Way)> read_memory_check{};
  /// Of the JVM, which may pass a limit while it fills or unwinds a judge's stack: `fresh` with
  /// `short_stack_bytes`, in which an endless recursion shows as what it is.
  Command with_short_stack{};
  /// Files for the folder that it runs in, so that a path beside the source is one in there.
  std::map<std::string, std::string> files{};
};

/// The order that makes a worker run the program once. Arguments follow it, a line each.
inline constexpr std::string_view order_to_run = "run";

/// The words that run one edit of a batch, but for the last: its CPU time in microseconds, after
/// which it ends by SIGPROF. They are the worker's order if there is a worker, and otherwise a
/// command. None, if the edit does not compile.
using RunWords = std::vector<std::string>;

Executable build_c(const Source& source, Tools& tools);
Executable build_java(const Source& source, Tools& tools);
Executable build_kotlin(const Source& source, Tools& tools);
Executable build_python(const Source& source, Tools& tools);
Executable build_javascript(const Source& source, Tools& tools);

std::vector<RunWords> build_c_edits(const Source& source, const SyntaxTree& tree,
                                    std::span<const Edit> edits, Tools& tools);
std::vector<RunWords> build_java_edits(const Source& source, const Executable& program,
                                       const SyntaxTree& tree, std::span<const Edit> edits,
                                       Tools& tools);
std::vector<RunWords> build_python_edits(const SyntaxTree& tree, std::span<const Edit> edits,
                                         Tools& tools);

}  // namespace bestplay
