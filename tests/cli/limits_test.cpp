#include "support/check.hpp"

namespace bestplay {
namespace {

/// Far too hard to prove.
std::string hard_game() {
  Random random(1);
  return as_input(random_castle(random, 120, 120, 10, 0.25, 30));
}

void expect_stopped_early(const Outcome& outcome) {
  EXPECT_EQ(outcome.status, 3) << outcome.err;
  const auto answer = nlohmann::json::parse(outcome.out);
  EXPECT_FALSE(answer["optimal"]);
  EXPECT_LT(answer["score"], answer["upper_bound"]);
  EXPECT_THAT(outcome.err, HasSubstr("not proven best"));
}

TEST(Limits, EachEndsWithAPlanABoundAndStatusThree) {
  const Shell shell;
  shell.write("hard", hard_game());
  for (const std::string command :
       {"solve --time-limit 0.1", "solve --memory-limit 1", "show --time-limit 0",
        "solve --time-limit 0.1 --batch", "solve --time-limit 0 --method plain"}) {
    expect_stopped_early(shell.run("bestplay " + command + " castle hard --archers 30 --json"));
  }
}

TEST(Limits, CtrlCDoesTheSame) {
  const Shell shell;
  shell.write("hard", hard_game());
  // Bit 1 of SigCgt says that the handler is in place.
  expect_stopped_early(shell.run(R"(set -m
    bestplay solve castle hard --archers 30 --json &
    until grep -q 'Name:.bestplay' /proc/$!/status && grep -q 'SigCgt.*[2367abef]$' /proc/$!/status; do sleep 0.05; done
    kill -INT $!; wait $!)"));
}

}  // namespace
}  // namespace bestplay
