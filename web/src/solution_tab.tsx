import type { VNode } from "preact";
import { useState } from "preact/hooks";

import { Editor } from "./editor";
import { useAnswer, useShell } from "./shell";
import { toolchainNames, words } from "./words";

const LANGUAGES = ["cpp", "java", "python"];
const nearest: Record<string, string> = { java: "java", kotlin: "java", python: "python", pypy: "python" };

function Solution({ id, toolchain }: { id: string; toolchain: string }): VNode | null {
  const { say } = useShell();
  const solution = useAnswer<{ text: string }>(`problems/${id}/solutions/${toolchain}`);
  return solution ? <Editor text={solution.text} label={say(words.tabs.solution)} toolchain={toolchain} /> : null;
}

/** It is not even fetched until it is asked for. */
export function SolutionTab({ id, toolchain }: { id: string; toolchain: string }): VNode {
  const { say } = useShell();
  const [shown, setShown] = useState<string>();
  if (!shown) {
    return (
      <div class="empty stack">
        <p>{say(words.beforeSolution)}</p>
        <div>
          <button onClick={() => setShown(nearest[toolchain] ?? "cpp")}>{say(words.showSolution)}</button>
        </div>
      </div>
    );
  }
  return (
    <div class="stack solution">
      <div class="row">
        {LANGUAGES.map((one) => (
          <button key={one} class="chip" aria-pressed={one === shown} onClick={() => setShown(one)}>
            {toolchainNames[one]}
          </button>
        ))}
      </div>
      <Solution id={id} toolchain={shown} />
    </div>
  );
}
