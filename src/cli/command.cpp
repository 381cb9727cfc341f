#include "cli/command.hpp"

#include <array>

#include "os/files.hpp"

namespace bestplay::cli {

std::span<const NamedSubcommand> commands() {
  static constexpr auto table = std::to_array<NamedSubcommand>({
      {"check", check_command},
      {"run", run_command},
      {"serve", serve_command},
      {"list", list_command},
      {"solve", solve_command},
      {"show", show_command},
      {"rules", rules_command},
      {"mistakes", mistakes_command},
      {"solution", solution_command},
      {"gen", gen_command},
      {"export", export_command},
  });
  return table;
}

std::string usage_of(std::string_view name, const Subcommand& command) {
  std::string usage(name);
  if (command.naming != Naming::none)
    usage += command.naming == Naming::required ? " PROBLEM" : " [PROBLEM]";
  return command.operands.empty() ? usage : fmt::format("{} {}", usage, command.operands);
}

std::optional<std::string> path_option(const Settings& settings, std::string_view name) {
  const std::optional<std::string> given = settings.word(name);
  return given ? std::optional(native_path(*given)) : std::nullopt;
}

std::vector<Option> common_options() {
  return {
      {"--lang", "en|ko", {"language of messages", "메시지 언어"}},
      {"--help", "", {"show help", "도움말을 보여 줍니다"}},
      {"--version", "", {"show the version", "버전을 보여 줍니다"}},
  };
}

std::vector<Option> lone_options() {
  std::vector<Option> options = common_options();
  options.push_back({"--generate",
                     "man|bash|zsh",
                     {"print the manual page or a shell's completion",
                      "man 페이지나 셸 자동 완성 스크립트를 출력합니다"}});
  return options;
}

std::vector<Option> problem_options() {
  std::vector<Option> options;
  for (const Listing& listing : catalogue()) {
    for (Option option : listing.problem().options()) {
      option.help = text("{}: {}", "{}: {}", listing.id, option.help);
      options.push_back(option);
    }
  }
  return options;
}

std::vector<Option> all_options(const Subcommand& command) {
  std::vector<Option> options = command.options;
  if (command.takes_problem_options)
    std::ranges::move(problem_options(), std::back_inserter(options));
  std::ranges::move(common_options(), std::back_inserter(options));
  return options;
}

}  // namespace bestplay::cli
