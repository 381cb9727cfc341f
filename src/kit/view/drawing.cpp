#include "kit/view/drawing.hpp"

#include <algorithm>
#include <array>

#include "base/printable.hpp"

namespace bestplay {
namespace {

/// These agree with report/picture/drawing.css.
constexpr auto type_sizes =
    std::to_array<std::pair<std::string_view, double>>({{"small", 12}, {"tiny", 10}, {"micro", 8}});

std::string number(double value) {
  return fmt::format("{}", std::round(value * 10) / 10 + 0.0);
}

std::string pair_of(Point point) {
  return number(point.x) + ',' + number(point.y);
}

std::string list_of(std::span<const Point> points) {
  std::vector<std::string> pairs(points.size());
  std::ranges::transform(points, pairs.begin(), pair_of);
  return join(pairs, " ");
}

std::string path(std::string_view data, std::string_view style) {
  return fmt::format(R"(<path class="{}" d="{}"/>)", style, data);
}

Point unit(Point direction) {
  return direction * (1 / std::max(direction.length(), 1e-9));
}

}  // namespace

std::string escaped(std::string_view words) {
  std::string safe;
  for (const std::string& line : split(words, '\n')) {
    for (const char character : printable(line)) {
      const bool special = std::string_view("&<>\"'").find(character) != std::string_view::npos;
      safe += special ? fmt::format("&#{};", int{character}) : std::string(1, character);
    }
    safe += '\n';
  }
  safe.pop_back();
  return safe;
}

void Drawing::circle(Point centre, double radius, std::string_view style) {
  markup_ += fmt::format(R"(<circle class="{}" cx="{}" cy="{}" r="{}"/>)", style, number(centre.x),
                         number(centre.y), number(radius));
}

void Drawing::box(Point corner, Point size, std::string_view style) {
  markup_ += fmt::format(R"(<rect class="{}" x="{}" y="{}" width="{}" height="{}" rx="4"/>)", style,
                         number(corner.x), number(corner.y), number(size.x), number(size.y));
}

void Drawing::polygon(std::span<const Point> corners, std::string_view style) {
  markup_ += path('M' + list_of(corners) + 'z', style);
}

void Drawing::lines(std::span<const std::pair<Point, Point>> ends, std::string_view style) {
  std::string data;
  for (const auto& [from, to] : ends) data += 'M' + list_of(std::array{from, to});
  if (!data.empty()) markup_ += path(data, style);
}

void Drawing::arrow(Point from, Point to, double gap, std::string_view style, double bend) {
  constexpr double head = 9;
  const Point along = unit(to - from);
  const Point control = (from + to) * 0.5 + Point{-along.y, along.x} * (2 * bend);
  const Point arriving = unit(to - control);
  const Point tip = to - arriving * gap;
  const Point neck = tip - arriving * head;
  const Point wing = Point{-arriving.y, arriving.x} * (head / 2);
  const Point tail = from + unit(control - from) * gap;
  markup_ += fmt::format(R"(<g class="arrow {}">)", style);
  markup_ +=
      path('M' + pair_of(tail) + (bend == 0 ? " " : 'Q' + pair_of(control) + ' ') + pair_of(neck),
           "shaft");
  polygon(std::array{tip, neck + wing, neck - wing}, "head");
  markup_ += "</g>";
}

void Drawing::cross(Point centre, double radius, std::string_view style) {
  markup_ += path(fmt::format("M{0}l{1},{1}m0,-{1}l-{1},{1}",
                              pair_of(centre - Point{radius, radius}), number(2 * radius)),
                  style);
}

void Drawing::dots(std::span<const Point> centres, std::string_view style, double length) {
  std::string data;
  Point last;
  for (const Point centre : centres) {
    data += 'm' + pair_of(centre - Point{length / 2, 0} - last) + 'h' + number(length);
    last = centre + Point{length / 2, 0};
  }
  if (!data.empty()) markup_ += path(data, style);
}

void Drawing::label(Point at, const Text& words, std::string_view style) {
  // Centred by dy, since some viewers ignore dominant-baseline.
  const auto write = [&](const std::string& contents, std::string_view language) {
    markup_ += fmt::format(R"(<text{} class="{}" x="{}" y="{}" dy=".35em">{}</text>)", language,
                           style, number(at.x), number(at.y), escaped(contents));
  };
  for (const auto& [size, pixels] : type_sizes) {
    if (contains(style, size)) smallest_type_ = std::min(smallest_type_, pixels);
  }
  if (words.english == words.korean) {
    write(words.english, "");
  } else {
    write(words.english, R"( lang="en")");
    write(words.korean, R"( lang="ko")");
  }
}

void Drawing::add_group(const std::string& attributes, const Drawing& part, double scale) {
  markup_ +=
      attributes.empty() ? part.markup_ : fmt::format("<g {}>{}</g>", attributes, part.markup_);
  smallest_type_ = std::min(smallest_type_, part.smallest_type_ * scale);
}

void Drawing::moving(const Drawing& part, std::span<const Point> offsets) {
  add_group(fmt::format(R"(data-path="{}")", list_of(offsets)), part);
}

void Drawing::afterwards(const Drawing& part) {
  add_group(R"(class="afterwards")", part);
}

void Drawing::place(const Drawing& part, Point offset, double scale) {
  if (part.markup_.empty() || (offset.length() == 0 && scale == 1)) return add_group("", part);
  add_group(fmt::format(R"svg(transform="translate({}){}")svg", pair_of(offset),
                        scale == 1 ? "" : " scale(" + number(scale) + ')'),
            part, scale);
}

std::string Drawing::markup_in(Language language) const {
  // Users' text is escaped, so these can only be our own tags.
  const std::string_view other =
      language == Language::korean ? R"(<text lang="en")" : R"(<text lang="ko")";
  constexpr std::string_view closing = "</text>";
  std::string kept;
  std::size_t from = 0;
  for (std::size_t at = 0; (at = markup_.find(other, from)) != std::string::npos;) {
    kept.append(markup_, from, at - from);
    from = markup_.find(closing, at) + closing.size();
  }
  return kept.append(markup_, from);
}

Figure bar_chart(const std::vector<Bar>& bars) {
  constexpr double pitch = 32;
  constexpr double floor = 110;
  const double highest = std::max(std::ranges::max(bars, {}, &Bar::value).value, 1);
  Figure chart{{pitch * static_cast<double>(bars.size()), floor + 22}, {}};
  for (double middle = pitch / 2; const Bar& bar : bars) {
    const double top = floor - 1 - 88 * bar.value / highest;
    chart.drawing.box({middle - 12, top}, {24, floor - top}, bar.marked ? "bar marked" : "bar");
    chart.drawing.label({middle, top - 10}, verbatim(std::to_string(bar.value)),
                        bar.marked ? "bold" : "");
    chart.drawing.label({middle, floor + 12},
                        verbatim(bar.marked ? '[' + bar.label + ']' : bar.label),
                        bar.marked ? "small bold" : "small muted");
    middle += pitch;
  }
  return chart;
}

}  // namespace bestplay
