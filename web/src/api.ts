// What the session answers, and how to ask it. The findings of its jobs are in findings.ts.
import type { FunctionComponent } from "preact";

import type { Language, Markup, Message, Text } from "./findings";
import { words } from "./words";

export type { Language, Markup, Text };

export const facets = ["source", "sitting", "topic", "level"] as const;
/** A way to group and to filter the problems. */
export type Facet = (typeof facets)[number];

export interface FacetValue {
  id: string;
  name: Text;
}

export interface Listing {
  id: string;
  /** 0 for none. */
  number: number;
  title: Text;
  /** What Codetree calls it. */
  otherNames: string[];
  /** The user brought it, so it has no replay or model solution. */
  own: boolean;
  /** The name of its folder, if it was made with "New problem". */
  keptAs: string | null;
  /** All are empty for a problem that the user brought. */
  facets: Record<Facet, FacetValue[]>;
  progress: "new" | "tried" | "solved";
  /** Of the draft that was last written in. */
  toolchain: string | null;
  /** The user's problem had other files before, and there is work from then. */
  hasOtherVersions: boolean;
}

export interface Settings {
  language?: Language;
  theme?: "light" | "dark";
  toolchain?: string;
}

export interface Toolchain {
  id: string;
  file: string;
  whyItCannotRun: Text | null;
}

export interface Overview {
  problems: Listing[];
  /** Why some kept problems are not among them. */
  troubles: Text[];
  toolchains: Toolchain[];
  language: Language;
  settings: Settings;
  folder: string;
}

export interface Statement {
  rules: Record<Language, Markup>;
  input: Record<Language, Markup>;
  output: Record<Language, Markup>;
  notes: Record<Language, Markup>;
  limits: Text[];
  examples: { input: string; output: string; picture?: Markup }[];
}

/** A problem as it is being made. One that is already kept needs only the last three. */
export interface Pasted {
  title: string;
  samples: { input: string; output: string }[];
  references: { source: string; toolchain: string }[];
  description: string;
  keptAs?: string;
  /** The description that this one replaces. */
  before?: string;
}

export interface Attempt {
  time: string;
  toolchain: string;
  verdict: string | null;
  name: Text | null;
  source: string;
}

export interface Work {
  attempts: Attempt[];
  /** That others took the place of. */
  inputs: string[];
}

export interface History extends Work {
  failing: string[];
  /** How many more failing inputs there are. */
  tooLarge: number;
  otherVersions: Work;
}

export interface Column {
  name: string;
  noun: Text;
  low: number;
  high: number;
  choices: string[];
}

export interface Table {
  form: "line" | "list" | "grid" | "records";
  /** Of a list or a grid, one for all. */
  columns: Column[];
  rows: string[][];
}

/** The latest message of each kind that a job has sent. */
export type Found = { [One in Message as One["finding"]]?: One };

/** The id of a user's problem changes with its files, and its address must not. */
export function addressOf({ id, keptAs }: Pick<Listing, "id" | "keptAs">): string {
  return keptAs === null ? `#/${id}` : `#/mine/${encodeURIComponent(keptAs)}`;
}

class Refusal extends Error {
  constructor(readonly reason: Text) {
    super(reason.en);
  }
}

export function reasonOf(error: unknown): Text {
  return error instanceof Refusal ? error.reason : words.noAnswer;
}

/** Where the C++ runs: in the local server (main.tsx), or in this browser (../site). */
export interface Session {
  send: (method: string, path: string, body: Blob | string | undefined, signal?: AbortSignal) => Promise<Response>;
  /** For a user who has chosen none. */
  firstToolchain: string;
  /** Whether the page's address may be given to others. */
  isPublic: boolean;
  /** Above the page, from before the session's first answer. */
  Status?: FunctionComponent;
  /** In place of the sentence that names the folder of the user's work. */
  Keeping?: FunctionComponent;
}

export let session: Session;

export function setSession(chosen: Session): void {
  session = chosen;
}

async function send(method: string, path: string, body?: object, signal?: AbortSignal): Promise<Response> {
  const response = await session.send(method, path, body instanceof Blob ? body : JSON.stringify(body), signal);
  if (response.ok) return response;
  throw new Refusal(((await response.json()) as { error: Text }).error);
}

export async function ask<Answer>(method: "GET" | "PUT" | "POST", path: string, body?: object): Promise<Answer> {
  return (await (await send(method, path, body)).json()) as Answer;
}

/** A file's text, and the language that its name tells. */
export function decode(file: File): Promise<{ text: string; toolchain: string | null }> {
  return ask("POST", `decode?name=${encodeURIComponent(file.name)}`, file);
}

/** Aborting the signal ends the job. */
export async function* findingsOf(path: string, request: object, signal: AbortSignal): AsyncGenerator<Message> {
  const response = await send("POST", path, request, signal);
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let unread = "";
  for (let chunk = await reader?.read(); chunk && !chunk.done; chunk = await reader?.read()) {
    const lines = (unread + chunk.value).split("\n");
    unread = lines.pop() ?? "";
    for (const line of lines) if (line) yield JSON.parse(line) as Message;
  }
}
