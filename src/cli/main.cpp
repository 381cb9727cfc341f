#include <algorithm>
#include <csignal>
#include <exception>
#include <new>

#include "cli/arguments.hpp"
#include "cli/help.hpp"
#include "cli/manuals.hpp"
#include "core/interrupt.hpp"
#include "core/unicode.hpp"

namespace bestplay::cli {
namespace {

using Words = std::vector<std::string>;

/// Known before parsing, so that a parsing error is in the right language too.
Language choose_language(const Words& words) {
  Language language = language_from_environment();
  for (std::size_t at = 0; at < words.size(); ++at) {
    const bool apart = words[at] == "--lang" && at + 1 < words.size();
    const std::string option = apart ? "--lang=" + words[at + 1] : words[at];
    if (option == "--lang=ko") language = Language::korean;
    if (option == "--lang=en") language = Language::english;
  }
  return language;
}

/// Removes the command's name from `words`. Null when there is none.
const NamedCommand* take_command(Words& words) {
  for (auto word = words.begin(); word != words.end(); ++word) {
    if (*word == "help") *word = "--help";
    const bool is_value =
        word != words.begin() && (word[-1] == "--lang" || word[-1] == "--generate");
    if (word->starts_with('-') || is_value) continue;
    std::vector<std::string> names;
    for (const NamedCommand& command : commands()) {
      names.emplace_back(command.name);
      if (command.name != *word) continue;
      words.erase(word);
      return &command;
    }
    fail("unknown command '{}'; the commands are {}", "알 수 없는 명령입니다: '{}'. 명령: {}",
         printable(*word, 40), join(names, ", "));
  }
  return nullptr;
}

const GameEntry& take_game(Words& operands) {
  if (operands.empty()) fail("name a game: {}", "게임을 지정하세요: {}", list_of_games());
  const std::string name = operands.front();
  operands.erase(operands.begin());
  for (const GameEntry& game : catalogue()) {
    if (name == game.id || name == game.problem_number) return game;
  }
  fail("unknown game '{}'; the games are {}", "알 수 없는 게임입니다: '{}'. 게임: {}",
       printable(name, 40), list_of_games());
}

void refuse_options_of_other_games(const GameEntry& game, const Settings& settings) {
  for (const GameEntry& other : catalogue()) {
    for (const Option& option : other.options) {
      if (settings.has(option.name) &&
          std::ranges::count(game.options, option.name, &Option::name) == 0) {
        fail("{} is an option of {}, not of {}", "{} 옵션은 {} 전용이라 {}에는 쓸 수 없습니다",
             option.name, other.id, game.id);
      }
    }
  }
}

Exit run(Words words, Console& console) {
  const NamedCommand* named = take_command(words);
  const Command command = named != nullptr ? named->describe() : Command{};
  auto [operands, settings] =
      parse_arguments(words, named != nullptr ? all_options(command) : lone_options());
  if (const auto kind = settings.word("--generate")) {
    console.print(generated_manual(*kind));
    return Exit::done;
  }
  if (settings.has("--version")) {
    console.print("bestplay " BESTPLAY_VERSION "\n");
    return Exit::done;
  }
  if (settings.has("--help")) {
    console.print(named != nullptr ? command_help(*named, console.language())
                                   : general_help(console.language()));
    return Exit::done;
  }
  if (named == nullptr) {
    fail(Text{"name a command\n\n", "명령을 지정하세요\n\n"} +
         verbatim(general_help(console.language())));
  }
  const GameEntry& game = take_game(operands);
  refuse_options_of_other_games(game, settings);
  if (operands.size() > command.most_operands) {
    fail("unexpected argument '{}'; the usage is bestplay {} GAME {}",
         "필요 없는 인자가 있습니다: '{}'. 사용법: bestplay {} GAME {}",
         printable(operands[command.most_operands], 40), named->name, command.operands);
  }
  return command.run({game, std::move(operands), std::move(settings), console});
}

int run_and_report(const Words& words) {
  Console console(choose_language(words));
  try {
    return static_cast<int>(run(words, console));
  } catch (const Interrupted&) {
    // All is cleaned up. Dying of the signal itself lets a calling script stop too.
    console.clear_progress();
    std::signal(caught_signal(), SIG_DFL);
    std::raise(caught_signal());
  } catch (const Error& error) {
    console.error(text_of(error));
  } catch (const std::bad_alloc&) {
    console.error({"out of memory", "메모리가 부족합니다"});
  } catch (const std::exception& error) {
    console.error(verbatim(printable(error.what())));
  }
  return static_cast<int>(Exit::bad_input);
}

}  // namespace
}  // namespace bestplay::cli

int main(int argc, char** argv) {
  // A closed pipe or a file size limit becomes a failed write, which is reported.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  return bestplay::cli::run_and_report({argv + 1, argv + argc});
}
