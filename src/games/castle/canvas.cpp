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
    return {shot->shared ? "*" : lower_case(archer_name(shot - turn.shots.begin())), Style::green};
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
  const std::vector<int>& archers = scene.story.archers;
  const std::string longest_name = archer_name(std::max<int>(std::ssize(archers) - 1, 0));
  const int spacing = static_cast<int>(longest_name.size()) + 1;
  picture::Canvas canvas(left);
  for (int row = 0; row < rows; ++row) {
    canvas.write(row, 0, fmt::format("{:{}}", top + row + 1, left - 2), Style::faint);
  }
  for (int position = 0; position < std::ssize(columns); ++position) {
    const int column = columns[position];
    const int x = left + spacing * position;
    for (int row = 0; row < rows; ++row) {
      const auto [words, style] =
          column == Window::gap ? Marked{":", Style::faint} : marked(scene, {top + row, column});
      canvas.write(row, x, words, style);
    }
    const auto archer = std::ranges::find(archers, column);
    const bool manned = archer != archers.end();
    canvas.write(rows, x, manned ? archer_name(archer - archers.begin()) : "=",
                 manned ? Style::bold : Style::faint);
    if (column != Window::gap)
      canvas.write(rows + 1, x, std::to_string((column + 1) % 10), Style::faint);
  }
  return canvas;
}

}  // namespace bestplay::castle
