// The advice on C and C++ that languages/c/c.hpp declares.
#include <algorithm>
#include <array>

#include "base/printable.hpp"
#include "languages/c/c.hpp"
#include "languages/scanning.hpp"

namespace bestplay {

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
               !(follows(1, "#include") && (habit == "pch.h" || habit == "stdafx.h"))) {
      continue;
    }
    if (std::ranges::count(seen, habit) > 0) continue;
    seen.push_back(habit);
    warnings.push_back({WarningKind::visual_cpp, {verbatim(habit)}, token.line});
  }
}

void suggest_headers(std::string_view complaint, std::vector<Warning>& warnings) {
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
      const auto says = [&](const char* words) {
        return contains(complaint, "'" + name + "' " + words);
      };
      if (!says("was not declared") && !says("is not a member of 'std'") &&
          !says("does not name a type")) {
        continue;
      }
      warnings.push_back({WarningKind::missing_header, {verbatim(header), verbatim(name)}});
      break;
    }
  }
}

void pass_on_warnings(const std::string& said, const std::string& source_name,
                      std::vector<Warning>& warnings) {
  constexpr int most_undeclared = 3;
  int undeclared = 0;
  for (const std::string& line : split(said, '\n')) {
    if (!line.starts_with(source_name + ':')) continue;
    const int number = number_after(line, source_name + ':').value_or(0);
    const std::vector<std::string> quoted = split(line, '\'');
    if (line.ends_with("[-Wimplicit-function-declaration]") && quoted.size() > 1 &&
        undeclared++ < most_undeclared) {
      warnings.push_back(
          {WarningKind::undeclared_function, {verbatim(printable(quoted[1], 40))}, number});
    } else if (line.ends_with("return type of 'main' is not 'int' [-Wmain]")) {
      warnings.push_back({WarningKind::void_main, {}, number});
    }
  }
}

}  // namespace bestplay
