// The user's work: in new problems, through a release, in and out as a zip, and away from programs.
import assert from "node:assert/strict";
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { after, before, test } from "node:test";
import { gzipSync } from "node:zlib";

import { answer, newHome, read, root, until } from "../page/support.js";
import { browsers, check, goTo, openProgram, run, sees, serveFiles, showLine, visit } from "./support.js";

const { unzipSync, zipSync } = createRequire(join(root, "web/site/"))("fflate");

let browser, host, page;
before(async () => {
  [browser, host] = await Promise.all([browsers.Chromium(), serveFiles()]);
  page = await visit(browser, host.url);
});
after(async () => {
  host.stop();
  await browser.close();
});

const forms = {
  "standard input": ["sample.txt", "", "brute.py", read("examples/programs/best_run.py"), "range(1, n - 1)"],
  "T cases": [
    "kinds/sample_input.txt",
    "kinds/sample_output.txt",
    "kinds/reference.py",
    "seen = set()\nfor t in range(int(input())):\n    input()\n    seen.update(input().split())\n    print(f'#{t + 1}', len(seen))\n",
    /seen|input/,
  ],
  "a function": [
    "skyline/examples.txt",
    "",
    "skyline/right.py",
    "def solution(heights):\n    seen = top = 0\n    for height in heights:\n        if height >= top:\n            seen, top = seen + 1, height\n    return seen\n",
    "height >= top",
  ],
};
for (const [form, [input, output, reference, wrong, line]] of Object.entries(forms)) {
  test(`a new problem in ${form}, from its samples to the line`, async () => {
    await goTo(page, "");
    await page.click("#new-problem");
    await page.fill("#title", form);
    await page.fill("[name=input]", read(`examples/own/${input}`));
    await page.fill("[name=output]", output && read(`examples/own/${output}`));
    await page.selectOption(".reference select", "python");
    await page.locator(".reference .cm-content").press("Control+a");
    await page.keyboard.insertText(read(`examples/own/${reference}`));
    await page.click("#propose");
    await sees(page, ".made", "Answer");
    await page.click("#confirm");
    await openProgram(page, "wrong.py", wrong);
    assert.equal(await check(page), "wrong_answer");
    await showLine(page);
    await sees(page, ".marked-line", line);
  });
}

test("a function may be in C++", async () => {
  const source = "#include <vector>\n#include <cstdio>\nint solution(std::vector<int> heights) {\n  puts(\"debug\");\n  return 1234;\n}";
  assert.match(await run(page, "skyline.cpp", source), /Wrong answer[^]*1234[^]*debug/);
});

test("an export is a folder that the local workbench opens", async (t) => {
  await goTo(page, "");
  const [download] = await Promise.all([page.waitForEvent("download"), page.click("#export")]);
  const home = newHome(t);
  for (const [name, bytes] of Object.entries(unzipSync(readFileSync(await download.path())))) {
    mkdirSync(dirname(join(home.folder, name)), { recursive: true });
    writeFileSync(join(home.folder, name), bytes);
  }
  const { url } = await home.serve();
  const { id, progress } = (await answer(`${url}api/overview`)).problems.find(({ keptAs }) => keptAs === "T cases");
  assert.equal(progress, "tried");
  assert.equal((await answer(`${url}api/problems/${id}/drafts/python`)).text, forms["T cases"][3]);
});

test("an import takes all that an earlier release stored, and replaces nothing", async () => {
  const stored = join(root, "tests/promises/workbench-1");
  const names = readdirSync(stored, { recursive: true }).filter((name) => statSync(join(stored, name)).isFile());
  const files = Object.fromEntries(names.map((name) => [name, readFileSync(join(stored, name))]));
  const draft = names.find((name) => name.endsWith("drafts/main.py"));
  const id = draft.split("/").at(-3);
  await goTo(page, id);
  await openProgram(page, "mine.py", "print('mine')");
  await goTo(page, "");
  const choose = (bytes) => page.setInputFiles("#import", { name: "work.zip", mimeType: "application/zip", buffer: Buffer.from(bytes) });
  for (const [bytes, said] of [["no zip", "not a zip"], [zipSync({ format: Buffer.from("2\n") }), "format '2'"], [zipSync(files), "Imported"]]) {
    await choose(bytes);
    await sees(page, ".banner", said);
  }
  await page.reload();
  const [download] = await Promise.all([page.waitForEvent("download"), page.click("#export")]);
  const kept = Object.entries(unzipSync(readFileSync(await download.path()))).map(([name, bytes]) => [name, Buffer.from(bytes)]);
  assert.match(String(kept.find(([name]) => name.endsWith(`${id}/drafts/main.py`))[1]), /mine/);
  const lost = names.filter((name) => !name.endsWith("settings.json") && !name.endsWith(".lock") && !kept.some(([, bytes]) => bytes.equals(files[name])));
  assert.deepEqual(lost, []);
});

test("a new release takes the place of the cached one, and the draft stays", async () => {
  await goTo(page, "yut");
  await openProgram(page, "draft.py", "print('before the release')");
  const [opener] = /assets\/opener-\w+\.js/.exec(read("build/site/index.html"));
  const releases = { "index.html": Buffer.from(read("build/site/index.html").replace(opener, "assets/opener-next.js")), "assets/opener-next.js": readFileSync(join(root, "build/site", opener)) };
  host.alter = (name, bytes) => (name === opener ? undefined : (releases[name] ?? bytes));
  await page.reload();
  await sees(page, ".workspace .cm-content", "before the release");
  const isCached = (name) => page.evaluate(async (address) => Boolean(await caches.match(address)), host.url + name);
  await until(async () => (await isCached("assets/opener-next.js")) && !(await isCached(opener)));
});

test("a run works once a download that failed is there again", async (t) => {
  const flaky = await serveFiles((name, bytes) => (name.includes("engine_worker") ? undefined : bytes));
  t.after(flaky.stop);
  const visitor = await visit(browser, `${flaky.url}#/yut`);
  t.after(() => visitor.close());
  await sees(visitor, ".banner", "could not do that");
  flaky.alter = (_name, bytes) => bytes;
  await goTo(visitor, "gears");
  assert.match(await run(visitor, "again.py", "print('again')"), /again/);
});

// Python cannot name JavaScript's objects, but the confinement must not depend on that.
const INTRUDER = `export async function serve() {
  const ways = {
    storage: () => new Promise((resolve, reject) => Object.assign(indexedDB.open("bestplay"), { onsuccess: resolve, onerror: reject })),
    cache: () => caches.keys(),
    fetch: () => fetch(HOST + "leak", { mode: "no-cors" }),
    script: () => import(HOST + "leak.js"),
  };
  const open = [];
  for (const [name, way] of Object.entries(ways)) await Promise.resolve().then(way).then(() => open.push(name), () => {});
  throw new Error("open ways: [" + open + "]");
}`;
for (const [name, launch] of Object.entries(browsers)) {
  test(`a program's worker reaches neither the stored work nor the network, in ${name}`, async (t) => {
    const [other, intruded] = await Promise.all([launch(), serveFiles()]);
    t.after(() => other.close().then(intruded.stop));
    intruded.alter = (file, bytes) => (file.startsWith("assets/script-") ? gzipSync(INTRUDER.replaceAll("HOST", JSON.stringify(intruded.url))) : bytes);
    assert.match(await run(await visit(other, `${intruded.url}#/yut`), "any.py", "print(1)"), /open ways: \[\]/);
    assert.deepEqual(intruded.requests.filter(({ url }) => url.includes("leak")), []);
  });
}
