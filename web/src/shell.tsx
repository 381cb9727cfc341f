// What every part of the page can reach.
import { createContext, type VNode } from "preact";
import { useContext, useEffect, useLayoutEffect, useReducer, useState } from "preact/hooks";

import { ask, type Markup, reasonOf, type Text } from "./api";

export interface Shell {
  say: (text: Text) => string;
  /** Shows a message above the page, until it is closed. */
  notify: (message: Text) => void;
  /** Opens the user's own problem again, as its files are now. */
  reopenProblem: () => void;
}

export const ShellContext = createContext<Shell>({ say: (text) => text[navigator.language.startsWith("ko") ? "ko" : "en"], notify: () => undefined, reopenProblem: () => undefined });

export function useShell(): Shell {
  return useContext(ShellContext);
}

/** What the server has at that path, asked again when `version` changes. */
export function useAnswer<Answer>(path: string, version?: unknown): Answer | undefined {
  const { notify } = useShell();
  const [got, setGot] = useState<{ path: string; answer: Answer }>();
  useEffect(() => {
    let isWanted = true;
    ask<Answer>("GET", path).then(
      (answer) => isWanted && setGot({ path, answer }),
      (error: unknown) => isWanted && notify(reasonOf(error)),
    );
    return () => (isWanted = false);
  }, [path, version, notify]);
  return got?.path === path ? got.answer : undefined;
}

/** Draws its caller again whenever `target` sends that event, and counts them. */
export function useEvent(target: EventTarget, kind: string): number {
  const [count, add] = useReducer<number, Event>((before) => before + 1, 0);
  useLayoutEffect(() => {
    target.addEventListener(kind, add);
    return () => target.removeEventListener(kind, add);
  }, [target, kind]);
  return count;
}

/** A verdict's class in workbench.css. A check that was stopped, or that rests on guesses, is neither right nor wrong. */
export function toneOf(verdict: string | null | undefined): string {
  if (!verdict || verdict === "incomplete" || verdict === "differs") return "undecided";
  return verdict === "accepted" ? "good" : "bad";
}

export function saveAs(name: string, contents: BlobPart): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([contents]));
  link.download = name;
  link.click();
  URL.revokeObjectURL(link.href);
}

export function Html({ markup }: { markup: Markup | undefined }): VNode | null {
  return markup ? <div dangerouslySetInnerHTML={{ __html: markup }} /> : null;
}

export function Block({ label, children }: { label: string; children: string }): VNode {
  return (
    <figure class="block">
      <figcaption>{label}</figcaption>
      <pre>{children}</pre>
    </figure>
  );
}
