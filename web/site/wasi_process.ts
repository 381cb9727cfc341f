// One start of what clang has built, with the system that it sees.
import { ConsoleStdout, type Fd, File, OpenFile, PreopenDirectory, WASI, wasi } from "@bjorn3/browser_wasi_shim";

import { joined } from "./bytes";
import type { Bytes } from "./messages";

export class OutOfSteps {}
export class TooMuchOutput {}

/** The program's streams and files. Whatever it opens to read is its input, as open_hook.c has it on a machine. */
export class Folder extends PreopenDirectory {
  /** By name. The standard streams are "1" and "2". */
  readonly written = new Map<string, Bytes[]>();
  outputBytes = 0;

  constructor(
    private readonly input: Bytes,
    private readonly mostOutputBytes: number,
  ) {
    super("/", new Map());
  }

  reader(): Fd {
    return new OpenFile(new File(this.input));
  }

  writer(name: string): Fd {
    const parts = this.written.get(name) ?? [];
    this.written.set(name, parts);
    const stream = new ConsoleStdout((bytes) => {
      if (name === "dev/null") return;
      if ((this.outputBytes += bytes.length) > this.mostOutputBytes) throw new TooMuchOutput();
      parts.push(bytes.slice());
    });
    // As a file, it is not flushed at every line.
    stream.fd_fdstat_get = () => ({ ret: 0, fdstat: new wasi.Fdstat(wasi.FILETYPE_REGULAR_FILE, 0) });
    return stream;
  }

  override fd_fdstat_get(): ReturnType<Fd["fd_fdstat_get"]> {
    return { ret: 0, fdstat: Object.assign(new wasi.Fdstat(wasi.FILETYPE_DIRECTORY, 0), { fs_rights_base: -1n, fs_rights_inherited: -1n }) };
  }

  override path_open(_lookup: number, path: string, _flags: number, rights: bigint): ReturnType<Fd["path_open"]> {
    if (rights & BigInt(wasi.RIGHTS_FD_WRITE)) return { ret: 0, fd_obj: this.writer(path === "dev/stdout" ? "1" : path) };
    if (path !== "dev/stdin") this.writer(".opened").fd_write(new TextEncoder().encode(`I${path}\n`));
    return { ret: 0, fd_obj: this.reader() };
  }

  contentsOf(name: string): Bytes {
    return joined(this.written.get(name) ?? []);
  }
}

export interface Process {
  exports: WebAssembly.Exports;
  memory: WebAssembly.Memory;
  hasWrappedSize: boolean;
  /** Returns the exit status, and throws at a crash. */
  start(): number;
}

/** The imports of `bestplay` are for src/site/c/runtime.c and edit_host.cc. */
export async function newProcess(module: WebAssembly.Module, command: string[], folder: Folder): Promise<Process> {
  const system = new WASI(command, [], [folder.reader(), folder.writer("1"), folder.writer("2"), folder], { debug: false });
  const bestplay = {
    copyDescriptor: (from: number, to: number) => ((system.fds[to] = system.fds[from] as Fd), to),
    noteWrappedSize: () => void (process.hasWrappedSize = true),
    stop: () => {
      throw new OutOfSteps();
    },
  };
  const { exports } = await WebAssembly.instantiate(module, { wasi_snapshot_preview1: system.wasiImport, bestplay });
  const memory = exports.memory as WebAssembly.Memory;
  const start = (): number => system.start({ exports: { memory, _start: exports._start as () => unknown } }) & 255;
  const process: Process = { exports, memory, hasWrappedSize: false, start };
  return process;
}
