#pragma once

#include <cmath>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/text.hpp"

namespace bestplay {

struct Point {
  double x = 0;
  double y = 0;

  friend Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
  friend Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
  friend Point operator*(Point a, double factor) { return {a.x * factor, a.y * factor}; }
  [[nodiscard]] double length() const { return std::hypot(x, y); }
};

/// The styles team0, team1 and so on.
inline constexpr int team_colours = 16;

/// Escapes words for HTML and SVG alike, in text or in a quoted attribute.
std::string escaped(std::string_view words);

/// Shapes in pixels, y down. A `style` is a list of classes from report/picture/drawing.css.
class Drawing {
 public:
  void circle(Point centre, double radius, std::string_view style);
  void box(Point corner, Point size, std::string_view style);
  void polygon(std::span<const Point> corners, std::string_view style);
  void lines(std::span<const std::pair<Point, Point>> ends, std::string_view style);
  /// Stops `gap` short of each end. `bend` pushes its middle that far to the side.
  void arrow(Point from, Point to, double gap, std::string_view style, double bend = 0);
  void cross(Point centre, double radius, std::string_view style);
  /// Many dots in few bytes: strokes of this length, which the style makes round or square.
  void dots(std::span<const Point> centres, std::string_view style, double length = 0);
  /// Centred on `at`, unless the style says `start` or `end`.
  void label(Point at, const Text& words, std::string_view style = "");

  /// In the player, `part` arrives by way of these offsets from its place.
  void moving(const Drawing& part, std::span<const Point> offsets);
  /// In the player, `part` appears once the motion is over.
  void afterwards(const Drawing& part);
  void place(const Drawing& part, Point offset = {}, double scale = 1);

  /// The markup holds both languages, of which the page shows one.
  [[nodiscard]] const std::string& markup() const { return markup_; }
  [[nodiscard]] std::string markup_in(Language language) const;
  /// In pixels.
  [[nodiscard]] double smallest_type() const { return smallest_type_; }

 private:
  void add_group(const std::string& attributes, const Drawing& part, double scale = 1);

  std::string markup_;
  double smallest_type_ = 15;
};

/// A drawing and the size of its paper.
struct Figure {
  Point size;
  Drawing drawing;
};

struct Bar {
  std::string label;
  int value;
  bool marked;
};
Figure bar_chart(const std::vector<Bar>& bars);

}  // namespace bestplay
