// A refused program's line and reason, and programs that only need a newer compiler.
#include "languages/compile_errors.hpp"

#include "support/check.hpp"

namespace bestplay {
namespace {

struct Refused {
  std::string name;
  std::string source;
  int line;
  std::string reason;
};

TEST(CompileErrorsHeavy, LeadWithTheUsersLineAndTheReason) {
  for (const auto& [name, source, line, reason] : std::vector<Refused>{
           {"a.cpp",
            "#include <set>\nstruct Cell { int x; };\nint main() {\n std::set<Cell> cells;\n"
            " cells.insert({1});\n}",
            5, "no match for 'operator<'"},
           {"a.cpp", "int f();\nint main() {\n return f();\n}", 3, "undefined reference to `f()'"},
           {"a.c", "int main() {\n\treturn x;\n}", 2, "'x' undeclared"},
           {"내 풀이.java", "class Main {\n\tint x = y;\n}", 2,
            "cannot find symbol; symbol: variable y"},
           {"a.py", "x = 1\nif x\n  pass\n", 2, "SyntaxError: expected ':'"},
           {"a.py", "print(f'{1 +}')\n", 1, "SyntaxError"},
           {"a.py", "print(f\"{*input().split(' ')}\")\n", 1, "SyntaxError"},
           {"A.java", "class Main { void f(long x) {\n switch (x) { case 1: } } }", 2, ""},
           {"a.js", "let a;\nlet a;\n", 2, "SyntaxError: Identifier 'a'"}}) {
    const Shell shell;
    shell.write(name, source);
    const Outcome outcome = shell.run("bestplay check yut '" + name + "'");
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.out,
                testing::StartsWith(fmt::format("Compile error\n{}:{}: {}", name, line, reason)));
  }
}

TEST(CompileErrorsHeavy, AreInJsonWithoutALineThatOnlyOneStandardRefuses) {
  const auto report =
      report_on("a.cpp", "#include <bit>\nint a = std::popcount(3u);\nint b = c;\n");
  EXPECT_EQ(report["compile_errors"], nlohmann::json::parse(R"([{"file": "a.cpp", "line": 3,
      "column": 9, "message": "'c' was not declared in this scope"}])"));
}

TEST(CompileErrors, InALibraryAreTracedToTheUsersLine) {
  const auto errors = compile_errors_in(R"(In file included from /lib/queue:60,
                 from a.cpp:1:
/lib/alloc.h: In instantiation of 'void construct()':
/lib/deque.tcc:170:30:   required from 'void emplace_back()'
a.cpp:5:11:   required from here
/lib/alloc.h:175:11: error: treated as compound expression [-fpermissive]
  175 |   a.cpp:9:1: error: only quoted
/lib/alloc.h:175:11: error: no matching function
a.cpp:3:8: note: candidate
/lib/other.h: In function 'void f()':
/lib/other.h:1:1: error: no line leads here
)");
  std::vector<std::string> shown;
  shown.reserve(errors.size());
  for (const CompileError& error : errors)
    shown.push_back(
        fmt::format("{}:{}:{} {}", error.file, error.line, error.column, error.message));
  EXPECT_THAT(shown, ElementsAre("a.cpp:5:11 no matching function", ":0:0 no line leads here"));
}

TEST(CompileErrorsHeavy, NewerCppIsJudgedWithTheLineThatNeedsIt) {
  const auto report = report_on("a.cpp",
                                "#include <algorithm>\n"
                                "void order(int (&a)[3]) { std::ranges::sort(a); }\n" +
                                    base_program("yut", "accepted.cpp"),
                                "yut --samples");
  EXPECT_EQ(report["verdict"], "accepted");
  ASSERT_THAT(ids_in(report["warnings"]), ElementsAre("newer-standard"));
  EXPECT_EQ(report["warnings"][0]["line"], 2);
  const auto emplacing = report_on("a.cpp",
                                   "#include <queue>\nstruct Cell { int x, y; };\n"
                                   "int main() { std::queue<Cell> q; q.emplace(1, 2); }",
                                   "yut --samples");
  EXPECT_THAT(emplacing["warnings"][0]["message"],
              testing::ContainsRegex("^Line 3: .*no matching function for call to 'Cell::Cell"));
}

TEST(CompileErrorsHeavy, AProgramForANewerLanguageGetsNoVerdictAndIsToldWhy) {
  // The last is a command that succeeds where this machine's language is new enough.
  const std::string has_java_25 = "javac -version 2>&1 | grep -qE ' (2[5-9]|[3-9].)'";
  const auto has_python = [](const std::string& tool, int minor) {
    return fmt::format("{} -c 'import sys; sys.exit(sys.version_info.minor < {})'", tool, minor);
  };
  for (const auto& [name, source, need, is_new_enough] : std::vector<std::array<std::string, 4>>{
           {"Main.java", "public class Main { static void main() {} }", "Java 25", has_java_25},
           {"Main.java", "class Main { static void main() { IO.print(0); } }", "Java 25",
            has_java_25},
           {"Main.java", "void main() {}", "Java 25", has_java_25},
           {"a.py", "print(f'{' '.join('ab')}')\n", "Python 3.12", has_python("python3", 12)},
           {"a.pypy", "match 1:\n  case 1:\n    pass\n", "Python 3.10", has_python("pypy3", 10)}}) {
    const Shell shell;
    shell.write(name, source);
    const Outcome outcome = shell.run("bestplay check yut --samples " + name);
    if (shell.run(is_new_enough).status == 0) {
      EXPECT_THAT(outcome.out, testing::StartsWith("Wrong answer")) << source;
    } else {
      EXPECT_EQ(outcome.status, 2) << source;
      EXPECT_THAT(outcome.err, HasSubstr("needs " + need));
    }
  }
}

TEST(CompileErrorsHeavy, AMissingStandardModuleGivesNoVerdictAndAnyOtherARuntimeError) {
  const std::string without_library = "import sys\nsys.path.clear()\n";
  const Shell shell;
  shell.write("a.py", without_library + "from turtledemo.penrose import start\n");
  const Outcome outcome = shell.run("bestplay check yut a.py");
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.err, HasSubstr("line 3: an import needs turtledemo"));
  EXPECT_EQ(report_on("a.py", without_library + "import numpy\n")["verdict"], "runtime_error");
}

}  // namespace
}  // namespace bestplay
