import type { VNode } from "preact";

import type { ReplayPart } from "./findings";
import { Html, useShell } from "./shell";
import { words } from "./words";

/** A long play comes some turns at a time. `onFirstTurn` asks for others. */
export function ReplayView({ replay, onFirstTurn }: { replay: ReplayPart; onFirstTurn: (turn: number) => void }): VNode {
  const { say } = useShell();
  const { first, last, turns } = replay;
  return (
    <section class="stack">
      <div class="row spread">
        <h2>{say(words.replay)}</h2>
        {(first > 1 || last < turns) && (
          <div class="row">
            <span class="legend">{say(words.shownTurns(first, last, turns))}</span>
            <button disabled={first === 1} onClick={() => onFirstTurn(Math.max(1, first - replay.length))}>
              {say(words.earlier)}
            </button>
            <button disabled={last === turns} onClick={() => onFirstTurn(last + 1)}>
              {say(words.later)}
            </button>
          </div>
        )}
      </div>
      <Html markup={replay.html} />
    </section>
  );
}
