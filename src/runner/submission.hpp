#pragma once

#include <optional>
#include <string>

#include "languages/toolchain.hpp"

namespace bestplay {

inline constexpr std::size_t largest_source = megabyte;
/// Most of a notebook is its saved output.
inline constexpr std::size_t largest_notebook = 16 * megabyte;

/// A source file, or a shell command to run in the caller's directory.
struct Submission {
  std::string path{};
  const Toolchain* toolchain = nullptr;  ///< Null for a command.
  std::string command{};
  std::optional<std::string> text{};  ///< In place of the file's own.
  std::string stored_at{};            ///< Where the file really is, if not at `path`.
  BuildRules rules{};
  bool is_sandboxed = false;
  // The rest is for a problem's own program.
  std::string shared_folder{};                 ///< One more that it may read in the sandbox.
  std::map<std::string, std::string> files{};  ///< For the folder that it runs in, by their paths.
  std::string message_file{};                  ///< What it may write there, for `message`.

  /// The file's bytes, or a notebook's code. Throws `Error` if it cannot be read.
  [[nodiscard]] std::string bytes() const;
};

/// The language is the one named, or else that of the extension. Throws `Error` if it is unknown.
Submission source_file(const std::string& path, const std::optional<std::string>& toolchain_id);

/// What a program in that language is called when it has no file: main.cpp, Main.java.
std::string source_name(const Toolchain& toolchain);

/// A program that comes as text. Throws `Error` if it is too large.
Submission source_text(std::string source, const Toolchain& toolchain);

bool is_a_header(const std::string& name);

/// Adds the headers beside the source, which it could not reach from a sandbox.
void add_headers_beside(Submission& submission);

}  // namespace bestplay
