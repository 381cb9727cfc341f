// The edits that are proposed, with no compiler.
#include <random>

#include "explain/batch/switched_program.hpp"
#include "explain/cost/hang.hpp"
#include "explain/edits/proposals.hpp"
#include "explain/repair/diff.hpp"
#include "languages/toolchain.hpp"
#include "support/check.hpp"

namespace bestplay {
namespace {

struct Slip {
  const char* name;
  const char* language;
  std::string program;
  std::string wrong;
  std::string right;
  Fault fault;
};

std::string in_cpp(const std::string& body) {
  return "int n, m, a[9][9], seen[9][9];\nint go(int r, int c) {\n  " + body + "\n  return 0;\n}\n";
}

std::string in_java(const std::string& body) {
  return "class Main {\n  static void go(int n, int[][] a) {\n    " + body + "\n  }\n}\n";
}

const std::vector<Slip> slips{
    {"Bound", "cpp", in_cpp("if (r <= n) go(r, c);"), "<=", "<", Fault::comparison},
    {"Variable", "c", in_cpp("if (c < n) go(r, c);"), "< n", "< m", Fault::variable},
    {"Indices", "cpp", in_cpp("a[c][r] = 1;"), "[c][r]", "[r][c]", Fault::order_of_values},
    {"Jump", "java", in_java("while (n-- > 0) if (n == 2) break;"), "break", "continue",
     Fault::jump},
    {"Twin", "python", "a = [1]\nprint(min(a))\n", "min", "max", Fault::twin},
    {"Undo", "cpp", in_cpp("seen[r][c] = 1;\n  go(r + 1, c);"), "c);\n", "c);\n  seen[r][c] = 0;\n",
     Fault::missing_undo},
    {"Reset", "python",
     "k = 0\nfor i in range(3):\n    for j in range(i):\n        k += j\n    print(k)\n",
     "    for j", "    k = 0\n    for j", Fault::missing_reset},
    {"Table", "c", "int dr[] = {-1, 0, 0, 1};\n", "0, 1}", "1, 0}", Fault::table_order},
    {"SmallArray", "cpp", "int a[15];\n", "15", "16", Fault::small_array},
    {"AliasedRows", "python", "a = [[0] * 3] * 4\n", "[[0] * 3] * 4", "[[0] * 3 for _ in range(4)]",
     Fault::aliased_rows},
    {"ShallowCopy", "python", "a = [[1]]\nb = a[:]\n", "a[:]", "[row[:] for row in a]",
     Fault::shallow_copy},
    {"FloorDivision", "python", "a = -7\nprint(a // 2)\n", "a // 2", "int(a / 2)", Fault::rounding},
    {"Boxed", "java", in_java("Integer p = n, q = n; if (p == q) n++;"), "p == q", "p.equals(q)",
     Fault::boxed_equality},
    {"NarrowSum", "java", in_java("int sum = 0; sum += n;"), "int sum", "long sum",
     Fault::overflow},
    {"RemovingWhileIterating", "python", "a = [1]\nfor x in a:\n    a.remove(x)\n", "in a",
     "in list(a)", Fault::removing_in_loop},
    {"CountGoesOn", "cpp", in_cpp("n++;\n  if (n == m) {\n    m++;\n  }"), "m++;\n",
     "m++;\n    n = 0;\n", Fault::missing_reset},
    {"LateStart", "java", in_java("for (int j = n + 1; j < 9; j++) a[j][j] = 1;"), "n + 1", "0",
     Fault::bound},
    {"TextKey", "python", "a = {}\nt, d = input().split()\na[t] = d\n", "[t]", "[int(t)]",
     Fault::text_for_number},
    {"NamedCell", "c", in_cpp("a[0][0] = WALL;\n  if (a[r][c] > EMPTY) return 1;"), "> EMPTY",
     "== WALL", Fault::comparison},
    {"Pasted", "cpp", in_cpp("if (!seen[r][r]) seen[r][r] = 1;"), "[r]) seen[r][r]",
     "[c]) seen[r][c]", Fault::variable},
};

class Slips : public testing::TestWithParam<Slip> {};

TEST_P(Slips, HaveTheirEditUnderItsName) {
  const Slip& slip = GetParam();
  const SyntaxTree tree(*toolchain_called(slip.language).grammar, slip.program);
  const std::string meant = replaced(slip.program, slip.wrong, slip.right);
  const std::vector<Edit> edits = edits_of(tree, {});
  const auto found = std::ranges::find_if(
      edits, [&](const Edit& edit) { return spliced(slip.program, edit.splices) == meant; });
  ASSERT_NE(found, edits.end());
  EXPECT_EQ(reason_for(found->fault).english, reason_for(slip.fault).english);
}

INSTANTIATE_TEST_SUITE_P(Edits, Slips, testing::ValuesIn(slips),
                         [](const auto& test) { return test.param.name; });

TEST(Edits, ALineWithAClueComesSooner) {
  const SyntaxTree tree(*python_toolchain().grammar, "a = 1\nb = a < 2\n\n\n\n\n\nc = a < 3\n");
  for (const int line : {2, 8})
    EXPECT_EQ(line_at(tree.source(), edits_of(tree, {.lines = {line}}).front().begin), line);
}

// Macros make sources that compile and do not parse, so no shape of tree may be taken for granted.
TEST(Edits, StayInsideAnySourceHoweverBroken) {
  std::mt19937 random(1);
  for (const Slip& slip : slips) {
    for (int round = 0; round < 12; ++round) {
      std::string source = slip.program;
      for (int cut = 0; cut < 1 + round % 3; ++cut) {
        source.replace(random() % source.size(), random() % 3,
                       std::array{"", "(", "}", "[]", "if ", "= ", ";", "\n"}[random() % 8]);
      }
      const SyntaxTree tree(*toolchain_called(slip.language).grammar, source);
      ASSERT_EQ(rewritten(tree, [](const Node&, const std::string& code) { return code; }), source);
      EXPECT_GT(with_counted_loops(tree).size(), source.size());
      SwitchedProgram board(tree);
      for (const Edit& edit : edits_of(tree, {})) {
        for (const Splice& splice : edit.splices)
          ASSERT_TRUE(splice.begin <= splice.end && splice.end <= source.size()) << source;
        if (tree.grammar().has_braces && can_be_switched(tree, edit)) board.add(1, edit);
      }
      EXPECT_GE(board.text().size(), source.size());
    }
  }
}

TEST(Diffs, AreAppliedByPatchToTheFileAsItWasSaved) {
  const std::string text = "one\ntwo\n3\n4\n5\n6\n7\n8\n9\n10\neleven";
  const auto as_windows = [](const std::string& lines) { return join(split(lines, '\n'), "\r\n"); };
  const std::string changed = replaced(replaced(text, "two", "2\n2"), "eleven", "11");
  for (const auto& [given, wanted] : std::vector<std::pair<std::string, std::string>>{
           {text, changed},
           {as_windows(text), as_windows(changed)},
           {"\xEF\xBB\xBF" + as_windows(text), "\xEF\xBB\xBF" + as_windows(changed)}}) {
    const Shell shell;
    shell.write("내 풀이.py", given);
    const std::string diff =
        diff_between({python_toolchain().grammar, "내 풀이.py", text, given}, changed);
    EXPECT_EQ(shell.run("patch '내 풀이.py'", diff).status, 0) << diff;
    EXPECT_EQ(shell.read("내 풀이.py"), wanted);
  }
}

TEST(Hangs, OnlyALoopThatNeverEndedIsBlamed) {
  EXPECT_EQ(endless_loop_in("bestplay-loop 4 16384\nbestplay-loop 4 32768\n")->rounds, 32768);
  EXPECT_FALSE(endless_loop_in("bestplay-loop 4 16384\nbestplay-loop 4 0\nbestplay-loop 4 16384"));
  EXPECT_FALSE(endless_loop_in("my own 4 16384\n"));
}

}  // namespace
}  // namespace bestplay
