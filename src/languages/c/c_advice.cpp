#include "languages/c/c_advice.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

#include "base/printable.hpp"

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
        return complaint.find("'" + name + "' " + words) != std::string_view::npos;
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

void pass_on_warnings(const std::string& said, const std::string& source_name,
                      std::vector<Warning>& warnings) {
  constexpr int most_undeclared = 3;
  int undeclared = 0;
  for (const std::string& line : split(said, '\n')) {
    if (!line.starts_with(source_name + ':')) continue;
    const int number = static_cast<int>(std::strtol(&line[source_name.size() + 1], nullptr, 10));
    const std::vector<std::string> quoted = split(line, '\'');
    if (line.ends_with("[-Wimplicit-function-declaration]") && quoted.size() > 1 &&
        undeclared++ < most_undeclared) {
      warnings.push_back({"undeclared-function",
                          text("{} is called before it is declared, which gcc 14 and later refuse. "
                               "Include its header, or declare it above.",
                               "{} 함수를 선언하기 전에 호출합니다. gcc 14부터는 컴파일 에러이니 "
                               "헤더를 포함하거나 위쪽에 선언하세요.",
                               printable(quoted[1], 40)),
                          number});
    } else if (line.ends_with("return type of 'main' is not 'int' [-Wmain]")) {
      warnings.push_back({"void-main",
                          {"void main leaves the exit status to chance, and any but 0 is a runtime "
                           "error. Write int main, and return 0.",
                           "void main은 종료 코드가 정해지지 않아, 0이 아니면 런타임 에러가 "
                           "됩니다. int main으로 바꾸고 0을 반환하세요."},
                          number});
    }
  }
}

}  // namespace bestplay
