import type { VNode } from "preact";

import type { Check } from "./api";
import type { Program } from "./code_pane";
import type { Draft } from "./draft";
import { Hints } from "./hints";
import type { Job } from "./job";
import { ReplayView } from "./replay_view";
import { Block, Html, useShell } from "./shell";
import { words } from "./words";

interface Props {
  check: Job<Program, Check>;
  code: Draft;
  failingFolder: string;
  hintsOpen: number;
  onHint: (count: number) => void;
  onInput: (text: string, firstTurn?: number) => void;
}

function Progress({ check }: Pick<Props, "check">): VNode {
  const { say } = useShell();
  const { progress } = check.found;
  return (
    <div class="row working">
      <progress value={progress?.fraction ?? undefined} key={typeof progress?.fraction} aria-labelledby="status" />
      <span id="status" class="legend">
        {say(progress?.status ?? words.running)}
      </span>
      <button id="cancel" onClick={check.cancel}>
        {say(words.cancel)}
      </button>
    </div>
  );
}

export function ResultTab({ check, code, failingFolder, hintsOpen, onHint, onInput }: Props): VNode {
  const { say } = useShell();
  if (!check.request) return <p class="empty">{say(words.notChecked)}</p>;
  const { verdict, headline, counterexample, outcome, replay, notes, error, unkept, done } = check.found;
  const input = counterexample?.input;

  return (
    <div class="stack">
      {check.isRunning && <Progress check={check} />}
      <div role="status" class="stack">
        {headline && (
          <p id="verdict" class={verdict === "accepted" ? "good" : "bad"} data-verdict={verdict}>
            {say(headline)}
          </p>
        )}
        {[error, unkept].map((trouble) => trouble && <p class="flaw">{say(trouble)}</p>)}
        {!check.isRunning && !done && !error && <p class="legend">{say(words.cancelled)}</p>}
        {code.text !== check.request.source && <p class="legend">{say(words.codeChanged)}</p>}
      </div>
      <div class="pictured">
        <div class="stack">
          {counterexample && (
            <Block label={say(counterexample.heading)}>
              {input ?? say(words.tooLarge(Math.ceil(counterexample.bytes / 1024), failingFolder))}
            </Block>
          )}
          <Html markup={outcome} />
          {input !== undefined && (
            <div>
              <button onClick={() => onInput(input)}>{say(words.editInput)}</button>
            </div>
          )}
        </div>
        <Html markup={check.found.picture} />
      </div>
      {counterexample && (
        <Hints found={check.found} isRunning={check.isRunning} checked={check.request.source} code={code} open={hintsOpen} onOpen={onHint} />
      )}
      <Html markup={notes} />
      {replay && input !== undefined && <ReplayView replay={replay} onFirstTurn={(turn) => onInput(input, turn)} />}
    </div>
  );
}
