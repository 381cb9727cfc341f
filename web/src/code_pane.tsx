import type { VNode } from "preact";
import { useRef } from "preact/hooks";

import type { Run, Toolchain } from "./api";
import type { Draft } from "./draft";
import { Editor, type Marks } from "./editor";
import type { Job } from "./job";
import { RunPanel } from "./run_panel";
import { useShell } from "./shell";
import { toolchainNames, words } from "./words";

export interface Program {
  source: string;
  toolchain: string;
}

interface Props {
  draft: Draft;
  toolchain: string;
  toolchains: Toolchain[];
  marks: Marks | undefined;
  examples: number;
  runsOn: number | "own";
  run: Job<Program & { input: string }, Run>;
  onToolchain: (toolchain: string) => void;
  onRunsOn: (choice: number | "own") => void;
  onFile: (file: File | undefined) => void;
  onRun: () => void;
  onCheck: () => void;
}

function download(name: string, text: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text]));
  link.download = name;
  link.click();
  URL.revokeObjectURL(link.href);
}

export function CodePane(props: Props): VNode {
  const { draft, toolchain, toolchains, run } = props;
  const { say } = useShell();
  const picker = useRef<HTMLInputElement>(null);
  const file = toolchains.find(({ id }) => id === toolchain)?.file ?? "";
  const isEmpty = !draft.text.trim();

  return (
    <section class="workspace" aria-label={say(words.program)} onDrop={(event) => props.onFile(event.dataTransfer?.files[0])}>
      <div class="toolbar">
        <select id="toolchain" aria-label={say(words.language)} value={toolchain} onChange={(event) => props.onToolchain(event.currentTarget.value)}>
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
        <button class="quiet" onClick={() => download(file, draft.text)}>
          {say(words.download)}
        </button>
        <span id="draft-state" class={`legend ${draft.state}`}>
          {!isEmpty && say(words.draft[draft.state])}
        </span>
      </div>
      {draft.isLoaded ? (
        <Editor
          text={draft.text}
          label={say(words.program)}
          hint={say(words.programHere)}
          toolchain={toolchain}
          marks={props.marks}
          onEdit={(text) => draft.edit(text)}
        />
      ) : (
        <div class="editor" />
      )}
      <RunPanel run={run} />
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
        <button id="run" disabled={isEmpty} onClick={run.isRunning ? run.cancel : props.onRun}>
          {say(run.isRunning ? words.cancel : words.run)}
        </button>
        <button id="check" class="primary" disabled={isEmpty} onClick={props.onCheck}>
          {say(words.check)}
        </button>
      </div>
    </section>
  );
}
