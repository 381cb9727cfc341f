#pragma once

#include <string>
#include <string_view>

#include "report/findings.hpp"

// A report for a chat, a forum or an assistant. Nothing that a user wrote becomes markup.
namespace bestplay {

std::string as_markdown(const DoneFinding& done, Language language);
std::string as_markdown(const RunFinding& run, Language language);

/// A code block that no line of `lines` can close.
std::string fenced(std::string_view lines, std::string_view syntax = "text");

}  // namespace bestplay
