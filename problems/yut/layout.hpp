#pragma once

#include <vector>

#include <bestplay/yut.hpp>

#include "kit/view/drawing.hpp"

namespace bestplay::yut {

inline constexpr double square_radius = 20;

/// Where each square goes, in pixels about any origin, no two overlapping. The contest's board is
/// the familiar ring and cross. On another, squares keep their `at`; the rest are placed near their
/// neighbours, and with no `at` at all the red route from the start becomes a ring.
std::vector<Point> lay_out(const Board& board);

}  // namespace bestplay::yut
