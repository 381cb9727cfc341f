#include "cli/command_line.hpp"

#include <algorithm>
#include <memory>

#include <CLI/CLI.hpp>

#include "base/layout.hpp"
#include "base/printable.hpp"
#include "os/files.hpp"
#include "report/render/terminal.hpp"

namespace bestplay::cli {
namespace {

constexpr int longest_quote = 40;  // How much of a wrong word an error repeats.

/// CLI11's help, with lines that wrap at the terminal's width, in which Korean takes two columns.
class HelpFormatter final : public CLI::Formatter {
 public:
  HelpFormatter(const Screen& screen, std::string usage)
      : screen_(screen), usage_(std::move(usage)) {}

  std::string make_description(const CLI::App* app) const override {
    return hanging("", app->get_description(), screen_.width) + '\n';
  }
  std::string make_usage(const CLI::App* /*app*/, std::string /*name*/) const override {
    return text("Usage: bestplay {} [OPTIONS]\n", "사용법: bestplay {} [옵션]\n", usage_)
        .in(screen_.language);
  }
  std::string make_subcommand(const CLI::App* command) const override {
    constexpr int column = 12;
    return hanging(padded("  " + command->get_name(), column), command->get_description(),
                   screen_.width);
  }
  std::string make_option(const CLI::Option* option, bool /*is_positional*/) const override {
    constexpr int column = 27;
    const std::string head = "  " + option->get_name() + ' ' + option->get_type_name();
    const bool fits = std::ssize(head) < column;
    return (fits ? "" : head + '\n') +
           hanging(padded(fits ? head : "", column), option->get_description(), screen_.width);
  }

 private:
  Screen screen_;
  std::string usage_;
};

void set_help(CLI::App& app, std::string usage, std::string_view example, const Screen& screen) {
  app.formatter(std::make_shared<HelpFormatter>(screen, std::move(usage)));
  app.footer(text("{}\n\nExample:\n  {}\n\n{}", "{}\n\n예:\n  {}", about_problem_names(), example,
                  korean_hint)
                 .in(screen.language));
}

[[noreturn]] void refuse_option(const std::string& word) {
  fail("unknown option '{}'; --help lists the options",
       "알 수 없는 옵션입니다: '{}'. --help로 옵션을 확인하세요",
       printable(word.substr(0, word.find('=')), longest_quote));
}

[[noreturn]] void refuse_missing_value(const std::string& name, const std::string& value) {
  fail("{0} needs a value: {0} {1}", "{0} 옵션에는 값이 필요합니다: {0} {1}", name, value);
}

void require_number(const std::string& name, OptionRange range, const std::string& value) {
  if (range.is_seconds) {
    const std::optional<double> seconds = parse_number<double>(value);
    if (seconds >= static_cast<double>(range.low) && seconds <= static_cast<double>(range.high))
      return;
    fail("{} takes a number of seconds, such as 2.5, found '{}'",
         "{} 옵션에는 2.5처럼 초 단위의 수가 와야 합니다(받은 값: '{}')", name,
         printable(value, longest_quote));
  }
  const std::optional<long long> number = parse_number<long long>(value);
  if (number >= range.low && number <= range.high) return;
  fail("{} takes a whole number from {} to {}, found '{}'",
       "{} 옵션에는 {} 이상 {} 이하의 정수가 와야 합니다(받은 값: '{}')", name, range.low,
       range.high, printable(value, longest_quote));
}

/// The validator of every option. It throws `Error`, since CLI11's errors hold only one language.
void require_valid(const Option& option, const std::string& value) {
  if (option.value.empty()) {
    if (value == bare_flag || option.may_have_value) return;
    fail("{} takes no value, found '{}'", "{} 옵션에는 값을 쓸 수 없습니다(받은 값: '{}')",
         option.name, printable(value, longest_quote));
  }
  if (value.empty() || value.starts_with("--")) refuse_missing_value(option.name, option.value);
  if (option.range) return require_number(option.name, *option.range, value);
  const std::vector<std::string> choices = split(option.value, '|');
  if (choices.size() == 1 || std::ranges::count(choices, value) > 0) return;
  fail("{} takes one of {}, found '{}'", "{} 옵션에는 {} 중 하나가 와야 합니다(받은 값: '{}')",
       option.name, join(choices, ", "), printable(value, longest_quote));
}

CLI::Option* find_or_declare(CLI::App& app, const Option& option) {
  if (CLI::Option* known = app.get_option_no_throw(option.name)) return known;
  if (option.name == "--help") return app.set_help_flag("-h,--help");
  if (option.value.empty()) return app.add_flag(option.name);
  return app.add_option(option.name)->type_name(option.value)->expected(1)->take_all();
}

void add_options(CLI::App& app, const std::vector<Option>& options, Language language) {
  for (const Option& option : options) {
    find_or_declare(app, option)
        ->description(option.help.in(language))
        ->group(Text{"Options", "옵션"}.in(language))
        ->each([option](const std::string& value) { require_valid(option, value); });
  }
}

/// A command's options may also stand before its name. The top level therefore knows them all,
/// hidden from its help, and `hand_over_options` passes on those that it met.
void add_hidden_options(CLI::App& top) {
  for (const Subcommand& command : commands()) {
    for (const Option& option : all_options(command)) find_or_declare(top, option)->group("");
  }
}

void hand_over_options(const CLI::App& top, CLI::App& command) {
  for (const CLI::Option* met : top.parse_order()) {
    const std::string name = "--" + met->get_single_name();
    CLI::Option* same = command.get_option_no_throw(name);
    if (same == nullptr) refuse_option(name);
    if (same->empty()) same->add_result(met->results());
  }
}

void add_command(CLI::App& top, const Subcommand& command, CommandLine& line,
                 const Screen& screen) {
  CLI::App* app =
      top.add_subcommand(std::string(command.name), command.summary.in(screen.language));
  app->group(Text{"Commands", "명령"}.in(screen.language));
  // CLI11 calls this when it meets the command, so a start declares the options of only that one.
  app->preparse_callback([&, app](std::size_t words_left) {
    line.command = &command;
    set_help(*app, usage_of(command), command.example, screen);
    // An unbounded list would take a name in brackets, such as [hw1], for a list of values.
    app->add_option("operands")->expected(static_cast<int>(words_left) + 1)->take_all()->group("");
    add_options(*app, all_options(command), screen.language);
    hand_over_options(top, *app);
  });
}

void refuse_unknown_words(const CLI::App& top) {
  for (const std::string& word : top.remaining(/*recurse=*/true)) {
    if (word == "--") continue;
    if (word.starts_with('-')) refuse_option(word);
    std::vector<std::string> names;
    for (const Subcommand& command : commands()) names.emplace_back(command.name);
    fail("unknown command '{}'; the commands are {}", "알 수 없는 명령입니다: '{}'. 명령: {}",
         printable(word, longest_quote), join(names, ", "));
  }
}

GivenFile load_given_file(const std::string& path) {
  constexpr std::size_t largest = 1 << 20;
  return {native_path(path), read_file(native_path(path), largest)};
}

Settings settings_in(const CLI::App& app) {
  Settings::Values values;
  for (const CLI::Option* option : app.get_options()) {
    if (option->nonpositional() && !option->empty())
      values["--" + option->get_single_name()] = option->results();
  }
  return {std::move(values), load_given_file};
}

}  // namespace

std::optional<Language> language_asked_for(std::span<const std::string> words) {
  CLI::App app;
  app.allow_extras()->set_help_flag();
  const CLI::Option* option = app.add_option("--lang")->expected(0, 1)->take_all();
  app.parse(std::vector(words.rbegin(), words.rend()));
  if (option->empty()) return std::nullopt;
  if (option->results().back() == "ko") return Language::korean;
  return option->results().back() == "en" ? std::optional(Language::english) : std::nullopt;
}

CommandLine parse_command_line(std::span<const std::string> words, const Screen& screen) {
  const Text summary{
      "bestplay solves coding-test problems, shows the play, and tells you why a program is wrong. "
      "`bestplay COMMAND --help` tells more.",
      "bestplay는 코딩 테스트 문제를 풀어 과정을 보여 주고, 프로그램이 왜 틀렸는지 알려 줍니다. "
      "자세한 내용은 `bestplay COMMAND --help`로 볼 수 있습니다."};
  CommandLine line;
  CLI::App top(summary.in(screen.language));
  top.allow_extras()->require_subcommand(0, 1)->set_help_flag();
  const CLI::App* help = top.add_subcommand("help")->silent()->fallthrough()->group("");
  for (const Subcommand& command : commands()) add_command(top, command, line, screen);
  add_hidden_options(top);
  add_options(top, top_level_options(), screen.language);
  set_help(top, "COMMAND PROBLEM", commands().front().example, screen);
  const auto chosen = [&]() -> const CLI::App& {
    return line.command != nullptr ? *top.get_subcommand(std::string(line.command->name)) : top;
  };
  try {
    top.parse(std::vector(words.rbegin(), words.rend()));
  } catch (const CLI::CallForHelp&) {
    line.asks_for_help = true;
  } catch (const CLI::ArgumentMismatch&) {
    // Only the last word can lack its value, since any other option takes the word after it.
    const std::string name = words.back().substr(0, words.back().find('='));
    refuse_missing_value(name, chosen().get_option(name)->get_type_name());
  }
  refuse_unknown_words(top);
  line.asks_for_help = line.asks_for_help || help->parsed();
  if (line.asks_for_help || line.command == nullptr) line.help = top.help();
  if (line.command != nullptr) line.operands = chosen().get_option("operands")->results();
  line.settings = settings_in(chosen());
  return line;
}

}  // namespace bestplay::cli
