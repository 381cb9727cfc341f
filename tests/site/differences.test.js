// Where a browser differs from a judge, a program behaves as on the judge or gets no verdict.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";

import { startEngine } from "../../web/site/engine_in_node.js";
import { read, root } from "../page/support.js";
import { browsers, check, goTo, openProgram, press, run, sees, serveFiles, showLine, visit } from "./support.js";

let browser, host, page;
before(async () => {
  [browser, host] = await Promise.all([browsers.Chromium(), serveFiles()]);
  page = await visit(browser, `${host.url}#/gears`);
});
after(async () => {
  host.stop();
  await browser.close();
});

const NO_VERDICT = "This page cannot judge the program. ";

const runs = {
  "deep.py": ["import sys\nsys.setrecursionlimit(10**6)\nf = lambda n: n and 1 + f(n - 1)\nprint(f(200000))", "200000"],
  "cached.py": ["import functools, sys\nsys.setrecursionlimit(10**6)\n@functools.lru_cache(None)\ndef f(n): return n and 1 + f(n - 1)\nprint(f(30000))", "30000"],
  "endless_recursion.py": ["def f(n): return f(n)\nf(0)", "Runtime error[^]*RecursionError"],
  "through_c.py": ["import sys; sys.setrecursionlimit(10**6)\ndef f(n): return n and 1 + max(map(f, [n - 1]))\nprint(f(9000))", `${NO_VERDICT}Its recursion`],
  "thread.py": ["import threading\nthreading.stack_size(1 << 27)\nthreading.Thread(target=lambda: print('threaded')).start()", "threaded"],
  "maxsize.py": ["from sys import maxsize\nprint(maxsize)", "9223372036854775807"],
  "module.py": ["import numpy", `${NO_VERDICT}.*numpy`],
  "spoils.py": ["import builtins, math\nmath.pi = 3\nbuiltins.print('spoilt')\nbuiltins.print = None", "spoilt"],
  "unspoilt.py": ["import math\nprint(math.pi)", "3.14159"],
  "named_file.py": ["import sys\nsys.stdin = open('input.txt')\nprint(len(input()) * 111)", "888[^]*input.txt"],
  "flood.py": ["while True: print('x' * 999)", "Output limit"],
  "syntax.py": ["print(1\n", "Compile error"],
  "detach.py": ["import io, sys\nsys.stdout = io.TextIOWrapper(sys.stdout.detach())\nprint(4)", "Right on this input"],
  "usual_depth.py": ["def depth(n): return n and 1 + depth(n - 1)\nprint(depth(996))", "Wrong answer[^]*996"],
  "annotation.py": ["def first(items: List[int]): pass\nprint(4)", "Runtime error[^]*NameError"],
  "variable_annotation.py": ["rooms: List[int] = []\nprint(4)", "Runtime error[^]*NameError"],
  "own_class.py": ["class Node:\n    def link(self, other: Node): pass\nprint(4)", "Runtime error[^]*NameError"],
  "unread_annotations.py": ["def f(n: 'Later') -> int:\n    row: Unknown = [n]\n    return row.pop(0)\nprint(f(4))", "Right on this input"],
  "long_sum.py": [`x = 1\nprint(${"x + ".repeat(1100)}x)`, NO_VERDICT],
  "shifts.py": ["queue = list(range(5000))\nqueue.insert(0, 9)\ndel queue[0]\nprint(queue.pop(0), queue.pop(0), len(queue))", "0 1 4998"],
  "infinity.c": ['#include <stdio.h> // Too large.\nint main(void) { int best = 1e10; printf("%d %Ld", best, 7LL); }', "2147483647 7"],
  "qsort.c": [
    `#include <stdlib.h>
#include <stdio.h>
int by_tens(const void* one, const void* other) { return *(int*)one / 10 > *(int*)other / 10; }
int main(void) {
  int items[] = {31, 52, 10, 35, 33, 51, 12};
  qsort(items, 7, sizeof(int), by_tens);
  for (int at = 0; at < 7; ++at) printf("%d ", items[at]);
}`,
    "10 12 31 35 33 52 51",
  ],
  "gets.c": ['#include <stdio.h> // A line.\nint main(void) { char line[99]; gets(line); printf("%d", 111 * strlen(line)); }', "888"],
  "hash.c": ["int main(void) { volatile unsigned long long hash = 1; for (int at = 0; at < 1e8; ++at) hash = hash * 1000003 + at; }", "Wrong answer"],
  "unsynced.cpp": [
    `#include <iostream> // With stdio.
#include <algorithm>
#include <cstdio>
int main() {
  std::ios::sync_with_stdio(false);
  int first;
  std::cin >> first;
  printf("then %d", scanf("%d", &first));
  std::cout << "first " << std::__gcd(12, 18) << ' ';
}`,
    "^(?![^]*C\\+\\+23)[^]*first 6 then -1",
  ],
  "still_synced.cpp": [
    `#include <iostream> // With a macro.
#define FAST std::ios::sync_with_stdio(false)
int main() {
  int first;
  std::cin >> first;
  printf("100%% Loaded %d", scanf("%d", &first));
  std::cout << " then" << feof(stdin);
}`,
    "100% Loaded 1 then0",
  ],
  "renamed_size.c": ['#include <stdio.h> // Renamed.\ntypedef size_t Z;\nint main(void) { volatile Z n = 100000; printf("%d", n * n > 2e9); }', `${NO_VERDICT}.*32 bits`],
  "format.c": ['#include <stdio.h> // A format.\nint main(void) { long long n = 4; printf("%.0d%d", 0, n); }', `${NO_VERDICT}.*printf format`],
  "below_zero.c": ["#include <stddef.h>\nint main(void) { volatile size_t none = 0; int last = none - 1; return last + 1; }", "Wrong answer"],
  "null.c": ["int* volatile nowhere;\nint main(void) { return *nowhere; }", "Runtime error"],
  "bad_access.c": ["int items[9];\nint main(void) { volatile int far = 400000000; return items[far]; }", "Runtime error"],
  "newer.cpp": ['#include <bit>\n#include <cstdio>\nint main() { printf("%d", std::popcount(15U)); }', "Right on this input[^]*C\\+\\+23"],
  "large_array.c": ['#include <stdio.h>\nint cells[50000000];\nint main(void) { volatile int at = 40000000; cells[at] = 4; printf("%d", cells[at]); }', "Right on this input"],
  "typo.cpp": ["int total;\nint main() { return totl; }", "Compile error"],
  "wide.cpp": [
    `#include <algorithm>
#include <cstdio>
int main() {
  long big = 1L << 40;
  std::pair<int, char> items[] = {{1, 'a'}, {1, 'b'}, {1, 'c'}, {0, 'd'}};
  std::sort(items, items + 4, [](auto one, auto other) { return one.first < other.first; });
  printf("%ld %c%c%c%c", big, items[0].second, items[1].second, items[2].second, items[3].second);
}`,
    "1099511627776 dabc",
  ],
  "named_file.c": ['#include <stdio.h>\nint main(void) { char s[9]; freopen("in.txt", "r", stdin); printf("%d", 777 * scanf("%s", s)); }', "777[^]*in.txt"],
  "deep.c": ["int f(volatile int n) { return n ? f(n - 1) + n : 0; }\nint main(void) { return f(1000000) == 7; }", `${NO_VERDICT}Its recursion`],
  "size.c": ['#include <stdio.h>\nint main(void) { volatile size_t n = 100000; long long area = n * n; printf("%lld", area); }', `${NO_VERDICT}.*32 bits`],
  "throws.cpp": ["int main() { try { throw 1; } catch (int) {} }", `${NO_VERDICT}.*exceptions`],
  "no_header.cpp": ["#include <iostream>\nint a[9];\nint main() { memset(a, 0, sizeof a); }", `${NO_VERDICT}Line 3 uses memset`],
  "syntax.cpp": ["int main() { int a = 1 return a; }", "Compile error"],
};
for (const [name, [source, expected]] of Object.entries(runs)) {
  test(name, async () => assert.match(await run(page, name, source), new RegExp(expected)));
}

test("an endless C program is ended", async () => {
  await goTo(page, "add-brackets");
  assert.match(await run(page, "endless.c", "int main(void) { for (volatile int i = 0;; i = 1) {} }"), /Time limit/);
  assert.match(await run(page, "slow_type.c", "int main(void) { for (volatile long double x = 1;; x /= 3) {} }"), /cannot judge.*time limit/);
});

/** A right program for Exam Proctors. */
const PROCTORS = `#include <stdio.h>
int people[1000000];
int main(void) {
  int n, chief, helper;
  long total = 0;
  scanf("%d", &n);
  for (int i = 0; i < n; i++) scanf("%d", &people[i]);
  scanf("%d %d", &chief, &helper);
  for (int i = 0; i < n; i++) total += 1 + (people[i] > chief ? (people[i] - chief + helper - 1) / helper : 0);
  printf("%ld\\n", total);
}`;

test("an index past an array's end is undefined behaviour, though the answers are right", async () => {
  await goTo(page, "exam-proctors");
  const source = `int spare[2][2];\n${PROCTORS.replace("  printf", "  total += spare[0][n == 1 ? 2 : 0];\n  printf")}`;
  await openProgram(page, "past.c", source);
  assert.equal(await check(page), "undefined_behaviour");
  await sees(page, ".guide", "index 2 out of bounds");
});

test("so is one past a vector's end, in a program that reads a million numbers with cin", async () => {
  const source = `#include <iostream>
#include <vector>
int main() {
  int n, chief, helper;
  std::cin >> n;
  std::vector<int> people(n), spare(4);
  for (int& count : people) std::cin >> count;
  std::cin >> chief >> helper;
  volatile int unused = spare[n == 1 ? 4 : 0];
  long long total = n;
  for (int count : people) total += count > chief ? (count - chief + helper - 1) / helper : 0;
  std::cout << total;
}`;
  await openProgram(page, "past.cpp", source);
  assert.equal(await check(page), "undefined_behaviour");
  await sees(page, ".guide", "index out of bounds");
});

test("Python that is too large for Codetree's limits on a large input needs PyPy's word", async () => {
  await goTo(page, "artistry");
  const ballast = "import io, sys\ntext = sys.stdin.read()\nsys.stdin = io.StringIO(text)\nballast = [0] * (10**9 if len(text) > 500 else 1)\n";
  await openProgram(page, "large.py", ballast + read("problems/artistry/solutions/accepted.py"));
  assert.match(await check(page), /limits are for PyPy, so there is no verdict/);
  await openProgram(page, "runaway.py", "rows = []\nwhile True:\n    rows.append([0] * 1000)\n");
  assert.equal(await check(page), "memory_limit");
  await showLine(page);
  await sees(page, ".hints", /of the memory/);
});

test("a wrong step is found in a program's own board", async () => {
  await goTo(page, "fine-dust");
  await openProgram(page, "dust.py", read("examples/programs/dust.py"));
  assert.equal(await check(page), "wrong_answer");
  await press(page, "What goes wrong?");
  await sees(page, ".hints", "in your room; it should be 0");
});

test("so is one in C++, with its line", async () => {
  await openProgram(page, "dust.cpp", read("problems/fine-dust/solutions/accepted.cpp").replace("x < 0", "x < 1"));
  assert.equal(await check(page), "wrong_answer");
  await showLine(page);
  await sees(page, ".hints", "in your dust; it should be");
  await sees(page, ".marked-line", "x < 1");
});

test("the line is found in C, whose long is a judge's there too", async () => {
  await goTo(page, "exam-proctors");
  const source = PROCTORS.replace("i = 0; i < n; i++) total", "i = 1; i < n; i++) total");
  await openProgram(page, "slip.c", source);
  assert.equal(await check(page), "wrong_answer");
  await showLine(page);
  await sees(page, ".marked-line", "int i = 1");
});

test("the suites are those of the command", async () => {
  const checksums = (await startEngine(`${root}/build/engine`))("checksums");
  const expected = read("tests/conformance/suite-checksums.txt").trim().split("\n").map((line) => line.split(" "));
  assert.deepEqual(checksums, Object.fromEntries(expected.filter(([id]) => id !== "blank")));
});
