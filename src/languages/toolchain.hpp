#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "kit/folder.hpp"
#include "languages/build.hpp"
#include "languages/crashes.hpp"
#include "languages/functions/function.hpp"

namespace bestplay {

/// What a judge grants a language beyond a problem's stated limits.
struct Allowance {
  int time_factor = 1;
  int extra_seconds = 0;
  int memory_factor = 1;
  int extra_megabytes = 0;
};

enum class Speed : std::uint8_t { native, medium, slow };

/// How a program of several files reaches its other files.
enum class Imports : std::uint8_t {
  headers,       ///< It includes headers, and the other sources are linked with it.
  classes,       ///< The compiler looks for a class in the file of its name.
  declarations,  ///< All files are compiled together, and see each other's declarations.
  modules,       ///< As it runs, it imports modules by their dotted names.
  paths,         ///< As it runs, it loads files by their relative paths.
};

/// A language as the original judge ran it: all that bestplay knows of that language.
struct Toolchain {
  std::string_view id;
  std::vector<std::string> extensions;
  std::string_view usual_stem = "main";  ///< Of a source file's name.
  Allowance allowance{};
  Speed speed = Speed::medium;
  Imports imports;

  std::string tool;                      ///< The compiler or interpreter.
  std::string package;                   ///< Debian's package that has the tool.
  std::vector<std::string> standards{};  ///< To be tried in turn.
  std::string_view tools_locale = "C.UTF-8";
  /// Arguments that make an interpreter print, a line each, its own path and then as many as it has
  /// of: its base installation, the user's installation, and the user's folder of packages.
  Command ask_for_paths{};
  std::string_view runs_on{};  ///< The id of another toolchain that its programs need.
  bool is_script = false;      ///< It stands for a package's own `build` and `run` scripts.

  Executable (*build)(const Source&, Tools&);
  // These two are null for a language that the search for the line cannot edit.
  HostedEdits (*build_edits)(const EditBatch&, Tools&) = nullptr;
  const Grammar* grammar = nullptr;
  double more_repair_seconds = 0;  ///< For that search, where the builds are slow.
  const TraceFormat* traces;
  FindFunction find_function = nullptr;     ///< Null where a program cannot be a function.
  std::optional<Text> why_it_cannot_run{};  ///< In a browser, which has only some of the tools.

  [[nodiscard]] bool is_editable() const { return build_edits != nullptr; }
  [[nodiscard]] bool imports_as_it_runs() const {
    return imports == Imports::modules || imports == Imports::paths;
  }
};

// These are in c/c_toolchains.cpp, jvm/java.cpp, jvm/kotlin.cpp, python.cpp and javascript.cpp, and
// are listed in `toolchains`.
Toolchain c_toolchain();
Toolchain cpp_toolchain();
Toolchain java_toolchain();
Toolchain kotlin_toolchain();
Toolchain python_toolchain();
Toolchain pypy_toolchain();
Toolchain javascript_toolchain();

std::span<const Toolchain> toolchains();
/// For a front end with other tools than a judge's, to call before anything else.
void adapt_toolchains(void (*adapt)(Toolchain&));

/// By the file's extension, past the .txt that Notepad adds. Null for one that is not known.
const Toolchain* toolchain_for(const std::string& path);

/// Throws `Error` for an unknown id.
const Toolchain& toolchain_called(const std::string& id);

/// "c|cpp|java" and so on.
std::string toolchain_ids();

/// For a problem's stated limits, with the allowance of `toolchain` if the problem grants it.
Limits limits_for(const About& stated, const Toolchain* toolchain);

}  // namespace bestplay
