// The user's work as a zip of the local workbench's folder.
import { unzipSync, zipSync } from "fflate";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";

import type { Text } from "../src/api";
import { saveDrafts } from "../src/draft";
import { saveAs, useShell } from "../src/shell";
import { EXPORT_NAME } from "./export_name";
import type { Bytes, Entry } from "./messages";
import { askEngine } from "./session";
import { changedAfter } from "./stored_work";
import { siteWords } from "./words";

const MOST_MEGABYTES = 256;
const UNZIPPED = "/request/unzipped";

async function exportWork(): Promise<void> {
  await saveDrafts();
  await askEngine("GET", "alive", undefined); // A new engine writes the format's number.
  const files = (await changedAfter(0)).flatMap(({ path, bytes, time }) => (bytes ? [[`bestplay/${path}`, [bytes, { mtime: time }]]] : []));
  saveAs(EXPORT_NAME, zipSync(Object.fromEntries(files)) as Bytes);
}

/** Returns what to tell the user. */
async function importWork(zip: File): Promise<Text> {
  let size = 0;
  let files: Entry[];
  try {
    const unzipped = unzipSync(new Uint8Array(await zip.arrayBuffer()), { filter: ({ originalSize }) => (size += originalSize) <= MOST_MEGABYTES << 20 });
    files = Object.entries(unzipped)
      // Some of Windows' tools write backslashes, and macOS writes Hangul letter by letter.
      .map(([name, bytes]) => ({ path: `${UNZIPPED}/${name.replaceAll("\\", "/").normalize()}`, bytes: bytes as Bytes }))
      .filter(({ path }) => !path.endsWith("/") && !path.includes("/../"));
  } catch {
    return siteWords.notAZip;
  }
  if (size > MOST_MEGABYTES << 20) return siteWords.zipTooLarge(MOST_MEGABYTES);
  await saveDrafts();
  const { error } = await askEngine("POST", "import", JSON.stringify({ folder: UNZIPPED }), [{ path: UNZIPPED }, ...files]);
  return error ?? siteWords.imported;
}

export function WorkTransfer(): VNode {
  const { say, notify, reopenProblem } = useShell();
  const picker = useRef<HTMLInputElement>(null);
  const fail = (error: unknown): void => notify(siteWords.failed(error));
  return (
    <div class="stack">
      <p class="legend">{say(siteWords.keptHere)}</p>
      <div class="row">
        <button id="export" onClick={() => exportWork().catch(fail)}>
          {say(siteWords.exportWork)}
        </button>
        <button onClick={() => picker.current?.click()}>{say(siteWords.importWork)}</button>
        <input
          id="import"
          type="file"
          accept=".zip"
          hidden
          ref={picker}
          onChange={({ currentTarget }) => {
            const zip = currentTarget.files?.[0];
            if (zip) importWork(zip).then(notify).then(reopenProblem, fail);
            currentTarget.value = ""; // So that the same file can be chosen again.
          }}
        />
      </div>
    </div>
  );
}
