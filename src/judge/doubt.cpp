#include "judge/doubt.hpp"

#include "base/printable.hpp"

namespace bestplay {
namespace {

Text reason_for_doubt(const Run& run) {
  switch (run.usage.doubt) {
    case Doubt::time:
      return {
          "On one input it takes about as long as the limit, and a browser keeps time too "
          "roughly to tell.",
          "어떤 입력에서 시간 제한에 가깝게 걸리는데, 브라우저에서는 시간을 그만큼 정확히 잴 수 "
          "없습니다."};
    case Doubt::memory:
      return {
          "On one input it takes about as much memory as the limit, and a browser counts "
          "memory otherwise than a judge.",
          "어떤 입력에서 메모리를 제한에 가깝게 쓰는데, 브라우저는 채점 서버와 메모리 사용량이 "
          "다릅니다."};
    case Doubt::stack:
      return {
          "Its recursion goes deeper than a browser allows. A judge allows much more, but look "
          "whether the recursion always ends.",
          "재귀가 브라우저의 한계보다 깊어집니다. 채점 서버는 훨씬 깊은 재귀도 허용하지만, 재귀가 "
          "항상 끝나는지는 확인해 보세요."};
    case Doubt::word_size:
      return {
          "It fails on an input where it reckons with a size beyond 32 bits. Sizes have 32 "
          "bits in a browser, and 64 on a judge.",
          "크기를 계산하다 32비트 범위를 벗어난 입력에서 틀립니다. 크기를 나타내는 정수는 "
          "브라우저에서 32비트, 채점 서버에서 64비트입니다."};
    default:
      return text("It uses something that a browser lacks ({}).",
                  "브라우저에 없는 기능을 씁니다({}).",
                  printable(run.crash.value_or(Crash{}).message, 200));
  }
}

}  // namespace

void refuse_to_judge_in_a_browser(const Text& reason) {
  fail(text("This page cannot judge the program. {} The bestplay command can, on your own machine.",
            "이 페이지에서는 이 코드를 채점할 수 없습니다. {} 내 컴퓨터에 bestplay 명령을 설치하면 "
            "채점할 수 있습니다.",
            reason));
}

void require_no_doubt(const Run& failed) {
  if (failed.usage.doubt != Doubt::none) refuse_to_judge_in_a_browser(reason_for_doubt(failed));
}

}  // namespace bestplay
