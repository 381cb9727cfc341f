#include "cli/arguments.hpp"

#include <algorithm>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include "core/unicode.hpp"

namespace bestplay::cli {
namespace {

[[noreturn]] void fail_for_lack_of_value(const Option& option) {
  fail("{0} needs a value: {0} {1}", "{0} 옵션에는 값이 필요합니다: {0} {1}", option.name,
       option.value);
}

void require_valid(const Option& option, const std::string& value) {
  if (value.empty() || value.starts_with("--")) fail_for_lack_of_value(option);
  const std::vector<std::string> choices = split(option.value, '|');
  if (choices.size() == 1 || std::ranges::count(choices, value) > 0) return;
  fail("{} takes one of {}, found '{}'", "{} 옵션에는 {} 중 하나가 와야 합니다(받은 값: '{}')",
       option.name, join(choices, ", "), printable(value, 40));
}

std::vector<std::string> operands_of(const CLI::App& app) {
  std::vector<std::string> operands;
  bool options_ended = false;
  for (const std::string& word : app.remaining()) {
    if (word == "--" && !options_ended) {
      options_ended = true;
    } else if (word.size() > 1 && word.starts_with('-') && !options_ended) {
      fail("unknown option '{}'; --help lists the options",
           "알 수 없는 옵션입니다: '{}'. --help로 옵션을 확인하세요", printable(word, 40));
    } else {
      operands.push_back(word);
    }
  }
  return operands;
}

}  // namespace

Arguments parse_arguments(std::span<const std::string> words, const std::vector<Option>& options) {
  // CLI11 only splits the words: its help and its messages are in English alone.
  CLI::App app;
  app.set_help_flag();
  app.allow_extras();
  std::vector<std::pair<const Option*, CLI::Option*>> declared;
  for (const Option& option : options) {
    const std::string names = option.name == "--help" ? "-h,--help" : option.name;
    // Declaring an option costs more than a solve, so those that are not mentioned are left out.
    const auto mentions = [&](const std::string& word) { return word.starts_with(option.name); };
    if (option.name != "--help" && std::ranges::none_of(words, mentions)) continue;
    declared.emplace_back(&option, option.value.empty()
                                       ? app.add_flag(names)->disable_flag_override()
                                       : app.add_option(names)->expected(1)->take_all());
  }
  try {
    app.parse(std::vector(words.rbegin(), words.rend()));
  } catch (const CLI::ParseError& error) {
    for (const auto& [option, parsed] : declared) {
      if (option->name == words.back() && !option->value.empty()) fail_for_lack_of_value(*option);
    }
    fail("bad option: {}", "옵션이 잘못되었습니다: {}", printable(error.what()));
  }
  std::map<std::string, std::vector<std::string>, std::less<>> values;
  for (const auto& [option, parsed] : declared) {
    for (const std::string& value : parsed->results()) {
      require_valid(*option, value);
      values[option->name].push_back(value);
    }
  }
  return {operands_of(app), Settings(std::move(values))};
}

}  // namespace bestplay::cli
