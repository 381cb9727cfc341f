#include "kit/view/grid_view.hpp"
#include "rules.hpp"

namespace bestplay::bridges {
namespace {

Text name_of(const Bridge& bridge) {
  return text("the bridge of length {2} between islands {0} and {1}",
              "{0}번 섬과 {1}번 섬을 잇는 길이 {2}의 다리", bridge.one, bridge.other,
              bridge.length);
}

Text what_happens(const Step& before, const Step& now) {
  switch (now.phase) {
    case Phase::numbering:
      return text("the land falls into {}", "땅이 섬 {}개로 나뉩니다",
                  counted(now.network.islands(), "island"));
    case Phase::measuring:
      return text("{} of islands can be bridged", "다리로 이을 수 있는 섬은 {}쌍입니다",
                  counted(std::ssize(now.waiting), "pair"));
    case Phase::building:
      return text("{} is built", "{}를 놓습니다", name_of(before.waiting.front()));
    case Phase::skipping:
      return text("{} is skipped as needless", "{}는 필요 없어 건너뜁니다",
                  name_of(before.waiting.front()));
    default:
      return now.answer == impossible ? Text{"the answer is -1, for islands left apart",
                                             "연결되지 않은 섬이 있어 답은 -1입니다"}
                                      : text("the answer is the total length, {}",
                                             "답은 길이의 합인 {}입니다", now.answer);
  }
}

Sentence sentence_of(const Play& play, int turn) {
  if (turn == 0) return {0, {"The chart shows sea and land.", "지도에 바다와 땅이 있습니다."}};
  const Step& now = play.steps[turn];
  const Text happens = what_happens(play.steps[turn - 1], now);
  Sentence sentence{now.network.total, text("Now {}.", "{}.", happens), happens};
  if (now.phase != Phase::measuring) return sentence;
  for (const Bridge& bridge : now.waiting) {
    sentence.details.push_back(text("Islands {} and {}: length {}, between {} and {}.",
                                    "{}번 섬과 {}번 섬: 길이 {}, {}에서 {}까지.", bridge.one,
                                    bridge.other, bridge.length, cell_name(bridge.from),
                                    cell_name(bridge.to)));
  }
  return sentence;
}

/// The sea cells under a bridge.
std::vector<Cell> span_of(const Bridge& bridge, const Chart& chart) {
  const auto [first, last] = std::minmax(bridge.from, bridge.to);
  std::vector<Cell> span;
  for (Cell at = first; at != last;
       at = at + (first.row == last.row ? Heading::east : Heading::south)) {
    if (chart[at] == sea) span.push_back(at);
  }
  return span;
}

Scene scene_of(const Play& play, int turn) {
  const Step& now = play.steps[turn];
  const Chart& chart = now.chart;
  Scene scene{.tiles = {chart.rows(), chart.columns(), {".", Colour::tint}},
              .sentence = sentence_of(play, turn)};
  for (const Cell cell : chart.cells()) {
    const std::string number = turn == 0 ? "" : std::to_string(chart[cell]);
    if (chart[cell] != sea) scene.tiles[cell] = {turn == 0 ? "#" : number, Colour::wall, number};
  }
  for (const Bridge& bridge : now.waiting) {
    for (const Cell cell : span_of(bridge, chart)) scene.tiles[cell] = {":", Colour::gold};
  }
  for (const Bridge& bridge : now.network.built) {
    const std::vector<Cell> span = span_of(bridge, chart);
    const char* plank = bridge.from.row == bridge.to.row ? "-" : "|";
    for (const Cell cell : span) {
      std::string& glyph = scene.tiles[cell].glyph;
      glyph = glyph == "-" || glyph == "|" ? "+" : plank;
      scene.tiles[cell].disc = Colour::blue;
    }
    scene.segments.emplace_back(span.front(), span.back());
  }
  if (now.phase != Phase::skipping) return scene;
  for (const Cell cell : span_of(play.steps[turn - 1].waiting.front(), chart)) {
    scene.tiles[cell].glyph = "x";
    scene.tiles[cell].ring = Colour::red;
  }
  return scene;
}

}  // namespace

std::unique_ptr<View> view_of(const Play& play) {
  return grid_view(play,
                   {{"Land is #, and then its island's number. Each pair's shortest bridge is : "
                     "until its turn, and "
                     "then - or | if built, or x if skipped. A cell is (row,column), from 1.",
                     "땅은 #이고, 번호를 매긴 뒤에는 섬의 번호입니다. 섬 쌍마다 가장 짧은 다리를 "
                     ":로, 놓은 다리를 "
                     "-와 |로, 건너뛴 다리를 x로 표시합니다. 칸은 (행,열)이며 1부터 셉니다."},
                    {"Land shows its island's number. Each pair's shortest bridge is yellow until "
                     "its turn, and then "
                     "a line if built, or ringed if skipped. A cell is (row,column), from 1.",
                     "땅에는 섬의 번호가 적혀 있습니다. 섬 쌍마다 가장 짧은 다리를 노란 칸으로, "
                     "놓은 다리를 선으로, "
                     "건너뛴 다리를 고리로 표시합니다. 칸은 (행,열)이며 1부터 셉니다."},
                    {"Total length", "길이의 합"}},
                   scene_of);
}

}  // namespace bestplay::bridges
