import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab, isolateHistory } from "@codemirror/commands";
import { cpp } from "@codemirror/lang-cpp";
import { java } from "@codemirror/lang-java";
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { highlightSelectionMatches } from "@codemirror/search";
import { Annotation, type ChangeSpec, Compartment, EditorState, type Extension, StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, highlightActiveLineGutter, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import type { LineRange } from "./api";

const grammars: Record<string, () => Extension> = { c: cpp, cpp, java, kotlin: java, python, pypy: python, javascript };

const setMarks = StateEffect.define<DecorationSet>();
/** Marked lines, which follow their text through edits. */
const markedLines = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (marks, change) => change.effects.find((effect) => effect.is(setMarks))?.value ?? marks.map(change.changes),
  provide: (field) => EditorView.decorations.from(field),
});

const fromOutside = Annotation.define<true>();
const wording = new Compartment();

function extensionsFor(toolchain: string | undefined): Extension {
  const grammar = grammars[toolchain ?? ""];
  return [
    lineNumbers(),
    highlightActiveLineGutter(),
    history(),
    markedLines,
    // The page has its own use for Ctrl-Enter, and decodes dropped files itself.
    keymap.of([{ key: "Mod-Enter", run: () => true }, ...closeBracketsKeymap, ...defaultKeymap, ...historyKeymap]),
    EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
    grammar
      ? [
          grammar(),
          syntaxHighlighting(classHighlighter),
          indentUnit.of("    "),
          indentOnInput(),
          bracketMatching(),
          closeBrackets(),
          highlightSelectionMatches(),
          keymap.of([indentWithTab]),
        ]
      : [],
  ];
}

/** Only the middle that differs, so that the cursor and the scrolling stay. */
function changeBetween(before: string, after: string): ChangeSpec {
  const shorter = Math.min(before.length, after.length);
  let start = 0;
  while (start < shorter && before[start] === after[start]) start++;
  let end = 0;
  while (end < shorter - start && before.at(-1 - end) === after.at(-1 - end)) end++;
  return { from: start, to: before.length - end, insert: after.slice(start, after.length - end) };
}

function mark(view: EditorView, ranges: LineRange[]): void {
  const { doc } = view.state;
  const starts = ranges.flatMap(({ first, last }) =>
    Array.from({ length: last - first + 1 }, (_, below) => doc.line(Math.min(first + below, doc.lines)).from),
  );
  const lines = starts.map((start) => Decoration.line({ class: "marked-line" }).range(start));
  const scroll = starts[0] === undefined || view.hasFocus ? [] : [EditorView.scrollIntoView(starts[0], { y: "center" })];
  view.dispatch({ effects: [setMarks.of(Decoration.set(lines, true)), ...scroll] });
}

export interface Marks {
  /** The text whose lines they count. They are not set on another. */
  text: string;
  ranges: LineRange[];
}

interface Props {
  text: string;
  label: string;
  /** Without one, it is plain text. */
  toolchain?: string;
  hint?: string;
  marks?: Marks;
  /** Without it, the text cannot be changed. */
  onEdit?: (text: string) => void;
}

export function Editor({ text, label, toolchain, hint, marks, onEdit }: Props): VNode {
  const place = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>();
  const latest = useRef({ text, onEdit });
  latest.current = { text, onEdit };

  useLayoutEffect(() => {
    const listener = EditorView.updateListener.of((update) => {
      const isTyped = update.transactions.some((one) => one.docChanged && !one.annotation(fromOutside));
      if (isTyped) latest.current.onEdit?.(update.state.doc.toString());
    });
    const made = (view.current = new EditorView({
      parent: place.current ?? undefined,
      doc: latest.current.text,
      extensions: [extensionsFor(toolchain), listener, wording.of([]), EditorState.readOnly.of(!latest.current.onEdit)],
    }));
    return () => made.destroy();
  }, [toolchain]);

  useLayoutEffect(() => {
    const labels = [EditorView.contentAttributes.of({ "aria-label": label }), hint ? placeholder(hint) : []];
    view.current?.dispatch({ effects: wording.reconfigure(labels) });
  }, [toolchain, label, hint]);

  useLayoutEffect(() => {
    const shown = view.current?.state.doc.toString() ?? text;
    if (shown === text) return;
    view.current?.dispatch({ changes: changeBetween(shown, text), annotations: [fromOutside.of(true), isolateHistory.of("full")] });
  }, [text]);

  useLayoutEffect(() => {
    if (view.current) mark(view.current, marks?.text === latest.current.text ? marks.ranges : []);
  }, [toolchain, marks]);

  return <div class="editor" ref={place} />;
}
