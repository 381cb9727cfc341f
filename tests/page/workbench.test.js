import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { draftIn, drop, editor, open, openProblem, press, sees, write } from "./browsing.js";
import { newHome, read, root, until } from "./support.js";

test("Python: from the list, by the hints, to a fixed program", async (t) => {
  const home = newHome(t);
  const page = await open(t, (await home.serve()).url);
  await page.getByRole("searchbox").fill("로봇청소");
  await page.locator(".problem").click();
  await sees(page, ".statement", "turns 90 degrees");
  const source = read("examples/programs/robot.py");
  await write(page, "python", source);
  await page.click("#check");
  await sees(page, "#verdict", "Wrong answer");
  await page.locator(".pictured svg").waitFor();
  await sees(page, "#hint-line", /^2Which line\?$/);
  assert.equal(await page.locator(".marked-line").count(), 0);
  assert.equal(await page.locator("#hint-fix > button").getAttribute("aria-disabled"), "true");
  await press(page, "Which line?");
  assert.equal(await page.locator(".marked-line").innerText(), "done = [[False] * m] * n");
  assert.doesNotMatch(await page.locator(".guide").innerText(), /--hint|range\(n\)/);
  await press(page, "How to fix it?");
  assert.equal(draftIn(home, "robot-vacuum/drafts/main.py"), source);
  await press(page, "Apply this fix");
  await until(() => draftIn(home, "robot-vacuum/drafts/main.py") !== source);
  await press(page, "Undo the fix");
  await until(() => draftIn(home, "robot-vacuum/drafts/main.py") === source);
  await press(page, "Apply this fix");
  await page.click("#check");
  await sees(page, "#verdict", "Accepted");
  await page.click("#tab-history");
  await sees(page, ".attempts", "Wrong answer");
  await page.click(".brand");
  await sees(page, ".standing", /^1 of \d\d solved/);
});

test("the list is grouped and filtered by source, sitting and topic, and knows Codetree's titles", async (t) => {
  const page = await open(t, (await newHome(t).serve()).url);
  const shown = (selector) => page.locator(selector).allInnerTexts();
  await sees(page, ".list h2", "Codetree");
  assert.deepEqual(await shown(".list h2"), ["Baekjoon", "Codetree"]);
  await page.selectOption("#filter-source", "codetree");
  await page.selectOption("#filter-topic", "rotation");
  await page.selectOption("#grouping", "sitting");
  await sees(page, ".list h2", "2023, first half");
  await page.selectOption("#filter-sitting", "2022-1");
  await until(async () => (await shown(".list h2")).length === 1);
  assert.deepEqual(await shown(".problem .name"), ["Artistry"]);
  for (const facet of ["source", "topic", "sitting"]) await page.selectOption(`#filter-${facet}`, "");
  await page.getByRole("searchbox").fill("전투로봇");
  await until(async () => (await shown(".problem .name")).length === 1);
  await sees(page, ".problem .name", "Baby Shark");
});

test("C++: a file from Windows gets its replay, right beside wrong, and its rule on request", async (t) => {
  const { home, page } = await openProblem(t, "castle");
  const source = `// 캐슬 디펜스\n${read("examples/programs/castle.cpp")}`;
  await drop(page, "풀이.CPP", execFileSync("iconv", ["-t", "CP949"], { input: source.replaceAll("\n", "\r\n") }));
  await sees(page, ".cm-line", "// 캐슬 디펜스");
  await page.click("#check");
  await page.locator(".track.parted").nth(1).waitFor();
  await page.click("#cancel");
  assert.equal(draftIn(home, "castle/drafts/main.cpp"), source);
  assert.doesNotMatch(await page.locator(".guide").innerText(), /sequential-fire|plays as if/);
  await press(page, "What goes wrong?");
  await sees(page, "#hint-rule", "sequential-fire");
  await until(home.isTidy);
  await press(page, "Edit this input");
  await page.locator("#answer").waitFor();
  assert.equal(await page.locator(".track").count(), 2);
  assert.equal(readdirSync(join(home.data, "castle/failing")).length, 2);
});

test("Java: a compile error, a run, a crash on one's own input, and the model solution", async (t) => {
  const { page } = await openProblem(t, "yut");
  await write(page, "java", "public class Main { int }");
  await page.keyboard.press("Control+Enter");
  await sees(page, "#run-panel", /Compile error.*Main\.java:1/s);
  await drop(page, "Main.java", Buffer.from(`\uFEFF${read("problems/yut/solutions/Main.java")}`, "utf16le"));
  await sees(page, ".cm-line", "import");
  await page.click("#run");
  await sees(page, "#run-panel", "Right on this input");
  await page.click("#tab-input");
  await page.locator(".guide .cm-content").fill("5");
  await page.click("#run");
  await sees(page, "#run-panel", /Runtime error.*Exception/s);
  await page.click("#tab-solution");
  await press(page, "Show the model solution");
  await sees(page, ".solution", "class Main");
});

test("an input is edited by cells and as text, and a bad one shows its cause", async (t) => {
  const { page } = await openProblem(t, "robot-vacuum");
  await press(page, "Watch it play");
  await sees(page, "#answer pre", /^4$/);
  await page.getByLabel("Row 3, column 3: 0").click();
  await sees(page, "#answer pre", /^3$/);
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Space");
  await sees(page, ".flaw", /Line 6: .*border is wall/);
  assert.equal(await page.locator(".guide .marked-line").innerText(), "1 1 0 1 1");
  await page.keyboard.press("Space");
  await page.getByLabel("the number of columns").fill("7");
  await page.keyboard.press("Enter");
  await sees(page, "#answer pre", /^7$/);
  await page.locator(".guide .cm-content").fill("3 3\n1 1 0\n1 1 1\n1 x 1\n1 1 1");
  await sees(page, ".flaw", "Line 4: found 'x'");
});

test("a draft survives a reload, a lost server, a restart and another port", async (t) => {
  const { home, server, page } = await openProblem(t, "yut");
  await write(page, "python", "# one");
  await page.click("#language");
  await page.reload();
  await sees(page, ".cm-line", "# one");
  await server.stop();
  await editor(page).fill("# two");
  await sees(page, ".banner.gone", "서버가 꺼졌습니다");
  page.on("dialog", (dialog) => dialog.accept());
  await page.goto(`${(await home.serve(["--port", new URL(server.url).port])).url}#/yut`);
  await sees(page, ".cm-line", "# two");
  const elsewhere = await open(t, `${(await home.serve()).url}#/yut`);
  await sees(elsewhere, ".cm-line", "# two");
  assert.equal(await elsewhere.title(), "주사위 윷놀이 · bestplay");
});

test("two tabs that edit one draft lose neither version", async (t) => {
  const { home, page } = await openProblem(t, "yut");
  const other = await open(t, page.url());
  await editor(other).waitFor();
  await editor(page).fill("// first tab");
  await sees(page, "#draft-state", /^Saved$/);
  await editor(other).fill("// second tab");
  await sees(other, ".banner", "also changed elsewhere");
  assert.equal(draftIn(home, "yut/drafts/main.cpp"), "// second tab");
  await other.click("#tab-history");
  await other.click("summary");
  await press(other, "Put it in the editor");
  await sees(other, ".cm-line", "// first tab");
});

test("a closed tab leaves no process", async (t) => {
  const { home, page } = await openProblem(t, "yut");
  await write(page, "python", "import time\ntime.sleep(100)");
  await page.click("#check");
  await until(() => home.processes().some((words) => words.includes("python")));
  await page.close();
  await until(home.isTidy);
  assert.deepEqual(home.processes(), []);
});

test("sources, output and file names stay text", async (t) => {
  const { page } = await openProblem(t, "yut");
  const markup = "</dd><img src=x onerror=alert(1)>";
  await write(page, "python", `print('${markup}'); raise Exception('${markup}')`);
  await page.click("#run");
  await sees(page, "#run-panel pre", markup);
  await page.click("#check");
  await sees(page, ".guide dd", `Exception: ${markup}`);
  await page.click("#tab-history");
  await drop(page, markup, [77, 90, 1, 2, 0, 0, 3]);
  await sees(page, ".banner", markup);
  assert.equal(await page.locator("img[src=x]").count(), 0);
});

test("the keyboard alone reaches the editor, leaves it, and works the tabs and the player", async (t) => {
  const { page } = await openProblem(t, "yut");
  const tabTo = async (selector) => {
    for (let presses = 0; !(await page.evaluate((one) => document.activeElement.matches(one), selector)); presses++) {
      assert.ok(presses < 40, `Tab never reaches ${selector}`);
      await page.keyboard.press("Escape");
      await page.keyboard.press("Tab");
    }
  };
  await editor(page).waitFor();
  await tabTo("#tab-statement");
  await page.keyboard.press("ArrowRight");
  await page.locator("#forward").waitFor();
  await tabTo("#forward");
  await page.keyboard.press("End");
  assert.equal(await page.locator("#turn").innerText(), "10");
  await tabTo(".workspace .cm-content");
  await page.keyboard.type("int x");
  await tabTo("#check");
  await page.keyboard.press("Enter");
  await sees(page, "#verdict", "Compile error");
});

test("nothing is wider than a narrow window, in Korean and in the dark", async (t) => {
  const { page } = await openProblem(t, "castle", { viewport: { width: 340, height: 640 }, locale: "ko-KR", colorScheme: "dark" });
  await sees(page, ".statement", "궁수");
  assert.equal(await page.locator("html").getAttribute("data-theme"), "dark");
  for (const tab of await page.getByRole("tab").all()) {
    await tab.click();
    assert.equal(await editor(page).isVisible(), (await tab.innerText()) === "코드");
    assert.equal(await page.evaluate(() => [...document.querySelectorAll("html, .guide")].some((one) => one.scrollWidth > 340)), false);
  }
});

test("a problem of the user's own is run, checked and answered", async (t) => {
  const parts = { "--reference": "brute.py", "--generator": "gen.py", "--validator": "valid.py" };
  const words = Object.entries(parts).flatMap(([option, file]) => [option, join(root, "examples/own", file)]);
  const page = await open(t, (await newHome(t).serve(["--port", "0", ...words])).url);
  await page.click('.problem[href^="#/own-brute"]');
  await write(page, "python", read("examples/programs/best_run.py"));
  assert.equal(await page.locator("#tab-solution").count(), 0);
  await page.click("#check");
  await sees(page, "#verdict", "Wrong answer");
  await page.click("#tab-input");
  await page.locator(".own-input .cm-content").fill("3\n4 -1 5");
  await sees(page, "#answer", "8");
  await page.locator(".own-input .cm-content").fill("3\n4");
  await sees(page, ".flaw", "valid.py refuses it");
});

test("with no edit, the learner steps through their board beside the true one", async (t) => {
  const { page } = await openProblem(t, "fine-dust");
  await write(page, "python", read("examples/programs/dust.py"));
  await page.click("#check");
  await sees(page, "#verdict", "Wrong answer");
  await page.locator("#hint-rule > button[aria-disabled=false]").click();
  await sees(page, "#board-steps b", "the purifier blows");
  assert.equal(await page.locator("#board-steps .board").count(), 2);
  assert.ok((await page.locator("#board-steps mark").count()) >= 2);
  await page.click("#step-back");
  assert.equal(await page.locator("#board-steps mark").count(), 0);
  await page.keyboard.press("ArrowRight");
  await sees(page, "#board-steps b", "the purifier blows");
  await sees(page, ".guide", "Follow your code for");
});
