#include "report/problem/origin.hpp"

#include <nlohmann/json.hpp>

#include "base/unicode.hpp"

namespace bestplay {

Text citation_of(const About& about) {
  return about.number > 0 ? text("problem {}", "{}번 문제", about.number) : name_of(about.source);
}

Json number_as_json(const About& about) {
  return about.number > 0 ? Json(about.number) : Json();
}

std::string source_id(const About& about) {
  return lower_case(name_of(about.source).english);
}

Text sitting_name(const std::string& sitting) {
  if (sitting.empty()) return {"Sitting not known", "시기 미상"};
  if (sitting == "type-a") return {"Type A test", "A형 상시 검정"};
  const std::string year = sitting.substr(0, sitting.find('-'));
  return sitting.ends_with('1') ? text("{}, first half", "{}년 상반기", year)
                                : text("{}, second half", "{}년 하반기", year);
}

}  // namespace bestplay
