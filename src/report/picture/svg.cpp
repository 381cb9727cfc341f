#include <algorithm>

#include "base/unicode.hpp"
#include "report/picture/assets.hpp"
#include "report/picture/drawn_replay.hpp"

namespace bestplay::picture {
namespace {

/// Image viewers know no CSS variables, so each becomes its light value.
std::string light_styles() {
  std::string styles(drawing_css.substr(drawing_css.find('}') + 1));
  for (std::size_t at = 0; (at = styles.find("var(", at)) != std::string::npos;) {
    const std::size_t end = styles.find(')', at);
    const std::string name = styles.substr(at + 4, end - at - 4) + ": ";
    const std::string_view value = drawing_css.substr(drawing_css.find(name) + name.size());
    styles.replace(at, end + 1 - at, value.substr(0, value.find(';')));
  }
  return styles;
}

}  // namespace

std::string as_svg(const DrawnReplay& drawn, Language language) {
  constexpr double margin = 16;
  constexpr double top = 72;
  // An estimate on the wide side, since the viewer chooses the font.
  const auto width_of = [&](const Text& words, double each) {
    return each * display_width(words.in(language));
  };
  Drawing all;
  all.label({margin, 28}, drawn.title, "title start");
  Point size{margin, top};
  for (const Track& track : drawn.tracks) {
    all.label({size.x, 54}, track.title, "bold start");
    all.place(track.still.drawing, {size.x, top});
    size = {size.x + std::max(track.still.size.x, width_of(track.title, 9.5)) + margin,
            std::max(size.y, top + track.still.size.y + margin)};
  }
  size.x = std::max(size.x, width_of(drawn.title, 12) + 2 * margin);
  return fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {0:.0f} {1:.0f}" width="{0:.0f}" )"
      R"(height="{1:.0f}" role="img"><title>{2}</title><style>{3}</style>)"
      R"(<rect class="paper" width="100%" height="100%" rx="8"/>{4}</svg>)"
      "\n",
      size.x, size.y, escaped(drawn.title.in(language)), light_styles(), all.markup_in(language));
}

}  // namespace bestplay::picture
