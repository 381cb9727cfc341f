// The workbench's page on the static site.
import type { VNode } from "preact";

import { useEvent, useShell } from "../src/shell";
import { openWorkbench } from "../src/start";
import { downloadEvents, downloads, keepForOffline } from "./downloads";
import { send } from "./session";
import { siteWords } from "./words";
import { WorkTransfer } from "./work_transfer";

const inMegabytes = (bytes: number): string => (bytes / 1e6).toFixed(1);

function Downloads(): VNode {
  const { say } = useShell();
  useEvent(downloadEvents, "change");
  return (
    <div class="downloads">
      {[...downloads].map(([folder, { loaded, size }]) => (
        <label key={folder} class="row legend">
          <progress value={loaded} max={size} />
          {say(siteWords.downloading(folder, `${inMegabytes(loaded)} / ${inMegabytes(size)}`))}
        </label>
      ))}
    </div>
  );
}

await openWorkbench({ send, firstToolchain: "python", isPublic: true, Status: Downloads, Keeping: WorkTransfer });
// Offline, or with a full cache, the page works as it is, and the next visit tries again.
keepForOffline().catch(() => undefined);
