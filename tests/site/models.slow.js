// Every model solution that can run on the site is accepted there.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";

import { read, root } from "../page/support.js";
import { browsers, check, goTo, openProgram, serveFiles, visit } from "./support.js";

let browser, host, page;
before(async () => {
  [browser, host] = await Promise.all([browsers.Chromium(), serveFiles()]);
  page = await visit(browser, host.url);
});
after(async () => {
  host.stop();
  await browser.close();
});

for (const id of readdirSync(join(root, "problems")).filter((name) => /^[a-z][^.]*$/.test(name))) {
  for (const file of ["accepted.py", "accepted.cpp"]) {
    test(`${id}/${file}`, async () => {
      await goTo(page, id);
      await openProgram(page, file, read(`problems/${id}/solutions/${file}`));
      assert.equal(await check(page), "accepted");
    });
  }
}
