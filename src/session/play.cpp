#include "session/play.hpp"

#include "kit/rules/plan_text.hpp"

namespace bestplay {

std::optional<Plan> plan_in(const std::optional<std::string>& words, const AnyProblem& problem) {
  if (!words) return std::nullopt;
  if (problem.answer_form().goal == Goal::none) {
    fail("--plan is for a problem with choices; {} is a simulation",
         "--plan 옵션은 선택이 있는 문제에만 쓸 수 있습니다. {} 문제는 시뮬레이션입니다",
         problem.id());
  }
  return read_plan(*words, problem.answer_form().plan_letters);
}

Replay play(const AnyProblem& problem, const Input& input, const PlayRequest& request) {
  ReplayRequest wanted{request.options, request.plan, {}, request.is_for_workbench};
  if (request.mistakes) wanted.mistakes = mistakes_named(*request.mistakes, problem, input);
  return make_replay(problem, input, wanted);
}

}  // namespace bestplay
