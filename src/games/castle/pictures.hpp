#pragma once

#include <vector>

#include "games/castle/story.hpp"
#include "games/showing.hpp"

namespace bestplay::castle {

Showing show(const Game& game, const ShowRequest& request);

/// The part of the board that pictures show: all of a small one; of a large one, the rows next to
/// the wall and the columns around the archers.
struct Window {
  static constexpr int gap = -1;

  Window(const Board& board, const std::vector<int>& archers, int range);

  /// Of a column in `columns`, if it is there.
  [[nodiscard]] std::optional<int> position_of(int column) const;

  int rows;
  std::vector<int> columns;  ///< With `gap` where some are left out.
};

/// One turn as a picture shows it: the enemies are those from before the shots.
struct Scene {
  const Story& story;
  const Window& window;
  const Board& enemies;
  const Turn& turn;
};

picture::Figure backdrop_of(const Story& story, const Window& window);
picture::Drawing drawing_of(const Scene& scene);
picture::Figure still_of(const Story& story, const Window& window);
picture::Canvas canvas_of(const Scene& scene);

}  // namespace bestplay::castle
