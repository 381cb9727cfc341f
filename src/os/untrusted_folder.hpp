#pragma once

#include <cstddef>
#include <filesystem>
#include <memory>
#include <set>
#include <string_view>
#include <utility>
#include <vector>

#include "os/run.hpp"

namespace bestplay {

class Descriptor;

/// A folder in which a learner's program may have left anything, perhaps inside a sandbox. Paths
/// are relative to it. No link is ever followed, and no pipe is waited for.
class UntrustedFolder {
 public:
  using Path = std::filesystem::path;

  /// `Launcher::open_folder` makes one.
  explicit UntrustedFolder(std::shared_ptr<const Descriptor> root) : root_(std::move(root)) {}

  [[nodiscard]] bool has_folder(const Path& path) const;
  /// The files at any depth, but for those `ignored`. The search ends after a few hundred.
  [[nodiscard]] std::vector<Path> files(const std::set<Path>& ignored) const;
  /// Empty for what is no ordinary file.
  [[nodiscard]] Capture read(const Path& path, std::size_t kept_bytes) const;

  // These return whether they could, and set `errno` if not.
  bool make_folders(const Path& path);
  bool write(const Path& path, std::string_view bytes);
  /// A program that opens `path` then gets its own standard input.
  bool link_to_standard_input(const Path& path);
  bool remove(const Path& path);

 private:
  std::shared_ptr<const Descriptor> root_;
};

}  // namespace bestplay
