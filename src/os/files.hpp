#pragma once

#include <cstddef>
#include <filesystem>
#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace bestplay {

/// Owns a file descriptor.
class Descriptor {
 public:
  explicit Descriptor(int number = -1) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Descriptor();

  [[nodiscard]] int get() const { return number_; }

 private:
  int number_;
};

/// Under WSL, C:\Users\me becomes /mnt/c/Users/me. Elsewhere such a path is refused with the one
/// to use, unless a file really has that name. Other paths pass unchanged.
std::string native_path(const std::string& path);

/// Throws `Error` naming the file and the cause, as do the functions below.
Descriptor open_for_reading(const std::string& path);

/// Returns 0 at the end of the file.
std::size_t read_some(int descriptor, char* into, std::size_t room, const std::string& name);

/// Refuses a file of more than `limit` bytes.
std::string read_file(const std::string& path, std::size_t limit);
std::string read_standard_input(std::size_t limit);

/// Whether a file of this name is hidden, or was left by a file manager or an editor: ._a.py,
/// __MACOSX, Thumbs.db, a.py:Zone.Identifier. No reader of a user's folder or zip sees those.
bool is_clutter(const std::string& name);

/// What a user's folder holds, by name and without clutter.
std::vector<std::filesystem::path> list_folder(const std::filesystem::path& folder);

/// Returns 0, or the `errno` value that stopped it.
int write_all(int descriptor, std::string_view bytes);

/// Whole or not at all: the bytes go to a file beside it, which then takes its name.
void write_file(const std::string& path, std::string_view bytes);

/// Throws the `Error` that writing a file there would, so that no work is done for nothing. With
/// `may_make_folders`, missing folders on the way are no obstacle.
void require_writable(const std::string& path, bool may_make_folders = false);

/// Contents by relative path. Each file is written whole, and no other is touched.
void write_files(const std::string& folder, const std::map<std::string, std::string>& files);

/// With its parents.
void make_folder(const std::string& path);

}  // namespace bestplay
