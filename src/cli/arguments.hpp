#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/settings.hpp"

namespace bestplay::cli {

struct Arguments {
  std::vector<std::string> operands;
  Settings settings;
};

/// Throws `Error` for an unknown option, a missing value, or a value that is not among the choices.
Arguments parse_arguments(std::span<const std::string> words, const std::vector<Option>& options);

}  // namespace bestplay::cli
