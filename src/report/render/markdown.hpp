#pragma once

#include <string>

#include "report/findings.hpp"

// A report for a chat, a forum or an assistant. Nothing that a user wrote becomes markup.
namespace bestplay {

std::string as_markdown(const DoneFinding& done, Language language);
std::string as_markdown(const RunFinding& run, Language language);

}  // namespace bestplay
