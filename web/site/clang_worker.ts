// `clang` and `clang++`, built for WebAssembly and building for it.
import type { Tree } from "@yowasp/clang";

import type { Bytes, Entry, FromProgram, Job, Outcome, RuntimeFiles } from "./messages";
import { answerFetchesFrom, serveRuns } from "./runtime";

/** A build takes seconds, and on a phone perhaps a minute. */
const MOST_MILLISECONDS = 180_000;

function treeOf(files: Entry[], folder: string): Tree {
  const tree: Tree = {};
  for (const { path, bytes } of files) {
    if (!bytes || !path.startsWith(`${folder}/`)) continue;
    const steps = path.slice(folder.length + 1).split("/");
    const name = steps.pop() ?? "";
    steps.reduce((parent, step) => (parent[step] ??= {}) as Tree, tree)[name] = bytes;
  }
  return tree;
}

export async function serve(runtimeFiles: RuntimeFiles): Promise<void> {
  answerFetchesFrom(runtimeFiles);
  const { commands, Exit, runLLVM } = await import("@yowasp/clang"); // Only now, since it takes `fetch` as it loads.
  await runLLVM(undefined, {}, { fetchProgress: () => undefined }); // With no arguments, it only loads.

  serveRuns(async ({ launch: { command, directory }, files }: Job): Promise<Outcome> => {
    postMessage({ milliseconds: MOST_MILLISECONDS } satisfies FromProgram);
    const [name, ...words] = command;
    const said: Bytes[] = [];
    const take = (bytes: Uint8Array | null): void => void (bytes && said.push(bytes.slice()));
    const written: Entry[] = [];
    let code = 0;
    try {
      const made = await commands[name as "clang"](words, treeOf(files, directory), { stdout: take, stderr: take, decodeASCII: false });
      const product = words.at(-2) === "-o" ? words.at(-1) : undefined;
      if (product) written.push({ path: `${directory}/${product}`, bytes: made?.[product] as Bytes });
    } catch (error) {
      if (!(error instanceof Exit)) throw error;
      code = error.code;
    }
    const errors = new Uint8Array(await new Blob(said).arrayBuffer());
    return { usage: { ending: "exited", code, seconds: 0, bytes: 0, doubt: "none" }, output: new Uint8Array(), errors, written };
  });
}
