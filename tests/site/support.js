// The built site on a plain file server, and a learner at it.
import { once } from "node:events";
import { existsSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, extname, join } from "node:path";

import { firefox } from "playwright-core";

import { launchBrowser, press, root } from "../page/support.js";

export { press, sees } from "../page/support.js";

const site = join(root, "build/site");
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };
const PLACE = "/some/where/";

/** It sets no header but the type, and compresses nothing. `alter` may change or hold back a file. */
export async function serveFiles(alter = (_name, bytes) => bytes) {
  const host = { requests: [], alter };
  const server = createServer(async (request, response) => {
    const name = request.url.slice(PLACE.length) || "index.html";
    const file = join(site, name);
    const isThere = request.url.startsWith(PLACE) && existsSync(file) && statSync(file).isFile();
    const bytes = await host.alter(name, isThere ? readFileSync(file) : undefined);
    host.requests.push({ url: request.url, size: bytes?.length ?? 0 });
    response.writeHead(bytes ? 200 : 404, { "Content-Type": TYPES[extname(name)] ?? "application/octet-stream" }).end(bytes);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = () => {
    server.close();
    server.closeAllConnections();
  };
  return Object.assign(host, { url: `http://127.0.0.1:${server.address().port}${PLACE}`, stop });
}

export const browsers = {
  // In some containers, the signal by which Chromium catches a bad access ends the tab instead.
  Chromium: () => launchBrowser(["--js-flags=--wasm-enforce-bounds-checks"]),
  // Playwright's own Firefox is a patched one. This channel drives any, through WebDriver BiDi.
  Firefox: () => {
    const onPath = (name) => process.env.PATH.split(delimiter).map((place) => join(place, name));
    return firefox.launch({ channel: "moz-firefox", executablePath: ["firefox-esr", "firefox"].flatMap(onPath).find(existsSync) });
  },
};

export async function visit(browser, url, options = {}) {
  const context = await browser.newContext({ viewport: { width: 1280, height: 800 }, ...options });
  context.setDefaultTimeout(180_000);
  const page = await context.newPage();
  await page.goto(url, { waitUntil: "commit" });
  await page.locator("header.top").waitFor();
  return page;
}

export const goTo = (page, place) => page.evaluate((hash) => new Promise((drawn) => setTimeout(drawn, 100, (location.hash = hash))), `#/${place}`);

/** As a file that the learner opens. */
export async function openProgram(page, name, source) {
  await page.locator(".workspace .cm-content").waitFor({ state: "attached" });
  await page.setInputFiles(".toolbar input[type=file]", { name, mimeType: "text/plain", buffer: Buffer.from(source) });
  await page.locator("#check:enabled").waitFor();
  await page.waitForFunction((start) => document.querySelector(".workspace .cm-content")?.textContent.startsWith(start), source.split(/\r?\n/)[0]);
}

/** Waits for the whole check. Returns its verdict, or else why it has none. */
export async function check(page) {
  await page.click("#check");
  await page.locator("#cancel").waitFor();
  await page.locator("#cancel").waitFor({ state: "detached" });
  const verdict = page.locator("#verdict");
  return (await verdict.count()) > 0 ? verdict.getAttribute("data-verdict") : page.locator(".guide .flaw").first().textContent();
}

export async function showLine(page) {
  const firstHint = page.getByRole("button", { name: "What goes wrong?" });
  if (await firstHint.isEnabled()) await firstHint.click();
  await press(page, "Which line?");
}

/** Runs it on the first example. Returns all that the panel says. */
export async function run(page, name, source) {
  if (await page.locator("#run-panel").count()) await page.locator("#run-panel button.quiet").first().click();
  await openProgram(page, name, source);
  await page.click("#run");
  await page.locator("#run-panel").waitFor();
  await page.locator("#run", { hasText: /^Run$/ }).waitFor();
  return page.locator("#run-panel").innerText();
}
