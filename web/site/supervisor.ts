// Runs the engines' programs, each in a worker that it can end.
import { joined } from "./bytes";
import { type ConfinedWorkers, confinedWorkers } from "./confinement";
import { download } from "./downloads";
import type { Mailbox } from "./mailbox";
import type { Bytes, FromProgram, Job, Outcome, Runtime, RuntimeFiles, ToProgram, ToSupervisor } from "./messages";

/** How many programs run at once. Each takes a copy of its runtime. */
export const slots = Math.min(navigator.hardwareConcurrency, 4);
/** A run that is about to end is cheaper to wait for than a new worker. */
const ABANDONED_RUN_MS = 500;

const LOADER = `onmessage = ({ data }) => import(URL.createObjectURL(new Blob([data.files.script], { type: "text/javascript" })))
  .then((runtime) => runtime.serve(data.files)).catch((error) => postMessage({ trouble: String(error) }))`;

interface Run {
  job: Job;
  done: (outcome: Outcome) => void;
}

const silent = (usage: Outcome["usage"]): Outcome => ({ usage, output: new Uint8Array(), errors: new Uint8Array(), written: [] });

/** The workers of one runtime, and the runs that wait for them. */
class Pool {
  private waiting: Run[] = [];
  private readonly idle: Worker[] = [];
  private readonly busy = new Map<Worker, Run>();
  private workers = 0;

  constructor(
    private readonly runtime: Runtime,
    private readonly size: number,
  ) {}

  add(run: Run): void {
    this.waiting.push(run);
    this.proceed();
  }

  /** Starts the workers that it lacks. If that fails, the next run tries again. */
  fill(): void {
    Promise.all([confinedWorkers(), download(this.runtime)])
      .then(([newWorker, files]) => {
        while (this.workers < this.size) this.startWorker(newWorker, files);
      })
      .catch((error: unknown) => this.failAll(String(error)));
  }

  abandon(run: Run): void {
    this.waiting = this.waiting.filter((one) => one !== run);
    run.done = () => undefined;
    setTimeout(() => this.busy.forEach((its, worker) => its === run && this.remove(worker)), ABANDONED_RUN_MS);
  }

  private proceed(): void {
    if (this.waiting.length > 0 && this.workers < this.size) this.fill();
    while (this.idle.length > 0 && this.waiting.length > 0) {
      const [worker, run] = [this.idle.pop() as Worker, this.waiting.shift() as Run];
      this.busy.set(worker, run);
      worker.postMessage(run.job satisfies ToProgram);
    }
  }

  private startWorker(newWorker: ConfinedWorkers, files: RuntimeFiles): void {
    const worker = newWorker(LOADER);
    let timer = 0;
    let printed: Bytes[] = [];
    const end = (outcome: Outcome, isSpent: boolean): void => {
      clearTimeout(timer);
      printed = [];
      this.busy.get(worker)?.done(outcome);
      if (isSpent) return this.remove(worker);
      this.busy.delete(worker);
      this.idle.push(worker);
      this.proceed();
    };
    const endStuckRun = (): void => {
      const run = this.busy.get(worker);
      if (run) end({ ...silent({ ending: "cpu_limit", code: 0, seconds: run.job.launch.seconds, bytes: 0, doubt: "none" }), output: joined(printed) }, true);
    };
    const allow = (milliseconds: number, output?: Bytes): void => {
      clearTimeout(timer);
      timer = setTimeout(endStuckRun, milliseconds);
      if (output) printed.push(output);
    };
    const fail = (trouble: string): void => {
      if (!this.busy.has(worker)) this.failAll(trouble); // It could not start, and neither will the next.
      end(silent({ trouble }), true);
    };
    worker.onerror = (event) => fail(event.message || "error");
    worker.onmessage = ({ data }: MessageEvent<FromProgram>) => {
      if (data === "ready") end(silent({ trouble: "" }), false);
      else if ("milliseconds" in data) allow(data.milliseconds, data.output);
      else if ("outcome" in data) end(data.outcome, data.isSpent);
      else fail(data.trouble);
    };
    worker.postMessage({ files } satisfies ToProgram);
    this.workers += 1;
  }

  private remove(worker: Worker): void {
    worker.onmessage = worker.onerror = null;
    worker.terminate();
    this.busy.delete(worker);
    this.workers -= 1;
    this.proceed();
  }

  private failAll(trouble: string): void {
    for (const run of this.waiting.splice(0)) run.done(silent({ trouble }));
  }
}

const pools = { python: new Pool("python", slots), wasi: new Pool("wasi", slots), clang: new Pool("clang", Math.min(slots, 2)) };

/** Starts its workers before any run waits for them. */
export function prepareRuntime(runtime: Runtime): void {
  pools[runtime].fill();
}

function poolFor({ launch: { command: [program = ""] } }: Job): Pool {
  if (program.endsWith(".wasm")) return pools.wasi;
  return program.startsWith("clang") ? pools.clang : pools.python;
}

/** The runs of one engine. */
export class Supervisor {
  private readonly underWay = new Map<number, Run>();
  private readonly ended: [number, Outcome][] = [];

  constructor(private readonly mailbox: Mailbox) {}

  take(message: ToSupervisor): void {
    if ("start" in message) this.start(message.start, message.job);
    else if ("abandon" in message) this.abandon(message.abandon);
    else this.deliver();
  }

  abandonAll(): void {
    for (const number of this.underWay.keys()) this.abandon(number);
  }

  private start(number: number, job: Job): void {
    const done = (outcome: Outcome): void => {
      this.underWay.delete(number);
      this.ended.push([number, outcome]);
      this.deliver();
    };
    const run = { job, done };
    this.underWay.set(number, run);
    poolFor(job).add(run);
  }

  private abandon(number: number): void {
    const run = this.underWay.get(number);
    if (run) poolFor(run.job).abandon(run);
    this.underWay.delete(number);
  }

  private deliver(): void {
    const next = this.mailbox.isEmpty ? this.ended.shift() : undefined;
    if (next) this.mailbox.leave(...next);
  }
}
