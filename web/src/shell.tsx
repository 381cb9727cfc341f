// What every part of the page can reach.
import { createContext, type VNode } from "preact";
import { useContext, useEffect, useLayoutEffect, useState } from "preact/hooks";

import { ask, type Markup, reasonOf, type Text } from "./api";

export interface Shell {
  say: (text: Text) => string;
  /** Shows a message above the page, until it is closed. */
  notify: (message: Text) => void;
}

export const ShellContext = createContext<Shell>({ say: (text) => text.en, notify: () => undefined });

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

/** Draws its caller again whenever `target` sends that event. */
export function useEvent(target: EventTarget, kind: string): void {
  const [, setLatest] = useState<Event>();
  useLayoutEffect(() => {
    target.addEventListener(kind, setLatest);
    return () => target.removeEventListener(kind, setLatest);
  }, [target, kind]);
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
