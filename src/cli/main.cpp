#include <new>

#include "base/printable.hpp"
#include "cli/checking/own_problem.hpp"
#include "cli/command_line.hpp"
#include "cli/manuals.hpp"
#include "cli/problem_operand.hpp"
#include "os/interrupt.hpp"
#include "own/problem.hpp"

namespace bestplay::cli {
namespace {

/// Finds the problem among the operands, and runs the command.
Exit run_on_problem(const Subcommand& command, std::vector<std::string> operands,
                    const Settings& settings, std::span<const std::string> words,
                    Console& console) {
  const own::Given brought = command.naming == Naming::or_from_source
                                 ? take_own_problem(operands, settings).value_or(own::Given())
                                 : own::Given();
  const auto own =
      brought.empty() ? nullptr : std::make_unique<own::OwnProblem>(own::layout_of(brought));
  const Problem* built_in = !own && command.naming != Naming::none
                                ? &take_problem(operands, command.naming, settings, console)
                                : nullptr;
  if (command.takes_problem_options && built_in != nullptr)
    refuse_options_of_others(*built_in, settings);
  const AnyProblem* problem = own ? static_cast<const AnyProblem*>(own.get()) : built_in;
  if (operands.size() > command.most_operands) {
    fail("unexpected argument '{}'; the usage is bestplay {}",
         "필요 없는 인자가 있습니다: '{}'. 사용법: bestplay {}",
         printable(operands[command.most_operands], 40), usage_of(command));
  }
  return command.run(
      {problem, std::move(operands), settings, console, words, own.get(), brought, built_in});
}

Exit run(std::span<const std::string> words, Console& console) {
  const CommandLine line = parse_command_line(words, console.screen());
  if (const auto kind = line.settings.word("--generate")) {
    console.print(generated_manual(*kind));
  } else if (line.settings.has("--version")) {
    console.print("bestplay " BESTPLAY_VERSION "\n");
  } else if (line.asks_for_help) {
    console.print(line.help);
  } else if (line.command == nullptr) {
    fail(Text{"name a command\n\n", "명령을 지정하세요\n\n"} + verbatim(line.help));
  } else {
    return run_on_problem(*line.command, line.operands, line.settings, words, console);
  }
  return Exit::done;
}

int run_and_report(const std::vector<std::string>& words) {
  Console console(language_asked_for(words).value_or(language_from_environment()));
  try {
    return static_cast<int>(run(words, console));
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

// An exception can escape only before the language of messages is known.
// NOLINTNEXTLINE(bugprone-exception-escape)
int main(int argc, char** argv) {
  bestplay::survive_failed_writes();
  return bestplay::cli::run_and_report({argv + 1, argv + argc});
}
