#pragma once

#include <filesystem>
#include <utility>

#include "os/files.hpp"

namespace bestplay {

/// A new temporary folder, removed with this object. If the process is killed first, the next one
/// that makes such a folder removes it.
class Scratch {
 public:
  Scratch();
  /// Takes over a folder that already exists.
  explicit Scratch(std::filesystem::path made) : path_(std::move(made)) {}
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch();

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }

 private:
  std::filesystem::path path_;
  FileLock lock_;
};

}  // namespace bestplay
