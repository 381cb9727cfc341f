// One engine: the C++ workbench, with the answers to what it asks of a system (src/os/browser).
import createEngine from "engine";

import { EXPORT_NAME } from "./export_name";
import { entriesBelow, type FileSystem, put, replaceBelow, walk } from "./file_system";
import { Mailbox } from "./mailbox";
import { type Bytes, type Entry, type FromEngine, type Launch, type Outcome, type Reply, type StoredFile, type Task, type ToEngine, type ToSupervisor } from "./messages";

type Question =
  | { kind: "request" | "was_interrupted" }
  | { kind: "reply"; reply: Reply }
  | { kind: "tell"; lines: string }
  | { kind: "start"; run: number; streams: string; folder: string; launch: Launch }
  | { kind: "wait"; runs: number[] }
  | { kind: "finish" | "abandon"; run: number };

const WORK = `/${EXPORT_NAME}/bestplay`;
const BODY = "/request/body";
const LONGEST_WAIT_MS = 50;

/** The engine's copy of the user's work. */
class Work {
  /** What tells whether each file has changed. */
  private stamps = new Map<string, string>();

  constructor(private readonly fs: FileSystem) {
    put(fs, { path: WORK });
  }

  take(changed: StoredFile[]): void {
    for (const { path, bytes, time } of changed) {
      const place = `${WORK}/${path}`;
      if (bytes) {
        put(this.fs, { path: place, bytes });
        this.fs.utime(place, time, time);
      } else if (this.fs.analyzePath(place).exists) {
        this.fs.unlink(place);
      }
    }
    if (changed.length > 0) this.stamps = this.presentStamps();
  }

  /** Since the last call. */
  written(): StoredFile[] {
    const before = this.stamps;
    this.stamps = this.presentStamps();
    const paths = new Set([...before.keys(), ...this.stamps.keys()]);
    return [...paths]
      .filter((path) => before.get(path) !== this.stamps.get(path))
      .map((path) => ({ path: path.slice(WORK.length + 1), bytes: this.stamps.has(path) ? this.fs.readFile(path) : null, time: Date.now() }));
  }

  private presentStamps(): Map<string, string> {
    const files = [...walk(this.fs, WORK)].filter(([path, { mode }]) => !this.fs.isDir(mode) && !path.endsWith("/.lock"));
    return new Map(files.map(([path, { ino, size, mtime }]) => [path, `${ino} ${size} ${mtime.getTime()}`]));
  }
}

/** The programs that the engine has started. */
class Runs {
  /** The folder of each one's streams. */
  private readonly started = new Map<number, string>();
  private readonly ended = new Map<number, Outcome>();

  constructor(
    private readonly fs: FileSystem,
    private readonly mailbox: Mailbox,
  ) {}

  start(run: number, streams: string, folder: string, launch: Launch): void {
    const isAFileElsewhere = (word: string): boolean => word.startsWith("/tmp/") && !word.startsWith(`${folder}/`) && this.fs.analyzePath(word).exists;
    const named = launch.command.filter(isAFileElsewhere).map((path): Entry => ({ path, bytes: this.fs.readFile(path) }));
    this.started.set(run, streams);
    this.send({ start: run, job: { launch, input: this.fs.readFile(`${streams}/0`), files: [...entriesBelow(this.fs, folder), ...named] } });
  }

  firstToEnd(runs: number[]): number | null {
    const first = (): number | null => runs.find((run) => this.ended.has(run)) ?? null;
    const letter = first() === null ? this.mailbox.take(LONGEST_WAIT_MS) : undefined;
    if (letter) this.send({ hasEmptiedMailbox: true });
    if (letter && this.started.has(letter[0])) this.ended.set(...letter);
    return first();
  }

  finish(run: number): Outcome["usage"] {
    const { usage, output, errors, written } = this.ended.get(run) as Outcome;
    const streams: Bytes[] = [output, errors];
    streams.forEach((bytes, index) => this.fs.writeFile(`${this.started.get(run)}/${index + 1}`, bytes));
    // A program's worker is not trusted to name the user's work.
    for (const { path, bytes } of written) if (path.startsWith("/tmp/") && !path.includes("/../")) put(this.fs, { path, bytes });
    this.forget(run);
    return usage;
  }

  abandon(run: number): void {
    this.send({ abandon: run });
    this.forget(run);
  }

  private forget(run: number): void {
    this.started.delete(run);
    this.ended.delete(run);
  }

  private send(message: ToSupervisor): void {
    postMessage(message);
  }
}

async function startEngine(module: WebAssembly.Module, mailbox: Mailbox): Promise<(task: Task, changed: StoredFile[]) => void> {
  let request: object = {};
  const tell = (message: FromEngine): void => postMessage(message);
  const answerTo = (question: Question): unknown => {
    switch (question.kind) {
      case "request":
        return request;
      case "was_interrupted":
        return mailbox.isInterrupted;
      case "reply":
        return tell({ reply: question.reply, written: work.written() });
      case "tell":
        // Progress comes ten times a second, and stores nothing.
        return tell({ lines: question.lines, written: question.lines.includes('"finding":"progress"') ? [] : work.written() });
      case "start":
        return runs.start(question.run, question.streams, question.folder, question.launch);
      case "wait":
        return runs.firstToEnd(question.runs);
      case "finish":
        return runs.finish(question.run);
      case "abandon":
        return runs.abandon(question.run);
    }
  };
  const engine = await createEngine({
    instantiateWasm: (imports, done) => void WebAssembly.instantiate(module, imports).then(done),
    preRun: [({ ENV }) => (ENV.XDG_DATA_HOME = `/${EXPORT_NAME}`)],
    onQuestion: (question) => JSON.stringify(answerTo(JSON.parse(question) as Question) ?? null),
  });
  const work = new Work(engine.FS);
  const runs = new Runs(engine.FS, mailbox);

  return (task, changed) => {
    work.take(changed);
    request = task;
    if ("body" in task) {
      replaceBelow(engine.FS, "/request", [{ path: BODY, bytes: task.body }, ...(task.files ?? [])]);
      request = { ...task, body: BODY, files: undefined };
    }
    engine._bestplay_serve();
  };
}

let started: ReturnType<typeof startEngine>;
onmessage = ({ data }: MessageEvent<ToEngine>) => {
  if ("module" in data) started = startEngine(data.module, new Mailbox(data.mailbox));
  else started.then((serve) => serve(data.task, data.changed)).catch(reportError);
};
