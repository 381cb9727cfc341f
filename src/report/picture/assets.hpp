#pragma once

#include <string_view>

// The files beside this one, compiled in.
namespace bestplay::picture {

inline constexpr std::string_view drawing_css =
#include "report/picture/drawing.css.inc"
    ;
inline constexpr std::string_view page_css =
#include "report/picture/page.css.inc"
    ;
inline constexpr std::string_view page_js =
#include "report/picture/page.js.inc"
    ;
inline constexpr std::string_view player_css =
#include "report/picture/player.css.inc"
    ;
inline constexpr std::string_view player_js =
#include "report/picture/player.js.inc"
    ;

}  // namespace bestplay::picture
