#include "kit/site_problem.hpp"

#include <algorithm>
#include <array>
#include <filesystem>
#include <span>

#include "base/printable.hpp"
#include "base/unicode.hpp"
#include "kit/naming.hpp"

namespace bestplay {
namespace {

Site site_of_word(const std::string& word) {
  if (is_among(word, {"boj", "bj", "baekjoon", "acmicpc", "백준"})) return Site::baekjoon;
  if (is_among(word, {"programmers", "pgs", "pg", "프로그래머스"})) return Site::programmers;
  if (is_among(word, {"swea", "swexpertacademy"})) return Site::swea;
  return is_among(word, {"codetree", "코드트리"}) ? Site::codetree : Site::unknown;
}

bool has_only_digits(const std::string& word) {
  return !word.empty() && word.find_first_not_of("0123456789") == std::string::npos;
}

bool has_hangul(const std::string& name) {
  return std::ranges::any_of(name, [](unsigned char byte) { return byte >= 0xEA && byte <= 0xED; });
}

/// A year or a date is a problem's number only beside the site's name, or as in "2018. TITLE".
std::string number_in(const std::string& name, Site site) {
  const std::vector<std::string> parts = name_parts(name);
  const std::size_t longest = site == Site::programmers ? 6 : 5;
  for (std::size_t at = 0; at < parts.size(); ++at) {
    const std::string& part = parts[at];
    if (!has_only_digits(part) || part.size() < 4 || part.size() > longest || part[0] == '0')
      continue;
    const bool is_a_year = part.size() == 4 && part >= "2015" && part < "2040";
    const bool is_a_date = part.size() == 6 && part >= "20" && part < "30";
    const bool is_marked = (at > 0 && site_of_word(parts[at - 1]) == site) ||
                           with_plain_spaces(name).starts_with(part + ". ");
    if (is_marked || !(is_a_year || is_a_date)) return part;
  }
  return "";
}

/// The name without the number, and the labels and people's names around its title.
std::string title_in(const std::string& name, const std::string& number) {
  // BaekjoonHub writes the title whole, after "NUMBER. ".
  if (const std::string spaced = with_plain_spaces(name);
      !number.empty() && spaced.starts_with(number + ". "))
    return spaced.substr(number.size() + 2);
  const std::string person = persons_name_in(name).value_or("");
  std::vector<std::string> parts = name_parts(name);
  const auto is_aside = [&](const std::string& part) {
    return part == number ||
           (part == person && parts.size() > 1 && !parts[parts.size() - 2].ends_with("의")) ||
           is_a_label(part) || site_of_word(part) != Site::unknown;
  };
  while (!parts.empty() && is_aside(parts.back())) parts.pop_back();
  // Digits may be what tells two titles apart, as in "2 x n". Those of "lv 2" and "01" are not.
  std::size_t first = 0;
  const auto is_a_rank = [&] {
    return has_only_digits(parts[first]) &&
           (parts[first].starts_with('0') || (first > 0 && is_a_label(parts[first - 1]) &&
                                              site_of_word(parts[first - 1]) == Site::unknown));
  };
  while (first < parts.size() && (is_aside(parts[first]) || is_a_rank())) ++first;
  return join(std::vector(parts.begin() + static_cast<std::ptrdiff_t>(first), parts.end()), " ");
}

/// Codetree saves a program as DATE/TITLE/slug.cpp or samsung-sw/TITLE/slug.cpp.
bool is_saved_by_codetree(std::span<const std::string> names) {
  return names.size() >= 3 &&
         names[0].find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") == std::string::npos &&
         has_hangul(names[1]) &&
         (site_in_name(names[1]) == Site::unknown || site_in_name(names[1]) == Site::codetree) &&
         (names[2] == "samsung-sw" || (names[2].size() == 6 && has_only_digits(names[2])));
}

}  // namespace

Text name_of(Site site) {
  const std::array<Text, 5> sites{Text{},
                                  {"Baekjoon", "백준"},
                                  {"Programmers", "프로그래머스"},
                                  {"SWEA", "SWEA"},
                                  {"Codetree", "코드트리"}};
  return sites[static_cast<int>(site)];
}

Text SiteProblem::name() const {
  Text whole = name_of(site);
  for (const std::string& part : {number, title}) {
    if (!part.empty()) whole += verbatim(' ' + printable(part, 60));
  }
  return whole;
}

bool SiteProblem::is_same_as(const SiteProblem& other) const {
  if (site != other.site) return false;
  if (!number.empty() && !other.number.empty()) return number == other.number;
  return !title.empty() && squeezed(title) == squeezed(other.title);
}

Site site_in_name(const std::string& name) {
  const std::vector<std::string> parts = name_parts(name);
  // By itself this word is as likely a user's or a computer's name.
  if (parts.size() > 1 && parts[0] == "pro" && has_only_digits(parts[1])) return Site::programmers;
  for (const std::string& part : parts) {
    if (const Site site = site_of_word(part); site != Site::unknown) return site;
  }
  return Site::unknown;
}

std::optional<SiteProblem> site_problem_in(const std::string& path) {
  constexpr std::size_t names_of_a_problem = 3;
  constexpr std::size_t names_with_a_site = 5;
  std::vector<std::string> names = split(composed(path), '/');
  std::erase(names, "");
  if (names.empty()) return std::nullopt;
  std::ranges::reverse(names);
  names.resize(std::min(names.size(), names_with_a_site));
  // An extension is a label too, but a folder's name may have a dot in it.
  const std::filesystem::path nearest = names[0];
  if (nearest.has_extension() && is_a_label(lower_case(nearest.extension().string().substr(1))))
    names[0] = nearest.stem();
  if (is_saved_by_codetree(names)) return SiteProblem{Site::codetree, "", names[1]};
  SiteProblem problem;
  std::size_t count = 0;  // Of the names up to the nearest that has the site.
  while (count < names.size() && problem.site == Site::unknown)
    problem.site = site_in_name(names[count++]);
  if (problem.site == Site::unknown) return std::nullopt;
  for (const std::string& name : std::span(names).first(std::min(count, names_of_a_problem))) {
    const std::string number = problem.site == Site::codetree ? "" : number_in(name, problem.site);
    const std::string title = title_in(name, number);
    if (!number.empty())
      return SiteProblem{problem.site, number, title.empty() ? problem.title : title};
    if (problem.title.empty() || (has_hangul(title) && !has_hangul(problem.title)))
      problem.title = title;
  }
  return problem.title.empty() ? std::nullopt : std::optional(problem);
}

bool is_a_baekjoon_number(const std::string& word) {
  return has_only_digits(word) && word[0] != '0' && (word.size() == 4 || word.size() == 5);
}

}  // namespace bestplay
