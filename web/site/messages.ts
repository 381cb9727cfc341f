// What the page, its engines, the supervisor and the programs' workers send each other.
import type { Text } from "../src/findings";

export type Bytes = Uint8Array<ArrayBuffer>;

/** A file, a link to one, or with neither a folder. */
export interface Entry {
  path: string;
  bytes?: Bytes;
  link?: string;
}

/** A file of the user's work, by its path in the workbench's folder. Null bytes: it was removed. */
export interface StoredFile {
  path: string;
  bytes: Bytes | null;
  /** Of its last change, in milliseconds. */
  time: number;
}

/** As src/site/main.cpp takes it: a request of the page's, or the order of a job. */
export type Task = { method: string; path: string; fileName: string; body: Bytes; jobs: number; files?: Entry[] } | { order: object };

export interface Reply {
  answer?: unknown;
  order?: object;
  error?: Text;
}

export type ToEngine = { module: WebAssembly.Module; mailbox: SharedArrayBuffer } | { task: Task; changed: StoredFile[] };
export type FromEngine = ({ lines: string } | { reply: Reply }) & { written: StoredFile[] };

/** As src/os/browser/launcher.cpp makes it. The limits are a judge's. */
export interface Launch {
  command: string[];
  directory: string;
  seconds: number;
  bytes: number;
  outputBytes: number;
  /** This run settles whether the program is too slow. */
  isAlone: boolean;
}

export interface Job {
  launch: Launch;
  input: Bytes;
  files: Entry[];
}

/** As `Usage` in src/os/run.hpp. */
export interface Usage {
  ending: "exited" | "signalled" | "cpu_limit" | "memory_limit" | "output_limit";
  code: number;
  seconds: number;
  bytes: number;
  doubt: "none" | "time" | "memory" | "stack" | "feature" | "word_size";
}

export interface Outcome {
  usage: Usage | { trouble: string };
  output: Bytes;
  errors: Bytes;
  written: Entry[];
}

export type Runtime = "python" | "clang" | "wasi";
/** A runtime's `script`, and what else it would download. */
export type RuntimeFiles = Record<string, Blob>;

export type ToSupervisor = { start: number; job: Job } | { abandon: number } | { hasEmptiedMailbox: true };

export type ToProgram = { files: RuntimeFiles } | Job;
export type FromProgram =
  | "ready"
  /** Its next word comes within that time, unless it is stuck. Each `output` is kept for that case. */
  | { milliseconds: number; output?: Bytes }
  /** A spent worker is to be replaced. */
  | { outcome: Outcome; isSpent: boolean }
  | { trouble: string };
