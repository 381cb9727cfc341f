// A judge's limits, as a runtime in a browser keeps them.
import type { FromProgram, Launch, Usage } from "./messages";

const WARMING_ROUNDS = 4;

/** What a run would take on a judge, whose pointers are larger and whose allocator is another. */
export interface Memory {
  least: number;
  likely: number;
  most: number;
}

/** How much slower this runtime is than a judge's, by a fixed piece of work. */
export class Yardstick {
  private least = Infinity;
  private runs = 0;

  /** In the time of `work`, this runtime does what takes `judgesMilliseconds` on the machine that docs/site.md names. */
  constructor(
    private readonly work: () => void,
    private readonly judgesMilliseconds: number,
    /** It may be out by this factor, so a run that ends so near its limit settles nothing. */
    readonly margin: number,
  ) {}

  /** The first rounds wait for the browser to compile them, and take several times as long. */
  warmUp(): void {
    for (let round = 0; round < WARMING_ROUNDS; ++round) this.measure();
  }

  /** The best so far. */
  get slowness(): number {
    return this.least;
  }

  /** A browser compiles code better once it has run for a while, so this measures again, ever more seldom. */
  beforeRun(): number {
    if (Number.isInteger(Math.log2(++this.runs) / 3)) this.measure();
    return this.least;
  }

  /** As it is now, with whatever else the machine has to do. */
  measure(): number {
    const start = performance.now();
    this.work();
    const slowness = (performance.now() - start) / this.judgesMilliseconds;
    this.least = Math.min(this.least, slowness);
    return slowness;
  }
}

/** One run against its limits. */
export class Meter {
  readonly slowness: number;
  readonly mostMilliseconds: number;
  private started = 0;

  constructor(
    private readonly launch: Launch,
    private readonly yardstick: Yardstick,
  ) {
    this.slowness = launch.isAlone ? yardstick.measure() : yardstick.beforeRun();
    this.mostMilliseconds = 1000 * launch.seconds * this.slowness * (launch.isAlone ? yardstick.margin : 1);
  }

  /** The supervisor ends this worker if the run takes `graceMilliseconds` more than it may. */
  start(graceMilliseconds: number): void {
    postMessage({ milliseconds: this.mostMilliseconds + graceMilliseconds } satisfies FromProgram);
    this.started = performance.now();
  }

  get milliseconds(): number {
    return performance.now() - this.started;
  }

  /** The limit that a run with so much memory and output has passed by now, if any. */
  passedLimit(bytes: number, outputBytes: number): Usage["ending"] | undefined {
    if (outputBytes > this.launch.outputBytes) return "output_limit";
    if (bytes > this.launch.bytes) return "memory_limit";
    return this.milliseconds > this.mostMilliseconds ? "cpu_limit" : undefined;
  }

  /** Of a run that has just ended in that way. */
  usage(end: Pick<Usage, "ending" | "code" | "doubt">, memory: Memory, outputBytes: number): Usage {
    const { milliseconds, launch } = this;
    const passed = this.passedLimit(memory.least, outputBytes);
    // The runtime may have become faster during a long run.
    if (!launch.isAlone && milliseconds > 500) this.yardstick.measure();
    const seconds = milliseconds / 1000 / (launch.isAlone ? this.slowness : this.yardstick.slowness);
    const usage = { ...end, seconds, bytes: memory.likely };
    if (passed) return { ...usage, ending: passed, seconds: passed === "cpu_limit" ? launch.seconds : seconds };
    if (end.ending !== "exited" || end.code !== 0) return usage;
    if (seconds * this.yardstick.margin > launch.seconds) return { ...usage, ending: "cpu_limit", doubt: "time" };
    return memory.most > launch.bytes ? { ...usage, ending: "memory_limit", doubt: "memory" } : usage;
  }
}

/** A browser's own stack is far smaller than a judge's. Each browser has its own words for that. */
export function isStackOverflow(error: unknown): boolean {
  return /call stack|too much recursion/i.test(String(error));
}
