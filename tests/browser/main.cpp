// Uses the layers that a browser takes, on one thread and with nothing of os/linux.
#include <cstdlib>
#include <iostream>
#include <string>
#include <string_view>

#include <bestplay/castle.hpp>
#include <bestplay/yut.hpp>

#include "base/random.hpp"
#include "kit/naming.hpp"
#include "session/check.hpp"
#include "support/fakes.hpp"

namespace bestplay {
namespace {

/// Both games are past the contest's sizes, where the solvers use parallel loops.
bool castle_is_solved() {
  constexpr int rows = 6;
  constexpr int columns = 40;
  Random random(1);
  castle::Game game{castle::Board(rows, columns), /*range=*/2};
  for (int cell = 0; cell < rows * columns; ++cell)
    game.board.set_enemy(cell / columns, cell % columns, random.between(0, 2) == 0);
  const int best = castle::solve(game, {.method = Method::plain}).score;
  return best > 0 && castle::solve(game).score == best;
}

bool yut_is_solved() {
  const yut::Game game{{1, 2, 3, 4, 5, 5, 4, 3, 2, 1, 2, 4, 1, 3, 5, 2, 2, 1}, /*pieces=*/2};
  const int best = yut::solve(game, {.method = Method::plain}).score;
  return best > 0 && yut::solve(game).score == best;
}

bool a_mistake_is_named() {
  const Problem& problem = problem_meant("castle");
  const Mistakes made{0};  // The first in the problem's list.
  FakeBudget budget;
  FakeRunner runner(budget, [model = problem.model(made)](const Job& job) {
    return printing(model(std::string(job.input))->text());
  });
  const Report report = check(problem, runner, budget, {});
  return report.verdict == Verdict::wrong_answer && !report.diagnosis.empty() &&
         report.diagnosis.front() == made;
}

bool told(std::string_view claim, bool holds) {
  std::cout << claim << (holds ? ": yes\n" : ": NO\n");
  return holds;
}

}  // namespace
}  // namespace bestplay

// NOLINTNEXTLINE(bugprone-exception-escape): an exception fails the test, as it should.
int main() {
  using namespace bestplay;
  const bool works = told("Castle is solved", castle_is_solved()) &&
                     told("Yut is solved", yut_is_solved()) &&
                     told("A mistake is named", a_mistake_is_named());
  return works ? EXIT_SUCCESS : EXIT_FAILURE;
}
