#include <nlohmann/json.hpp>

#include "kit/naming.hpp"
#include "report/problem/answer_words.hpp"
#include "support/test.hpp"

namespace bestplay {
namespace {

TEST(AnswerJson, HoldsTheScoreAndThePlan) {
  const Problem& problem = problem_meant("castle");
  const Json answer =
      answer_as_json(problem, problem.read("1 4 1 1111")->solve({}, /*with_plan=*/true));
  EXPECT_EQ(answer["score"], 3);
  EXPECT_EQ(answer["archers"], Json({1, 2, 3}));
}

}  // namespace
}  // namespace bestplay
