// `python3`, as Pyodide. Its memory is copied once it has started, and put back before every run.
// So each run finds a new interpreter, however the last one ended, at the cost of a few milliseconds.
import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";

import { entriesBelow, type FileSystem, replaceBelow } from "./file_system";
import { isStackOverflow, Meter, Yardstick } from "./limits";
import type { Bytes, Job, Outcome, RuntimeFiles, Usage } from "./messages";
import rewrites from "./python_rewrites.py";
import startup from "./python_startup.py";
import { answerFetchesFrom, serveRuns } from "./runtime";

interface Stream {
  fd: number;
}

/** What Emscripten's module of Pyodide has besides its documented interface. */
interface Internals {
  HEAPU8: Uint8Array;
  FS: FileSystem & {
    streams: (Stream | null)[];
    open(path: string, flags: string): Stream;
    close(stream: Stream): void;
    makedev(major: number, minor: number): number;
    mkdev(path: string, device: number): void;
    registerDevice(device: number, operations: object): void;
  };
  stackSave(): number;
  stackRestore(top: number): void;
  stringToNewUTF8(text: string): number;
  _emscripten_stack_get_end(): number;
  _sbrk(more: 0): number;
  _PyRun_SimpleString(source: number): number;
}

const [SIGALRM, SIGSEGV, SIGPROF] = [14, 11, 27];
const YARDSTICK_MILLISECONDS = 14.6;
const TIME_MARGIN = 1.5;
/** What CPython takes on a judge before the program starts. */
const BYTES_AT_START = 9 << 20;
/** Python looks for a signal every few microseconds, which is too often to read a clock. */
const LOOKS_BETWEEN_CLOCKS = 64;
/** For a run that is stuck in one long call, and so does not stop by itself. */
const GRACE_MILLISECONDS = 1500;
const STREAMS = ["/dev/stdin", "/dev/stdout", "/dev/stderr"] as const;

type End = Pick<Usage, "ending" | "code" | "doubt">;

/** Thrown through Python's own frames, which ends a run on the spot. */
class Exit {
  constructor(readonly end: End) {}
}

/** Closes all descriptors, and opens the first three on plain files. */
function openStreams(FS: Internals["FS"], input: Bytes | string): void {
  for (const stream of FS.streams) if (stream) FS.close(stream);
  for (const path of STREAMS) {
    FS.writeFile(path, path === STREAMS[0] ? input : "");
    FS.open(path, "r+");
  }
}

class Interpreter {
  private readonly yardstick = new Yardstick(() => this.call("bestplay_yardstick()"), YARDSTICK_MILLISECONDS, TIME_MARGIN);
  private readonly stackTop: number;
  private readonly heapTop: number;
  /** The memory below the stack, and that from its top on. */
  private readonly snapshot: [number, Uint8Array][];
  private isAsStarted = true;
  private meter?: Meter;
  private timer?: { next: number; interval: number };
  private looks = 0;

  constructor(private readonly module: Internals) {
    this.stackTop = module.stackSave();
    this.heapTop = module._sbrk(0);
    this.snapshot = [
      [0, module.HEAPU8.slice(0, module._emscripten_stack_get_end())],
      [this.stackTop, module.HEAPU8.slice(this.stackTop, this.heapTop)],
    ];
    this.addControlDevice();
    this.yardstick.warmUp();
  }

  /** The signal that Python is to take now, or 0. */
  signal(): number {
    if (++this.looks % LOOKS_BETWEEN_CLOCKS !== 0 || !this.meter) return 0;
    if (this.meter.passedLimit(BYTES_AT_START + this.bytesTaken, this.outputBytes)) return SIGALRM;
    if (!this.timer || this.meter.milliseconds < this.timer.next) return 0;
    this.timer.next = this.timer.interval > 0 ? this.meter.milliseconds + this.timer.interval : Infinity;
    return SIGPROF;
  }

  run({ launch, input, files }: Job): Outcome {
    const { FS } = this.module;
    FS.chdir("/");
    replaceBelow(FS, "/tmp", [...files, { path: launch.directory }]);
    FS.chdir(launch.directory);
    openStreams(FS, input);
    const meter = new Meter(launch, this.yardstick);
    meter.start(GRACE_MILLISECONDS);
    const end = this.endOfMain(launch.command, meter);
    const here = BYTES_AT_START + this.bytesTaken;
    // Most of it is pointers, which take twice the room on a judge.
    const usage = meter.usage(end, { least: here, likely: here, most: here + this.bytesTaken }, this.outputBytes);
    const given = new Set(files.map(({ path }) => path));
    const written = entriesBelow(FS, "/tmp").filter(({ path, bytes }) => bytes && bytes.length <= launch.outputBytes && !given.has(path));
    const start = (path: string): Outcome["output"] => FS.readFile(path).slice(0, launch.outputBytes);
    return { usage, output: start(STREAMS[1]), errors: start(STREAMS[2]), written };
  }

  /** Puts back the memory that it had when it had started. */
  restore(): void {
    if (this.isAsStarted) return;
    for (const [start, bytes] of this.snapshot) this.module.HEAPU8.set(bytes, start);
    this.module.stackRestore(this.stackTop);
    this.isAsStarted = true;
  }

  private get bytesTaken(): number {
    return (this.module._sbrk(0) >>> 0) - this.heapTop;
  }

  private get outputBytes(): number {
    return Math.max(this.module.FS.lstat(STREAMS[1]).size, this.module.FS.lstat(STREAMS[2]).size);
  }

  private call(statement: string): void {
    this.restore();
    this.isAsStarted = false;
    this.module._PyRun_SimpleString(this.module.stringToNewUTF8(statement));
  }

  private endOfMain(command: string[], meter: Meter): End {
    [this.meter, this.timer] = [meter, undefined];
    try {
      // JSON's lists of strings are Python's too.
      this.call(`bestplay_main(${JSON.stringify(command)}, ${meter.slowness})`);
      return { ending: "exited", code: 1, doubt: "feature" }; // Our own part of it failed.
    } catch (error) {
      if (error instanceof Exit) return error.end;
      this.module.FS.writeFile(STREAMS[2], String(error));
      return { ending: "signalled", code: SIGSEGV, doubt: isStackOverflow(error) ? "stack" : "feature" };
    } finally {
      this.meter = undefined;
    }
  }

  /** python_startup.py writes its orders to this, and reads from it how much memory it has taken. */
  private addControlDevice(): void {
    const { FS } = this.module;
    const device = FS.makedev(200, 0);
    FS.registerDevice(device, {
      read: (_: Stream, memory: Int8Array, at: number) => {
        const digits = new TextEncoder().encode(String(BYTES_AT_START + this.bytesTaken));
        memory.set(digits, at);
        return digits.length;
      },
      write: (_: Stream, memory: Int8Array, at: number, length: number) => {
        const [order, first = "", second = ""] = new TextDecoder().decode(memory.slice(at, at + length)).split(" ");
        if (order === "exit") throw new Exit({ ending: "exited", code: Number(first), doubt: second as Usage["doubt"] });
        const [delay, interval] = [1000 * Number(first), 1000 * Number(second)];
        this.timer = delay > 0 ? { next: (this.meter?.milliseconds ?? 0) + delay, interval } : undefined;
        return length;
      },
    });
    FS.mkdev("/dev/bestplay", device);
  }
}

export async function serve(files: RuntimeFiles): Promise<void> {
  answerFetchesFrom(files);
  const pyodide = await loadPyodide({
    indexURL: "blob:/",
    createPyodideModule,
    lockFileContents: await files["pyodide-lock.json"]?.text(),
    packageBaseUrl: "blob:/",
    jsglobals: {},
    env: { PYTHONHASHSEED: "0", PYTHONINSPECT: "" },
  });
  const module = (pyodide as unknown as { _module: Internals })._module;
  for (const path of STREAMS) module.FS.unlink(path);
  openStreams(module.FS, "");
  module.FS.writeFile("python_rewrites.py", rewrites);
  pyodide.runPython(startup);
  let interpreter: Interpreter | undefined = undefined;
  // Python only reads and clears item 0, so no other thread has to fill it.
  const signals = Object.defineProperty({}, 0, { get: () => interpreter?.signal() ?? 0, set: () => undefined });
  pyodide.setInterruptBuffer(signals as Uint8Array);
  const started = (interpreter = new Interpreter(module));
  serveRuns(
    (job) => started.run(job),
    () => started.restore(),
  );
}
