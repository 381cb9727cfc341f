#include "kit/rules/plan_text.hpp"

#include <nlohmann/json.hpp>

#include "base/printable.hpp"
#include "kit/schema/input_lines.hpp"

namespace bestplay {

Plan read_plan(const std::string& words, std::string_view letters) {
  const std::string lower = lower_case(std::string(letters));
  InputLines lines(bytes_from(words), verbatim("--plan"), std::string(letters) + lower);
  Plan plan;
  const auto add_letters = [&](std::string_view word) {
    for (const char letter : lower_case(std::string(word))) {
      if (lower.find(letter) == std::string::npos) {
        lines.refuse(text("found '{}' where letters of {} were wanted",
                          "{1} 중의 글자여야 하는데 '{0}'입니다", printable(word, 24), letters));
      }
      plan.push_back(static_cast<int>(lower.find(letter)));
    }
  };
  while (std::optional<Words> line = lines.next()) {
    while (!line->empty()) {
      if (letters.empty()) {
        plan.push_back(lines.exact_value_of(line->take()) - 1);
      } else {
        add_letters(line->take());
      }
    }
  }
  if (plan.empty() && !letters.empty()) add_letters(words);  // The reader took them for a title.
  return plan;
}

Json plan_as_json(const Plan& plan, std::string_view letters) {
  Json choices = Json::array();
  for (const int choice : plan) {
    choices.push_back(letters.empty() ? Json(choice + 1) : Json(letters.substr(choice, 1)));
  }
  return choices;
}

std::string plan_member(const Plan& plan, std::string_view letters) {
  return R"("plan":)" + plan_as_json(plan, letters).dump();
}

}  // namespace bestplay
