#include <map>

#include <nlohmann/json.hpp>

#include "castle/fast/column_chart.hpp"
#include "castle/fast/reader.hpp"
#include "castle/fast/window.hpp"
#include "castle/rules.hpp"
#include "kit/view/grid_view.hpp"

namespace bestplay::castle {
namespace {

/// A to Z, then AA, AB and so on. No digits, since the still puts the turn after the name.
std::string archer_name(int archer) {
  return (archer < 26 ? "" : archer_name(archer / 26 - 1)) + static_cast<char>('A' + archer % 26);
}

struct Shot {
  std::optional<Cell> target;
  int distance = 0;
  std::vector<Cell> tied{};  ///< The other enemies that were as near.
  bool shared = false;
};

class CastleView final : public GridView {
 public:
  explicit CastleView(const Play& play)
      : play_(play),
        board_(play_.steps.front().board.value()),
        window_(board_, play_.plan, play_.input.range) {
    for (int turn = 1; turn <= turns(); ++turn) {
      for (const Cell target : killed_on(turn))
        hits_.emplace(target, Hit{turn, archers_on(target, turn)});
    }
  }

  [[nodiscard]] int turns() const override { return play_.turns(); }

  [[nodiscard]] Legend legend() const override {
    return {
        {"A archer, # enemy, a shot by A, * shot by several, ? as near as a target, ! gets away. "
         "A cell is (row,column) of the input.",
         "A 궁수, # 적, a A가 쏜 적, * 여럿이 쏜 적, ? 표적과 거리가 같은 적, ! 빠져나가는 적. "
         "칸은 입력의 (행,열)입니다."},
        {"Letters on the wall are archers, and the outlines their ranges. A shot enemy bears the "
         "letter of each archer who shot it, a dashed ring marks an enemy as near as the target, "
         "and ! gets away. A cell is (row,column) of the input.",
         "성벽의 알파벳은 궁수, 테두리는 사거리입니다. 맞은 적에는 쏜 궁수의 알파벳이 모두 적히고, "
         "점선 고리는 표적과 거리가 같았던 적, !는 빠져나가는 적입니다. 칸은 입력의 "
         "(행,열)입니다."}};
  }

  [[nodiscard]] Sentence sentence(int turn) const override {
    const std::string columns = join(play_.plan, ", ", 1);
    Sentence told{play_.steps[turn].total,
                  caption_of(turn),
                  {},
                  text("archers in columns {}", "궁수는 {}열", columns)};
    std::vector<Text> targets;
    for (int archer = 0; const Shot& shot : shots_of(turn)) {
      const std::string name = archer_name(archer);
      const Text cell = shot.target ? verbatim(cell_name(*shot.target)) : Text{"none", "없음"};
      targets.push_back(verbatim(name + ' ') + cell);
      Text& line = told.details.emplace_back(
          text("{}, column {}: ", "{}({}열): ", name, play_.plan[archer++] + 1));
      line += shot.target
                  ? text("shoots {} at distance {}", "거리 {1}의 {0} 조준", cell, shot.distance)
                  : Text{"no target", "표적 없음"};
      if (!shot.tied.empty()) {
        line += text(", the leftmost of {} as near", ", 같은 거리의 {}명 중 가장 왼쪽",
                     shot.tied.size() + 1);
      }
      if (shot.shared) line += {"; shared", ", 다른 궁수와 같은 표적"};
      if (shot.target && !window_.place_of(*shot.target, wall_on(turn)))
        line += {" (out of view)", "(그림 밖)"};
    }
    if (killed_on(turn).empty()) return told;
    told.happens = text("the targets are {} (+{})", "표적이 {}이고 {}점을 얻습니다",
                        join(targets, ", "), play_.steps[turn].gain);
    return told;
  }

  void draw_shots(int turn, Scene& scene) const {
    const std::vector<Shot> shots = shots_of(turn);
    for (int archer = 0; archer < std::ssize(shots); ++archer) {
      for (const Cell cell : shots[archer].tied) {
        const std::optional<Cell> at = window_.place_of(cell, wall_on(turn));
        if (at) scene.tiles[*at].ring = team_colour(archer);
        if (at && scene.tiles[*at].glyph == "#") scene.tiles[*at].glyph = "?";
      }
      const auto at = shots[archer].target ? window_.place_of(*shots[archer].target, wall_on(turn))
                                           : std::nullopt;
      if (!at) continue;
      Tile& tile = scene.tiles[*at];
      tile.glyph = shots[archer].shared ? "*" : lower_case(archer_name(archer));
      const Hit hit{turn, archers_on(*shots[archer].target, turn)};
      tile.label = hit.letters();
      tile.disc = hit.colour();
      scene.arrows.push_back({window_.post_in(play_.plan[archer]), *at, team_colour(archer)});
    }
  }

  /// The enemies are those from before the shots.
  [[nodiscard]] Scene scene(int turn) const override {
    Scene scene = paper(wall_on(turn), [&](Cell cell, Cell at) -> Tile {
      if (!is_there(cell, turn)) return {"."};
      const bool escapes = turn > 0 && cell.row == wall_on(turn) - 1;
      return {escapes ? "!" : "#",
              Colour::floor,
              escapes ? "!" : "",
              escapes ? Colour::red : Colour::wall,
              {},
              turn > 1 ? at + Heading::north : at};
    });
    for (int archer = 0; archer < archers() && turn == 0; ++archer)
      scene.outlines.push_back(range_of(archer));
    draw_shots(turn, scene);
    return scene;
  }

  [[nodiscard]] std::optional<Scene> summary() const override {
    Scene scene = paper(board_.rows(), [&](Cell cell, Cell) -> Tile {
      if (!board_.enemy(cell.row, cell.column)) return {};
      const auto hit = hits_.find(cell);
      if (hit == hits_.end()) return {.disc = Colour::wall};
      const Hit& first = hit->second;
      return {.label = first.letters() + std::to_string(first.turn), .disc = first.colour()};
    });
    scene.sentence.caption = {"A2: shot by archer A on turn 2. Grey: got away.",
                              "A2: 궁수 A가 2턴에 맞힌 적. 회색: 놓친 적."};
    return scene;
  }

  void describe(int turn, Language /*language*/, Json& frame) const override {
    const auto cell_json = [](Cell cell) { return Json{cell.row + 1, cell.column + 1}; };
    const auto cells_json = [&](const std::vector<Cell>& cells) {
      Json all = Json::array();
      for (const Cell cell : cells) all.push_back(cell_json(cell));
      return all;
    };
    for (int archer = 0; const Shot& shot : shots_of(turn)) {
      frame["shots"].push_back({{"column", play_.plan[archer++] + 1},
                                {"target", shot.target ? cell_json(*shot.target) : Json()},
                                {"distance", shot.target ? Json(shot.distance) : Json()},
                                {"tied", cells_json(shot.tied)},
                                {"shared", shot.shared}});
    }
    const Turn& step = play_.steps[turn];
    frame.update({{"killed", cells_json(killed_on(turn))},
                  {"escaped", step.escaped},
                  {"gain", step.gain},
                  {"total", step.total}});
  }

  [[nodiscard]] std::vector<Text> notes() const override {
    if (board_ != play_.input.board) {
      return {{"With the mistake, this placement starts from a different board.",
               "틀린 규칙에서는 이 배치가 다른 격자에서 시작합니다."}};
    }
    return window_.notes(board_);
  }

  [[nodiscard]] std::optional<Chart> chart() const override {
    return column_chart(play_.input, play_.plan);
  }

 private:
  struct Hit {
    int turn;
    std::vector<int> archers;

    /// "AB", or where they would not fit, "A+".
    [[nodiscard]] std::string letters() const {
      std::string all;
      for (const int archer : archers) all += archer_name(archer);
      const bool fits = archers.size() == 1 || (archers.size() <= 3 && archers.back() < 26);
      return fits ? all : archer_name(archers.front()) + '+';
    }
    [[nodiscard]] Colour colour() const {
      return archers.size() > 1 ? Colour::ink : team_colour(archers.front());
    }
  };

  [[nodiscard]] std::vector<int> archers_on(Cell target, int turn) const {
    std::vector<int> those;
    for (int archer = 0; archer < archers(); ++archer) {
      if (play_.steps[turn].targets[archer] == target) those.push_back(archer);
    }
    return those;
  }

  [[nodiscard]] int archers() const { return static_cast<int>(play_.plan.size()); }
  [[nodiscard]] int wall_on(int turn) const { return board_.rows() - std::max(turn - 1, 0); }

  [[nodiscard]] bool is_there(Cell cell, int turn) const {
    if (cell.row < 0 || !board_.enemy(cell.row, cell.column)) return false;
    const auto hit = hits_.find(cell);
    return hit == hits_.end() || hit->second.turn >= turn;
  }

  [[nodiscard]] std::vector<Cell> killed_on(int turn) const {
    std::vector<Cell> killed;
    for (const std::optional<Cell>& target : play_.steps[turn].targets) {
      if (target && std::ranges::count(killed, *target) == 0) killed.push_back(*target);
    }
    return killed;
  }

  [[nodiscard]] std::vector<Shot> shots_of(int turn) const {
    const Targets& targets = play_.steps[turn].targets;
    std::vector<Shot> shots;
    for (const std::optional<Cell>& target : targets) {
      const int archer = play_.plan[shots.size()];
      Shot& shot = shots.emplace_back(Shot{target});
      if (!target) continue;
      const int away = shot.distance =
          manhattan({wall_on(turn) - target->row, target->column - archer});
      shot.shared = std::ranges::count(targets, target) > 1;
      // The true reasons are not those of mistaken rules.
      const int end = play_.by_true_rules ? std::min(archer + away, board_.columns()) : 0;
      for (int column = std::max(archer - away + 1, 0); column < end; ++column) {
        const Cell cell{wall_on(turn) - away + std::abs(column - archer), column};
        if (cell != target && is_there(cell, turn)) shot.tied.push_back(cell);
      }
    }
    return shots;
  }

  [[nodiscard]] Text caption_of(int turn) const {
    if (play_.plan.empty())
      return {"No placement is tried at all.", "어떤 배치도 시도하지 않습니다."};
    if (turn == 0) {
      return text("The archers stand in columns {}, with {}, against {}.",
                  "궁수는 {}열에 서고, {}, 적은 {}명입니다.", join(play_.plan, ", ", 1),
                  range_words(play_.input.range),
                  counted(board_.count_enemies(), "enemy", "enemies"));
    }
    const Turn& step = play_.steps[turn];
    const auto fired = archers() - std::ranges::count(step.targets, std::optional<Cell>());
    const auto killed = std::ssize(killed_on(turn));
    Text caption = fired == 0 ? Text{"No enemy is shot", "맞은 적이 없습니다."}
                              : text("{} hit {}", "화살 {}발이 적 {}명을 맞혔습니다.",
                                     counted(fired, "shot"), counted(killed, "enemy", "enemies"));
    caption += fired > step.gain
                   ? Text{": all aim before any shot lands, and a shared target counts once.",
                          " 모두 조준한 뒤 동시에 쏘므로, 함께 노린 적은 한 번만 셉니다."}
               : step.gain > killed
                   ? Text{", and every shot was counted.", " 화살마다 따로 셌습니다."}
                   : Text{".", ""};
    if (step.escaped > 0) {
      caption += text(" {} reached the wall and got away.", " {}명은 성에 닿아 빠져나갑니다.",
                      counted(step.escaped, "enemy", "enemies"));
    }
    return caption + text(" Total {}.", " 합계 {}.", step.total);
  }

  [[nodiscard]] Scene paper(int wall, const Window::TileOf& tile_of) const {
    Scene scene = window_.paper(wall, tile_of);
    for (int archer = 0; archer < archers(); ++archer) {
      scene.tiles[window_.post_in(play_.plan[archer])] = {archer_name(archer), Colour::sand,
                                                          archer_name(archer), team_colour(archer)};
    }
    return scene;
  }

  [[nodiscard]] Outline range_of(int archer) const {
    const Rules& rules = play_.rules;
    const Size size = size_of(play_.input);
    const auto reaches = [&](int up, int column) {
      const Offset seen{up, column - play_.plan[archer]};
      return rules.in_range(seen, rules.range(size)) && rules.sees(seen, column, size);
    };
    return {window_.cells_where(reaches), team_colour(archer)};
  }

  const Play& play_;
  const Board& board_;
  Window window_;
  std::map<Cell, Hit> hits_;
};

}  // namespace

std::unique_ptr<View> view_of(const Play& play) {
  return std::make_unique<CastleView>(play);
}

}  // namespace bestplay::castle
