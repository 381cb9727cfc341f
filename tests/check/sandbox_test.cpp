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

TEST(Sandbox, WhereItCannotStartAClassIsToldOnceOrRefused) {
  const Shell shell;
  shell.write("broken/bwrap", "#!/bin/sh\necho 'bwrap: no namespaces here' >&2; exit 1");
  shell.write("class/a.py", "print(-1)");
  shell.write("class/b.py", "print(-2)");
  const std::string check =
      "chmod +x broken/*; PATH=$PWD/broken:$PATH bestplay check yut class --samples";
  const Outcome open = shell.run(check);
  EXPECT_EQ(open.status, 1);
  EXPECT_THAT(split(open.err, '\n'),
              ElementsAre(testing::ContainsRegex("run as you.*no namespaces here"), ""));
  const Outcome refused = shell.run(check + " --sandbox");
  EXPECT_EQ(refused.status, 2);
  EXPECT_EQ(refused.out, "");
}

}  // namespace
}  // namespace bestplay
