// The machine's troubles are never a verdict on the program.
#include "os/linux/machine.hpp"

#include <sstream>

#include "support/check.hpp"

namespace bestplay {
namespace {

const std::string right_yut = "yut $SOURCE/problems/yut/solutions/accepted.cpp --samples";

TEST(Machine, ACompilerThatLacksRoomIsNoCompileError) {
  for (const std::string trouble :
       {"echo 'as: No space left on device' >&2; exit 1", "kill -KILL $$"}) {
    const Shell shell;
    shell.write("tools/g++", "#!/bin/sh\n" + trouble);
    const Outcome outcome =
        shell.run("chmod +x tools/*; PATH=$PWD/tools:$PATH bestplay check " + right_yut);
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.err, HasSubstr("no fault of the program"));
  }
}

TEST(MachineHeavy, SanitizersThatCannotRunAreSaidToBeSkipped) {
  const auto report = checked(Shell(), right_yut, "ulimit -v 4000000; bestplay");
  EXPECT_EQ(report["verdict"], "accepted");
  EXPECT_THAT(ids_in(report["warnings"]), ElementsAre("sanitizers-skipped"));
}

TEST(Machine, AKilledRunIsRepeatedAloneAndThenBlamedOnTheMachine) {
  EXPECT_EQ(
      checked(Shell(), "yut --cmd 'mkdir once && kill -KILL $$; bestplay solve yut'")["verdict"],
      "accepted");
  const Outcome always = Shell().run("bestplay check yut --cmd 'kill -KILL $$'");
  EXPECT_EQ(always.status, 2);
  EXPECT_THAT(always.err, HasSubstr("short of memory"));
}

TEST(Machine, TheLimitOfAnOuterControlGroupCounts) {
  const Shell shell;
  shell.write("a/memory.max", "1000\n");
  shell.write("a/b/memory.max", "max\n");
  shell.write("memory/c/memory.limit_in_bytes", "700\n");
  const auto limit_for = [&](const std::string& membership) {
    std::istringstream lines(membership);
    return cgroup_memory_limit(lines, shell.path(""));
  };
  EXPECT_EQ(limit_for("0::/a/b\n"), 1000);
  EXPECT_EQ(limit_for("5:cpu:/a\n4:memory:/c/d\n0::/\n"), 700);
  EXPECT_EQ(limit_for("0::/\n"), SIZE_MAX);
}

TEST(MachineHeavy, TheUsersOwnJavaOptionsChangeNothing) {
  const auto report =
      checked(Shell(), "castle $SOURCE/problems/castle/solutions/Main.java --samples",
              "JAVA_TOOL_OPTIONS=-XX:+UseLargePages bestplay");
  EXPECT_EQ(report["verdict"], "accepted") << report;
}

TEST(Machine, AnOldSystemIsToldWhatItNeeds) {
  const auto status_on = [](const std::string& release) {
    return Shell()
        .run("cat > release; source $SOURCE/scripts/lib/setup.sh; require_recent_system release",
             release)
        .status;
  };
  EXPECT_EQ(status_on("ID=ubuntu\nVERSION_ID=\"22.04\"\n"), 2);
  EXPECT_EQ(status_on("ID=ubuntu\nVERSION_ID=\"24.04\"\n"), 0);
  EXPECT_EQ(status_on("ID=debian\n"), 0);
}

TEST(Machine, TheTableGoesWhereverItIsSentButNeverOverAnotherFile) {
  const Shell shell;
  shell.write("a.py", "");
  shell.write("notes.txt", "mine");
  for (const std::string name : {"=r.csv", " R.CSV", " results.txt", " results.txt"}) {
    EXPECT_EQ(shell.run("bestplay check yut --samples --csv" + name + " a.py").status, 1) << name;
    EXPECT_THAT(shell.read(name.substr(1)), HasSubstr("Wrong answer"));
  }
  EXPECT_EQ(shell.run("bestplay check yut --csv notes.txt a.py").status, 2);
  EXPECT_EQ(shell.read("notes.txt"), "mine");
}

TEST(Machine, APlaceThatCannotBeWrittenIsRefusedBeforeJudging) {
  for (const std::string option : {"--cmd 'touch ran' --html no/r.html",
                                   "--cmd 'touch ran' --save file/cases", "a.py --csv no/r.csv"}) {
    const Shell shell;
    shell.write("file", "");
    shell.write("a.py", "");
    const Outcome outcome = shell.run("bestplay check yut " + option);
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.err, HasSubstr("cannot write"));
    EXPECT_EQ(outcome.out + shell.run("ls -A").out, "a.py\nfile\n");
  }
}

TEST(MachineHeavy, AStoppedExportLeavesNoHalfFile) {
  const Outcome outcome = Shell().run(R"(for round in $(seq 10); do
      bestplay export yut $round & until [ -e $round/001.in ]; do :; done; kill $!; wait $!
    done; find . -name '*.part')");
  EXPECT_EQ(outcome.out, "");
}

TEST(Machine, EverySignalLeavesNothingBehindWorkersIncluded) {
  for (const std::string signal : {"INT", "QUIT", "TERM"}) {
    const Shell shell;
    shell.write("a.py", fmt::format("import os, time\nprint(os.getpid(), os.getppid(), "
                                    "file=open('{}', 'a'), flush=True)\ntime.sleep(600)",
                                    shell.path("pids").string()));
    const Outcome outcome =
        shell.run(R"(set -m; bestplay check yut a.py --time-limit 600 > /dev/null &
      until [ -s pids ]; do sleep 0.05; done
      kill -)" + signal +
                  R"( $!; wait $!
      for pid in $(cat pids); do kill -0 $pid 2>/dev/null && echo alive; done; ls -A "$TMPDIR" .)");
    EXPECT_THAT(outcome.out, testing::MatchesRegex(".:\na.py\npids\n\n[^\n]*:\n")) << signal;
  }
}

}  // namespace
}  // namespace bestplay
