#include <algorithm>
#include <new>

#include "base/printable.hpp"
#include "cli/arguments.hpp"
#include "cli/checking/own_problem.hpp"
#include "cli/help.hpp"
#include "cli/manuals.hpp"
#include "cli/problem_operand.hpp"
#include "os/interrupt.hpp"
#include "own/problem.hpp"

namespace bestplay::cli {
namespace {

/// Those of the commands that the line mentions. A start pays for no other command, and for the
/// problems' options only if the line has one that is not the command's.
std::vector<Option> options_for_parsing(const std::vector<std::string>& words) {
  if (std::ranges::none_of(words, [](const std::string& word) { return word.starts_with('-'); })) {
    return {};
  }
  std::vector<Option> options = lone_options();
  for (const NamedSubcommand& named : commands()) {
    if (std::ranges::count(words, named.name) == 0) continue;
    std::ranges::move(named.describe().options, std::back_inserter(options));
  }
  const auto is_unknown = [&](const std::string& word) {
    return word.starts_with("--") &&
           std::ranges::count(options, word.substr(0, word.find('=')), &Option::name) == 0;
  };
  if (std::ranges::any_of(words, is_unknown)) {
    std::ranges::move(problem_options(), std::back_inserter(options));
  }
  return options;
}

/// Removes the command's name from the operands. Null when there is none.
const NamedSubcommand* take_command(std::vector<std::string>& operands) {
  if (operands.empty()) return nullptr;
  std::vector<std::string> names;
  for (const NamedSubcommand& command : commands()) {
    names.emplace_back(command.name);
    if (command.name != operands.front()) continue;
    operands.erase(operands.begin());
    return &command;
  }
  fail("unknown command '{}'; the commands are {}", "알 수 없는 명령입니다: '{}'. 명령: {}",
       printable(operands.front(), 40), join(names, ", "));
}

Exit run(std::span<const std::string> words, const Arguments& arguments, Console& console) {
  std::vector<std::string> operands = arguments.operands;
  const bool help_first = !operands.empty() && operands.front() == "help";
  if (help_first) operands.erase(operands.begin());
  const NamedSubcommand* named = take_command(operands);
  const Subcommand command = named != nullptr ? named->describe() : Subcommand{};
  std::vector<Option> options = named != nullptr ? common_options() : lone_options();
  options.insert(options.end(), command.options.begin(), command.options.end());
  const bool has_problem_options = !arguments.are_among(options);
  Settings settings = arguments.settings_for(
      has_problem_options && named != nullptr ? all_options(command) : options);
  if (const auto kind = settings.word("--generate")) {
    console.print(generated_manual(*kind));
    return Exit::done;
  }
  if (settings.has("--version")) {
    console.print("bestplay " BESTPLAY_VERSION "\n");
    return Exit::done;
  }
  if (help_first || settings.has("--help")) {
    console.print(named != nullptr ? command_help(*named, console.screen())
                                   : general_help(console.screen()));
    return Exit::done;
  }
  if (named == nullptr) {
    fail(Text{"name a command\n\n", "명령을 지정하세요\n\n"} +
         verbatim(general_help(console.screen())));
  }
  const own::Given brought = command.naming == Naming::or_from_source
                                 ? take_own_problem(operands, settings).value_or(own::Given())
                                 : own::Given();
  const auto own =
      brought.empty() ? nullptr : std::make_unique<own::OwnProblem>(own::layout_of(brought));
  const AnyProblem* problem = own.get();
  if (!own && command.naming != Naming::none)
    problem = &take_problem(operands, command.naming, settings, console);
  if (has_problem_options && problem != nullptr && !own)
    refuse_options_of_others(*problem->modelled(), settings);
  if (operands.size() > command.most_operands) {
    fail("unexpected argument '{}'; the usage is bestplay {}",
         "필요 없는 인자가 있습니다: '{}'. 사용법: bestplay {}",
         printable(operands[command.most_operands], 40), usage_of(named->name, command));
  }
  return command.run(
      {problem, std::move(operands), std::move(settings), console, words, own.get(), brought});
}

int run_and_report(const std::vector<std::string>& words) {
  const Arguments arguments(words, options_for_parsing(words));
  Console console(arguments.language().value_or(language_from_environment()));
  try {
    return static_cast<int>(run(words, arguments, console));
  } catch (const Interrupted&) {
    console.clear_progress();
    end_by_interrupt();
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

// NOLINTNEXTLINE(bugprone-exception-escape): only from before there is a language to report it in.
int main(int argc, char** argv) {
  bestplay::survive_failed_writes();
  return bestplay::cli::run_and_report({argv + 1, argv + argc});
}
