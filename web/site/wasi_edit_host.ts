// The host of edited C and C++ programs, as src/explain/batch/host.hpp describes one.
import { joined } from "./bytes";
import type { Bytes, FromProgram, Job, Outcome } from "./messages";
import { Folder, newProcess, OutOfSteps } from "./wasi_process";

const MOST_MILLISECONDS = 50;
/** Beyond a run's own time. A browser compiles each function when it is first called. */
const GRACE_MILLISECONDS = 300;
/** The program counts its steps in 32 bits. */
const MOST_STEPS = 2 ** 30;
const MOST_OUTPUT_BYTES = 1 << 20;
const LINE_END = 10;

/** What src/site/c/edit_host.cc exports. */
type Hosted = Record<"choose" | "setSwitch" | "stepsLeft" | "notes" | "notesSize", (...numbers: number[]) => number>;

interface EditRun {
  steps: number;
  microseconds: number;
  input: Bytes;
  /** The unit, and then pairs of a switch and its value. */
  settings: number[];
}

function* runsIn(request: Bytes): Generator<EditRun> {
  const numbersIn = (begin: number, end: number): number[] => new TextDecoder().decode(request.subarray(begin, end)).split(" ").map(Number);
  for (let at = 0; at < request.length; ) {
    const begin = request.indexOf(LINE_END, at) + 1;
    const [steps = 0, microseconds = 0, inputSize = 0, settingsSize = 0] = numbersIn(at, begin - 1);
    const middle = begin + inputSize;
    at = middle + settingsSize + 1;
    yield { steps: Math.min(steps, MOST_STEPS), microseconds, input: request.subarray(begin, middle), settings: numbersIn(middle, at - 1) };
  }
}

/** What the run printed, and the host's line after it. */
async function reportOf(module: WebAssembly.Module, { steps, input, settings: [unit = 0, ...switches] }: EditRun): Promise<Bytes> {
  const folder = new Folder(input, MOST_OUTPUT_BYTES);
  const process = await newProcess(module, ["edited"], folder);
  const hosted = process.exports as Hosted;
  hosted.choose(unit, steps);
  for (let at = 0; at < switches.length; at += 2) hosted.setSwitch(...switches.slice(at, at + 2));
  const started = performance.now();
  let letter: "f" | "c" | "s";
  try {
    letter = process.start() === 0 ? "f" : "c";
  } catch (error) {
    letter = error instanceof OutOfSteps ? "s" : "c";
  }
  const microseconds = Math.round(1000 * (performance.now() - started));
  const notes = new Uint8Array(process.memory.buffer, hosted.notes()).slice(0, Math.max(hosted.notesSize(), 0));
  const head = new TextEncoder().encode(`\x1ebestplay ${letter} ${steps - hosted.stepsLeft()} ${microseconds}`);
  return joined([folder.contentsOf("1"), head, notes, Uint8Array.of(LINE_END)]);
}

export async function runEdits(module: WebAssembly.Module, { input }: Job): Promise<Outcome> {
  const started = performance.now();
  const reports: Bytes[] = [];
  for (const run of runsIn(input)) {
    // A run that is stuck in the library counts no steps, so the supervisor must end it.
    postMessage({ milliseconds: run.microseconds / 1000 + GRACE_MILLISECONDS, output: reports.at(-1) } satisfies FromProgram);
    reports.push(await reportOf(module, run));
    if (performance.now() - started > MOST_MILLISECONDS) break;
  }
  const usage = { ending: "exited", code: 0, seconds: (performance.now() - started) / 1000, bytes: 0, doubt: "none" } as const;
  return { usage, output: joined(reports), errors: new Uint8Array(), written: [] };
}
