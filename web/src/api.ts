// What the server says (src/server/parts.cpp), and how to ask it.
import { words } from "./words";

export type Language = "en" | "ko";
export type Text = Record<Language, string>;
/** Made by the server, which has escaped all that a user wrote. Unless it is kept by language, it holds both. */
export type Markup = string & { readonly madeByServer: true };

export interface Listing {
  id: string;
  number: number;
  title: Text;
  level: number;
  /** The user brought it, so it has no cells, replay or model solution. */
  own: boolean;
  tags: Text[];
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
}

export interface Overview {
  problems: Listing[];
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

export interface Replay {
  html: Markup;
  first: number;
  last: number;
  turns: number;
  /** How many turns a part has. */
  length: number;
}

export interface LineRange {
  first: number;
  last: number;
}

/** In the user's own file. */
export interface CompileError {
  line: number;
  /** 0 if the compiler names none. */
  column: number;
  message: string;
}

export interface Compilation {
  /** At least one. */
  errors: CompileError[];
  said: string;
}

/** A job sends these keys a few at a time, as it finds them. */
export interface Findings {
  done?: true;
  error?: Text;
  /** The files of the user's own problem have changed, so nothing was run. */
  problemChanged?: true;
}

export interface Check extends Findings {
  progress?: { status: Text; fraction: number | null };
  verdict?: string;
  headline?: Text;
  compilation?: Compilation;
  outcome?: Markup;
  counterexample?: { heading: Text; bytes: number; input?: string };
  picture?: Markup;
  unkept?: Text;
  rule?: Markup;
  mistake?: string;
  replay?: Replay;
  line?: Markup;
  marks?: LineRange[];
  fix?: { words: Text; diff: string; source: string };
  notes?: Markup;
}

export interface Run extends Findings {
  verdict?: string;
  headline?: Text;
  compilation?: Compilation;
  streams?: { output: string; errors: string; expected: string };
  departure?: Text;
  notes?: Markup;
}

export interface Play extends Findings {
  flaw?: { line: number | null; cause: Text };
  answer?: string;
  note?: Text;
  replay?: Replay;
}

class Refusal extends Error {
  constructor(readonly reason: Text) {
    super(reason.en);
  }
}

export function reasonOf(error: unknown): Text {
  return error instanceof Refusal ? error.reason : words.noAnswer;
}

async function send(method: string, path: string, body?: object, signal?: AbortSignal): Promise<Response> {
  const response = await fetch(`api/${path}`, {
    method,
    signal,
    headers: { "Content-Type": body instanceof Blob ? "application/octet-stream" : "application/json" },
    body: body instanceof Blob ? body : JSON.stringify(body),
  });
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
export async function* findingsOf<Found>(path: string, request: object, signal: AbortSignal): AsyncGenerator<Found> {
  const response = await send("POST", path, request, signal);
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let unread = "";
  for (let chunk = await reader?.read(); chunk && !chunk.done; chunk = await reader?.read()) {
    const lines = (unread + chunk.value).split("\n");
    unread = lines.pop() ?? "";
    for (const line of lines) if (line) yield JSON.parse(line) as Found;
  }
}
