#pragma once

#include <algorithm>
#include <filesystem>

namespace bestplay {

/// Whether `path` is `folder` or lies below it, going by the names alone.
inline bool is_within(const std::filesystem::path& path, const std::filesystem::path& folder) {
  return !folder.empty() &&
         std::mismatch(folder.begin(), folder.end(), path.begin(), path.end()).first ==
             folder.end();
}

}  // namespace bestplay
