#include "cli/help.hpp"

#include <algorithm>

#include "core/layout.hpp"

namespace bestplay::cli {
namespace {

std::string option_lines(const std::vector<Option>& options, Language language) {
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
    lines += hanging(padded(fits ? head : "", head_width + 1), option.help.in(language),
                     Console::width());
  }
  return lines;
}

std::string ending(std::string_view example, Language language) {
  const Text lines = text("\nGAME: {}\n\nExample:\n  {}\n\n{}\n", "\nGAME: {}\n\n예:\n  {}\n",
                          list_of_games(), example, korean_hint);
  return lines.in(language);
}

}  // namespace

Text list_of_games() {
  std::vector<Text> games;
  for (const GameEntry& game : catalogue()) {
    games.push_back(
        text("{} or {} ({})", "{} 또는 {}({})", game.id, game.problem_number, game.title));
  }
  return join(games, ", ");
}

std::string general_help(Language language) {
  std::string help =
      Text{
          "bestplay finds the provably best play, shows it, and tells you why a program is wrong."
          "\n\nUsage: bestplay COMMAND GAME [OPTIONS]   (COMMAND --help tells more)\n\nCommands:\n",
          "bestplay는 최선의 수를 증명과 함께 찾아 보여 주고, 프로그램이 왜 틀렸는지 알려 줍니다."
          "\n\n사용법: bestplay COMMAND GAME [옵션]   (자세한 내용은 COMMAND --help)\n\n명령:\n"}
          .in(language);
  for (const NamedCommand& named : commands()) {
    help += hanging(padded("  " + std::string(named.name), 12),
                    named.describe().summary.in(language), Console::width());
  }
  return help + option_lines(lone_options(), language) +
         ending(commands().front().describe().example, language);
}

std::string command_help(const NamedCommand& named, Language language) {
  const Command command = named.describe();
  const std::string usage = fmt::format("bestplay {} GAME{}{}", named.name,
                                        command.operands.empty() ? "" : " ", command.operands);
  return text("Usage: {} [OPTIONS]\n\n", "사용법: {} [옵션]\n\n", usage).in(language) +
         hanging("", command.summary.in(language), Console::width()) +
         option_lines(all_options(command), language) + ending(command.example, language);
}

}  // namespace bestplay::cli
