// Mistakes that are in no catalogue, on fake programs.
#include "report/findings.hpp"
#include "support/fakes.hpp"
#include "support/problems.hpp"

namespace bestplay {
namespace {

using Answer = std::function<long long(const std::string& input, long long right)>;

std::optional<Relation> relation_of(const Answer& answer) {
  const Problem& problem = problem_meant("blank");
  FakeBudget budget;
  FakeRunner runner(budget, [&](const Job& job) {
    const std::string input(job.input);
    return printing(std::to_string(answer(input, problem.answer(input).number().value())));
  });
  return check(problem, runner, budget, {.search_seconds = 0.1}).relation;
}

TEST(Relations, AShiftedOrCappedAnswerIsNamedWithItsAmount) {
  EXPECT_EQ(named_mistake(relation_of([](auto&, auto right) { return right + 2; }).value())
                .summary.english,
            "The program's answer is always 2 too high.");
  const Relation cap = relation_of([](auto&, auto right) { return std::min(right, 3LL); }).value();
  EXPECT_EQ(cap.kind, Relation::Kind::capped_above);
  EXPECT_EQ(cap.amount, 3);
}

TEST(Relations, OneThatSomeAnswerRefutesIsNot) {
  const auto mostly_shifted = [](auto& input, auto right) {
    return right + (std::hash<std::string>()(input) % 20 == 0 ? 5 : 2);
  };
  EXPECT_FALSE(relation_of(mostly_shifted));
}

TEST(Relations, MisreadOnlyThePartThatTheyName) {
  using Kind = Relation::Kind;
  const std::string input = "2 9\n1 2\n3 4\n5 6 7\n";
  EXPECT_EQ(as_misread({Kind::swapped_values, 0, 0, 1, 2}, input), "9 2\n1 2\n3 4\n5 6 7\n");
  EXPECT_EQ(as_misread({Kind::transposed_grid, 1}, input), "2 9\n1 3\n2 4\n5 6 7\n");
  EXPECT_EQ(as_misread({Kind::swapped_columns, 0, 0, 2, 3}, input), "2 9\n1 2\n3 4\n7 6 5\n");
  // Its rows are as wide as the lines that are meant.
  EXPECT_EQ(as_misread({Kind::swapped_columns, 0, 0, 1, 2}, input), std::nullopt);
  EXPECT_EQ(as_misread({Kind::transposed_grid, 2}, input), std::nullopt);
}

}  // namespace
}  // namespace bestplay
