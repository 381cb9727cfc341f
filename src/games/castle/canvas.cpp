#include <algorithm>

#include "games/castle/pictures.hpp"

namespace bestplay::castle {
namespace {

struct Marked {
  std::string words;
  Style style;
};

Marked marked(const Scene& scene, Cell cell) {
  const Turn& turn = scene.turn;
  if (!scene.enemies.enemy(cell.row, cell.column)) return {".", Style::faint};
  const auto shot = std::ranges::find(turn.shots, cell, &Shot::target);
  if (shot != turn.shots.end()) {
    const char letter = static_cast<char>(archer_name(shot - turn.shots.begin())[0] - 'A' + 'a');
    return {shot->shared ? "*" : std::string(1, letter), Style::green};
  }
  if (turn.escaped > 0 && cell.row == turn.wall - 1) return {"!", Style::red};
  const auto ties_with = [&](const Shot& one) { return std::ranges::count(one.tied, cell) > 0; };
  if (std::ranges::any_of(turn.shots, ties_with)) return {"?", Style::yellow};
  return {"#", Style::plain};
}

}  // namespace

picture::Canvas canvas_of(const Scene& scene) {
  const std::vector<int>& columns = scene.window.columns;
  const int left = static_cast<int>(std::to_string(scene.enemies.rows()).size()) + 2;
  const int rows = std::min(scene.window.rows, scene.turn.wall);
  const int top = scene.turn.wall - rows;
  picture::Canvas canvas;
  for (int row = 0; row < rows; ++row) {
    canvas.write(row, 0, fmt::format("{:{}}", top + row + 1, left - 2), Style::faint);
  }
  for (int position = 0; position < std::ssize(columns); ++position) {
    const int column = columns[position];
    const int x = left + 2 * position;
    for (int row = 0; row < rows; ++row) {
      const auto [words, style] =
          column == Window::gap ? Marked{":", Style::faint} : marked(scene, {top + row, column});
      canvas.write(row, x, words, style);
    }
    const std::vector<int>& archers = scene.story.archers;
    const auto archer = std::ranges::find(archers, column);
    const bool manned = archer != archers.end();
    canvas.write(rows, x, manned ? archer_name(archer - archers.begin()).substr(0, 1) : "=",
                 manned ? Style::bold : Style::faint);
    if (column != Window::gap)
      canvas.write(rows + 1, x, std::to_string((column + 1) % 10), Style::faint);
  }
  return canvas;
}

}  // namespace bestplay::castle
