#include "cli/help.hpp"

#include <algorithm>

#include "base/layout.hpp"
#include "report/report_formats.hpp"

namespace bestplay::cli {
namespace {

std::string option_lines(const std::vector<Option>& options, const Screen& screen) {
  const Language language = screen.language;
  std::size_t widest = 0;
  for (const Option& option : options) {
    widest = std::max(widest, option.name.size() + option.value.size());
  }
  std::string lines = Text{"\nOptions:\n", "\n옵션:\n"}.in(language);
  const int head_width = std::min(static_cast<int>(widest), 22) + 4;
  for (const Option& option : options) {
    const std::string head = fmt::format("  {} {} ", option.name, option.value);
    const bool fits = std::ssize(head) <= head_width;
    if (!fits) lines += head.substr(0, head.size() - 1) + '\n';
    lines +=
        hanging(padded(fits ? head : "", head_width + 1), option.help.in(language), screen.width);
  }
  return lines;
}

std::string ending(std::string_view example, Language language) {
  const Text lines = text("\n{}\n\nExample:\n  {}\n\n{}\n", "\n{}\n\n예:\n  {}\n",
                          about_problem_names(), example, korean_hint);
  return lines.in(language);
}

}  // namespace

Text about_problem_names() {
  return {
      "PROBLEM is an id, a number or a title, such as castle or 17135; `bestplay list` has them "
      "all.",
      "PROBLEM에는 castle이나 17135처럼 id, 번호, 제목을 씁니다. 전체 목록: `bestplay list`"};
}

std::string general_help(const Screen& screen) {
  const Language language = screen.language;
  std::string help =
      Text{
          "bestplay solves coding-test problems, shows the play, and tells you why a program is "
          "wrong."
          "\n\nUsage: bestplay COMMAND PROBLEM [OPTIONS]   (COMMAND --help tells "
          "more)\n\nCommands:\n",
          "bestplay는 코딩 테스트 문제를 풀어 과정을 보여 주고, 프로그램이 왜 틀렸는지 알려 줍니다."
          "\n\n사용법: bestplay COMMAND PROBLEM [옵션]   (자세한 내용은 COMMAND --help)\n\n명령:\n"}
          .in(language);
  for (const NamedSubcommand& named : commands()) {
    help += hanging(padded("  " + std::string(named.name), 12),
                    named.describe().summary.in(language), screen.width);
  }
  return help + option_lines(lone_options(), screen) +
         ending(commands().front().describe().example, language);
}

std::string command_help(const NamedSubcommand& named, const Screen& screen) {
  const Language language = screen.language;
  const Subcommand command = named.describe();
  const std::string usage = "bestplay " + usage_of(named.name, command);
  return text("Usage: {} [OPTIONS]\n\n", "사용법: {} [옵션]\n\n", usage).in(language) +
         hanging("", command.summary.in(language), screen.width) +
         option_lines(all_options(command), screen) + ending(command.example, language);
}

}  // namespace bestplay::cli
