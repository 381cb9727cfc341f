#include <array>

#include "kit/view/grid_view.hpp"
#include "kit/view/moving_window.hpp"
#include "rules.hpp"

namespace bestplay::snake {
namespace {

constexpr int widest_shown = 20;

Text what_happens(const Step& before, const Step& now) {
  const std::string to = cell_name(before.head() + before.heading, 0);
  if (now.event == Event::hits_wall)
    return text("the head hits the wall at {}", "머리가 {}의 벽에 부딪힙니다", to);
  if (now.event == Event::hits_itself)
    return text("the head hits the snake itself at {}", "머리가 {}에서 제 몸에 부딪힙니다", to);
  Text move = now.event == Event::eats
                  ? text("the snake eats the apple on {}", "뱀이 {}의 사과를 먹습니다", to)
                  : text("the snake crawls to {}", "뱀이 {} 칸으로 기어갑니다", to);
  if (now.heading == before.heading) return move;
  return text("{} and turns to face {}", "{}. 그리고 방향을 바꿔 {}을 봅니다", move,
              direction_name(now.heading));
}

Sentence sentence_of(const Play& play, int turn) {
  const Step& now = play.steps[turn];
  if (turn == 0) {
    const Text lies = text("the snake is on (1,1) facing {}", "뱀이 (1,1)에서 {}을 봅니다",
                           direction_name(now.heading));
    return {0, text("At first {}.", "처음에 {}.", lies), lies};
  }
  const Step& before = play.steps[turn - 1];
  Text happens = what_happens(before, now);
  Text why =
      now.event == Event::eats
          ? text("The tail stays, so its length is now {}.",
                 "꼬리가 제자리에 있어서 길이는 이제 {}입니다.", now.body.size())
          : Text{"With no apple there, the tail follows.", "사과가 없어서 꼬리도 따라옵니다."};
  if (is_crash(now.event)) {
    happens += text(" (time: {})", "(시간: {}초)", now.seconds);
    const bool is_tail = before.head() + before.heading == now.body.front();
    why = is_tail ? Text{"The tail has not left yet, so the game ends.",
                         "꼬리가 아직 비키기 전이라 게임이 끝납니다."}
                  : Text{"The game ends.", "게임이 끝납니다."};
  }
  return {now.seconds, text("In second {} {}. {}", "{}초째에 {}. {}", turn, happens, why), happens};
}

class SnakeView final : public GridView {
 public:
  explicit SnakeView(const Play& play) : play_(play) {}

  [[nodiscard]] int turns() const override { return play_.turns(); }
  [[nodiscard]] Sentence sentence(int turn) const override { return sentence_of(play_, turn); }

  [[nodiscard]] Legend legend() const override {
    return {{"^ > v < the head, o the body, @ an apple. A cell is (row,column), from 1.",
             "^ > v < 머리, o 몸, @ 사과. 칸은 (행,열)이며 1부터 셉니다."},
            {"The arrow is the head, and a red dot an apple. A cell is (row,column), from 1.",
             "화살표가 머리, 빨간 점이 사과입니다. 칸은 (행,열)이며 1부터 셉니다."},
            {"Seconds", "시간(초)"}};
  }

  [[nodiscard]] Scene scene(int turn) const override {
    const int side = std::min(play_.input.side, widest_shown);
    const Cell head = play_.steps[turn].head();
    const Cell corner{window_start(head.row, 1, play_.input.side, side),
                      window_start(head.column, 1, play_.input.side, side)};
    Scene scene{.tiles = {side, side, {.glyph = "."}}, .sentence = sentence(turn)};
    draw_things(scene, corner, turn);
    for (int place = 0; place < side; ++place) {
      scene.row_names.push_back(std::to_string(corner.row + place));
      scene.column_names.push_back(std::to_string(corner.column + place));
    }
    if (side < play_.input.side) let_column_names_move(scene);
    return scene;
  }

 private:
  void draw_things(Scene& scene, Cell corner, int turn) const {
    const auto shown = [&](Cell at) {
      return Cell{at.row - corner.row, at.column - corner.column};
    };
    const auto put = [&](Cell at, const Tile& tile) {
      if (scene.tiles.contains(shown(at))) scene.tiles[shown(at)] = tile;
    };
    const Step& now = play_.steps[turn];
    for (const Cell at : now.apples) put(at, {.glyph = "@", .disc = Colour::red});
    for (std::size_t index = 0; index + 1 < now.body.size(); ++index) {
      const Cell part = now.body[index];
      const Cell next = now.body[index + 1];
      put(part, {.glyph = "o", .ground = Colour::tint});
      if (scene.tiles.contains(shown(part)) && scene.tiles.contains(shown(next)))
        scene.arrows.push_back({shown(part), shown(next), Colour::blue});
    }
    const int way = static_cast<int>(now.heading);
    put(now.head(), {.glyph = std::array{"^", ">", "v", "<"}[way],
                     .ground = Colour::tint,
                     .label = std::array{"↑", "→", "↓", "←"}[way],
                     .disc = Colour::team0,
                     .ring = is_crash(now.event) ? std::optional(Colour::red) : std::nullopt,
                     .came_from = shown(play_.steps[std::max(turn - 1, 0)].head())});
  }

  const Play& play_;
};

}  // namespace

std::unique_ptr<View> view_of(const Play& play) {
  return std::make_unique<SnakeView>(play);
}

}  // namespace bestplay::snake
