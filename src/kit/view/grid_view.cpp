#include "kit/view/grid_view.hpp"

#include <array>

#include <nlohmann/json.hpp>

#include "base/unicode.hpp"
#include "kit/view/grid_drawing.hpp"

namespace bestplay {
namespace {

Style style_of(const Tile& tile) {
  switch (tile.ring.value_or(tile.disc.value_or(tile.ground))) {
    case Colour::red:
      return Style::red;
    case Colour::blue:
    case Colour::tint:
      return Style::cyan;
    case Colour::gold:
      return Style::yellow;
    case Colour::wall:
      return Style::plain;
    case Colour::ink:
      return Style::bold;
    default:
      return tile.ring ? Style::yellow : tile.disc ? Style::green : Style::faint;
  }
}

int widest(const std::vector<std::string>& words) {
  int width = 0;
  for (const std::string& word : words) width = std::max(width, display_width(word));
  return width;
}

Canvas canvas_of(const Scene& scene) {
  const int left = widest(scene.row_names) + 2;
  int width = 1;
  for (const Tile& tile : scene.tiles.values()) width = std::max(width, display_width(tile.glyph));
  Canvas canvas(left);
  const auto write = [&](int line, int column, const std::string& words, Style style) {
    canvas.write(line, left + (width + 1) * column, words, style);
  };
  for (int row = 0; row < scene.tiles.rows(); ++row) {
    const int line = canvas.height();
    for (int column = 0; column < scene.tiles.columns(); ++column) {
      const Tile& tile = scene.tiles[{row, column}];
      if (!tile.glyph.empty()) write(line, column, tile.glyph, style_of(tile));
    }
    const std::string& name = scene.row_names[row];
    if (canvas.height() > line)
      canvas.write(line, left - 2 - display_width(name), name, Style::faint);
  }
  // A column has room for only the last digits of its number.
  for (int column = 0, line = canvas.height(); const std::string& name : scene.column_names) {
    write(line, column++, name.substr(std::max<int>(std::ssize(name) - width, 0)), Style::faint);
  }
  return canvas;
}

Scene with_names(Scene scene) {
  const auto number = [&](std::vector<std::string>& names, int count) {
    while (std::ssize(names) < count) {
      names.push_back(std::to_string(names.size() + scene.first_number));
    }
  };
  number(scene.row_names, scene.tiles.rows());
  number(scene.column_names, scene.tiles.columns());
  return scene;
}

/// The first scenes and the last, side by side.
Figure strip_of(const GridView& view) {
  constexpr int most = 12;
  constexpr double page_width = 900;
  Figure strip;
  Point corner;
  for (int place = 0; place <= std::min(view.turns(), most - 1); ++place) {
    const int turn = place == most - 1 ? view.turns() : place;
    const Scene scene = with_names(view.scene(turn));
    const Figure figure = whole_figure(scene);
    const Point size{std::max(figure.size.x, 130.0) + 16, figure.size.y + 28};
    if (corner.x > 0 && corner.x + size.x > page_width) corner = {0, strip.size.y};
    Text heading = turn == 0 ? Text{"Start", "시작"} : text("Turn {}", "{}턴", turn);
    if (!scene.sentence.setting.empty()) heading += verbatim(": ") + scene.sentence.setting;
    strip.drawing.label(corner + Point{0, 8}, heading, "small bold start");
    strip.drawing.place(figure.drawing, corner + Point{0, 20});
    strip.size = {std::max(strip.size.x, corner.x + size.x), corner.y + size.y};
    corner.x += size.x;
  }
  return strip;
}

Figure with_key(const Scene& summary) {
  Figure figure = whole_figure(summary);
  const Text& key = summary.sentence.caption;
  figure.drawing.label({0, figure.size.y + 12}, key, "small start");
  // An estimate on the wide side, since the viewer chooses the font.
  figure.size = {std::max(figure.size.x, 6.8 * widest({key.english, key.korean})),
                 figure.size.y + 24};
  return figure;
}

}  // namespace

Colour team_colour(int index) {
  return static_cast<Colour>(static_cast<int>(Colour::team0) + index % team_colours);
}

Cell add_panel(Scene& scene, const Grid<Tile>& panel) {
  scene = with_names(std::move(scene));
  const Cell corner{0, scene.tiles.columns() + 1};
  Grid<Tile> tiles(std::max(scene.tiles.rows(), panel.rows()), corner.column + panel.columns(),
                   {.ground = Colour::margin});
  for (const Cell cell : scene.tiles.cells()) tiles[cell] = scene.tiles[cell];
  for (const Cell cell : panel.cells())
    tiles[{cell.row, corner.column + cell.column}] = panel[cell];
  scene.row_names.resize(tiles.rows());
  scene.column_names.resize(tiles.columns());
  scene.tiles = std::move(tiles);
  return corner;
}

std::string cell_name(Cell cell, int first_number) {
  return fmt::format("({},{})", cell.row + first_number, cell.column + first_number);
}

Text compass_name(Heading heading) {
  const std::array<Text, 4> names{
      {{"north", "북쪽"}, {"east", "동쪽"}, {"south", "남쪽"}, {"west", "서쪽"}}};
  return names[static_cast<int>(heading)];
}

Text direction_name(Heading heading) {
  const std::array<Text, 4> names{
      {{"up", "위쪽"}, {"right", "오른쪽"}, {"down", "아래쪽"}, {"left", "왼쪽"}}};
  return names[static_cast<int>(heading)];
}

void GridView::draw(Track& track) const {
  const Scene opening = with_names(scene(0));
  track.backdrop = backdrop_of(opening);
  for (Frame& frame : track.frames) {
    const Scene now = with_names(scene(frame.turn));
    frame.canvas = canvas_of(now);
    frame.drawing = drawing_over(opening, now);
  }
  const std::optional<Scene> whole = summary();
  track.still = whole ? with_key(with_names(*whole)) : strip_of(*this);
}

void GridView::describe(int turn, Language language, Json& frame) const {
  const Scene now = scene(turn);
  std::vector<std::string> rows(now.tiles.rows());
  for (const Cell cell : now.tiles.cells()) {
    rows[cell.row].append(cell.column == 0 ? "" : " ") += now.tiles[cell].glyph;
  }
  frame["total"] = now.sentence.score;
  frame["caption"] = now.sentence.caption.in(language);
  frame["board"] = rows;
}

}  // namespace bestplay
