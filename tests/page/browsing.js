// The workbench in a browser, which starts with the tests that import this.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, before } from "node:test";

import { launchBrowser, newHome, press, sees } from "./support.js";

export { press, sees };

let browser;
before(async () => (browser = await launchBrowser()));
after(() => browser?.close());

/** A page that fails its test on a script's error, or on a request to anywhere but the server. */
export async function open(t, url, options = {}) {
  const context = await browser.newContext({ viewport: { width: 1280, height: 800 }, ...options });
  context.setDefaultTimeout(90_000);
  const trouble = [];
  context.on("weberror", (error) => trouble.push(error.error().message));
  context.on("request", (request) => request.url().startsWith("http://127.0.0.1:") || trouble.push(request.url()));
  t.after(async () => {
    await context.close();
    assert.deepEqual(trouble, []);
  });
  const page = await context.newPage();
  await page.goto(url);
  return page;
}

export async function openProblem(t, id, options) {
  const home = newHome(t);
  const server = await home.serve();
  return { home, server, page: await open(t, `${server.url}#/${id}`, options) };
}

export const editor = (page) => page.locator(".workspace .cm-content");
export const draftIn = (home, path) => readFileSync(join(home.data, path), "utf8");

export async function write(page, toolchain, source) {
  await page.selectOption("#toolchain", toolchain);
  await editor(page).press("Control+a");
  await page.keyboard.insertText(source);
}

export async function drop(page, name, bytes) {
  const dataTransfer = await page.evaluateHandle(
    ([called, contents]) => {
      const carried = new DataTransfer();
      carried.items.add(new File([new Uint8Array(contents)], called));
      return carried;
    },
    [name, [...bytes]],
  );
  await editor(page).dispatchEvent("drop", { dataTransfer });
}

export const textOf = async (page) => (await editor(page).locator(".cm-line").allTextContents()).join("\n");
export const isSaved = (page) => sees(page, "#draft-state", /^Saved$/);
