import type { VNode } from "preact";

import type { History } from "./api";
import type { Program } from "./code_pane";
import { useAnswer, useShell } from "./shell";
import { toolchainNames, words } from "./words";

interface Props {
  id: string;
  /** Changes when there may be more. */
  version: unknown;
  onProgram: (program: Program) => void;
  onInput: (text: string) => void;
}

export function HistoryTab({ id, version, onProgram, onInput }: Props): VNode | null {
  const { say } = useShell();
  const history = useAnswer<History>(`problems/${id}/history`, version);
  if (!history) return null;
  if (history.attempts.length === 0) return <p class="empty">{say(words.noAttempts)}</p>;
  const clock = new Intl.DateTimeFormat(say({ en: "en", ko: "ko" }), { dateStyle: "medium", timeStyle: "short" });

  return (
    <div class="stack">
      <h2>{say(words.attempts)}</h2>
      <div class="attempts">
        {history.attempts.map((attempt) => (
          <details key={attempt.time}>
            <summary>
              <b class={attempt.verdict === "accepted" ? "good" : attempt.verdict ? "bad" : ""}>{say(attempt.name ?? words.keptDraft)}</b>
              <span class="legend">
                {toolchainNames[attempt.toolchain]} · {clock.format(new Date(attempt.time))}
              </span>
            </summary>
            <div class="stack">
              <pre>{attempt.source}</pre>
              <div>
                <button onClick={() => onProgram(attempt)}>{say(words.restore)}</button>
              </div>
            </div>
          </details>
        ))}
      </div>
      {history.failing.length > 0 && (
        <>
          <h2>{say(words.failing)}</h2>
          <p class="legend">{say(words.triedFirst)}</p>
          <div class="blocks">
            {history.failing.map((input) => (
              <div key={input} class="stack block">
                <pre>{input}</pre>
                <div>
                  <button onClick={() => onInput(input)}>{say(words.editInput)}</button>
                </div>
              </div>
            ))}
          </div>
        </>
      )}
    </div>
  );
}
