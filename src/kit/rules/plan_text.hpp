#pragma once

#include <string>
#include <string_view>

#include "base/json.hpp"
#include "kit/rules/trace.hpp"

// Plans as people write them: with a letter for each choice or, without letters, numbers from 1.
namespace bestplay {

/// From "1,3,5", "U,L" or "ul". Throws `Error` for any other word.
Plan read_plan(const std::string& words, std::string_view letters);

Json plan_as_json(const Plan& plan, std::string_view letters);

/// The JSON member "plan".
std::string plan_member(const Plan& plan, std::string_view letters);

}  // namespace bestplay
