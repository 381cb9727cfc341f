#pragma once

#include <filesystem>

#include "report/problem/package.hpp"

namespace bestplay {

/// Writes the package in place of any earlier export there, and returns how many other files the
/// folder holds. Throws `Error`, and writes nothing, if it would replace one of those.
std::size_t write_package(const std::filesystem::path& folder, const Package& package);

}  // namespace bestplay
