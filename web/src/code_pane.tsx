import { gotoLine, openSearchPanel } from "@codemirror/search";
import type { EditorView } from "@codemirror/view";
import type { ComponentChildren, RefObject, VNode } from "preact";
import { useRef } from "preact/hooks";

import type { Toolchain } from "./api";
import { Editor } from "./editor";
import type { Marks } from "./marks";
import type { Code } from "./program";
import { saveAs, useShell } from "./shell";
import { toolchainNames, words } from "./words";

interface Props {
  code: Code;
  editor: RefObject<EditorView>;
  toolchains: Toolchain[];
  marks: Marks | undefined;
  examples: number;
  runsOn: number | "own";
  isRunning: boolean;
  /** Under the editor. */
  children: ComponentChildren;
  onRunsOn: (choice: number | "own") => void;
  onFile: (file: File | undefined) => void;
  /** While it runs, this cancels. */
  onRun: () => void;
  onCheck: () => void;
}

export function CodePane(props: Props): VNode {
  const { code, editor, toolchains } = props;
  const { draft, toolchain } = code;
  const { say } = useShell();
  const picker = useRef<HTMLInputElement>(null);
  const { file = "", whyItCannotRun } = toolchains.find(({ id }) => id === toolchain) ?? {};
  const isEmpty = !draft.text.trim();

  return (
    <section class="workspace" aria-label={say(words.program)}>
      <div class="toolbar">
        <select id="toolchain" aria-label={say(words.language)} value={toolchain} onChange={(event) => code.choose(event.currentTarget.value)}>
          {toolchains.map(({ id }) => (
            <option key={id} value={id}>
              {toolchainNames[id] ?? id}
            </option>
          ))}
        </select>
        <button class="quiet" onClick={() => picker.current?.click()}>
          {say(words.open)}
        </button>
        <input
          type="file"
          hidden
          ref={picker}
          onChange={({ currentTarget }) => {
            props.onFile(currentTarget.files?.[0]);
            currentTarget.value = ""; // So that the same file can be opened again.
          }}
        />
        <button class="quiet" onClick={() => saveAs(file, draft.text)}>
          {say(words.download)}
        </button>
        <button id="find" class="quiet" onClick={() => editor.current && openSearchPanel(editor.current)}>
          {say(words.find)}
        </button>
        <button id="go-to-line" class="quiet" onClick={() => editor.current && gotoLine(editor.current)}>
          {say(words.goToLine)}
        </button>
        <span id="draft-state" class={`legend ${draft.state}`}>
          {!isEmpty && say(words.draft[draft.state])}
        </span>
      </div>
      {whyItCannotRun && (
        <p id="cannot-run" class="note">
          {say(whyItCannotRun)}
        </p>
      )}
      {draft.isLoaded ? (
        <Editor
          text={draft.text}
          label={say(words.program)}
          hint={say(words.programHere)}
          toolchain={toolchain}
          marks={props.marks}
          viewRef={editor}
          onEdit={code.edit}
        />
      ) : (
        <div class="editor" />
      )}
      {props.children}
      <div class="actions">
        <span class="legend keys">{say(words.keys)}</span>
        <select
          id="runs-on"
          aria-label={say(words.runOn)}
          value={props.runsOn}
          onChange={({ currentTarget: { value } }) => props.onRunsOn(value === "own" ? value : Number(value))}
        >
          {Array.from({ length: props.examples }, (_, index) => (
            <option key={index} value={index}>
              {say(words.example(index + 1))}
            </option>
          ))}
          <option value="own">{say(words.myInput)}</option>
        </select>
        <button id="run" disabled={isEmpty} onClick={props.onRun}>
          {say(props.isRunning ? words.cancel : words.run)}
        </button>
        <button id="check" class="primary" disabled={isEmpty} onClick={props.onCheck}>
          {say(words.check)}
        </button>
      </div>
    </section>
  );
}
