#pragma once

#include <string_view>

// The files beside this one, compiled in.
namespace bestplay::picture {

inline constexpr std::string_view drawing_css =
#include "picture/drawing.css.inc"
    ;
inline constexpr std::string_view page_css =
#include "picture/page.css.inc"
    ;
inline constexpr std::string_view page_js =
#include "picture/page.js.inc"
    ;
inline constexpr std::string_view player_css =
#include "picture/player.css.inc"
    ;
inline constexpr std::string_view player_js =
#include "picture/player.js.inc"
    ;

}  // namespace bestplay::picture
