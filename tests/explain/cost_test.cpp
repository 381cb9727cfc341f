// Why a program is too slow or too big.
#include "explain/cost/costly_lines.hpp"
#include "languages/toolchain.hpp"
#include "support/check.hpp"

namespace bestplay {
namespace {

struct SlowProgram {
  std::string name;
  std::string problem;
  std::string file;
  std::string source;
  int line;
  std::string reason;
};

const std::string pipes_by_recursion = R"(n = int(input())
wall = [input().split() for _ in range(n)]
def is_free(r, c): return r < n and c < n and wall[r][c] == '0'
def ways(r, c, lie):
    if r == c == n - 1: return 1
    total = ways(r, c + 1, 0) if lie != 1 and is_free(r, c + 1) else 0
    if lie != 0 and is_free(r + 1, c): total += ways(r + 1, c, 1)
    if is_free(r + 1, c) and is_free(r, c + 1) and is_free(r + 1, c + 1): total += ways(r + 1, c + 1, 2)
    return total
print(ways(0, 1, 0))
)";

const std::string proctors_by_erasing = R"(#include <cstdio>
#include <vector>
int main() {
  int n, chief, assistant;
  scanf("%d", &n);
  std::vector<int> rooms(n);
  for (int& room : rooms) scanf("%d", &room);
  scanf("%d %d", &chief, &assistant);
  long long total = 0;
  while (!rooms.empty()) {
    total += 1 + (rooms[0] > chief ? (rooms[0] - chief + assistant - 1) / assistant : 0);
    rooms.erase(rooms.begin());
  }
  printf("%lld\n", total);
})";

const std::string proctors_one_by_one = R"(import java.util.Scanner;
public class Main {
    static long assistantsFor(long left, int each) {
        long count = 0;
        for (; left > 0; left -= each) count += left % 7 < 7 ? 1 : 0;
        return count;
    }
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int[] rooms = new int[in.nextInt()];
        for (int i = 0; i < rooms.length; i++) rooms[i] = in.nextInt();
        int chief = in.nextInt(), each = in.nextInt();
        long total = 0;
        for (int room : rooms) {
            total += 1 + assistantsFor(room - chief, each);
        }
        System.out.println(total);
    }
})";

const std::string shark_marking_late = R"(from collections import deque
n = int(input())
sea = [list(map(int, input().split())) for _ in range(n)]
at = next((r, c) for r in range(n) for c in range(n) if sea[r][c] == 9)
sea[at[0]][at[1]], size, eaten, time = 0, 2, 0, 0
while True:
    queue, seen, prey = deque([(0, *at)]), set(), []
    while queue:
        far, r, c = queue.popleft()
        seen.add((r, c))
        if 0 < sea[r][c] < size: prey.append((far, r, c))
        for y, x in ((r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c)):
            if 0 <= y < n and 0 <= x < n and sea[y][x] <= size and (y, x) not in seen:
                queue.append((far + 1, y, x))
    if not prey: break
    far, *at = min(prey)
    sea[at[0]][at[1]], eaten, time = 0, eaten + 1, time + far
    if eaten == size: size, eaten = size + 1, 0
print(time)
)";

class CostHeavy : public testing::TestWithParam<SlowProgram> {};

TEST_P(CostHeavy, NamesTheLineAndTheCause) {
  const auto& [name, problem, file, source, line, reason] = GetParam();
  const auto report = report_on(file, source, problem + " --time-limit 0.1");
  EXPECT_EQ(report["verdict"], "time_limit");
  EXPECT_EQ(report["cost"]["answers_right"], true);
  EXPECT_EQ(report["cost"]["lines"].at(0)["line"], line);
  EXPECT_THAT(report["cost"]["summary"].get<std::string>(), HasSubstr("model solution"));
  EXPECT_EQ(report["suspects"].at(0)["evidence"], "cost");
  EXPECT_THAT(report["suspects"].at(0)["reason"].get<std::string>(), HasSubstr(reason));
}

INSTANTIATE_TEST_SUITE_P(
    Cost, CostHeavy,
    testing::Values(SlowProgram{"SameCalls", "moving-pipes", "my.py", pipes_by_recursion, 4,
                                "the same arguments"},
                    SlowProgram{"Erasing", "exam-proctors", "my.cpp", proctors_by_erasing, 12,
                                "a whole list"},
                    SlowProgram{"LoopInACall", "exam-proctors", "Main.java", proctors_one_by_one,
                                15, "With all that it calls"},
                    SlowProgram{"QueuedAgainSlow", "baby-shark", "my.py", shark_marking_late, 14,
                                "already been queued"}),
    [](const auto& test) { return test.param.name; });

/// The causes that a profile shows, in which every site has run often and all with earlier keys.
std::vector<CostlyLine::Cause> causes_in(const std::string& language, const std::string& source) {
  const SyntaxTree tree(*toolchain_called(language).grammar, source);
  const ProfiledProgram program(tree);
  const Profile profile(program.sites().size(), {.count = 10'000, .repeats = 10'000, .time = 1});
  std::vector<CostlyLine::Cause> causes;
  for (const CostlyLine& line : costly_lines(program, profile, /*of_memory=*/false))
    causes.push_back(line.cause);
  return causes;
}

TEST(Cost, OnlyAFunctionOfItsArgumentsIsToldToKeepItsResults) {
  const auto with_body = [](const std::string& body) {
    return causes_in(
        "cpp", "int a[9], sum, ways;\nvoid f(int r) {\n" + body + "\n}\nint main() { f(0); }");
  };
  const auto repeats = testing::Contains(CostlyLine::Cause::repeated_calls);
  EXPECT_THAT(with_body("if (r > 8) ways++; else { f(r + 1); f(r + 2); }"), repeats);
  EXPECT_THAT(with_body("if (r > 8) return; swap(a[0], a[r]); f(r + 1); f(r + 2);"), Not(repeats));
  EXPECT_THAT(with_body("if (sum > 8) return; sum += a[r]; f(r + 1); f(r + 2);"), Not(repeats));
}

TEST(Cost, RotatingAQueueIsNoSearch) {
  const auto queueing = [](const std::string& value) {
    return causes_in("python",
                     "while q:\n    x = q.popleft()\n    y = x + 1\n    q.append(" + value + ")\n");
  };
  EXPECT_THAT(queueing("y"), testing::Contains(CostlyLine::Cause::repeated_queueing));
  EXPECT_THAT(queueing("x"), Not(testing::Contains(CostlyLine::Cause::repeated_queueing)));
}

TEST(Cost, ALoopThatCountsToItsBoundIsNeverCalledEndless) {
  const auto is_endless = [](const std::string& language, const std::string& source) {
    const SyntaxTree tree(*toolchain_called(language).grammar, source);
    const ProfiledProgram program(tree);
    std::vector<Profile> profiles(3);
    for (long long rounds = 0; Profile & profile : profiles) {
      rounds += 1'000'000;
      for (const CountedSite& site : program.sites())
        profile.push_back({site.kind == CountedSite::Kind::round ? rounds : 1});
    }
    return endless_loop_in(program, profiles).has_value();
  };
  EXPECT_TRUE(is_endless("python", "while n > 0:\n    s += n\n"));
  EXPECT_FALSE(is_endless("python", "for i in range(n):\n    s += i\n"));
  EXPECT_TRUE(is_endless("cpp", "int n; int main() { for (int i = 0; i < n; i++) { n++; } }"));
  EXPECT_FALSE(is_endless("cpp", "int n, s; int main() { for (int i = 0; i < n; i++) { s++; } }"));
}

TEST(MemoryCostHeavy, NamesTheLineThatTakesIt) {
  const std::string source = replaced(
      replaced(proctors_by_erasing, "    rooms.erase(rooms.begin());",
               "    rooms[0] = rooms.back(), rooms.pop_back();\n    kept.emplace_back(500, n);"),
      "int main() {", "std::vector<std::vector<int>> kept; int main() {");
  const auto report = report_on("my.cpp", source, "exam-proctors --memory-limit 64");
  EXPECT_EQ(report["verdict"], "memory_limit");
  EXPECT_EQ(report["cost"]["lines"].at(0)["line"], 13);
}

TEST(WrongAndLateHeavy, IsToldItsWrongAnswerToo) {
  const std::string source = replaced(proctors_by_erasing, "total = 0", "total = n < 3");
  const Shell shell;
  shell.write("my.cpp", source);
  shell.write("large.in", "1000000\n" + join(std::vector(1'000'000, 1), " ") + "\n1 1\n");
  const auto report = checked(shell, "exam-proctors my.cpp --input large.in --time-limit 0.1");
  EXPECT_EQ(report["verdict"], "time_limit");
  EXPECT_EQ(report["cost"]["answers_right"], false);
}

}  // namespace
}  // namespace bestplay
