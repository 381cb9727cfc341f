// A text that saves itself. Until the server has it, the browser's own storage does.
import { useEffect, useReducer } from "preact/hooks";

import { ask, reasonOf, type Text } from "./api";
import { useShell } from "./shell";
import { words } from "./words";

const SAVE_AFTER_MS = 300;
const KEY_START = "unsaved ";
/** So that two tabs never write over each other's unsaved text. */
const thisTab = crypto.randomUUID();

interface Version {
  text: string;
  revision: string;
}

export class Draft {
  text = "";
  state: keyof typeof words.draft = "saved";
  isLoaded = false;
  /** Of the part of the page that shows it. */
  onChange?: (news?: Text) => void;

  private revision = "";
  private timer = 0;
  /** Requests go one after another, since each builds on the revision of the one before. */
  private queue = Promise.resolve();

  constructor(private readonly path: string) {}

  edit(text: string): void {
    if (text === this.text) return;
    this.text = text;
    if (this.state === "saved") this.state = "saving";
    this.keepInBrowser();
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.sync(), SAVE_AFTER_MS);
    this.onChange?.();
  }

  /** The server keeps the text that this replaces, as it does any that a revision does not match. */
  async replace(text: string): Promise<void> {
    await this.sync();
    this.revision = "";
    this.edit(text);
    await this.sync();
  }

  /** Saves it if it has changed here, and otherwise takes what the server has. */
  sync(): Promise<void> {
    const step = (): Promise<void> => (this.state === "saved" ? this.load() : this.save());
    return (this.queue = this.queue.then(step).catch((error: unknown) => this.noteFailure(error)));
  }

  private async load(): Promise<void> {
    const before = this.text;
    const kept = await ask<Version>("GET", this.path);
    if (this.text !== before) return;
    ({ text: this.text, revision: this.revision } = kept);
    this.isLoaded = true;
    this.onChange?.();
  }

  private async save(): Promise<void> {
    const sent: Version = { text: this.text, revision: this.revision };
    const saved = await ask<{ revision: string; displaced: boolean }>("PUT", this.path, sent);
    this.revision = saved.revision;
    this.state = this.text === sent.text ? "saved" : "saving";
    this.keepInBrowser();
    this.onChange?.(saved.displaced && sent.revision ? words.displaced : undefined);
  }

  private noteFailure(error: unknown): void {
    const reason = reasonOf(error);
    const isNews = this.state !== "unsaved" && reason !== words.noAnswer;
    if (this.state === "saving") this.state = "unsaved";
    this.onChange?.(isNews ? reason : undefined);
  }

  private keepInBrowser(): void {
    const key = `${KEY_START}${this.path} ${thisTab}`;
    try {
      if (this.state === "saved") localStorage.removeItem(key);
      else localStorage.setItem(key, JSON.stringify({ text: this.text, revision: this.revision }));
    } catch {
      // It is full or turned off. Leaving the page with an unsaved draft still asks first.
    }
  }
}

const drafts = new Map<string, Draft>();

/** `name` is a toolchain's id, or "input". */
export function draftOf(problem: string, name: string): Draft {
  const path = `problems/${problem}/drafts/${name}`;
  const draft = drafts.get(path) ?? new Draft(path);
  drafts.set(path, draft);
  return draft;
}

export function useDraft(problem: string, name: string): Draft {
  const { notify } = useShell();
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const draft = draftOf(problem, name);
  useEffect(() => {
    draft.onChange = (news) => {
      if (news) notify(news);
      redraw();
    };
    const sync = (): void => void draft.sync();
    sync();
    addEventListener("focus", sync); // Another tab may have changed it.
    return () => removeEventListener("focus", sync);
  }, [draft, notify]);
  return draft;
}

export function unsavedDrafts(): Draft[] {
  return [...drafts.values()].filter((draft) => draft.state === "unsaved");
}

/** Hands the server what earlier pages could not. */
export async function recoverDrafts(): Promise<void> {
  for (const [key, kept] of Object.entries<string>(localStorage)) {
    const [, path] = /^unsaved (problems\/[\w-]+\/drafts\/\w+) /.exec(key) ?? [];
    if (!path) continue;
    await ask("PUT", path, JSON.parse(kept) as Version);
    localStorage.removeItem(key);
  }
}
