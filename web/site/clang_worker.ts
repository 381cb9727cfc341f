// `clang` and `clang++`, built for WebAssembly and building for it.
import type { Tree } from "@yowasp/clang";

import { joined } from "./bytes";
import type { Bytes, Entry, FromProgram, Job, Outcome, RuntimeFiles } from "./messages";
import { answerFetchesFrom, serveRuns } from "./runtime";

/** A build takes seconds, and on a phone perhaps a minute. */
const MOST_MILLISECONDS = 180_000;

const addingTo = (parts: Bytes[]) => (bytes: Uint8Array | null) => void (bytes && parts.push(bytes.slice()));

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
    // The compiler's files take quadratic time to grow, so what it makes comes on its standard output.
    const [product] = words.at(-2) === "-o" ? words.splice(-1, 1, "-") : [];
    const made: Bytes[] = [];
    const said: Bytes[] = [];
    let code = 0;
    try {
      await commands[name as "clang"](words, treeOf(files, directory), { stdout: addingTo(made), stderr: addingTo(said), decodeASCII: false });
    } catch (error) {
      // It traps on some sources that have errors, once it has named them.
      if (!(error instanceof Exit || error instanceof WebAssembly.RuntimeError)) throw error;
      code = error instanceof Exit ? error.code : 1;
    }
    const written = product && code === 0 ? [{ path: `${directory}/${product}`, bytes: joined(made) }] : [];
    return { usage: { ending: "exited", code, seconds: 0, bytes: 0, doubt: "none" }, output: new Uint8Array(), errors: joined(said), written };
  });
}
