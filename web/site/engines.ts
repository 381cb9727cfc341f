// The page's side of its engines. One answers requests, and each job gets one to itself.
import { addressOf, download } from "./downloads";
import { Mailbox } from "./mailbox";
import type { FromEngine, Reply, Task, ToEngine, ToSupervisor } from "./messages";
import { changedAfter, store } from "./stored_work";
import { Supervisor } from "./supervisor";

/** A job that does not stop when it is asked to, such as a long replay, is ended after this. */
const STOP_WITHIN_MS = 2000;

let compiled: Promise<WebAssembly.Module> | undefined;

export class Engine {
  isAlive = true;
  private readonly worker = new Worker(addressOf("engine_worker.js"), { type: "module" });
  private readonly mailbox = new Mailbox();
  private readonly supervisor = new Supervisor(this.mailbox);
  /** The latest change to the stored work that it has. */
  private change = 0;
  private reasonOfEnd: unknown;
  private hear?: (message: FromEngine) => void;
  private fail?: (error: unknown) => void;

  static async download(): Promise<WebAssembly.Module> {
    const files = await download("engine");
    return (compiled ??= (files["engine.wasm"] as Blob).arrayBuffer().then(WebAssembly.compile));
  }

  static async start(): Promise<Engine> {
    return new Engine(await Engine.download());
  }

  private constructor(module: WebAssembly.Module) {
    this.worker.postMessage({ module, mailbox: this.mailbox.buffer } satisfies ToEngine);
    this.worker.onmessage = ({ data }: MessageEvent<FromEngine | ToSupervisor>) => ("written" in data ? this.hear?.(data) : this.supervisor.take(data));
    this.worker.onerror = (event) => {
      event.preventDefault();
      this.end(new Error(event.message ?? "engine_worker.js"));
    };
  }

  /** One task at a time. What the engine writes is stored before its words are passed on. */
  async carryOut(task: Task, onLines?: (lines: string) => void, signal?: AbortSignal): Promise<Reply> {
    const changed = await changedAfter(this.change);
    this.change = changed.at(-1)?.change ?? this.change;
    if (!this.isAlive) throw this.reasonOfEnd;
    signal?.throwIfAborted();
    this.mailbox.isInterrupted = false;
    let timer = 0;
    const interrupt = (): void => {
      this.mailbox.isInterrupted = true;
      timer = setTimeout(() => this.end(signal?.reason), STOP_WITHIN_MS);
    };
    signal?.addEventListener("abort", interrupt);
    try {
      return await new Promise((resolve, reject) => {
        this.fail = reject;
        let stored = Promise.resolve();
        this.hear = (data) => {
          stored = stored.then(() => store(data.written)).then(() => ("reply" in data ? resolve(data.reply) : onLines?.(data.lines)));
          stored.catch((error: unknown) => this.end(error)); // Its copy of the work is no longer the stored one.
        };
        this.worker.postMessage({ task, changed } satisfies ToEngine);
      });
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener("abort", interrupt);
    }
  }

  end(reason?: unknown): void {
    this.isAlive = false;
    this.reasonOfEnd = reason;
    this.worker.terminate();
    this.supervisor.abandonAll();
    this.fail?.(reason);
  }
}
