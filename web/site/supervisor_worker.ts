// Runs the engines' programs, each in a worker that it can end. Those workers come from data:
// addresses, so they have an origin of their own and cannot open the page's storage. They also
// inherit this worker's policy (service_worker.ts), which allows no request.
import { Mailbox } from "./mailbox";
import type { FromEngineToSupervisor, FromProgram, Job, Outcome, Runtime, RuntimeFiles, ToProgram, ToSupervisor } from "./messages";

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
  private files?: RuntimeFiles;
  private hasAskedForFiles = false;
  private waiting: Run[] = [];
  private readonly idle: Worker[] = [];
  private readonly busy = new Map<Worker, Run>();
  private workers = 0;
  private isToPrepare = false;

  constructor(
    private readonly runtime: Runtime,
    private readonly size: number,
  ) {}

  add(run: Run): void {
    this.waiting.push(run);
    this.askForFiles();
    this.proceed();
  }

  /** Starts its workers before any run waits for them. */
  prepare(): void {
    this.isToPrepare = true;
    this.askForFiles();
    this.proceed();
  }

  takeFiles(files: RuntimeFiles | { trouble: string }): void {
    if (typeof files.trouble === "string") {
      this.hasAskedForFiles = false;
      return this.failAll(files.trouble);
    }
    this.files = files as RuntimeFiles;
    this.proceed();
  }

  abandon(run: Run): void {
    this.waiting = this.waiting.filter((one) => one !== run);
    run.done = () => undefined;
    setTimeout(() => this.busy.forEach((its, worker) => its === run && this.remove(worker)), ABANDONED_RUN_MS);
  }

  private askForFiles(): void {
    if (!this.hasAskedForFiles) postMessage(this.runtime);
    this.hasAskedForFiles = true;
  }

  private proceed(): void {
    if (!this.files) return;
    while ((this.isToPrepare || this.waiting.length > 0) && this.workers < this.size) this.startWorker(this.files);
    this.isToPrepare = false;
    while (this.idle.length > 0 && this.waiting.length > 0) {
      const [worker, run] = [this.idle.pop() as Worker, this.waiting.shift() as Run];
      this.busy.set(worker, run);
      worker.postMessage(run.job satisfies ToProgram);
    }
  }

  private startWorker(files: RuntimeFiles): void {
    const worker = new Worker(`data:text/javascript,${encodeURIComponent(LOADER)}`, { type: "module" });
    let timer = 0;
    const end = (outcome: Outcome, isSpent: boolean): void => {
      clearTimeout(timer);
      this.busy.get(worker)?.done(outcome);
      if (isSpent) return this.remove(worker);
      this.busy.delete(worker);
      this.idle.push(worker);
      this.proceed();
    };
    const endStuckRun = (): void => {
      const run = this.busy.get(worker);
      if (run) end(silent({ ending: "cpu_limit", code: 0, seconds: run.job.launch.seconds, bytes: 0, doubt: "none" }), true);
    };
    const fail = (trouble: string): void => {
      if (!this.busy.has(worker)) this.failAll(trouble); // It could not start, and neither will the next.
      end(silent({ trouble }), true);
    };
    worker.onerror = (event) => fail(event.message || "error");
    worker.onmessage = ({ data }: MessageEvent<FromProgram>) => {
      if (data === "ready") end(silent({ trouble: "" }), false);
      else if ("milliseconds" in data) timer = setTimeout(endStuckRun, data.milliseconds);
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

let pools: Record<Runtime, Pool>;

function runtimeFor(program: string): Runtime {
  if (program.endsWith(".wasm")) return "wasi";
  return program.startsWith("clang") ? "clang" : "python";
}

function serveEngine(port: MessagePort, mailbox: Mailbox): void {
  const underWay = new Map<number, [Pool, Run]>();
  const ended: [number, Outcome][] = [];
  const deliver = (): void => {
    const next = mailbox.isEmpty ? ended.shift() : undefined;
    if (next) mailbox.leave(...next);
  };
  port.onmessage = ({ data }: MessageEvent<FromEngineToSupervisor>) => {
    if (data === "emptied") return deliver();
    if ("abandon" in data) {
      const [pool, run] = underWay.get(data.abandon) ?? [];
      if (run) pool?.abandon(run);
      return void underWay.delete(data.abandon);
    }
    const done = (outcome: Outcome): void => {
      underWay.delete(data.start);
      ended.push([data.start, outcome]);
      deliver();
    };
    const pool = pools[runtimeFor(data.job.launch.command[0] ?? "")];
    const run = { job: data.job, done };
    underWay.set(data.start, [pool, run]);
    pool.add(run);
  };
}

onmessage = ({ data }: MessageEvent<ToSupervisor>) => {
  if ("slots" in data) pools = { python: new Pool("python", data.slots), wasi: new Pool("wasi", data.slots), clang: new Pool("clang", Math.min(data.slots, 2)) };
  else if ("prepare" in data) pools[data.prepare].prepare();
  else if ("engine" in data) serveEngine(data.engine, new Mailbox(data.mailbox));
  else pools[data.runtime].takeFiles(data.files);
};
