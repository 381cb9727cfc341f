#include "kit/view/grid_view.hpp"
#include "rules.hpp"

namespace bestplay::baseball {
namespace {

Text runners_on(Bases bases) {
  std::vector<int> numbers;
  for (const int number : {1, 2, 3}) {
    if ((bases & base(number)) != 0) numbers.push_back(number);
  }
  if (numbers.empty()) return {"the bases empty", "주자는 없습니다"};
  return text("{0} {1} taken", "주자는 {1}루에 있습니다", numbers.size() == 1 ? "base" : "bases",
              join(numbers, ", "));
}

Sentence sentence_of(const Play& play, int turn) {
  const auto [phase, inning, state, batter] = play.steps[turn];
  Text happens = text("play starts from slot {}, with {}", "{}번 타자부터 시작하고, {}",
                      state.slot + 1, runners_on(state.bases));
  if (phase == Phase::batting) {
    const std::array<Text, 4> hits{{{"single", "1루타를"},
                                    {"double", "2루타를"},
                                    {"triple", "3루타를"},
                                    {"home run", "홈런을"}}};
    const int result = play.input[inning][batter];
    const int runs = state.score - play.steps[turn - 1].state.score;
    happens = result == out ? text("player {} makes out {} of 3", "{}번 선수가 물러나 {}아웃입니다",
                                   batter + 1, state.outs)
                            : text("player {}'s {} scores {} and leaves {}",
                                   "{}번 선수가 {} 쳐서 {}점이 나고, {}", batter + 1,
                                   hits[result - 1], runs, runners_on(state.bases));
  }
  return {state.score, text("In inning {}, {}.", "{}이닝: {}.", inning + 1, happens), happens};
}

Scene scene_of(const Play& play, int turn) {
  constexpr std::array<Cell, 4> diamond{{{4, 4}, {3, 5}, {2, 4}, {3, 3}}};  // Home, then the bases.
  const auto [phase, inning, state, batter] = play.steps[turn];
  Scene scene{.tiles = {5, players, {" ", Colour::margin}},
              .sentence = sentence_of(play, turn),
              .row_names = {"P", "H", "", "", ""}};
  for (int slot = 0; slot < players; ++slot) {
    const int player = batter_in(play.plan, inning, slot);
    const std::string number = std::to_string(player + 1);
    const std::string result = std::to_string(play.input[inning][player]);
    const bool is_up = phase == Phase::batting && player == batter;
    const Colour ground = is_up ? Colour::gold : Colour::floor;
    scene.tiles[{0, slot}] = {number + (is_up ? '*' : ' '), ground, number};
    scene.tiles[{1, slot}] = {result, ground, result};
  }
  for (int number = 0; const Cell cell : diamond) {
    Tile& tile = scene.tiles[cell] = {number == 0 ? "^" : ".", Colour::sand};
    if ((state.bases & base(number)) != 0) tile = {"R", Colour::sand, "", Colour::blue};
    ++number;
  }
  for (int made = 0; made < state.outs; ++made)
    scene.tiles[{4, made}] = {"x", Colour::margin, "", Colour::red};
  return scene;
}

}  // namespace

std::unique_ptr<View> view_of(const Play& play) {
  const Text both{
      "Row P is the batting order, and H each player's result in this inning. First "
      "base is on the diamond's right. ",
      "P행은 타순, H행은 각 선수의 이번 이닝 결과입니다. 마름모의 오른쪽이 1루입니다. "};
  const Text letters{"* is the batter, ^ home, R a runner, and x an out.",
                     "*는 타자, ^는 홈, R은 주자, x는 아웃입니다."};
  const Text colours{"Yellow is the batter, blue a runner, and red an out.",
                     "노란 칸은 타자, 파란 원은 주자, 빨간 원은 아웃입니다."};
  return grid_view(play, {both + letters, both + colours}, scene_of);
}

}  // namespace bestplay::baseball
