#include "cli/arguments.hpp"

#include <algorithm>

#include <CLI/CLI.hpp>

#include "base/printable.hpp"
#include "os/files.hpp"

namespace bestplay::cli {
namespace {

void require_valid(const Option& option, const std::string& value) {
  if (option.value.empty()) {
    if (value == bare_flag || (option.may_have_value && !value.empty())) return;
    fail("{} takes no value, found '{}'", "{} 옵션에는 값을 쓸 수 없습니다(받은 값: '{}')",
         option.name, printable(value, 40));
  }
  if (value.empty() || value.starts_with("--")) {
    fail("{0} needs a value: {0} {1}", "{0} 옵션에는 값이 필요합니다: {0} {1}", option.name,
         option.value);
  }
  const std::vector<std::string> choices = split(option.value, '|');
  if (choices.size() == 1 || std::ranges::count(choices, value) > 0) return;
  fail("{} takes one of {}, found '{}'", "{} 옵션에는 {} 중 하나가 와야 합니다(받은 값: '{}')",
       option.name, join(choices, ", "), printable(value, 40));
}

GivenFile load_given_file(const std::string& path) {
  constexpr std::size_t largest = 1 << 20;
  return {native_path(path), read_file(native_path(path), largest)};
}

}  // namespace

Arguments::Arguments(std::span<const std::string> words, const std::vector<Option>& known) {
  if (known.empty()) {
    operands.assign(words.begin(), words.end());
    return;
  }
  // CLI11 only splits the words: its help and its messages are in English alone.
  CLI::App app;
  app.set_help_flag();
  app.allow_extras();
  std::map<std::string, const CLI::Option*> declared;
  for (const Option& option : known) {
    const bool is_help = option.name == "--help";
    // Declaring an option costs more than a solve, so those that are not mentioned are left out.
    const auto mentions = [&](const std::string& word) { return word.starts_with(option.name); };
    if (declared.contains(option.name) || (!is_help && std::ranges::none_of(words, mentions)))
      continue;
    declared[option.name] = option.value.empty()
                                ? app.add_flag(is_help ? "-h,--help" : option.name)
                                : app.add_option(option.name)->expected(1)->take_all();
  }
  try {
    app.parse(std::vector(words.rbegin(), words.rend()));
  } catch (const CLI::ParseError&) {
    // All that can go wrong is a last word that lacks its value; the others are parsed by then.
    values_[words.back().substr(0, words.back().find('='))].emplace_back();
  }
  for (const auto& [name, option] : declared) {
    for (const std::string& value : option->results()) values_[name].push_back(value);
  }
  bool options_ended = false;
  for (const std::string& word : app.remaining()) {
    if (word == "--" && !options_ended) {
      options_ended = true;
    } else if (word.size() > 1 && word.starts_with('-') && !options_ended) {
      values_[word];  // Unknown to every command.
    } else {
      operands.push_back(word);
    }
  }
}

bool Arguments::are_among(const std::vector<Option>& options) const {
  return std::ranges::all_of(values_, [&](const auto& given) {
    return std::ranges::count(options, given.first, &Option::name) > 0;
  });
}

std::optional<Language> Arguments::language() const {
  const auto given = values_.find("--lang");
  if (given == values_.end() || given->second.empty()) return std::nullopt;
  if (given->second.back() == "ko") return Language::korean;
  return given->second.back() == "en" ? std::optional(Language::english) : std::nullopt;
}

Settings Arguments::settings_for(const std::vector<Option>& options) const {
  for (const auto& [name, values] : values_) {
    const auto option = std::ranges::find(options, name, &Option::name);
    if (option == options.end()) {
      fail("unknown option '{}'; --help lists the options",
           "알 수 없는 옵션입니다: '{}'. --help로 옵션을 확인하세요", printable(name, 40));
    }
    for (const std::string& value : values) require_valid(*option, value);
  }
  return {values_, load_given_file};
}

}  // namespace bestplay::cli
