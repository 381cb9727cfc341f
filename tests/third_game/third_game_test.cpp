#include "support/test.hpp"

namespace bestplay {
namespace {

TEST(ThirdGame, EveryCommandTakesIt) {
  const Shell shell;
  const auto printed = [&](const std::string& arguments) {
    return shell.run("bestplay_with_pick " + arguments, "1 5 2").out;
  };
  EXPECT_EQ(printed("solve pick"), "5\n");
  EXPECT_THAT(printed("show pick"), HasSubstr("Take 5."));
  EXPECT_THAT(printed("rules pick"), HasSubstr("Take no two neighbours."));
  EXPECT_THAT(printed("mistakes pick"), HasSubstr("0 1 1  gives 2, not 1"));
  EXPECT_EQ(printed("gen pick --count 9 | wc -l"), "9\n");
  EXPECT_EQ(printed("export pick out && cat out/001.out"), "5\n");
  EXPECT_THAT(printed("check pick --cmd 'read a b c; echo $((a + b + c))'"),
              HasSubstr("takes-all"));
  EXPECT_THAT(printed("--help"), HasSubstr("pick or 1"));
}

}  // namespace
}  // namespace bestplay
