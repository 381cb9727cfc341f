#include "judge/doubt.hpp"

#include "base/printable.hpp"

namespace bestplay {
namespace {

Text reason_for_doubt(const Run& run) {
  switch (run.usage.doubt) {
    case Doubt::time:
      return {
          "On one input it may or may not pass the time limit, and a browser's speed is too unlike "
          "a judge's to tell.",
          "일부 입력에서 시간 제한을 넘을 수도 있는데, 브라우저는 채점기와 속도가 달라서 확실히 알 "
          "수 없습니다."};
    case Doubt::memory:
      return {
          "On one input it takes about as much memory as the limit, and a browser counts "
          "memory otherwise than a judge.",
          "일부 입력에서 메모리 사용량이 제한에 가까운데, 브라우저에서는 사용량이 채점기와 다르게 "
          "나옵니다."};
    case Doubt::stack:
      return {
          "Its recursion goes deeper than a browser allows. A judge allows much more, but look "
          "whether the recursion always ends.",
          "재귀 깊이가 브라우저의 한계를 넘습니다. 채점기는 훨씬 깊은 재귀도 허용하지만, 재귀가 "
          "항상 끝나는지는 확인해 보세요."};
    case Doubt::word_size:
      return {
          "It fails here, perhaps because a size has 32 bits in a browser and 64 on a judge. "
          "Look for a size that goes below 0 or is multiplied, and for a printf format that does "
          "not fit its argument.",
          "여기서는 틀리지만, 크기를 나타내는 정수가 브라우저에서 32비트, 채점기에서 64비트인 탓일 "
          "수 "
          "있습니다. size()에서 빼거나 곱하는 곳과, 인자에 맞지 않는 printf 서식을 살펴보세요."};
    default:
      return text("It uses something that a browser lacks ({}).",
                  "브라우저에 없는 기능을 씁니다({}).",
                  printable(run.crash.value_or(Crash{}).message, 200));
  }
}

}  // namespace

void refuse_to_judge_in_a_browser(const Text& reason) {
  const Text words =
      text("This page cannot judge the program. {} The bestplay command can, on your own machine.",
           "이 페이지에서는 이 코드를 채점할 수 없습니다. {} 내 컴퓨터에 bestplay 명령을 설치하면 "
           "채점할 수 있습니다.",
           reason);
  throw CannotJudge(words.english, words.korean);
}

void require_no_doubt(const Run& failed) {
  if (failed.crash && !failed.crash->lacking_module.empty()) {
    const std::optional<int> line = failed.crash->line;
    fail(
        "{}an import needs {}, a standard module that this Python lacks and a judge's may have, so "
        "there is no verdict. Remove the import if the program does not use it.",
        "{}import에 필요한 표준 모듈({})이 이 파이썬에는 없습니다. 채점기에는 있을 수도 있어서 "
        "판정하지 않습니다. 쓰지 않는 import라면 지워 주세요.",
        line ? text("line {}: ", "{}번째 줄: ", *line) : Text{}, failed.crash->lacking_module);
  }
  if (failed.usage.doubt != Doubt::none) refuse_to_judge_in_a_browser(reason_for_doubt(failed));
}

}  // namespace bestplay
