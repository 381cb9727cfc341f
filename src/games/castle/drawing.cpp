#include <algorithm>
#include <array>

#include "games/castle/pictures.hpp"

namespace bestplay::castle {
namespace {

using picture::Drawing;
using picture::Figure;
using picture::Point;

constexpr double cell_side = 30;

std::string team(std::string_view style, int archer) {
  return fmt::format("{} team{}", style, archer % 4);
}

/// The window on paper. `up` counts rows from the wall, which is 0.
struct Grid {
  const Window& window;
  double left;

  Grid(const Story& story, const Window& shown)
      : window(shown),
        left(14 + 8.0 * static_cast<double>(std::to_string(story.board.rows()).size())) {}

  [[nodiscard]] int width() const { return static_cast<int>(window.columns.size()); }
  [[nodiscard]] Point at(double up, double position) const {
    return {left + (position + 0.5) * cell_side, 4 + (window.rows - up + 0.5) * cell_side};
  }
  [[nodiscard]] Point size() const { return at(-1.5, width()); }

  /// Nothing for a cell outside the window.
  [[nodiscard]] std::optional<Point> place_of(Cell cell, int wall) const {
    const std::optional<int> position = window.position_of(cell.column);
    if (!position || wall - cell.row > window.rows) return std::nullopt;
    return at(wall - cell.row, *position);
  }
};

void draw_paper(Drawing& drawing, const Grid& grid) {
  const double top = grid.window.rows + 0.5;
  for (int up = 0; up <= grid.window.rows; ++up) {
    drawing.line(grid.at(up + 0.5, -0.5), grid.at(up + 0.5, grid.width() - 0.5), "grid");
  }
  for (int position = 0; position <= grid.width(); ++position) {
    drawing.line(grid.at(top, position - 0.5), grid.at(0.5, position - 0.5), "grid");
  }
  drawing.box(grid.at(0.5, -0.5), Point{1.0 * grid.width(), 1} * cell_side, "stone");
  for (int position = 0; position < grid.width(); ++position) {
    const int column = grid.window.columns[position];
    drawing.label(grid.at(-0.9, position),
                  verbatim(column == Window::gap ? "…" : std::to_string(column + 1)),
                  column >= 999 ? "tiny muted" : "small muted");
  }
}

void draw_archers(Drawing& drawing, const Grid& grid, const Story& story) {
  for (int archer = 0; archer < std::ssize(story.archers); ++archer) {
    const Point centre = grid.at(0, grid.window.position_of(story.archers[archer]).value());
    drawing.box(centre - Point{13, 13}, {26, 26}, team("token", archer));
    drawing.label(centre, verbatim(archer_name(archer)), "inverse");
  }
}

/// The outline of the cells that an archer reaches, column by column.
void draw_range(Drawing& drawing, const Grid& grid, const Story& story, int archer) {
  const double inset = 0.04 * (archer % 3 + 1);  // So that outlines that coincide can all be seen.
  std::vector<Point> outline;
  for (int position = 0; position < grid.width(); ++position) {
    const int column = grid.window.columns[position];
    int up = column == Window::gap ? 0 : grid.window.rows;
    while (up > 0 && !story.in_sight({up, column - story.archers[archer]})) --up;
    const double height = up == 0 ? 0.5 : up + 0.5 - inset;
    outline.insert(outline.end(),
                   {grid.at(height, position - 0.5), grid.at(height, position + 0.5)});
  }
  const double floor = grid.at(0.5, 0).y;
  const auto raised = [&](Point point) { return point.y < floor; };
  outline.erase(outline.begin(), std::ranges::find_if(outline, raised));
  while (!outline.empty() && !raised(outline.back())) outline.pop_back();
  if (outline.empty()) return;
  outline.insert(outline.end(), {{outline.back().x, floor}, {outline.front().x, floor}});
  drawing.polygon(outline, team("area", archer));
}

/// Calls `visit` with the cell and the place of each enemy in the window, and labels the rows.
template <class Visit>
void each_enemy(Drawing& drawing, const Grid& grid, const Board& enemies, int wall,
                const Visit& visit) {
  for (int up = 1; up <= std::min(grid.window.rows, wall); ++up) {
    drawing.label(grid.at(up, -0.7), verbatim(std::to_string(wall - up + 1)), "small muted end");
    for (int position = 0; position < grid.width(); ++position) {
      const int column = grid.window.columns[position];
      if (column != Window::gap && enemies.enemy(wall - up, column)) {
        visit(Cell{wall - up, column}, grid.at(up, position));
      }
    }
  }
}

Drawing shots_of(const Scene& scene, const Grid& grid) {
  Drawing arrows;
  Drawing marks;
  for (int archer = 0; archer < std::ssize(scene.turn.shots); ++archer) {
    const Shot& shot = scene.turn.shots[archer];
    for (const Cell cell : shot.tied) {
      if (const auto at = grid.place_of(cell, scene.turn.wall))
        arrows.circle(*at, 13, team("ring dashed", archer));
    }
    const auto target = shot.target ? grid.place_of(*shot.target, scene.turn.wall) : std::nullopt;
    if (!target) continue;
    const Point from = grid.at(0, grid.window.position_of(scene.story.archers[archer]).value());
    arrows.arrow(from, *target, 10, team("", archer));
    marks.circle(*target, 11, team("token", archer));
    marks.cross(*target, 4.5, "struck");
  }
  arrows.place(marks);
  return arrows;
}

void draw_kill(Drawing& drawing, Point at, int archer, int turn) {
  drawing.circle(at, 14, team("token", archer));
  const std::string name = archer_name(archer);
  const std::string number = std::to_string(turn);
  if (name.size() == 1) {
    drawing.label(at, verbatim(name + number), turn < 10 ? "inverse small" : "inverse tiny");
  } else {
    drawing.label(at - Point{0, 5}, verbatim(name), "inverse tiny");
    drawing.label(at + Point{0, 6}, verbatim(number), "inverse tiny");
  }
}

}  // namespace

Figure backdrop_of(const Story& story, const Window& window) {
  const Grid grid(story, window);
  Figure figure{grid.size(), {}};
  draw_paper(figure.drawing, grid);
  for (int archer = 0; archer < std::ssize(story.archers); ++archer) {
    draw_range(figure.drawing, grid, story, archer);
  }
  draw_archers(figure.drawing, grid, story);
  return figure;
}

Drawing drawing_of(const Scene& scene) {
  const Grid grid(scene.story, scene.window);
  const Turn& turn = scene.turn;
  Drawing enemies;
  Drawing outcome = shots_of(scene, grid);
  std::vector<Point> dots;
  each_enemy(enemies, grid, scene.enemies, turn.wall, [&](Cell cell, Point at) {
    dots.push_back(at);
    if (turn.escaped > 0 && cell.row == turn.wall - 1 &&
        std::ranges::count(turn.killed, cell) == 0) {
      outcome.polygon(std::array{at + Point{-5, -3}, at + Point{5, -3}, at + Point{0, 5}}, "paper");
    }
  });
  enemies.dots(dots, "dots");
  Drawing drawing;
  if (turn.wall == scene.enemies.rows()) {
    drawing.place(enemies);
  } else {
    drawing.moving(enemies, std::array{Point{0, -cell_side}});
  }
  drawing.afterwards(outcome);
  return drawing;
}

Figure still_of(const Story& story, const Window& window) {
  const Grid grid(story, window);
  Figure figure{grid.size(), {}};
  Drawing& drawing = figure.drawing;
  draw_paper(drawing, grid);
  draw_archers(drawing, grid, story);
  const int rows = story.board.rows();
  each_enemy(drawing, grid, story.board, rows, [&](Cell cell, Point at) {
    // An enemy can be shot only until its row reaches the wall.
    for (int turn = 0; turn < std::min<int>(rows - cell.row, story.turns.size()); ++turn) {
      const std::vector<Shot>& shots = story.turns[turn].shots;
      const auto shot = std::ranges::find(shots, cell, &Shot::target);
      if (shot == shots.end()) continue;
      const int archer = static_cast<int>(shot - shots.begin());
      draw_kill(drawing, at, archer, turn + 1);
      return;
    }
    drawing.circle(at, 8, "hollow");
  });
  const Point key{grid.left + 14, figure.size.y + 14};
  draw_kill(drawing, key, 0, 2);
  drawing.label(key + Point{22, 0}, {"shot by archer A on turn 2", "궁수 A가 2턴에 맞힌 적"},
                "small start");
  drawing.circle(key + Point{0, 30}, 8, "hollow");
  drawing.label(key + Point{22, 30}, {"got away", "놓친 적"}, "small start");
  figure.size = {std::max(figure.size.x, key.x + 200), key.y + 42};
  return figure;
}

}  // namespace bestplay::castle
