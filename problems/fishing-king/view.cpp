#include "kit/view/grid_view.hpp"
#include "kit/view/moving_window.hpp"
#include "rules.hpp"

namespace bestplay::fishing_king {
namespace {

constexpr Cell largest_shown{20, 10};
constexpr int most_told = 8;

Sentence fishing_sentence(const Step& before, const Step& now) {
  const int caught = now.total - before.total;
  const Text happens =
      caught == 0 ? text("the angler finds no shark in column {}", "{}열에는 잡을 상어가 없습니다",
                         now.column + 1)
                  : text("the angler catches size {} in column {}",
                         "낚시꾼이 {1}열에서 크기 {0}인 상어를 잡습니다", caught, now.column + 1);
  return {now.total,
          text("Now {}. The total is {}.", "{}. 지금까지의 합은 {}입니다.", happens, now.total),
          happens};
}

Text swim_of(const Shark& before, const Shark& now) {
  const Text speed = before.stride == before.speed
                         ? verbatim(std::to_string(before.speed))
                         : text("{}, or {} without round trips", "{}, 왕복을 빼면 {}", before.speed,
                                before.stride);
  const Text ends = now.is_alive ? text("heads {}", "{}을 봅니다", direction_name(now.heading))
                                 : Text{"is eaten there", "잡아먹힙니다"};
  return text("Size {} (speed {}) swims from {} to {} and {}.",
              "크기 {}(속력 {}): {}에서 출발해 {}에 도착하고, {}.", before.size, speed,
              cell_name(before.at), cell_name(now.at), ends);
}

Sentence swimming_sentence(const Step& before, const Step& now) {
  Sentence sentence{.score = now.total};
  int swimmers = 0;
  int eaten = 0;
  for (int index = 0; const Shark& shark : now.sharks) {
    const Shark& was = before.sharks[index++];
    if (!was.is_alive) continue;
    eaten += shark.is_alive ? 0 : 1;
    if (++swimmers <= most_told) sentence.details.push_back(swim_of(was, shark));
  }
  if (swimmers > most_told) {
    sentence.details.push_back(
        text("And {} more.", "그 밖에 {}마리가 더 있습니다.", swimmers - most_told));
  }
  sentence.happens =
      eaten == 0
          ? Text{"the sharks swim, and none is eaten", "상어가 헤엄치고, 먹히는 상어는 없습니다"}
          : text("the sharks swim, and {} of them {} eaten",
                 "상어가 헤엄치고, {0}마리가 잡아먹힙니다", eaten, eaten == 1 ? "is" : "are");
  sentence.caption = text("Then {}.", "{}.", sentence.happens);
  return sentence;
}

Sentence sentence_of(const Play& play, int turn) {
  const Step& now = play.steps[turn];
  if (now.phase == Phase::start) {
    return {0, text("At first the pond holds {}.", "처음에 상어는 {}마리입니다.",
                    counted(std::ssize(now.sharks), "shark"))};
  }
  return (now.phase == Phase::fishing ? fishing_sentence : swimming_sentence)(play.steps[turn - 1],
                                                                              now);
}

Tile tile_of(const Shark& shark) {
  const int way = static_cast<int>(shark.heading);
  const std::string size = std::to_string(shark.size);
  return {.glyph = size + "^>v<"[way] + std::to_string(shark.speed),
          .label = shark.size < largest_size ? size + std::array{"↑", "→", "↓", "←"}[way] : size,
          .disc = Colour::blue};
}

Grid<Tile> whole_pond(const Play& play, int turn) {
  const Step& now = play.steps[turn];
  const Step& before = play.steps[std::max(turn - 1, 0)];
  Grid<Tile> tiles(play.input.rows, play.input.columns, {.glyph = "."});
  const Grid<int> sizes = sizes_after(play, turn);
  for (int index = 0; const Shark& shark : now.sharks) {
    const Cell from = before.sharks[index++].at;
    if (!shark.is_alive || shark.size < sizes[shark.at]) continue;
    tiles[shark.at] = tile_of(shark);
    tiles[shark.at].came_from = from;
  }
  for (int index = 0; const Shark& shark : now.sharks) {
    if (!before.sharks[index++].is_alive || shark.is_alive) continue;
    Tile& tile = tiles[shark.at];
    tile.ring = Colour::red;
    if (now.phase != Phase::fishing) continue;
    tile.glyph = fmt::format("({})", shark.size);
    tile.label = std::to_string(shark.size);
  }
  for (int row = 0; row < tiles.rows() && now.phase == Phase::fishing; ++row)
    tiles[{row, now.column}].ground = Colour::gold;
  return tiles;
}

class PondView final : public GridView {
 public:
  explicit PondView(const Play& play) : play_(play) {}

  [[nodiscard]] int turns() const override { return play_.turns(); }
  [[nodiscard]] Sentence sentence(int turn) const override {
    Sentence sentence = sentence_of(play_, turn);
    const Pond& pond = play_.input;
    if (pond.rows > largest_shown.row || pond.columns > largest_shown.column) {
      sentence.details.push_back(text("The picture shows only a part of the {} x {} pond.",
                                      "그림은 {} x {} 낚시터의 일부만 보여 줍니다.", pond.rows,
                                      pond.columns));
    }
    return sentence;
  }

  [[nodiscard]] Legend legend() const override {
    return {
        {"7>2 is a shark of size 7 that heads right at speed 2, and (7) one just caught. A cell "
         "is (row,column), from 1.",
         "7>2는 크기 7, 오른쪽 방향, 속력 2인 상어이고, (7)은 방금 잡힌 상어입니다. 칸은 "
         "(행,열)이며 1부터 셉니다."},
        {"A disc is a shark, with its size and heading. The angler is at the yellow column. A "
         "ring marks a shark caught or eaten. A cell is (row,column), from 1.",
         "원은 상어이며 크기와 방향이 적혀 있습니다. 노란 열은 낚시꾼이 있는 곳, 점선 고리는 "
         "상어가 잡히거나 먹힌 곳입니다. 칸은 (행,열)이며 1부터 셉니다."},
        {"Caught", "잡은 크기"}};
  }

  [[nodiscard]] Scene scene(int turn) const override {
    const Grid<Tile> pond = whole_pond(play_, turn);
    Scene scene{.tiles = {std::min(pond.rows(), largest_shown.row),
                          std::min(pond.columns(), largest_shown.column)},
                .sentence = sentence(turn)};
    const int column = play_.steps[turn].column;
    int focus = 0;  // The window follows the row of the catch, if there is one.
    for (int row = 0; row < pond.rows() && play_.steps[turn].phase == Phase::fishing; ++row) {
      if (pond[{row, column}].ring) focus = row;
    }
    const Cell corner{window_start(focus, 0, pond.rows() - 1, scene.tiles.rows()),
                      window_start(column, 0, pond.columns() - 1, scene.tiles.columns())};
    for (const Cell at : scene.tiles.cells()) {
      Tile& tile = scene.tiles[at] = pond[{corner.row + at.row, corner.column + at.column}];
      if (!tile.came_from) continue;
      tile.came_from = {tile.came_from->row - corner.row, tile.came_from->column - corner.column};
      if (!scene.tiles.contains(*tile.came_from)) tile.came_from.reset();
    }
    name_lines(scene, corner);
    return scene;
  }

 private:
  void name_lines(Scene& scene, Cell corner) const {
    for (int row = 1; row <= scene.tiles.rows(); ++row)
      scene.row_names.push_back(std::to_string(corner.row + row));
    for (int column = 1; column <= scene.tiles.columns(); ++column)
      scene.column_names.push_back(std::to_string(corner.column + column));
    if (scene.tiles.columns() == play_.input.columns) return;
    let_column_names_move(scene);
    for (int column = 0; column < scene.tiles.columns(); ++column) {
      Tile& name = scene.tiles[{scene.tiles.rows() - 1, column}];
      name.glyph = name.label;  // These columns have room for a whole number.
    }
  }

  const Play& play_;
};

}  // namespace

std::unique_ptr<View> view_of(const Play& play) {
  return std::make_unique<PondView>(play);
}

}  // namespace bestplay::fishing_king
