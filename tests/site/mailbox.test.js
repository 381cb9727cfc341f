// The engines' mailbox, between two threads.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Worker } from "node:worker_threads";

import { buildSync } from "../../web/node_modules/esbuild/lib/main.js";
import { root } from "../page/support.js";

const [{ text }] = buildSync({ entryPoints: [`${root}/web/site/mailbox.ts`], format: "esm", write: false }).outputFiles;
const { Mailbox } = await import(`data:text/javascript,${encodeURIComponent(text)}`);

test("a late wake-up of an empty mailbox gives nothing", async (t) => {
  const mailbox = new Mailbox();
  const waking = "const words = new Int32Array(require('node:worker_threads').workerData, 0, 2); setInterval(() => Atomics.notify(words, 1));";
  const waker = new Worker(waking, { eval: true, workerData: mailbox.buffer });
  t.after(() => waker.terminate());
  assert.equal(mailbox.take(60_000), undefined);
  mailbox.leave(7, { output: Uint8Array.of(1, 2) });
  assert.deepEqual(mailbox.take(0), [7, { output: Uint8Array.of(1, 2) }]);
});
