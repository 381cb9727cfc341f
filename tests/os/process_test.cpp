#include "os/process.hpp"

#include <cerrno>
#include <chrono>

#include <sys/wait.h>

#include "support/test.hpp"

// The child is this test program, so GoogleTest's own flags tell it what to do.
namespace bestplay {
namespace {

constexpr std::chrono::milliseconds a_moment(100);

TEST(ChildProcess, GetsItsArgumentsAndInputAndGivesWholeLines) {
  ChildProcess child({"--gtest_list_tests", "--gtest_flagfile=/dev/stdin"},
                     "--gtest_filter=ChildProcess.Ends*\n");
  std::string printed;
  while (const std::optional<std::string> lines = child.next_lines(a_moment)) {
    EXPECT_TRUE(lines->empty() || lines->ends_with('\n'));
    printed += *lines;
  }
  EXPECT_THAT(printed, testing::EndsWith("ChildProcess.\n  EndsWithItsObject\n"));
}

TEST(ChildProcess, EndsWithItsObject) {
  {
    ChildProcess endless({"--gtest_filter=Unicode.*", "--gtest_repeat=-1"}, "");
    while (endless.next_lines(a_moment).value().empty()) {
    }
    EXPECT_EQ(waitpid(-1, nullptr, WNOHANG), 0);
  }
  EXPECT_EQ(waitpid(-1, nullptr, WNOHANG), -1);
  EXPECT_EQ(errno, ECHILD);
}

}  // namespace
}  // namespace bestplay
