// The user's own input, as text and as cells, with its answer and its replay.
import type { VNode } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";

import { type History, session } from "./api";
import { Cells } from "./cells";
import { type Draft, replacedDrafts } from "./draft";
import { Editor } from "./editor";
import { useJob } from "./job";
import { linkTo, LONGEST_LINKED_INPUT } from "./links";
import type { Marks } from "./marks";
import { PastedOutput } from "./pasted_output";
import { ReplayView } from "./replay_view";
import { Block, useAnswer, useEvent, useShell } from "./shell";
import { words } from "./words";

const PLAY_AFTER_MS = 80;
/** There each answer starts the problem's own programs. */
const ANSWER_AFTER_MS = 500;

interface Props {
  id: string;
  draft: Draft;
  isOwn: boolean;
  examples: string[];
  /** That the latest check named. */
  mistake: string | undefined;
  firstTurn: number | undefined;
  onFirstTurn: (turn: number | undefined) => void;
  onEdited: () => void;
  onInput: (text: string) => void;
}

export function InputTab({ id, draft, isOwn, examples, mistake, firstTurn, onFirstTurn, onEdited, onInput }: Props): VNode {
  const { say, notify } = useShell();
  const [compares, setCompares] = useState(true);
  const { start, found, request, isRunning } = useJob<{ input: string; mistake?: string; first?: number }>(`problems/${id}/play`);
  const { text } = draft;
  useEffect(() => {
    const play = (): void => start({ input: text, mistake: compares ? mistake : undefined, first: firstTurn });
    const timer = setTimeout(play, isOwn ? ANSWER_AFTER_MS : PLAY_AFTER_MS);
    return () => clearTimeout(timer);
  }, [start, text, mistake, compares, firstTurn, isOwn]);

  // The last answer stays until the next is whole, so that nothing jumps.
  const settled = useRef({ found, input: text });
  if (!isRunning && request) settled.current = { found, input: request.input };
  const flaw = settled.current.found.bad_input;
  const { answer, note, replay } = settled.current.found.played ?? {};
  const played = settled.current.input;
  const marks = useMemo<Marks | undefined>(
    () => (flaw?.line ? { text: played, lines: [{ line: flaw.line }] } : undefined),
    [flaw, played],
  );
  const history = useAnswer<History>(`problems/${id}/history`, useEvent(replacedDrafts, "change"));
  const earlier = history?.inputs.find((one) => one !== text && !examples.includes(one));
  const edit = (edited: string): void => {
    draft.edit(edited);
    onFirstTurn(undefined);
    onEdited();
  };
  const generating = useJob<{ seed: number }>(`problems/${id}/generate`);
  const { generated, end: generatingEnd } = generating.found;
  const taken = useRef(generated);
  useEffect(() => {
    if (generated && generated !== taken.current) onInput((taken.current = generated).input);
  });
  const error = settled.current.found.end?.error ?? generatingEnd?.error;
  const copyLink = (): void => {
    navigator.clipboard.writeText(linkTo(text)).then(
      () => notify(words.linkCopied),
      () => notify(words.linkNotCopied(linkTo(text))),
    );
  };

  return (
    <div class="stack">
      <div class="row">
        {examples.map((example, index) => (
          <button key={example} class="chip" aria-pressed={example === text} onClick={() => onInput(example)}>
            {say(words.example(index + 1))}
          </button>
        ))}
        {earlier !== undefined && (
          <button id="earlier-input" class="chip" onClick={() => onInput(earlier)}>
            {say(words.earlierInput)}
          </button>
        )}
        <button id="test-input" class="chip" onClick={() => generating.start({ seed: Date.now() })}>
          {say(words.testInput)}
        </button>
        {session.isPublic && !isOwn && text.length <= LONGEST_LINKED_INPUT && (
          <button id="copy-link" class="chip" onClick={copyLink}>
            {say(words.copyLink)}
          </button>
        )}
      </div>
      <div class="pictured own-input">
        <div class="stack">
          <Editor text={text} label={say(words.inputText)} marks={marks} onEdit={edit} />
          <div role="status" class="stack">
            {flaw && (
              <p class="flaw">
                {flaw.line !== null && say(words.onLine(flaw.line))}
                {say(flaw.cause)}
              </p>
            )}
            {error && <p class="flaw">{say(error)}</p>}
            {answer !== undefined && (
              <div id="answer" aria-busy={played !== text}>
                <Block label={say(words.answer)}>{answer}</Block>
              </div>
            )}
            {note && <p class="legend">{say(note)}</p>}
          </div>
        </div>
        <Cells id={id} draft={draft} onEdit={edit} />
      </div>
      <PastedOutput id={id} input={text} />
      {mistake && (
        <label class="row">
          <input type="checkbox" checked={compares} onChange={() => setCompares(!compares)} />
          {say(words.withMistake)}
        </label>
      )}
      {replay && <ReplayView replay={replay} onFirstTurn={onFirstTurn} />}
    </div>
  );
}
