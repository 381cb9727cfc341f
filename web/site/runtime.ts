// What the workers of all runtimes share. Each exports `serve`, which the supervisor's loader calls.
import type { FromProgram, Job, Outcome, RuntimeFiles } from "./messages";

/** Runtimes download their parts, and these workers have no network. */
export function answerFetchesFrom(files: RuntimeFiles): void {
  const headers = { "Content-Type": "application/wasm" }; // Only the files that are modules need a type.
  globalThis.fetch = async (address) => new Response(files[String(address).replace(/.*\//, "")], { headers });
}

/**
 * A worker's memory never shrinks, so one that has needed much is replaced.
 * `prepareNext` is called while the engine reads an outcome, so that the next run need not wait for it.
 */
export function serveRuns(run: (job: Job) => Outcome | Promise<Outcome>, prepareNext?: () => void): void {
  const tell = (message: FromProgram): void => postMessage(message);
  onmessage = ({ data }: MessageEvent<Job>) =>
    (async () => {
      const outcome = await run(data);
      tell({ outcome, isSpent: "bytes" in outcome.usage && outcome.usage.bytes > 200 << 20 });
      prepareNext?.();
    })().catch((error: unknown) => tell({ trouble: String(error) }));
  tell("ready");
}
