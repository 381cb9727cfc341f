// Emscripten's files in memory, which the engine and Pyodide each have.
import type { Bytes, Entry } from "./messages";

interface Status {
  mode: number;
  ino: number;
  size: number;
  mtime: Date;
}

/** The part of Emscripten's `FS` that is used here. */
export interface FileSystem {
  analyzePath(path: string): { exists: boolean };
  chdir(path: string): void;
  isDir(mode: number): boolean;
  isLink(mode: number): boolean;
  lstat(path: string): Status;
  mkdir(path: string): void;
  readdir(path: string): string[];
  readFile(path: string): Bytes;
  readlink(path: string): string;
  rmdir(path: string): void;
  symlink(target: string, path: string): void;
  unlink(path: string): void;
  utime(path: string, accessed: number, changed: number): void;
  writeFile(path: string, bytes: Bytes | string): void;
}

const folderOf = (path: string): string => path.slice(0, path.lastIndexOf("/"));

/** All that lies below a folder, each folder before what is in it. */
export function* walk(fs: FileSystem, folder: string): Generator<[string, Status]> {
  for (const name of fs.readdir(folder)) {
    if (name === "." || name === "..") continue;
    const path = `${folder}/${name}`;
    const status = fs.lstat(path);
    yield [path, status];
    if (fs.isDir(status.mode)) yield* walk(fs, path);
  }
}

export function entriesBelow(fs: FileSystem, folder: string): Entry[] {
  return Array.from(walk(fs, folder), ([path, { mode }]) => {
    if (fs.isDir(mode)) return { path };
    return fs.isLink(mode) ? { path, link: fs.readlink(path) } : { path, bytes: fs.readFile(path) };
  });
}

/** `mkdirTree` catches an exception for each level that exists, which would be a third of a short run's time. */
function makeFolder(fs: FileSystem, path: string): void {
  if (path === "" || fs.analyzePath(path).exists) return;
  makeFolder(fs, folderOf(path));
  fs.mkdir(path);
}

export function put(fs: FileSystem, { path, bytes, link }: Entry): void {
  makeFolder(fs, bytes || link ? folderOf(path) : path);
  if (bytes) fs.writeFile(path, bytes);
  if (link) fs.symlink(link, path);
}

/** Makes `entries` all that is below a folder. The folders that they need stay, since making one is slow. */
export function replaceBelow(fs: FileSystem, folder: string, entries: Entry[]): void {
  makeFolder(fs, folder);
  const staying = new Set<string>();
  for (const [path, { mode }] of [...walk(fs, folder)].reverse()) {
    if (!fs.isDir(mode)) fs.unlink(path);
    else if (entries.some((entry) => entry.path.startsWith(`${path}/`))) staying.add(path);
    else fs.rmdir(path);
  }
  for (const entry of entries) if (!staying.has(entry.path)) put(fs, entry);
}
