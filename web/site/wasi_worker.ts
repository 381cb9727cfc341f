// Runs what clang has built. Nothing can interrupt such a program, so the supervisor keeps its time.
import { isStackOverflow, Meter, Yardstick } from "./limits";
import type { Bytes, Job, Outcome, Usage } from "./messages";
import { serveRuns } from "./runtime";
import { runEdits } from "./wasi_edit_host";
import { Folder, newProcess, TooMuchOutput } from "./wasi_process";

const [SIGABRT, SIGFPE, SIGSEGV] = [6, 8, 11];
const YARDSTICK_MILLISECONDS = 12;
/** Wider than Python's, since clang's code for one loop may be twice as fast as gcc's, or half. */
const TIME_MARGIN = 3;
const BYTES_AT_START = 2 << 20;
/** As src/site/c/clang.cpp links it. */
const STACK_BYTES = 256 << 20;

/** Breadth-first searches on a grid, in numbers that a browser compiles as it does C. */
function searchGrids(): void {
  const side = 200;
  const steps = new Int32Array(side * side);
  const cells = new Int32Array(side * side);
  for (let round = 0; round < 20; ++round) {
    steps.fill(-1)[0] = 0;
    for (let next = 0, count = 1; next < count; ++next) {
      const cell = cells[next] as number;
      for (let way = 0; way < 4; ++way) {
        const row = ((cell / side) | 0) + (way === 0 ? 1 : way === 1 ? -1 : 0);
        const column = (cell % side) + (way === 2 ? 1 : way === 3 ? -1 : 0);
        if (row < 0 || row >= side || column < 0 || column >= side || (steps[row * side + column] as number) >= 0) continue;
        steps[(cells[count++] = row * side + column)] = (steps[cell] as number) + 1;
      }
    }
  }
}

function endBy(error: unknown): Pick<Usage, "ending" | "code" | "doubt"> {
  if (error instanceof TooMuchOutput) return { ending: "output_limit", code: 0, doubt: "none" };
  if (isStackOverflow(error)) return { ending: "signalled", code: SIGSEGV, doubt: "stack" };
  const trap = String(error);
  const code = /by zero|unrepresentable|overflow/.test(trap) ? SIGFPE : /unreachable/.test(trap) ? SIGABRT : SIGSEGV;
  return { ending: "signalled", code, doubt: error instanceof WebAssembly.RuntimeError ? "none" : "feature" };
}

const yardstick = new Yardstick(searchGrids, YARDSTICK_MILLISECONDS, TIME_MARGIN);
/** The latest, with its bytes. A module that has run before has been optimised. */
let compiled: { bytes: Bytes; module: WebAssembly.Module }[] = [];

async function moduleOf(bytes: Bytes): Promise<WebAssembly.Module> {
  const isSame = (other: Bytes): boolean => {
    let at = other.length === bytes.length ? 0 : Infinity;
    while (at < bytes.length && other[at] === bytes[at]) ++at;
    return at === bytes.length;
  };
  const known = compiled.find((one) => isSame(one.bytes));
  if (known) return known.module;
  const module = await WebAssembly.compile(bytes);
  compiled = [{ bytes, module }, ...compiled.slice(0, 3)];
  return module;
}

async function runProgram(module: WebAssembly.Module, { launch, input }: Job): Promise<Outcome> {
  const folder = new Folder(input, launch.outputBytes);
  const process = await newProcess(module, launch.command, folder);
  const { exports, memory } = process;
  const fixedBytes = memory.buffer.byteLength;
  const meter = new Meter(launch, yardstick);
  let end: ReturnType<typeof endBy>;
  meter.start(0);
  try {
    end = { ending: "exited", code: process.start(), doubt: "none" };
  } catch (error) {
    end = endBy(error);
    // The stack is first in memory and grows down, so one that has run out is past the other end.
    if (((exports.__stack_pointer as WebAssembly.Global).value as number) >>> 0 > STACK_BYTES) end.doubt = "stack";
  }
  if (process.hasWrappedSize && end.doubt === "none") end.doubt = "word_size";
  // A judge counts only the pages that are touched, and gets back those that are freed.
  const heap = memory.buffer.byteLength - fixedBytes;
  const taken = { least: heap / 2, likely: BYTES_AT_START + heap, most: fixedBytes - STACK_BYTES + 2 * heap };
  const usage = meter.usage(end, taken, folder.outputBytes);
  const names = [...folder.written.keys()].filter((name) => !["1", "2", "dev/null"].includes(name));
  const written = names.map((name) => ({ path: `${launch.directory}/${name.replace(/.*\//, "")}`, bytes: folder.contentsOf(name) }));
  return { usage, output: folder.contentsOf("1"), errors: folder.contentsOf("2"), written };
}

async function run(job: Job): Promise<Outcome> {
  const [program, argument] = job.launch.command;
  const module = await moduleOf(job.files.find(({ path }) => path === program)?.bytes as Bytes);
  return (argument === "--edits" ? runEdits : runProgram)(module, job);
}

export function serve(): void {
  yardstick.warmUp();
  serveRuns(run);
}
