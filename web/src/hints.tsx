// The rule, the line and the fix, which open one at a time.
import type { VNode } from "preact";

import type { Check } from "./api";
import type { Draft } from "./draft";
import { Html, useShell } from "./shell";
import { words } from "./words";

interface Props {
  found: Check;
  isRunning: boolean;
  /** The source that the hints are about. */
  checked: string;
  code: Draft;
  /** How many are. */
  open: number;
  onOpen: (count: number) => void;
}

function Fix({ fix, checked, code }: Pick<Props, "checked" | "code"> & { fix: NonNullable<Check["fix"]> }): VNode {
  const { say } = useShell();
  const isApplied = code.text === fix.source;
  const tones: Record<string, string> = { "+": "added", "-": "removed", "@": "legend" };
  const [, , ...lines] = fix.diff.split("\n"); // Without the file's names.
  return (
    <>
      <p>{say(fix.words)}</p>
      <pre class="diff">
        {lines.map((line) => (
          <div class={tones[line.charAt(0)]}>{line}</div>
        ))}
      </pre>
      <div>
        <button
          id="apply"
          class={isApplied ? "" : "primary"}
          disabled={!isApplied && code.text !== checked}
          onClick={() => code.edit(isApplied ? checked : fix.source)}
        >
          {say(isApplied ? words.undo : words.apply)}
        </button>
      </div>
    </>
  );
}

export function Hints({ found, isRunning, checked, code, open, onOpen }: Props): VNode {
  const { say } = useShell();
  const hints = [
    { name: "rule", isKnown: found.rule !== undefined, body: found.rule && <Html markup={found.rule} /> },
    { name: "line", isKnown: found.line !== undefined, body: found.line && <Html markup={found.line} /> },
    { name: "fix", isKnown: found.line !== undefined, body: found.fix && <Fix fix={found.fix} checked={checked} code={code} /> },
  ] as const;
  // One that has nothing to say does not hold up the next.
  const next = hints.findIndex(({ isKnown, body }, index) => index >= open && (body || !isKnown));

  return (
    <section class="stack">
      <h2>{say(words.hints)}</h2>
      <ol class="hints">
        {hints.map(({ name, isKnown, body }, index) => {
          const isOpen = Boolean(body) && index < open;
          const mayPress = Boolean(body) && (isOpen || index === next);
          return (
            <li key={name} id={`hint-${name}`}>
              <button aria-expanded={isOpen} aria-disabled={!mayPress} onClick={() => mayPress && onOpen(isOpen ? index : index + 1)}>
                <span class="order">{index + 1}</span>
                <b>{say(words.hint[name])}</b>
                {!body && <span class="legend">{say(isKnown ? words.nothingFound : isRunning ? words.looking : words.cancelled)}</span>}
              </button>
              {isOpen && <div class="stack">{body}</div>}
            </li>
          );
        })}
      </ol>
    </section>
  );
}
