#pragma once

#include <algorithm>
#include <cstddef>
#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Files and folders. Where one cannot be read or written, an `Error` names it and the cause.
namespace bestplay {

/// Whether `path` is `folder` or lies below it, going by the names alone.
inline bool is_within(const std::filesystem::path& path, const std::filesystem::path& folder) {
  return !folder.empty() &&
         std::mismatch(folder.begin(), folder.end(), path.begin(), path.end()).first ==
             folder.end();
}

/// Under WSL, C:\Users\me becomes /mnt/c/Users/me. Elsewhere such a path is refused with the one
/// to use, unless a file really has that name. Other paths pass unchanged.
std::string native_path(const std::string& path);

/// A file or a pipe, read a block at a time.
class InputStream {
 public:
  /// Standard input.
  InputStream() = default;
  explicit InputStream(std::string path);

  /// Waits for some bytes, and returns how many came: 0 at the end. Throws `Interrupted`.
  std::size_t read(char* into, std::size_t room);

  [[nodiscard]] const std::string& name() const { return name_; }
  /// Whether this is standard input, and a person types it.
  [[nodiscard]] bool is_keyboard() const;
  /// Nothing for a pipe, whose length is unknown.
  [[nodiscard]] std::optional<double> fraction_read() const;

 private:
  std::string name_ = "stdin";
  int handle_ = 0;
  std::shared_ptr<const void> owner_;  // Closes the file. Standard input stays open.
};

void require_readable(const std::string& path);

/// Refuses a file of more than `limit` bytes.
std::string read_file(const std::string& path, std::size_t limit);
/// The same, through `decode_text`.
std::string read_text_file(const std::string& path, std::size_t limit);
std::string read_standard_input(std::size_t limit);

/// Whether a file of this name is hidden, or was left by a file manager or an editor: ._a.py,
/// __MACOSX, Thumbs.db, a.py:Zone.Identifier. No reader of a user's folder or zip sees those.
bool is_clutter(const std::string& name);

/// What a user's folder holds, by name and without clutter.
std::vector<std::filesystem::path> list_folder(const std::filesystem::path& folder);

/// Writes the file whole or not at all: the bytes go to a file beside it, which then takes its
/// name.
void write_file(const std::string& path, std::string_view bytes);

/// Throws the `Error` that writing a file there would, so that no work is done for nothing. With
/// `may_make_folders`, missing folders on the way are no obstacle.
void require_writable(const std::string& path, bool may_make_folders = false);

/// `files` has their contents by relative path. Each file is written whole, and no other is
/// touched.
void write_files(const std::string& folder, const std::map<std::string, std::string>& files);

[[noreturn]] void fail_to_write(const std::string& name, int error_number);

/// Also makes its missing parents.
void make_folder(const std::string& path);

/// A new folder for this user alone, named by adding letters to `prefix`. Sets `errno` if it fails.
std::optional<std::filesystem::path> make_unique_folder(const std::string& prefix);

bool may_write_in(const std::filesystem::path& folder);

/// Keeps other processes that want the same lock waiting, until it is destroyed or this one ends.
using FileLock = std::shared_ptr<const void>;

/// Makes the file if it is missing.
[[nodiscard]] FileLock lock_file(const std::filesystem::path& path);
/// Null where the file system cannot lock a folder.
[[nodiscard]] FileLock lock_folder(const std::filesystem::path& path);

}  // namespace bestplay
