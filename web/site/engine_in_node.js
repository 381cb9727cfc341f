// The engine without a browser, for the build and the tests. It runs no program and keeps no work.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

import { EXPORT_NAME } from "./export_name.js";

/**
 * @param {string} folder
 * @returns {Promise<(path: string) => unknown>} What the engine answers to a GET of that path.
 */
export async function startEngine(folder) {
  /** @type {typeof import("engine").default} */
  const createEngine = (await import(pathToFileURL(join(folder, "engine.mjs")).href)).default;
  const request = { method: "GET", path: "", fileName: "", body: "/body", jobs: 1 };
  /** @type {import("./messages").Reply} */
  let reply = {};
  const engine = await createEngine({
    instantiateWasm: (imports, done) => done(new WebAssembly.Instance(new WebAssembly.Module(readFileSync(join(folder, "engine.wasm"))), imports)),
    preRun: [({ ENV }) => (ENV.XDG_DATA_HOME = `/${EXPORT_NAME}`)],
    onQuestion: (json) => {
      const question = JSON.parse(json);
      if (question.kind === "reply") reply = question.reply;
      return JSON.stringify(question.kind === "request" ? request : false);
    },
  });
  engine.FS.writeFile(request.body, "");
  return (path) => {
    request.path = path;
    engine._bestplay_serve();
    if (reply.error) throw new Error(reply.error.en);
    return reply.answer;
  };
}
