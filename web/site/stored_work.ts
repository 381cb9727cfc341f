// The user's work in IndexedDB: the files of the local workbench's folder, each with the number of
// the change that last wrote it. docs/site.md has the format.
import { type DBSchema, type IDBPDatabase, openDB } from "idb";

import type { StoredFile } from "./messages";

const FORMAT = 1;

interface Schema extends DBSchema {
  files: { key: string; value: StoredFile & { change: number }; indexes: { change: number } };
}

let opened: Promise<IDBPDatabase<Schema>> | undefined;
/** A browser that agrees does not clear the work when it is short of space. */
let hasAskedToPersist = false;

/** It fails if a later release has changed the format. */
function database(): Promise<IDBPDatabase<Schema>> {
  return (opened ??= openDB<Schema>("bestplay", FORMAT, {
    upgrade: (empty) => empty.createObjectStore("files", { keyPath: "path" }).createIndex("change", "change"),
    blocking: (_old, _new, event) => (event.target as IDBDatabase).close(),
  }));
}

/** In the order of their changes. */
export async function changedAfter(change: number): Promise<Schema["files"]["value"][]> {
  return (await database()).getAllFromIndex("files", "change", IDBKeyRange.lowerBound(change, true));
}

/** All of them, or none. */
export async function store(files: StoredFile[]): Promise<void> {
  if (files.length === 0) return;
  const transaction = (await database()).transaction("files", "readwrite", { durability: "strict" });
  const write = async (): Promise<unknown> => {
    const latest = await transaction.store.index("change").openKeyCursor(null, "prev");
    return Promise.all(files.map((file) => transaction.store.put({ ...file, change: (latest?.key ?? 0) + 1 })));
  };
  await Promise.all([write(), transaction.done]);
  // Some browsers ask the user, so this waits until there is an attempt to lose.
  if (!hasAskedToPersist && files.some(({ path }) => path.includes("/attempts/"))) {
    hasAskedToPersist = true;
    navigator.storage.persist().catch(() => undefined);
  }
}

export async function hasStoredWork(): Promise<boolean> {
  return (await (await database()).count("files")) > 0;
}

/** Keeps other tabs from reading and changing the work meanwhile. */
export async function whileLocked<Result>(action: () => Promise<Result>): Promise<Result> {
  return await navigator.locks.request("bestplay work", action);
}
