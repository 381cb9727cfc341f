#pragma once

#include <string>
#include <string_view>

#include "base/style.hpp"
#include "report/findings.hpp"

namespace bestplay {

/// WSL rarely has a Korean locale, so English output offers Korean, in Korean.
inline constexpr std::string_view korean_hint = "한국어로 보려면 --lang ko 옵션을 붙이세요.";

/// The two halves of a report, which fit one screen. The first can be shown before the second is
/// known.
std::string for_terminal(const VerdictFinding& found, const Screen& screen);
std::string for_terminal(const DoneFinding& done, const Screen& screen);

/// What follows a single run's own output.
std::string for_terminal(const RunFinding& run, const Screen& screen);

/// As many as fit in `width`, and at least two, with brackets around the cells that differ.
std::string side_by_side(const std::vector<Board>& boards, Language language, int width);

}  // namespace bestplay
