#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "base/text.hpp"

// Which problem of which site a path names, whether or not we model it.
namespace bestplay {

enum class Site : std::uint8_t { unknown, baekjoon, programmers, swea, codetree };

/// "Baekjoon". Empty for an unknown site.
Text name_of(Site site);

struct SiteProblem {
  Site site = Site::unknown;
  std::string number{};  ///< Either this or the title may be empty.
  std::string title{};

  /// "SWEA 1954 달팽이 숫자". It is printable.
  [[nodiscard]] Text name() const;
  /// Numbers decide where both have one, and titles otherwise.
  [[nodiscard]] bool is_same_as(const SiteProblem& other) const;
};

/// The site that a name such as BOJ_2178 or 프로그래머스 mentions.
Site site_in_name(const std::string& name);

/// As in SWEA/D2/1954. 달팽이 숫자/Solution.java, or in Codetree's 240929/TITLE/slug.cpp. The sites
/// share numbers, so a path that names no site names no problem.
std::optional<SiteProblem> site_problem_in(const std::string& path);

bool is_a_baekjoon_number(const std::string& word);

}  // namespace bestplay
