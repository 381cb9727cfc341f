#include "report/problem/answer_words.hpp"

#include <nlohmann/json.hpp>

namespace bestplay {

// The JSON is written without the library, because --batch writes an answer every microsecond.
void append_answer(std::string& printed, const Problem& problem, const Answer& answer, bool json) {
  if (!json) {
    printed += answer.output.text();
    return;
  }
  printed.append(R"({"game":")").append(problem.id()) += R"(",)";
  const std::string score = problem.answer_form().is_one_number ? answer.output.trimmed() : "";
  if (!score.empty()) {
    printed.append(R"("score":)").append(score);
    printed += answer.upper_bound ? R"(,"optimal":false,"upper_bound":)"
                                  : R"(,"optimal":true,"upper_bound":)";
    printed.append(answer.upper_bound ? std::to_string(*answer.upper_bound) : score) += ',';
  }
  if (!answer.plan_json.empty()) printed.append(answer.plan_json) += ',';
  printed += R"("output":)";
  printed += score.empty() ? json_string(answer.output.text()) : '"' + score + R"(\n")";
  printed += "}\n";
}

Json answer_as_json(const Problem& problem, const Answer& answer) {
  std::string line;
  append_answer(line, problem, answer, /*json=*/true);
  return Json::parse(line);
}

Text unproven_note(const Answer& answer) {
  return text(
      "the search stopped early: {} is reachable but not proven best; the best is at most {}",
      "탐색이 도중에 멈췄습니다. {}점은 낼 수 있지만 최적인지는 증명되지 않았습니다. 최고 "
      "점수는 {}점 이하입니다",
      answer.output.trimmed(), answer.upper_bound.value());
}

}  // namespace bestplay
