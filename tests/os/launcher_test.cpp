#include "os/launcher.hpp"

#include <csignal>

#include "support/test.hpp"

namespace bestplay {
namespace {

Run run_script(const std::string& script, const Limits& limits = {20, 60}) {
  return Launcher().run({{"bash", "-c", script}}, limits, "the input");
}

bool is_alive(const std::string& process_id) {
  return kill(std::stoi(process_id), 0) == 0;
}

TEST(Launcher, PassesInputAndKeepsTheStreamsApart) {
  const auto run = run_script("cat; printf ' \\r\\n'; echo trouble >&2; exit 3");
  EXPECT_EQ(run.output.head, "the input");
  EXPECT_EQ(run.errors.tail, "trouble");
  EXPECT_EQ(run.usage.ending, Ending::exited);
  EXPECT_EQ(run.usage.code, 3);
}

TEST(Launcher, EnforcesEachLimit) {
  EXPECT_EQ(run_script("while :; do :; done", {0.1, 60}).usage.ending, Ending::cpu_limit);
  EXPECT_EQ(run_script("(while :; do :; done) & wait", {0.1, 60}).usage.ending, Ending::cpu_limit);
  EXPECT_EQ(run_script("sleep 600", {20, 0.1}).usage.ending, Ending::idle_limit);
  EXPECT_EQ(run_script("tail /dev/zero", {20, 60, 200 * megabyte}).usage.ending,
            Ending::memory_limit);
  EXPECT_EQ(run_script("yes").usage.ending, Ending::output_limit);
  EXPECT_EQ(run_script("trap '' XFSZ; yes; sleep 600").usage.ending, Ending::output_limit);
  EXPECT_EQ(Launcher().run({{"no-such-tool"}}, {}).usage.ending, Ending::not_started);
}

TEST(Launcher, KeepsOnlyTheEndsOfALongOutput) {
  const auto run = run_script("seq 1000000; yes '' | head -20000");
  EXPECT_TRUE(run.usage.succeeded());
  EXPECT_TRUE(run.output.head.starts_with("1\n2\n"));
  EXPECT_TRUE(run.output.tail.ends_with("\n1000000"));
  EXPECT_EQ(run.output.tail.size(), Capture::most);
}

TEST(Launcher, NoDescendantOutlivesTheRun) {
  const std::string daemon = "(setsid sleep 600 & echo $!)";
  EXPECT_FALSE(is_alive(run_script(daemon).output.head));
  EXPECT_FALSE(is_alive(run_script(daemon + "; sleep 600", {20, 1}).output.head));
}

}  // namespace
}  // namespace bestplay
