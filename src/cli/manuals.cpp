#include "cli/command.hpp"

namespace bestplay::cli {
namespace {

std::string in_roff(const std::string& words) {
  return join(split(join(split(words, '\\'), "\\e"), '-'), "\\-");
}

std::string options_in_roff(const std::vector<Option>& options) {
  std::string items;
  for (const Option& option : options) {
    items += fmt::format(".TP\n\\fB{}\\fR \\fI{}\\fR\n{}\n", in_roff(option.name), option.value,
                         in_roff(option.help.english));
  }
  return items;
}

std::string man_page() {
  std::string page = fmt::format(
      ".TH BESTPLAY 1 \"\" \"bestplay {}\"\n.SH NAME\nbestplay \\- solve, show and judge "
      "coding\\-test problems\n"
      ".SH SYNOPSIS\n.B bestplay\n.I COMMAND PROBLEM\n.RI [ OPTIONS ]\n.PP\n{}\n.SH "
      "COMMANDS\n",
      BESTPLAY_VERSION, in_roff(about_problem_names().english));
  for (const Subcommand& command : commands()) {
    std::vector<Option> options = all_options(command);
    options.resize(options.size() - common_options().size());
    page += fmt::format(".SS {}\n{}\n.PP\n.EX\n{}\n.EE\n{}", usage_of(command),
                        in_roff(command.summary.english), in_roff(std::string(command.example)),
                        options_in_roff(options));
  }
  return page + ".SH OPTIONS OF EVERY COMMAND\n" + options_in_roff(common_options()) +
         R"(.SH EXIT STATUS
.IP 0
Done; for check, no failure was found.
.IP 1
check: the program failed.
.IP 2
Bad input or usage, a missing compiler, or output that could not be written.
.IP 3
A limit stopped the search: the score is reachable but not proven best.
.SH ENVIRONMENT
.IP BESTPLAY_LANG
en or ko. Otherwise LC_ALL, LC_MESSAGES and LANG decide.
.IP NO_COLOR
Turns colour off.
.IP TMPDIR
Where check makes its scratch folder.
)";
}

/// The arms of a shell `case` on "COMMAND:PREVIOUS_WORD", which sets `choices` and `flags`. The
/// same text serves bash and zsh.
std::string completion_cases() {
  std::vector<std::string> names;
  std::vector<std::string> problems;
  for (const Listing& listing : catalogue()) problems.emplace_back(listing.id);
  std::string arms;
  for (const Subcommand& command : commands()) {
    names.emplace_back(command.name);
    std::vector<std::string> options;
    for (const Option& option : all_options(command)) {
      options.push_back(option.name);
      if (option.value.find('|') == std::string::npos) continue;
      arms += fmt::format("    {}:{}) choices='{}' ;;\n", command.name, option.name,
                          join(split(option.value, '|'), " "));
    }
    arms += fmt::format("    {0}:{0}) choices='{1}' flags='--help' ;;\n    {0}:*) flags='{2}' ;;\n",
                        command.name, join(problems, " "), join(options, " "));
  }
  return arms + fmt::format("    *) choices='{}' flags='--help --version' ;;\n", join(names, " "));
}

}  // namespace

std::string generated_manual(std::string_view kind) {
  if (kind == "man") return man_page();
  if (kind == "bash") {
    return R"(_bestplay() {
  local word=${COMP_WORDS[COMP_CWORD]} choices='' flags=''
  case ${COMP_WORDS[*]:1:COMP_CWORD > 1}:${COMP_WORDS[COMP_CWORD - 1]} in
)" + completion_cases() +
           R"(  esac
  if [[ $word == -* ]]; then choices=$flags; fi
  mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}
complete -o default -F _bestplay bestplay
)";
  }
  return R"(#compdef bestplay
local choices='' flags='' command=''
(( CURRENT > 2 )) && command=$words[2]
case $command:$words[CURRENT-1] in
)" + completion_cases() +
         R"(esac
[[ $PREFIX == -* ]] && choices=$flags
if [[ -n $choices ]]; then compadd -- ${=choices}; else _files; fi
)";
}

}  // namespace bestplay::cli
