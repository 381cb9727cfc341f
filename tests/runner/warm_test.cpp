// A worker only searches: whatever a program does to it, the verdict is a fresh process's.
#include "support/check.hpp"

namespace bestplay {
namespace {

struct Habit {
  const char* name;
  const char* file;
  const char* old;
  const char* fresh;
  const char* verdict = "accepted";
};

/// `old` is replaced in the robot's model solution. When it is empty, `fresh` goes on top.
const std::vector<Habit> habits{
    {"OpenZero", "accepted.py", "", "import sys\nsys.stdin = open(0)\n"},
    {"DevStdin", "accepted.py", "", "import sys\nsys.stdin = open('/dev/stdin')\n"},
    {"ModuleState", "accepted.py", "",
     "import math\nassert not hasattr(math, 'seen')\nmath.seen = 1\n"},
    {"OsExit", "accepted.py", "",
     "import builtins, os\ndef print(x):\n    builtins.print(x, flush=True)\n    os._exit(0)\n"},
    {"OsExitUnflushed", "accepted.py", "",
     "import builtins, os\ndef print(x):\n    builtins.print(x)\n    os._exit(0)\n",
     "wrong_answer"},
    {"ClosedOutput", "accepted.py", "",
     "import builtins, sys\ndef print(x):\n    builtins.print(x)\n    sys.stdout.close()\n"},
    {"LateThread", "accepted.py", "",
     "import builtins, threading\ndef print(x):\n    threading.Timer(0.002, builtins.print, "
     "[x]).start()\n"},
    {"AtExit", "accepted.py", "",
     "import atexit, builtins\ndef print(x):\n    atexit.register(builtins.print, x)\n"},
    {"ExitMessage", "accepted.py", "", "def print(x):\n    exit(str(x))\n", "runtime_error"},
    {"HashOrder", "accepted.py", "",
     "assert hash('a') == hash('a') and __name__ == "
     "'__main__'\n__import__('sys').flags.hash_randomization and exit(1)\n"},
    {"StaticState", "Main.java", "public class Main {",
     "public class Main { static int runs; static { if (runs++ > 0) System.exit(1); }"},
    {"SystemExit", "Main.java", "System.out.println(",
     "new Object() { void say(int x) { System.out.println(x); System.exit(0); } }.say("},
    {"SystemExitBadly", "Main.java", "System.out.println(",
     "new Object() { void say(int x) { System.out.println(x); System.exit(4); } }.say(",
     "runtime_error"},
    {"ClosedStreams", "Main.java", "System.out.println(",
     "new Object() { void say(int x) { System.out.println(x); System.out.close(); "
     "System.err.close(); } }.say("},
    {"UnflushedWriter", "Main.java", "System.out.println(",
     "new java.io.PrintWriter(System.out).println(", "wrong_answer"},
    {"JavaThread", "Main.java", "System.out.println(",
     "new Object() { void say(int x) { new Thread(() -> System.out.println(x)).start(); } }.say("},
    {"JvmWideState", "Main.java", "public class Main {",
     R"(public class Main { static { if (System.setProperty("seen", "1") != null) throw new Error(); })"},
};

class WarmHeavy : public testing::TestWithParam<Habit> {};

TEST_P(WarmHeavy, TheVerdictIsAFreshOnes) {
  const Habit& habit = GetParam();
  const std::string source =
      replaced(base_program("robot-vacuum", habit.file), habit.old, habit.fresh);
  const auto report = report_on(habit.file, source, "robot-vacuum");
  EXPECT_EQ(report["verdict"], habit.verdict) << report;
}

INSTANTIATE_TEST_SUITE_P(Habits, WarmHeavy, testing::ValuesIn(habits),
                         [](const auto& test) { return test.param.name; });

TEST(Warm, AWorkerRunsMostInputsAndFreshRunsNone) {
  const auto fresh_runs = [](const std::string& option) {
    const Shell shell;
    shell.write(
        "a.py",
        fmt::format(
            "if 'worker' not in open('/proc/self/cmdline').read(): open('{}', 'a').write('.')\n",
            shell.path("runs").string()) +
            base_program("robot-vacuum", "accepted.py"));
    const auto report = checked(shell, "robot-vacuum a.py " + option);
    EXPECT_EQ(report["verdict"], "accepted");
    return static_cast<double>(shell.read("runs").size()) / report["tests_run"].get<double>();
  };
  EXPECT_LT(fresh_runs(""), 0.5);
  EXPECT_GE(fresh_runs("--fresh"), 1);
}

}  // namespace
}  // namespace bestplay
