#include "kit/naming.hpp"

#include <algorithm>
#include <cctype>
#include <climits>
#include <numeric>

#include "base/printable.hpp"
#include "base/unicode.hpp"

namespace bestplay {
namespace {

using Problems = std::vector<const Problem*>;

bool is_ascii_digit(char32_t character) {
  return character >= '0' && character <= '9';
}

bool is_number(const std::string& word, int number) {
  return number > 0 && word == std::to_string(number);
}

template <class Test>
Problems problems_that(const Test& test) {
  Problems problems = all_problems();
  std::erase_if(problems, [&](const Problem* problem) { return !test(*problem); });
  return problems;
}

/// The fewest bytes to change, add or drop so that `word` is a part of `name`.
int distance_into(const std::string& word, const std::string& name) {
  std::vector<int> row(name.size() + 1);
  for (const char letter : word) {
    int diagonal = row[0]++;
    for (std::size_t at = 1; at < row.size(); ++at) {
      const int changed = diagonal + (letter == name[at - 1] ? 0 : 1);
      diagonal = row[at];
      row[at] = std::min({changed, row[at] + 1, row[at - 1] + 1});
    }
  }
  return std::ranges::min(row);
}

Problems nearest_to(const std::string& word) {
  constexpr std::size_t most = 3;
  Problems problems = all_problems();
  std::ranges::sort(problems, {}, [&](const Problem* problem) {
    const int number = problem->about().number;
    if (is_whole_number(word))
      return std::pair(number > 0 ? std::abs(value_of(word) - number) : INT_MAX, problem->id());
    int least = INT_MAX;
    for (const std::string& name : names_of(*problem)) {
      least = std::min(least, distance_into(word, name));
    }
    return std::pair(least, problem->id());
  });
  problems.resize(std::min(problems.size(), most));
  return problems;
}

}  // namespace

std::vector<std::string> name_parts(const std::string& name) {
  const std::string plain = folded(name);
  std::vector<std::string> parts;
  int last_kind = 0;
  for (std::string_view rest = plain; !rest.empty();) {
    const std::string_view before = rest;
    const char32_t character = take_character(rest);
    const int kind = is_ascii_digit(character) ? 1 : is_letter(character) ? 2 : 0;
    if (kind != 0 && kind != last_kind) parts.emplace_back();
    if (kind != 0) parts.back() += before.substr(0, before.size() - rest.size());
    last_kind = kind;
  }
  return parts;
}

std::string squeezed(const std::string& name) {
  return join(name_parts(name), "");
}

std::vector<std::string> names_on_codetree(const Problem& problem) {
  const std::optional<CodetreeName>& name = problem.about().codetree;
  if (!name) return {};
  return {squeezed(name->title), squeezed(name->slug)};
}

std::vector<std::string> names_of(const Problem& problem) {
  return {squeezed(std::string(problem.id())), squeezed(problem.about().title.english),
          squeezed(problem.about().title.korean)};
}

bool is_a_sequel(const Problem& problem) {
  const char last = problem.about().title.korean.back();
  return last >= '2' && last <= '9';
}

Text full_names(const Problems& problems) {
  std::vector<Text> names;
  for (const Problem* problem : problems) names.push_back(full_name(*problem));
  return join(names, ", ");
}

Text full_name(const Problem& problem) {
  if (problem.about().number == 0)
    return text("{} ({})", "{}({})", problem.id(), problem.about().title);
  return text("{} ({}, {})", "{}({}번, {})", problem.id(), problem.about().number,
              problem.about().title);
}

const Problem* problem_called(const std::string& name) {
  for (const Listing& listing : catalogue()) {
    if (name == listing.id || is_number(name, listing.number)) return &listing.problem();
  }
  const std::string word = squeezed(name);
  const Problems found = problems_that([&](const Problem& problem) {
    return is_number(word, problem.about().number) ||
           std::ranges::count(names_of(problem), word) > 0 ||
           std::ranges::count(names_on_codetree(problem), word) > 0;
  });
  return found.size() == 1 ? found.front() : nullptr;
}

const Problem& problem_meant(const std::string& name) {
  if (const Problem* problem = problem_called(name)) return *problem;
  const std::string word = squeezed(name);
  // One letter, or part of a number, would be a guess.
  const bool is_digits_only = std::ranges::all_of(word, is_ascii_digit);
  const Problems found = problems_that([&](const Problem& problem) {
    if (is_digits_only)
      return std::ranges::count(name_parts(problem.about().title.english), word) > 0 &&
             word.size() > 1;
    // A sequel's title contains the title of the first problem, which is a different problem.
    if (is_a_sequel(problem) &&
        std::ranges::count(names_of(problem), word + problem.about().title.korean.back()) > 0)
      return false;
    return word.size() > 1 && std::ranges::any_of(names_of(problem), [&](const std::string& whole) {
             return contains(whole, word);
           });
  });
  if (found.size() == 1) return *found.front();
  if (!found.empty()) {
    fail("'{}' fits several problems: {}", "'{}'에 해당하는 문제가 여럿입니다: {}",
         printable(name, 40), full_names(found));
  }
  fail("unknown game '{}'; the nearest problems are {}. `bestplay list` has them all",
       "알 수 없는 문제입니다: '{}'. 비슷한 문제: {}. 전체 목록은 `bestplay list`로 볼 수 있습니다",
       printable(name, 40), full_names(nearest_to(word.substr(0, 100))));
}

}  // namespace bestplay
