// JavaScript and Kotlin, as learners write them. The programs are right only for a walled-in robot.
#include "languages/toolchain.hpp"
#include "support/check.hpp"

namespace bestplay {
namespace {

nlohmann::json on_a_walled_in_robot(const std::string& name, const std::string& source) {
  const Shell shell;
  shell.write(name, source);
  shell.write("mine", "3 3\n1 1 0\n1 1 1\n1 0 1\n1 1 1\n");
  EXPECT_EQ(shell.run("bestplay run robot-vacuum --input mine " + name).status, 0) << source;
  return checked(shell, "robot-vacuum --samples " + name);
}

TEST(Languages, AProblemsOwnLimitForALanguageReplacesTheUsualAllowance) {
  About about;
  about.seconds = 1;
  EXPECT_EQ(limits_for(about, toolchain_for("a.py")).cpu_seconds, 5);
  about.seconds_for["python"] = 1.5;
  EXPECT_EQ(limits_for(about, toolchain_for("a.py")).cpu_seconds, 1.5);
  EXPECT_EQ(limits_for(about, toolchain_for("Main.java")).cpu_seconds, 3);
}

TEST(JavaScriptHeavy, EveryUsualWayToRead) {
  for (const std::string source :
       {"const t = require('fs').readFileSync('/dev/stdin').toString(); console.log(t[0] / 3)",
        "console.log(require('fs').readFileSync(0, 'utf8')[0] / 3)",
        "console.log(require('fs').readFileSync(__dirname + '/input.txt', 'utf8')[0] / 3)",
        "const l = []; require('readline').createInterface({input: process.stdin}).on('line', "
        "x => l.push(x)).on('close', () => { console.log(l[0][0] / 3); process.exit(); })"}) {
    const Shell shell;
    shell.write("a.js", source);
    const Outcome outcome =
        shell.run("bestplay run robot-vacuum a.js --input -", "3 3\n1 1 0\n1 1 1\n1 0 1\n1 1 1\n");
    EXPECT_EQ(outcome.status, 0) << source << outcome.err;
    EXPECT_EQ(outcome.out, "1\n");
  }
}

TEST(JavaScriptHeavy, Verdicts) {
  EXPECT_THAT(ids_in(report_on("a.js", "require('fs').readFileSync('./dev/stdin')",
                               "yut --samples")["warnings"]),
              testing::IsEmpty());
  EXPECT_EQ(on_a_walled_in_robot("a.js", "console.log(1)")["verdict"], "wrong_answer");
  EXPECT_EQ(report_on("a.js", "console.log(")["verdict"], "compile_error");
  const auto crash = report_on("mine.js", "\nconst a = []; a[0][0];", "yut --samples");
  EXPECT_EQ(crash["verdict"], "runtime_error");
  EXPECT_THAT(crash["counterexample"]["stderr"], HasSubstr("mine.js:2"));
}

TEST(KotlinSlow, Verdicts) {
  EXPECT_EQ(on_a_walled_in_robot("풀이.kt",
                                 "package boj\nfun main() { readLine(); println(1) }")["verdict"],
            "wrong_answer");
  // Debian's compiler is too old to be believed, and gives status 2.
  const Outcome refused =
      Shell().run("echo 'fun main() { nothing() }' > a.kt; bestplay check yut a.kt");
  EXPECT_EQ(refused.status, refused.err.find("older than") == std::string::npos ? 1 : 2);
  EXPECT_THAT(lower_case(refused.out + refused.err), HasSubstr("unresolved reference"));
  const auto crash = report_on("mine.kt", "\nfun main() { println(IntArray(0)[1]) }");
  EXPECT_EQ(crash["verdict"], "runtime_error");
  EXPECT_THAT(crash["counterexample"]["stderr"], HasSubstr("mine.kt:2"));
}

}  // namespace
}  // namespace bestplay
