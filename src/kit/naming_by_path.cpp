// The problem that a program's path names. Many titles hold another: 연구소 3, AI 로봇청소기, 감시
// 피하기. No list of those could be whole, so a title counts only between words that are known to
// be no part of one. A refusal costs the user one word, and a wrong guess is a false verdict.
#include <algorithm>
#include <span>

#include "base/printable.hpp"
#include "base/unicode.hpp"
#include "kit/naming.hpp"
#include "kit/site_problem.hpp"

namespace bestplay {
namespace {

/// What people put beside a title: the judge, the method, the state of the work, the language.
constexpr std::string_view labels =
    " boj bj baekjoon acmicpc 백준 samsung 삼성 sw 기출 역량테스트 problem prob 문제 번 no p q "
    "bronze silver gold platinum 브론즈 실버 골드 플래티넘 g s week day 주차 일차 hw 과제 "
    "bfs dfs dp bruteforce backtracking simulation 구현 시뮬레이션 완전탐색 브루트포스 백트래킹 "
    "main solution solutions sol solve answer code 풀이 정답 코드 my mine v ver try retry copy "
    "final fixed wrong slow fast ac wa tle test 복습 다시 재도전 복사본 최종 수정 오답 시간초과 "
    "c cc cpp cxx java kt py python pypy ipynb js mjs txt zip "
    "pro src algorithm algo study team lv level unrated d 알고리즘 스터디 회차 차 월 "
    "codetree 코드트리 ct 상반기 하반기 오전 오후 ";

constexpr std::string_view family_names_in_letters =
    " kim lee park choi jung kang cho yoon jang lim ";

/// The commonest Korean family names.
constexpr std::string_view family_names =
    "김이박최정강조윤장임한오서신권황안송전홍유류고문양손배백허남심노하곽성차주우구민나진엄채원천방"
    "공현";

/// Syllables that end a describing word, as in 이상한, or an action, as in 구하기.
constexpr std::string_view endings_of_words = "의한는은된난인기";

bool is_digits(const std::string& part) {
  return part.front() >= '0' && part.front() <= '9';
}

/// Three syllables that begin with a family name. Beside a space, it may be a word of the title.
bool is_a_persons_name(const std::string& part, const std::string& whole) {
  constexpr std::size_t syllable = 3;  // Bytes.
  return contains(family_names_in_letters, ' ' + part + ' ') ||
         (part.size() == 3 * syllable && contains(family_names, part.substr(0, syllable)) &&
          !contains(endings_of_words, part.substr(2 * syllable)) && !contains(whole, ' ' + part) &&
          !contains(whole, part + ' '));
}

/// A problem's number has four or five digits, and is neither a recent year nor a date like 0412.
bool may_be_a_problems_number(const std::string& part) {
  const bool is_year = part.size() == 4 && part >= "2015" && part < "2040";
  return is_digits(part) && (part.size() == 4 || part.size() == 5) && part[0] != '0' && !is_year;
}

/// From the least sure to the surest that the problem is meant.
enum class Mention : std::uint8_t { none, with_another_number, among_other_words, title, number };

/// The names that mean this problem in a path of that site. Codetree gives some of our titles to
/// problems that differ, and its own titles, such as 보도블럭, mean other things elsewhere.
std::vector<std::string> names_on(Site site, const Problem& problem) {
  const About& about = problem.about();
  if (site == Site::codetree ? !about.codetree : site != Site::unknown && site != about.source)
    return {};
  std::vector<std::string> names =
      about.shares_english_names ? std::vector{squeezed(about.title.korean)} : names_of(problem);
  if (site == Site::codetree) std::ranges::copy(names_on_codetree(problem), back_inserter(names));
  return names;
}

/// The name of a file or a folder.
class PathName {
 public:
  PathName(const std::string& name, Site site)
      : folded_(folded(name)), parts_(name_parts(name)), site_(site) {}

  [[nodiscard]] Mention mention_of(const Problem& problem) const {
    const int number = problem.about().number;
    if (number > 0 && std::ranges::count(parts_, std::to_string(number)) > 0)
      return Mention::number;
    Mention surest = Mention::none;
    for (const std::string& title : names_on(site_, problem)) {
      // Whole parts must spell it: castle is not in newcastle.
      for (std::size_t first = 0; first < parts_.size(); ++first) {
        std::string run;
        std::size_t end = first;
        while (end < parts_.size() && run.size() < title.size()) run += parts_[end++];
        if (run == title) surest = std::max(surest, mention_by(problem, first, end));
      }
    }
    return surest;
  }

  /// Whether the name holds a number and otherwise only labels, as "BOJ_17142.py" does.
  [[nodiscard]] bool is_only_a_number() const {
    return std::ranges::any_of(parts_, may_be_a_problems_number) &&
           std::ranges::all_of(parts_, [](auto& part) {
             return is_digits(part) || is_a_label(part) || is_a_persons_name(part, " " + part);
           });
  }

 private:
  /// How surely the problem is meant, when the parts from `first` to before `end` spell its title.
  [[nodiscard]] Mention mention_by(const Problem& problem, std::size_t first,
                                   std::size_t end) const {
    const auto before = std::span(parts_).first(first);
    const auto after = std::span(parts_).subspan(end);
    // Different problems share a title, so a number that we do not know overrules it.
    if (std::ranges::any_of(before, may_be_a_problems_number) ||
        std::ranges::any_of(after, may_be_a_problems_number))
      return Mention::with_another_number;
    if (!after.empty() && is_digits(after.front()) && after.front().size() <= 2) {
      const bool is_ours = after.front() == "1" && !is_a_sequel(problem);
      if (!is_ours) return Mention::with_another_number;
    }
    const bool opens = before.empty() || is_aside(before.back()) || ends_in_a_tier(before);
    return opens && (after.empty() || is_aside(after.front())) ? Mention::title
                                                               : Mention::among_other_words;
  }

  /// Whether the parts end in a difficulty such as "[Gold IV]".
  static bool ends_in_a_tier(std::span<const std::string> parts) {
    return parts.size() > 1 && is_a_label(parts[parts.size() - 2]) &&
           parts.back().find_first_not_of("iv") == std::string::npos;
  }

  [[nodiscard]] bool is_aside(const std::string& part) const {
    return is_digits(part) || is_a_label(part) || is_a_persons_name(part, folded_);
  }

  std::string folded_;
  std::vector<std::string> parts_;
  Site site_;
};

std::vector<const Problem*> problems_with(Mention mention, const PathName& name) {
  std::vector<const Problem*> problems = all_problems();
  std::erase_if(problems, [&](const Problem* one) { return name.mention_of(*one) != mention; });
  return problems;
}

/// Whether this name, elsewhere in the path, suggests that another problem is meant.
bool speaks_against(const PathName& name, const Problem& problem, Mention found_by) {
  const Mention own = name.mention_of(problem);
  if (own >= Mention::title) return false;
  if (own == Mention::among_other_words) return found_by != Mention::number;
  const bool is_unknown = name.is_only_a_number() && problems_with(Mention::number, name).empty();
  return is_unknown || !problems_with(Mention::with_another_number, name).empty() ||
         !problems_with(Mention::among_other_words, name).empty();
}

}  // namespace

bool is_a_label(const std::string& part) {
  return contains(labels, ' ' + part + ' ');
}

std::optional<std::string> persons_name_in(const std::string& name) {
  const std::vector<std::string> parts = name_parts(name);
  if (parts.empty() || !is_a_persons_name(parts.back(), folded(name))) return std::nullopt;
  return parts.back();
}

const Problem* problem_in_path(const std::string& path) {
  constexpr std::size_t most_names = 3;
  // Those sites have the same numbers and titles for other problems.
  const Site site = site_problem_in(path).value_or(SiteProblem{}).site;
  if (site == Site::programmers || site == Site::swea) return nullptr;
  std::vector<std::string> written = split(path, '/');
  std::erase(written, "");
  std::ranges::reverse(written);
  written.resize(std::min(written.size(), most_names));
  std::vector<PathName> names;
  names.reserve(written.size());
  for (const std::string& name : written) names.emplace_back(name, site);
  for (std::size_t at = 0; at < names.size(); ++at) {
    for (const Mention by : {Mention::number, Mention::title}) {
      const std::vector<const Problem*> found = problems_with(by, names[at]);
      if (found.size() > 1) {
        fail("'{}' names several problems: {}; name the one that you mean",
             "'{}'에 문제 이름이 여럿 들어 있습니다: {}. 문제를 직접 지정하세요",
             printable(written[at], 60), full_names(found));
      }
      if (found.empty()) continue;
      // A number is sure, so only the names nearer to the program can overrule it.
      const auto others = std::span(names).first(by == Mention::number ? at : names.size());
      const auto objects = [&](const PathName& name) {
        return speaks_against(name, *found[0], by);
      };
      return std::ranges::any_of(others, objects) ? nullptr : found[0];
    }
  }
  return nullptr;
}

}  // namespace bestplay
