// A learner's work on the built site, in each browser. The steps share one page, as a learner's do.
import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";

import { read, until } from "../page/support.js";
import { browsers, check, goTo, openProgram, press, run, sees, serveFiles, showLine, visit } from "./support.js";

for (const [name, launch] of Object.entries(browsers)) {
  describe(name, () => {
    let browser, host, page, letDownloadsGo;
    const held = new Promise((resolve) => (letDownloadsGo = resolve));
    before(async () => {
      browser = await launch();
      host = await serveFiles((file, bytes) => (/^assets\/engine-/.test(file) ? held.then(() => bytes) : bytes));
      page = await visit(browser, host.url);
    });
    after(async () => {
      host.stop();
      await browser.close();
    });

    test("the list and a statement show after 2 MB at most, while the rest shows its progress", async () => {
      await page.click('a[href="#/robot-vacuum"].problem');
      await sees(page, ".statement", "robot");
      await sees(page, ".downloads", /Downloading bestplay, once: 0.0 \/ \d/);
      assert.ok(host.requests.reduce((sum, { size }) => sum + size, 0) < 2e6);
      letDownloadsGo();
    });

    test("a wrong Python program gets its counterexample and line, and the fix is accepted", async () => {
      await openProgram(page, "robot.py", read("examples/programs/robot.py"));
      assert.equal(await check(page), "wrong_answer");
      await sees(page, ".guide pre", /^4 3\n/);
      await showLine(page);
      await sees(page, ".marked-line", "[[False] * m] * n");
      await press(page, "How to fix it?");
      await press(page, "Apply this fix");
      assert.equal(await check(page), "accepted");
    });

    test("the page stays alive beside an endless program, which can be stopped", async () => {
      await openProgram(page, "endless.py", "import time\nwhile True: sum(range(10**9))\n");
      await page.click("#check");
      await page.click("#tab-input");
      await page.click("#test-input");
      await page.locator("#answer[aria-busy=false]").waitFor();
      await page.click("#tab-result");
      await page.click("#cancel");
      await page.locator("#verdict[data-verdict=incomplete]").waitFor();
      assert.match(await run(page, "quick.py", "print('alive')"), /alive/);
    });

    test("a C++ program that misreads a rule is told the rule and the line", async () => {
      await openProgram(page, "robot.cpp", read("problems/robot-vacuum/solutions/accepted.cpp").replace("(d + 3)", "(d + 1)"));
      assert.equal(await check(page), "wrong_answer");
      await showLine(page);
      await sees(page, ".hints", "turns-clockwise");
      await sees(page, ".marked-line", "(d + 1) % 4");
    });

    test("Java is pointed to the command, and its output can be pasted", async () => {
      await goTo(page, "exam-proctors?input=1%0A5%0A1+1%0A");
      await sees(page, "#answer", "5");
      await page.selectOption("#toolchain", "java");
      await sees(page, "#cannot-run", "The bestplay command runs it");
      await page.click("#pasted-output summary");
      for (const [output, said] of [["4", "Wrong answer"], ["5\r\n", "Right on this input"]]) {
        await page.fill("#pasted-output textarea", output);
        await press(page, "Judge this output");
        await sees(page, "#pasted-output [role=status]", said);
      }
    });

    test("it asked for nothing but its own files, and opens without the host", async () => {
      assert.deepEqual(host.requests.filter(({ url, size }) => size === 0 && url !== "/favicon.ico"), []);
      await until(() => page.evaluate(async (home) => Boolean(await caches.match(home)), host.url));
      host.stop();
      await goTo(page, "");
      await page.reload();
      await page.click('a[href="#/robot-vacuum"].problem.solved');
      await sees(page, ".workspace .cm-content", "(d + 1) % 4");
      assert.match(await run(page, "offline.py", "print('offline')"), /offline/);
    });
  });
}
