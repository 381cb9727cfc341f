import type { VNode } from "preact";
import { useState } from "preact/hooks";

import { useJob } from "./job";
import { about, Remarks } from "./remarks";
import { toneOf, useShell } from "./shell";
import { words } from "./words";

/** Judges what a program printed for the input, for a language that cannot run here. */
export function PastedOutput({ id, input }: { id: string; input: string }): VNode {
  const { say } = useShell();
  const [output, setOutput] = useState("");
  const { start, request, found } = useJob<{ input: string; output: string }>(`problems/${id}/judge`);
  const { run, end } = request?.input === input && request.output === output ? found : {};
  const headline = end?.error ?? run?.headline;

  return (
    <details id="pasted-output">
      <summary>{say(words.ranElsewhere)}</summary>
      <div class="stack">
        <textarea rows={3} value={output} placeholder={say(words.outputHere)} aria-label={say(words.yourOutput)} onInput={(event) => setOutput(event.currentTarget.value)} />
        <div class="row">
          <button disabled={!output.trim()} onClick={() => start({ input, output })}>
            {say(words.judgeOutput)}
          </button>
          <b role="status" class={toneOf(run?.verdict)}>
            {headline && say(headline)}
          </b>
        </div>
        <Remarks remarks={about(["cause", "wrong_step"], run?.remarks)} />
      </div>
    </details>
  );
}
