#include "session/play.hpp"

#include "kit/rules/plan_text.hpp"

namespace bestplay {

Replay play(const AnyProblem& problem, const Input& input, const PlayRequest& request) {
  ReplayRequest wanted{.options = request.options, .is_for_workbench = request.is_for_workbench};
  const AnswerForm form = problem.answer_form();
  if (request.plan && form.goal == Goal::none) {
    fail("--plan is for a problem with choices; {} is a simulation",
         "--plan 옵션은 선택이 있는 문제에만 쓸 수 있습니다. {} 문제는 시뮬레이션입니다",
         problem.id());
  }
  if (request.plan) wanted.plan = read_plan(*request.plan, form.plan_letters);
  if (request.mistakes) wanted.mistakes = mistakes_named(*request.mistakes, problem, input);
  return make_replay(problem, input, wanted);
}

}  // namespace bestplay
