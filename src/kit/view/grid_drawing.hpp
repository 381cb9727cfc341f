#pragma once

#include "kit/view/grid_view.hpp"

// Draws scenes for a page or an SVG file. A scene must have a name for every row and column.
namespace bestplay {

/// What stays put: the opening scene's grounds, outlines, and labels on bare ground.
Figure backdrop_of(const Scene& opening);

/// What `scene` adds to that backdrop. Only what has changed is drawn, which keeps pages small.
Drawing drawing_over(const Scene& opening, const Scene& scene);

/// One scene on its own.
Figure whole_figure(const Scene& scene);

}  // namespace bestplay
