#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "os/scratch.hpp"

namespace bestplay {

/// The folder that --tests names. A zip is unpacked into one, which lasts as long as this object.
class TestFolder {
 public:
  /// Throws `Error` for a zip that cannot be read.
  explicit TestFolder(const std::string& given);

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  /// One of its files, by a path that starts as the user gave it.
  [[nodiscard]] std::string shown(const std::filesystem::path& file) const {
    return given_ / file.lexically_relative(path_);
  }

 private:
  std::filesystem::path given_;
  std::filesystem::path path_;
  std::optional<Scratch> unzipped_;
};

/// A program's own output is often left as NAME.out, so NAME.ans comes first.
std::optional<std::filesystem::path> answer_beside(std::filesystem::path input);

}  // namespace bestplay
