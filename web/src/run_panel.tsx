import type { VNode } from "preact";
import { useState } from "preact/hooks";

import type { Run } from "./api";
import type { Job } from "./job";
import { Block, Html, useShell } from "./shell";
import { words } from "./words";

/** What one run printed, under the editor. */
export function RunPanel<Request>({ run }: { run: Job<Request, Run> }): VNode | null {
  const { say } = useShell();
  const [closed, setClosed] = useState<Request>();
  if (!run.request || run.request === closed) return null;
  const { verdict, headline, streams, departure, notes, error } = run.found;
  const tone = verdict === "accepted" ? "good" : (verdict ?? error) ? "bad" : "";

  return (
    <div id="run-panel" class="stack">
      <div class="row spread">
        <b class={tone} role="status">
          {say(error ?? headline ?? (run.isRunning ? words.running : words.cancelled))}
        </b>
        <button class="quiet" onClick={() => setClosed(run.request)}>
          {say(words.close)}
        </button>
      </div>
      {streams && (
        <div class="blocks">
          <Block label={say(words.yourOutput)}>{streams.output}</Block>
          <Block label={say(words.answer)}>{streams.expected}</Block>
        </div>
      )}
      {streams?.errors && <Block label={say(words.errors)}>{streams.errors}</Block>}
      {departure?.en && <pre class="departure">{say(departure)}</pre>}
      <Html markup={notes} />
    </div>
  );
}
