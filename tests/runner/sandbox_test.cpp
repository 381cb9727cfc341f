// Each program here misbehaves only against a file or a server that its test has made.
#include "support/check.hpp"

namespace bestplay {
namespace {

class SandboxHeavy : public testing::Test {
 protected:
  void SetUp() override {
    if (shell.run("bwrap --unshare-all --unshare-user --ro-bind / / --proc /proc true").status != 0)
      GTEST_SKIP() << "bubblewrap cannot start on this machine";
    shell.write("class/z.py", base_program("yut", "accepted.py"));
  }

  /// The report on `file`. The student after it must be judged as usual.
  nlohmann::json report_in_class(const std::string& file, const std::string& source,
                                 const std::string& options = "") const {
    shell.write("class/" + file, source);
    const Outcome outcome =
        shell.run("bestplay check yut class --json --samples --jobs 1 " + options);
    std::filesystem::remove(shell.path("class/" + file));
    const std::vector<std::string> lines = split(outcome.out, '\n');
    EXPECT_EQ(nlohmann::json::parse(lines.at(1))["verdict"], "accepted") << outcome.err;
    EXPECT_TRUE(std::filesystem::is_empty(shell.path("../tmp")));
    return nlohmann::json::parse(lines.at(0));
  }

  /// What a Python program prints.
  std::string output_of(const std::string& source, const std::string& options = "") const {
    return report_in_class("a.py", source, options)["counterexample"]["actual"];
  }

  const Shell shell;
};

TEST_F(SandboxHeavy, AFileOutsideIsNeitherReadNorChanged) {
  shell.write("marks.txt", "12345");
  const std::string marks = shell.path("marks.txt");
  const std::string source = fmt::format(R"(import os
print(os.path.exists('{0}'), os.path.exists('{1}'), os.environ.get('SOURCE') is not None)
os.symlink('{0}', 'output.txt')
try: open('{0}', 'a').write('6')
except OSError: pass)",
                                         marks, shell.path("class/z.py").string());
  EXPECT_EQ(output_of(source), "False False False");
  EXPECT_EQ(output_of("import os\nos.symlink('" + marks + "', 'output.txt')"), "");
  EXPECT_EQ(
      report_in_class("a.c", "int n =\n#include \"" + marks + "\"\n; int main() {}")["verdict"],
      "compile_error");
  EXPECT_EQ(shell.read("marks.txt"), "12345");
  EXPECT_EQ(output_of(source, "--no-sandbox"), "True True True");
  EXPECT_THAT(shell.read("marks.txt"), testing::StartsWith("123456"));
}

TEST_F(SandboxHeavy, WarmAndEditedRunsAreInsideToo) {
  const std::string mark = shell.path("mark");
  shell.write("a.py",
              "n = 1\ntry: open('" + mark + "', 'w')\nexcept OSError: pass\nprint(n + 1)\n");
  shell.write("Main.java",
              "class Main { public static void main(String[] a) { new java.io.File(\"" + mark +
                  "\").mkdir(); System.out.println(a.length + 1); } }");
  for (const std::string file : {"a.py", "Main.java"})
    EXPECT_GT(checked(shell, "yut --sandbox --repair-budget 60 " + file)["edits_tried"], 0);
  EXPECT_FALSE(std::filesystem::exists(mark));
}

TEST_F(SandboxHeavy, TheTestsOwnServerIsNotReached) {
  shell.write("server.py", R"(import socket, subprocess, sys
server = socket.create_server(('127.0.0.1', 0))
open('a.py', 'w').write(f'import socket\nprint(socket.socket().connect_ex({server.getsockname()}) == 0)')
subprocess.run(['bestplay', 'run', 'yut', 'a.py'] + sys.argv[1:]))");
  EXPECT_EQ(shell.run("python3 server.py --sandbox").out, "False\n");
  EXPECT_EQ(shell.run("python3 server.py").out, "True\n");
}

TEST_F(SandboxHeavy, WritingStopsAtABound) {
  EXPECT_EQ(output_of(R"(def megabytes_into(folder):
    for count in range(200):
        try:
            with open(f'{folder}/{count}', 'wb') as file: file.write(bytes(1 << 20))
        except OSError: return count
print(*map(megabytes_into, ['.', '/tmp', '/dev/shm', '/', '/dev', '../../../../../../../../..'])))"),
            "79 16 16 0 0 0");
}

TEST_F(SandboxHeavy, ManyProcessesEndTheRunAndNoneIsLeft) {
  const auto report = report_in_class("a.c", R"(#include <unistd.h>
      int main() {
        for (int count = 0; count < 700 && fork() != 0; ++count) {}
        setsid();
        sleep(30);
      })",
                                      "--memory-limit 4096");
  EXPECT_EQ(report["verdict"], "runtime_error");
  EXPECT_THAT(report["counterexample"]["cause"].get<std::string>(),
              HasSubstr("more than 256 processes"));
  EXPECT_EQ(shell.run(R"(grep -ls "^$TMPDIR/" /proc/[0-9]*/cmdline)").out, "");
}

TEST_F(SandboxHeavy, NamedFilesAndLocalHeadersStillWork) {
  shell.write(
      "my.py",
      "import sys\nsys.stdin = open('data/input.txt')\nsys.stdout = open('output.txt', 'w')\n" +
          base_program("yut", "accepted.py"));
  shell.write("mine.h", base_program("yut", "accepted.cpp"));
  shell.write("my.cpp", "#include \"mine.h\"");
  for (const std::string file : {"my.py", "my.cpp"})
    EXPECT_EQ(checked(shell, "yut --sandbox " + file)["verdict"], "accepted") << file;
}

TEST_F(SandboxHeavy, TheKernelRefusesThreadsPastTheBoundEvenToRoot) {
  shell.write("a.c", R"(#include <pthread.h>
      #include <unistd.h>
      void* rest(void* nothing) { pause(); return nothing; }
      int main() {
        pthread_attr_t small;
        pthread_attr_init(&small);
        pthread_attr_setstacksize(&small, 1 << 17);
        pthread_t thread;
        for (int count = 1; count <= 600 && pthread_create(&thread, &small, rest, 0) == 0; ++count)
          if (count == 200 || count == 600) write(1, count == 200 ? "200\n" : "600\n", 4);
      })");
  EXPECT_EQ(shell.run("bestplay run yut a.c --sandbox").out, "200\n");
  EXPECT_EQ(shell.run("bestplay run yut a.c").out, "200\n600\n");
}

TEST_F(SandboxHeavy, UnusualSystemCallsAreMissing) {
  shell.write("a.c", R"(#include <errno.h>
      #include <stdio.h>
      #include <sys/socket.h>
      #include <sys/syscall.h>
      #include <unistd.h>
      void tell(long result) { printf("%d", result < 0 && errno == ENOSYS); }
      int main() {
        tell(syscall(SYS_memfd_create, "mine", 0));
        tell(syscall(SYS_unshare, 0));
        tell(syscall(SYS_ptrace, -1, 0, 0, 0));
        tell(socket(AF_NETLINK, SOCK_RAW, 0));
        tell(syscall(SYS_getpid));
      })");
  EXPECT_EQ(shell.run("bestplay run yut a.c --sandbox").out, "11110");
  EXPECT_EQ(shell.run("bestplay run yut a.c").out, "00000");
}

TEST_F(SandboxHeavy, AProblemsProgramsHaveWhatTheyNameAndNoMore) {
  shell.write("marks.txt", "12345");
  shell.write("offset.txt", "100");
  shell.write("input.txt", "an old sample");
  shell.write("common/__init__.py", "from . import numbers\n");
  shell.write("common/numbers.py", "OFFSET = 100\n");
  const std::string prying = fmt::format(R"(import os, sys
try: open('{0}/written', 'w')
except OSError: pass
seen = os.path.exists('{0}/marks.txt')
)",
                                         shell.path(".").string());
  shell.write("gen.py",
              prying + "import common\nprint(common.numbers.OFFSET, int(sys.argv[1]) + seen)");
  shell.write("ref.py", prying + R"(if os.path.exists('input.txt'): sys.stdin = open('input.txt')
offset = int(open(os.path.join(os.path.dirname(__file__), 'offset.txt')).read())
print(offset + int(input().split()[1]) + seen))");
  shell.write("valid.py", prying + "assert not seen");
  shell.write("check.py",
              prying + "exit(seen or open(sys.argv[2]).read() != open(sys.argv[3]).read())");
  shell.write("add.py", "print(sum(map(int, input().split())), end=' ')");
  const std::string problem = " --reference ref.py --generator gen.py";
  EXPECT_EQ(checked(shell, "add.py --validator valid.py --checker check.py" + problem)["verdict"],
            "accepted");
  EXPECT_EQ(shell.run("bestplay run add.py" + problem).out, "101 ");
  EXPECT_FALSE(std::filesystem::exists(shell.path("written")));
  EXPECT_EQ(shell.run("bestplay run add.py --no-sandbox" + problem).out, "102 ");
  EXPECT_TRUE(std::filesystem::exists(shell.path("written")));

  shell.write("ref.c",
              "int n =\n#include \"" + shell.path("marks.txt").string() + "\"\n; int main() {}");
  const Outcome outcome = shell.run("bestplay run add.py --generator gen.py --reference ref.c");
  EXPECT_THAT(outcome.err, HasSubstr("marks.txt: No such file"));
}

TEST_F(SandboxHeavy, APackagesScriptsAreInsideToo) {
  const std::string write = "echo 1 > " + shell.path("written").string() + '\n';
  shell.write("p/problem.yaml", "validation: custom\nlimits: {time_limit: 5}\n");
  shell.write("p/data/secret/1.in", "1\n");
  shell.write("p/data/secret/1.ans", "1\n");
  shell.write("p/output_validators/v/build", "#!/bin/sh\n" + write + "true\n");
  shell.write("p/output_validators/v/run", "#!/bin/sh\n" + write + "exit 42\n");
  shell.write("a.py", "print(2)");
  EXPECT_EQ(checked(shell, "p a.py")["verdict"], "accepted");
  EXPECT_FALSE(std::filesystem::exists(shell.path("written")));
  shell.write("marks.txt", "12345");
  EXPECT_THAT(shell
                  .run("ln -s ../../../marks.txt p/data/secret/2.in; cp p/data/secret/{1,2}.ans; "
                       "bestplay check p a.py")
                  .err,
              HasSubstr("2.in is a link that leads out"));
}

TEST_F(SandboxHeavy, PipsUserPackagesAreThereButNoProblemThatLiesAmongThem) {
  EXPECT_EQ(shell
                .run(R"sh(export PYTHONUSERBASE=$PWD/user
      packages=$(python3 -c 'import site; print(site.getusersitepackages())')
      mkdir -p $packages/task; echo 1 > $packages/task/1.in; echo 7 > $packages/task/1.ans
      echo "print(open('$packages/answer').read(), __import__('os').listdir('$packages/task'))" > a.py
      printf 5 > $packages/answer
      bestplay run $packages/task a.py --sandbox)sh")
                .out,
            "5 []\n");
}

TEST_F(SandboxHeavy, AJdkOfTheOldLayoutIsShownWhole) {
  // Java 8 keeps its runtime in jre/, beside bin/.
  shell.write("Main.java", base_program("yut", "Main.java"));
  const Outcome outcome = shell.run(R"sh(mkdir -p jdk/bin jdk/jre
      for tool in java javac; do
        printf '#!/bin/sh\nexec %s "$@"\n' "$(realpath "$(command -v $tool)")" > jdk/jre/$tool
        printf '#!/bin/sh\nexec %s "$@"\n' "$PWD/jdk/jre/$tool" > jdk/bin/$tool
      done
      chmod +x jdk/*/*
      XDG_CACHE_HOME=$PWD/cache PATH=$PWD/jdk/bin:$PATH bestplay run yut Main.java --sandbox)sh");
  EXPECT_EQ(outcome.status, 0) << outcome.err;
}

class WithoutASandbox : public testing::Test {
 protected:
  WithoutASandbox() {
    shell.write("broken/bwrap", "#!/bin/sh\necho 'bwrap: no namespaces here' >&2; exit 1");
    const std::string leaving_a_mark = "open('" + shell.path("ran").string() + "', 'w')\nprint(-1)";
    for (const char* name : {"class/a.py", "class/b.py", "ref.py"})
      shell.write(name, leaving_a_mark);
    shell.write("t/1.in", "1\n");
  }

  Outcome run(const std::string& arguments) const {
    return shell.run("chmod +x broken/*; PATH=$PWD/broken:$PATH bestplay " + arguments);
  }

  const Shell shell;
};

TEST_F(WithoutASandbox, AClassIsRefusedWithTheWaysOutAndNothingRuns) {
  for (const char* arguments :
       {"check yut class", "check class --reference ref.py --tests t", "check yut ref.py --sandbox",
        "run ref.py --reference ref.py --tests t --sandbox",
        "serve --sandbox --no-open --port 0"}) {
    const Outcome refused = run(arguments);
    EXPECT_EQ(refused.status, 2) << arguments;
    EXPECT_EQ(refused.out, "");
    for (const char* words :
         {"no namespaces here", "Ubuntu 24.04", "WSL 2", "docker run", "--no-sandbox"})
      EXPECT_THAT(refused.err, HasSubstr(words));
  }
  EXPECT_FALSE(std::filesystem::exists(shell.path("ran")));
  EXPECT_EQ(run("check yut class --samples --no-sandbox").status, 1);
}

TEST_F(WithoutASandbox, OneProgramsProblemRunsAsTheUserWhoIsToldOnce) {
  const std::string check = "check ref.py --reference ref.py --tests t";
  const Outcome told = run(check);
  EXPECT_EQ(told.status, 0);
  EXPECT_THAT(split(told.err, '\n'),
              ElementsAre(testing::ContainsRegex("run as you.*no namespaces here"), ""));
  EXPECT_EQ(run(check + " --no-sandbox").err, "");
  shell.write("t/1.ans", "-1\n");
  EXPECT_EQ(run("check ref.py --tests t").err, "") << "this problem has no programs";
}

}  // namespace
}  // namespace bestplay
