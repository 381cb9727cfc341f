// A wrong Python program's counterexample and line on the site, beside the same check by the command.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { command, launchBrowser, read } from "../tests/page/support.js";
import { browsers, goTo, openProgram, serveFiles, showLine, visit } from "../tests/site/support.js";

const ROUNDS = 3;
/** A visitor reads the statement first, and meanwhile the page starts Python. */
const READING_MS = 10_000;

/** Each model solution has one comparison turned round. */
const programs = [
  ["robot-vacuum", read("examples/programs/robot.py")],
  ...["marble-escape", "gears", "ramps", "snake", "maze-runner"].map((id) => [id, read(`problems/${id}/solutions/accepted.py`).replace(" == ", " != ")]),
];

const median = (numbers) => numbers.toSorted((one, other) => one - other)[numbers.length >> 1];

function byTheCommand(id, source) {
  const folder = mkdtempSync(join(tmpdir(), "bestplay-bench-"));
  writeFileSync(join(folder, "wrong.py"), source);
  const start = performance.now();
  const printed = spawnSync(command, ["check", id, "wrong.py", "--json"], { cwd: folder }).stdout;
  const seconds = (performance.now() - start) / 1000;
  rmSync(folder, { recursive: true });
  assert.ok(JSON.parse(printed).suspects[0]?.fix, `the command found no edit for ${id}`);
  return seconds;
}

/** Runs in the page, since the driver would look for the end only twice a second. */
function secondsOfCheck() {
  const start = performance.now();
  document.querySelector("#check").click();
  return new Promise((resolve) => {
    const look = () => document.querySelector("#verdict") && !document.querySelector("#cancel") && resolve((performance.now() - start) / 1000);
    new MutationObserver(look).observe(document.body, { childList: true, subtree: true });
  });
}

async function onTheSite(page, id, source) {
  await goTo(page, id);
  await openProgram(page, "wrong.py", source);
  const seconds = await page.evaluate(secondsOfCheck);
  await showLine(page);
  assert.ok(await page.getByRole("button", { name: "How to fix it?" }).isEnabled(), `the site found no edit for ${id}`);
  return seconds;
}

const host = await serveFiles();
// The tests' Chromium checks every access to memory, which a visitor's leaves to the processor.
for (const [name, launch] of Object.entries({ ...browsers, Chromium: launchBrowser })) {
  const rounds = [];
  while (rounds.length < ROUNDS) {
    // A new visitor each time, since a failing input that is kept would be a head start.
    const browser = await launch();
    const page = await visit(browser, `${host.url}#/${programs[0][0]}`);
    await page.waitForTimeout(READING_MS);
    const times = [];
    for (const program of programs) times.push({ command: byTheCommand(...program), site: await onTheSite(page, ...program) });
    rounds.push(times);
    await browser.close();
  }
  const figure = (index, of) => Number(median(rounds.map((times) => of(times[index]))).toFixed(2));
  console.table(
    programs.map(([problem], index) => ({
      browser: name,
      problem,
      command_seconds: figure(index, ({ command }) => command),
      site_seconds: figure(index, ({ site }) => site),
      site_over_command: figure(index, ({ site, command }) => site / command),
    })),
  );
}
host.stop();
