#include <algorithm>
#include <climits>
#include <utility>

#include "base/layout.hpp"
#include "base/printable.hpp"
#include "cli/command.hpp"

namespace bestplay::cli {
namespace {

Text list_of(std::span<const Shape> shapes) {
  std::vector<Text> lines;
  for (const Shape& shape : shapes)
    lines.push_back(verbatim(padded(shape.name, 12)) + shape.description);
  return join(lines, "\n");
}

Exit run_gen(const Invocation& invocation) {
  const Settings& settings = invocation.settings;
  std::span<const Shape> shapes = invocation.problem().shapes();
  if (settings.has("--shapes")) {
    invocation.console.print_line(list_of(shapes));
    return Exit::done;
  }
  if (const auto name = settings.word("--shape")) {
    const auto shape = std::ranges::find(shapes, *name, &Shape::name);
    if (shape == shapes.end()) {
      fail("unknown shape '{}'; the shapes are\n{}",
           "알 수 없는 모양입니다: '{}'. 쓸 수 있는 모양:\n{}", printable(*name, 40),
           list_of(shapes));
    }
    shapes = {shape, 1};
  }
  Random random(settings.number<long long>("--seed").value_or(1));
  constexpr std::size_t bytes_per_write = 65536;
  std::string output;
  for (long long left = settings.number<long long>("--count").value_or(1); left > 0; --left) {
    output += random.pick(shapes).make(random);
    if (output.size() > bytes_per_write || left == 1)
      invocation.console.print(std::exchange(output, {}));
  }
  return Exit::done;
}

}  // namespace

Subcommand gen_command() {
  return {
      .name = "gen",
      .summary = {"Print random inputs that are valid for the contest, in --batch form.",
                  "문제의 제한에 맞는 무작위 입력을 --batch 형식으로 출력합니다."},
      .options = {{"--seed",
                   "S",
                   {"the same seed gives the same inputs (default 1)",
                    "시드가 같으면 입력도 같습니다(기본값 1)"},
                   OptionRange{0, LLONG_MAX}},
                  {"--count",
                   "N",
                   {"how many (default 1)", "만들 개수(기본값 1)"},
                   OptionRange{0, LLONG_MAX}},
                  {"--shape",
                   "NAME",
                   {"only this shape (default: a mix of all)",
                    "이 모양만 만듭니다(기본값: 모두 섞음)"}},
                  {"--shapes", "", {"list the shapes", "모양의 목록을 보여 줍니다"}}},
      .example = "bestplay gen castle --count 3 --shape sparse",
      .run = run_gen,
  };
}

}  // namespace bestplay::cli
