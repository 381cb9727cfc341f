#pragma once

#include <filesystem>

#include "workbench/store.hpp"

namespace bestplay::site {

/// Adds another workbench's data, which lies in `folder` or below it, and replaces nothing. A draft
/// that differs goes to History, and a problem that differs gets a number after its title. Throws
/// `Error`, before any change, if there is no such data.
void import_work(const std::filesystem::path& folder, const workbench::Store& store);

}  // namespace bestplay::site
