#include "judge/habits.hpp"

#include <algorithm>
#include <array>
#include <initializer_list>
#include <optional>
#include <span>
#include <utility>

#include "core/unicode.hpp"

namespace bestplay::judge {
namespace {

bool is_one_of(const Token& token, std::initializer_list<std::string_view> spellings) {
  return std::ranges::any_of(spellings, [&](std::string_view one) { return token.is(one); });
}

/// Python would take "# coding: cp949" at its word, but the copy that runs is UTF-8.
std::string without_coding_line(const std::string& source) {
  std::vector<std::string> lines = split(source, '\n');
  for (std::string& line : std::span(lines).first(std::min<std::size_t>(2, lines.size()))) {
    if (line.starts_with('#') && line.find("coding") != std::string::npos) line = "#";
  }
  return join(lines, "\n");
}

/// The tokens between the brackets that `call` starts with.
std::span<const Token> arguments_of(std::span<const Token> call) {
  int depth = 0;
  for (std::size_t at = 0; at < call.size(); ++at) {
    depth += call[at].is("(") ? 1 : call[at].is(")") ? -1 : 0;
    if (depth == 0) return at == 0 ? call.first(0) : call.subspan(1, at - 1);
  }
  return {};
}

/// The file that a call such as freopen("in.txt", "r", stdin) names, if it is such a call.
std::optional<NamedFile> file_opened_by(std::span<const Token> call) {
  const bool writer =
      is_one_of(call[0], {"ofstream", "FileOutputStream", "FileWriter", "PrintStream"});
  if (!writer && !is_one_of(call[0], {"freopen", "fopen", "freopen_s", "fopen_s", "open",
                                      "ifstream", "FileInputStream", "FileReader", "File"})) {
    return std::nullopt;
  }
  const bool declares = call.size() > 1 && call[1].kind == Token::Kind::word;
  std::vector<std::string> strings;
  for (const Token& token : arguments_of(call.subspan(declares ? 2 : 1))) {
    if (token.kind == Token::Kind::string) strings.push_back(token.text);
  }
  const auto is_mode = [](const std::string& word) {
    return word.size() <= 3 && word.find_first_not_of("rwabt+") == std::string::npos;
  };
  if (strings.empty() || is_mode(strings[0]) || strings[0].starts_with("/dev/"))
    return std::nullopt;
  const bool write_mode = strings.size() > 1 && is_mode(strings[1]) &&
                          strings[1].find_first_of("wa") != std::string::npos;
  return NamedFile{strings[0], writer || write_mode, call[0].line};
}

bool redirects_input(std::span<const Token> from) {
  if (from.size() > 3 && from[0].is("stdin") && from[1].is("=") && from[2].is("open")) {
    const std::span<const Token> arguments = arguments_of(from.subspan(3));
    return !arguments.empty() && arguments[0].kind == Token::Kind::word && !arguments[0].is("0");
  }
  if (from.size() < 3 || !from[1].is("(")) return false;
  return (from[0].is("freopen") && from[2].kind == Token::Kind::word && !from[2].is("NULL")) ||
         from[0].is("setIn");
}

}  // namespace

std::string cleaned_source(std::string_view bytes, Family family, std::vector<Warning>& warnings) {
  const std::string source = decode_text(bytes);
  for (const Token& token : tokens_of(source, family)) {
    if (token.kind != Token::Kind::word || with_plain_spaces(token.text) == token.text) continue;
    warnings.push_back({"unusual-spaces",
                        {"The code has no-break or invisible spaces, as code pasted from a blog "
                         "often does. They were read as plain spaces; a judge would refuse them.",
                         "블로그에서 복사한 코드에 흔한 특수 공백 문자가 있습니다. 여기서는 보통 "
                         "공백으로 읽었지만 채점기에서는 컴파일 에러가 납니다."},
                        token.line});
    break;
  }
  const std::string plain = with_plain_spaces(source);
  return family == Family::python ? without_coding_line(plain) : plain;
}

JavaNames java_names(const std::vector<Token>& tokens, std::vector<Warning>& warnings) {
  JavaNames names;
  std::string package;
  std::string outer_class;
  bool is_public = false;
  int depth = 0;
  for (std::size_t at = 0; at + 1 < tokens.size(); ++at) {
    const Token& token = tokens[at];
    depth += token.is("{") ? 1 : token.is("}") ? -1 : 0;
    if (depth == 1 && token.is("void") && tokens[at + 1].is("main")) names.main_class = outer_class;
    if (depth != 0) continue;
    is_public = is_public || token.is("public");
    if (token.is("package")) {
      for (++at; at < tokens.size() && !tokens[at].is(";"); ++at) package += tokens[at].text;
      package += '.';
    } else if (is_one_of(token, {"class", "enum", "interface", "record"}) &&
               tokens[at + 1].kind == Token::Kind::word) {
      outer_class = tokens[at + 1].text;
      if (std::exchange(is_public, false)) names.file_class = outer_class;
    }
  }
  names.main_class = package + names.main_class;
  if (names.main_class != "Main") {
    warnings.push_back(
        {"java-main",
         text("The class is {}; a judge wants a class named Main, with no package line.",
              "클래스가 {}입니다. 채점기에 낼 때는 package 줄을 지우고 클래스 이름을 "
              "Main으로 하세요.",
              printable(names.main_class, 60))});
  }
  return names;
}

std::vector<NamedFile> named_files(const std::vector<Token>& tokens) {
  std::vector<NamedFile> files;
  const auto add = [&](const NamedFile& file) {
    if (std::ranges::count(files, file.name, &NamedFile::name) == 0) files.push_back(file);
  };
  std::optional<int> redirected_on;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    if (const auto file = file_opened_by(std::span(tokens).subspan(at))) add(*file);
    if (redirects_input(std::span(tokens).subspan(at))) redirected_on = tokens[at].line;
  }
  const auto none_is_read = [&] { return std::ranges::all_of(files, &NamedFile::written); };
  if (!redirected_on || !none_is_read()) return files;
  // The name is in a variable. A string that looks like a file's name is probably it.
  for (const Token& token : tokens) {
    const bool name_like = token.text.ends_with(".txt") || token.text.ends_with(".in");
    if (token.kind == Token::Kind::string && name_like) add({token.text, false, token.line});
  }
  if (none_is_read()) add({"", false, *redirected_on});
  return files;
}

void warn_of_visual_cpp(const std::vector<Token>& tokens, std::vector<Warning>& warnings) {
  std::vector<std::string> seen;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    const Token& token = tokens[at];
    std::string habit = token.text;
    const auto follows = [&](std::size_t back, std::string_view word) {
      return at >= back && tokens[at - back].is(word);
    };
    if (follows(2, "system") && (habit == "pause" || habit == "PAUSE")) {
      habit = "system(\"pause\")";
    } else if (!is_one_of(token, {"scanf_s", "printf_s", "freopen_s", "fopen_s"}) &&
               !(follows(1, "include") && (habit == "pch.h" || habit == "stdafx.h"))) {
      continue;
    }
    if (std::ranges::count(seen, habit) > 0) continue;
    seen.push_back(habit);
    warnings.push_back(
        {"visual-cpp",
         text("{} is for Visual C++ on Windows. It was let through here; take it out "
              "before you submit.",
              "{}: Windows의 Visual C++에서만 되는 코드입니다. 여기서는 넘어갔지만 "
              "제출 전에 고치세요.",
              habit),
         token.line});
  }
}

void suggest_headers(std::string_view compiler_message, std::vector<Warning>& warnings) {
  constexpr auto names_by_header = std::to_array<std::pair<std::string_view, std::string_view>>({
      {"algorithm",
       "sort reverse find count next_permutation prev_permutation max_element "
       "min_element unique fill stable_sort max min"},
      {"cstring", "memset memcpy memmove memcmp strlen strcpy strcmp"},
      {"climits", "INT_MAX INT_MIN LLONG_MAX LLONG_MIN"},
      {"cmath", "pow sqrt fabs ceil floor"},
      {"cstdlib", "abs exit system"},
      {"cstdio", "printf scanf freopen"},
      {"tuple", "tuple tie make_tuple"},
      {"functional", "function greater"},
      {"numeric", "accumulate iota"},
      {"limits", "numeric_limits"},
      {"vector", "vector"},
      {"queue", "queue priority_queue"},
  });
  for (const auto& [header, names] : names_by_header) {
    for (const std::string& name : split(names, ' ')) {
      const auto says = [&](const char* complaint) {
        return compiler_message.find("'" + name + "' " + complaint) != std::string_view::npos;
      };
      if (!says("was not declared") && !says("is not a member of 'std'") &&
          !says("does not name a type")) {
        continue;
      }
      warnings.push_back(
          {"missing-header",
           text("Add #include <{}> for {}. Visual C++ pulls it in unasked; g++ does not.",
                "{1}: #include <{0}>이 필요합니다. Visual C++와 달리 g++는 알아서 "
                "포함해 주지 않습니다.",
                header, name)});
      break;
    }
  }
}

}  // namespace bestplay::judge
