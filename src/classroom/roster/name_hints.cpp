#include "classroom/roster/name_hints.hpp"

#include <algorithm>
#include <cctype>
#include <filesystem>
#include <vector>

#include "base/text.hpp"

namespace bestplay::classroom {
namespace {

/// The words come in lower case. Digits and punctuation separate them, and are dropped.
std::vector<std::string> words_of_name(std::string name) {
  const auto parts_words = [](unsigned char byte) {
    return byte < 0x80 && std::isalpha(byte) == 0;
  };
  std::ranges::replace_if(name, parts_words, ' ');
  std::vector<std::string> words = split(lower_case(name), ' ');
  std::erase(words, "");
  return words;
}

bool has_a_student_number(const std::string& name) {
  constexpr int fewest_digits = 6;
  const auto is_a_digit = [](char byte, char /*any*/) { return byte >= '0' && byte <= '9'; };
  return !std::ranges::search_n(name, fewest_digits, '0', is_a_digit).empty();
}

/// Whether the name consists of words from the space-separated list, with no student's number.
bool has_only_words_of(const std::string& name, std::string_view list) {
  const std::vector<std::string> known = split(list, ' ');
  const std::vector<std::string> words = words_of_name(name);
  return !words.empty() && !has_a_student_number(name) &&
         std::ranges::all_of(
             words, [&](const std::string& word) { return std::ranges::count(known, word) > 0; });
}

}  // namespace

bool names_nobody(const std::string& name) {
  const bool is_a_version = name.size() > 1 && std::tolower(name[0]) == 'v' &&
                            name.find_first_not_of("0123456789.", 1) == std::string::npos;
  return is_a_version ||
         (lower_case(name) != "v" &&
          has_only_words_of(
              name,
              "main sol solution solve solver answer source src code program app project untitled "
              "lib include util utils helper helpers common test tests report "
              "hw homework assignment lab task problem exercise week boj "
              "v ver version final draft old new latest last backup copy fixed submit submission "
              "소스 코드 풀이 정답 답안 과제 숙제 실습 문제 번 주차 백준 보고서 레포트 리포트 "
              "최종 최종본 수정 수정본 초안 백업 복사본 제출 제출용"));
}

bool names_a_section(const std::string& name) {
  constexpr std::size_t longest_label = 6;  // "가" and "반" in UTF-8.
  const bool is_a_letter =
      name.size() == 1 && std::isupper(static_cast<unsigned char>(name[0])) != 0;
  return is_a_letter || name.ends_with("분반") ||
         (name.starts_with("분반") && name.size() <= longest_label + 3) ||
         (name.ends_with("반") && name.size() <= longest_label) ||
         (name.size() > 2 &&
          has_only_words_of(name,
                            "a b c d e f section sec class period morning afternoon evening "
                            "mon tue wed thu fri monday tuesday wednesday thursday friday "
                            "학년 반 분반 교시 오전 오후 야간 오전반 오후반 야간반"));
}

bool names_test_data(const std::string& name) {
  return has_only_words_of(name,
                           "test tests testcase testcases testdata case cases data sample samples "
                           "secret example examples in out input inputs output outputs saved "
                           "테스트 테스트케이스 케이스 데이터 예제 입력 출력 반례");
}

bool names_a_unit_test(const std::string& name) {
  const std::vector<std::string> words = words_of_name(name);
  const auto is_its_word = [](const std::string& word) {
    return word == "test" || word == "tests" || word == "spec" || word == "conftest";
  };
  return name.ends_with("Test") || name.ends_with("Tests") || name.starts_with("Test") ||
         std::ranges::any_of(words, is_its_word);
}

std::string without_copy_number(const std::string& file_name) {
  constexpr std::size_t uuid_length = 36;  // Canvas gives up counting after seven.
  const std::filesystem::path path = file_name;
  std::string stem = path.stem();
  const std::size_t mark = stem.find_last_of("-(");
  if (mark == std::string::npos || mark == 0) return file_name;
  const std::size_t uuid = stem.size() - std::min(stem.size(), uuid_length + 1);
  if (uuid > 0 && stem[uuid] == '-' && std::count(&stem[uuid], &stem.back(), '-') == 5) {
    stem.erase(uuid);
  } else if (is_all_digits(stem.substr(mark + 1, stem.find(')', mark) - mark - 1))) {
    stem.erase(stem.find_last_not_of(' ', mark - 1) + 1);
  }
  return stem + path.extension().string();
}

bool is_all_digits(const std::string& word) {
  return !word.empty() && word.find_first_not_of("0123456789") == std::string::npos;
}

}  // namespace bestplay::classroom
