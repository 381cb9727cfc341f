#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "explain/syntax/syntax_tree.hpp"
#include "kit/folder.hpp"
#include "languages/crashes.hpp"
#include "os/run.hpp"

namespace bestplay {

struct Executable;
struct Source;
class Tools;

enum class Syntax : std::uint8_t { c, java, python };

/// Over a problem's stated limits.
struct Allowance {
  int time_factor = 1;
  int extra_seconds = 0;
  int memory_factor = 1;
  int extra_megabytes = 0;
};

/// A language as the original judge ran it.
struct Toolchain {
  std::string_view id;
  Syntax syntax;
  Executable (*build)(const Source&, Tools&);
  std::vector<std::string> extensions;
  std::string tool;                      ///< The compiler or interpreter.
  std::string package;                   ///< Debian's package that has it.
  std::vector<std::string> standards{};  ///< To be tried in turn.
  Allowance allowance{};
  const TraceFormat* traces = nullptr;
};

std::span<const Toolchain> toolchains();

/// Of the toolchain that runs a package's own scripts. It is none of `toolchains`.
inline constexpr std::string_view script_id = "script";

/// By the file's extension, past the .txt that Notepad adds. Null for one that is not known.
const Toolchain* toolchain_for(const std::string& path);

/// On the path, with its links followed.
std::optional<std::filesystem::path> find_tool(const std::string& name);

/// Nothing for a language that the search for the line cannot edit.
std::optional<Dialect> dialect_of(const Toolchain& toolchain);

/// Whether a program of several files finds the others as it runs.
bool is_interpreted(const Toolchain& toolchain);

/// Throws `Error` for an unknown id.
const Toolchain& toolchain_called(const std::string& id);

/// "c|cpp|java" and so on.
std::string toolchain_ids();

/// For a problem's stated limits, with the allowance of `toolchain` if the problem grants it.
Limits limits_for(const About& stated, const Toolchain* toolchain);

}  // namespace bestplay
