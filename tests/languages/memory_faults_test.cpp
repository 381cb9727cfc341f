// C and C++ programs whose answers are right, with and without a bad access or an unset value.
#include "support/check.hpp"

namespace bestplay {
namespace {

/// The report on a right Resignation program in which line 6 does this first. `n` has been read.
nlohmann::json report_after(const std::string& statements, const std::string& options = "--samples",
                            const std::string& name = "a.cpp") {
  const std::string headers =
      name == "a.c" ? "#include <stdio.h>\n\n\n#define MOST(a, b) ((a) > (b) && (a) ? (a) : (b))\n"
                      "inline int twice(int x) { return 2 * x; } "
                    : "#include <algorithm>\n#include <cstdio>\n#include <vector>\n"
                      "#define ALL(v) &v[0], &v[v.size()]\n";
  return report_on(name,
                   headers + "int n, t[15], p[15], most[21], g[15][15]; volatile int sink;\n" +
                       "void first(int far) { " + statements + " }\n" + R"(int main() {
  scanf("%d", &n);
  for (int day = 0; day < n; ++day) scanf("%d %d", &t[day], &p[day]);
  first(15);
  for (int day = n - 1; day >= 0; --day) {
    most[day] = most[day + 1];
    if (day + t[day] <= n && p[day] + most[day + t[day]] > most[day])
      most[day] = p[day] + most[day + t[day]];
  }
  printf("%d\n", most[0]);
})",
                   "resignation " + options);
}

void expect_fault_on_line_6(const nlohmann::json& report, const std::string& warning) {
  ASSERT_EQ(report["verdict"], "undefined_behaviour") << report;
  EXPECT_THAT(ids_in(report["warnings"]), ElementsAre(warning));
  EXPECT_EQ(report["suspects"][0]["line"], 6);
  EXPECT_EQ(report["counterexample"]["actual"], report["counterexample"]["expected"]);
  EXPECT_THAT(report["counterexample"]["cause"], HasSubstr("A judge may let that pass"));
}

TEST(MemoryFaultsHeavy, ABadAccessIsTheVerdictWithItsLine) {
  for (const std::string access :
       {"sink = g[far][0];", "std::vector<int> v(1); v.reserve(99); sink = v[far];",
        "int* one = new int[1]; sink = one[far / 15];"}) {
    expect_fault_on_line_6(report_after(access), "out-of-bounds");
  }
  expect_fault_on_line_6(report_after("sink = g[0][far];", "--samples", "a.c"), "out-of-bounds");
}

TEST(MemoryFaultsHeavy, AnAccessThroughAnAddressAPointerOrAMacroCounts) {
  for (const std::string access :
       {"std::vector<int> v(far); int& last = v[far]; last = 1;",
        "std::vector<int> v(far); std::sort(&v[0], &v[far]); sink = g[0][far];"}) {
    expect_fault_on_line_6(report_after(access), "out-of-bounds");
  }
  for (const std::string access :
       {"struct { int a[15][2], b[9]; } s = {0}, *to = &s; to->a[far][0] = 1;",
        "sink = MOST(g[0][far], twice(1));"}) {
    expect_fault_on_line_6(report_after(access, "--samples", "a.c"), "out-of-bounds");
  }
}

// The overflow is harmless, and makes the sanitizer write a report.
TEST(MemoryFaultsHeavy, AGlobalMayHaveTheNameOfACallThatTheSanitizerMakes) {
  const auto report =
      report_on("a.cpp",
                "int mmap[9][9];\nvolatile int most = 2147483647, wrapped = most + 1;\n" +
                    base_program("resignation", "accepted.cpp"),
                "resignation --samples");
  EXPECT_EQ(report["verdict"], "accepted") << report;
}

// The others leave this header out, since it takes many seconds to precompile.
TEST(MemoryFaultsHeavy, TheCommonestHeaderHidesNoBadAccess) {
  const auto report = report_on(
      "a.cpp",
      "#include <bits/stdc++.h>\nint seen[2];\nvolatile int far = 2, sink = seen[far];\n" +
          base_program("resignation", "accepted.cpp"),
      "resignation --samples");
  ASSERT_EQ(report["verdict"], "undefined_behaviour") << report;
  EXPECT_EQ(report["suspects"][0]["line"], 3);
}

TEST(MemoryFaultsHeavy, FormingAnAddressIsNoAccess) {
  for (const std::string address :
       {"std::fill(&g[0][0], &g[far][0], 0); std::fill(g[0], g[far], 0); "
        "int& cell = g[far + 1][far + 1]; if (n < 0) cell = 1; sink = &t[14 - far] != p;",
        "std::vector<int> v(far); std::sort(ALL(v)); std::vector<int> none; sink = &none.front() "
        "!= t;"}) {
    const auto report = report_after(address);
    EXPECT_EQ(report["verdict"], "accepted") << report;
    EXPECT_THAT(ids_in(report["warnings"]), ElementsAre("index-past-the-end"));
  }
}

TEST(MemoryFaultsHeavy, AnOverflowOfArithmeticIsOnlyAWarning) {
  const auto report = report_after("sink = 2147483647 + far;");
  EXPECT_EQ(report["verdict"], "accepted");
  EXPECT_THAT(ids_in(report["warnings"]), ElementsAre("undefined-behaviour"));
}

TEST(MemoryFaultsHeavy, AnUnsetMaximumIsTheVerdictOnTheSmallestInput) {
  const auto report = report_after("int best; if (p[0] > best) sink = 1;", "");
  expect_fault_on_line_6(report, "unset-value");
  EXPECT_EQ(report["counterexample"]["input"], "1\n1 1\n");
}

TEST(MemoryFaultsHeavy, AValueThatIsUnsetOnOnlySomeInputsIsFound) {
  expect_fault_on_line_6(
      report_after("int at; if (n != 14) at = 0; if (at < 15) sink = t[at < -99999999 ? 0 : at];",
                   "", "a.c"),
      "unset-value");
}

TEST(MemoryFaultsHeavy, CountingSquaresPastTheEdgeFails) {
  const std::string right = base_program("dragon-curve", "accepted.cpp");
  const auto report =
      report_on("a.cpp", replaced(replaced(right, "y < 100", "y <= 100"), "x < 100", "x <= 100"),
                "dragon-curve");
  EXPECT_THAT(report["verdict"], testing::AnyOf("undefined_behaviour", "wrong_answer"));
  EXPECT_THAT(ids_in(report["warnings"]), ElementsAre("out-of-bounds"));
}

}  // namespace
}  // namespace bestplay
