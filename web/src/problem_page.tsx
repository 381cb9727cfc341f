// One problem: the code beside one of the tabs.
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";

import { type Check, decode, type Overview, reasonOf, type Run, type Statement } from "./api";
import { CodePane, type Program } from "./code_pane";
import { draftOf, useDraft } from "./draft";
import type { Marks } from "./editor";
import { HistoryTab } from "./history_tab";
import { InputTab } from "./input_tab";
import { useJob } from "./job";
import { ResultTab } from "./result_tab";
import { useAnswer, useEvent, useShell } from "./shell";
import { SolutionTab } from "./solution_tab";
import { StatementTab } from "./statement_tab";
import { type Tab, Tabs } from "./tabs";
import { words } from "./words";

/** As in workbench.css. */
const narrow = matchMedia("(max-width: 899px)");

interface Props {
  id: string;
  overview: Overview;
  toolchain: string;
  onToolchain: (toolchain: string) => void;
}

export function ProblemPage({ id, overview, toolchain, onToolchain }: Props): VNode {
  const { notify } = useShell();
  const statement = useAnswer<Statement>(`problems/${id}`);
  const code = useDraft(id, toolchain);
  const input = useDraft(id, "input");
  const check = useJob<Program, Check>(`problems/${id}/check`);
  const run = useJob<Program & { input: string }, Run>(`problems/${id}/run`);
  const [chosenTab, setTab] = useState<Tab>("statement");
  const [chosenInput, setRunsOn] = useState<number | "own">(0);
  const [hintsOpen, setHintsOpen] = useState(0);
  const [firstTurn, setFirstTurn] = useState<number>();
  useEvent(narrow, "change");

  const isOwn = overview.problems.some((one) => one.id === id && one.own);
  const tabs = (Object.keys(words.tabs) as Tab[]).filter((one) => (one !== "code" || narrow.matches) && (one !== "solution" || !isOwn));
  const tab = tabs.includes(chosenTab) ? chosenTab : "statement";
  const examples = statement?.examples.map((example) => example.input) ?? [];
  const runsOn = statement && examples.length === 0 ? "own" : chosenInput;
  const program: Program = { source: code.text, toolchain };

  // The input tab opens on something to change.
  const firstExample = examples[0];
  useEffect(() => {
    if (tab === "input" && input.isLoaded && !input.text && firstExample) input.edit(firstExample);
  }, [tab, input, input.isLoaded, firstExample]);

  const isFixed = code.text === check.found.fix?.source;
  const marks = useMemo<Marks | undefined>(
    () => (hintsOpen >= 2 && !isFixed && check.request ? { text: check.request.source, ranges: check.found.marks ?? [] } : undefined),
    [hintsOpen, isFixed, check.request, check.found.marks],
  );

  const startCheck = (): void => {
    check.start(program);
    setHintsOpen(0);
    setTab("result");
  };
  const startRun = (): void => {
    run.start({ ...program, input: runsOn === "own" ? input.text : (examples[runsOn] ?? "") });
    if (narrow.matches) setTab("code");
  };
  const openInput = (text: string, turn?: number): void => {
    void input.replace(text);
    setFirstTurn(turn);
    setRunsOn("own");
    setTab("input");
  };
  const openProgram = (opened: Program): void => {
    void draftOf(id, opened.toolchain).replace(opened.source);
    onToolchain(opened.toolchain);
    if (narrow.matches) setTab("code");
  };
  const openFile = (file: File | undefined, mayBeInput: boolean): void => {
    if (!file) return;
    decode(file).then(
      ({ text, toolchain: named }) => (mayBeInput && !named ? openInput(text) : openProgram({ source: text, toolchain: named ?? toolchain })),
      (error: unknown) => notify(reasonOf(error)),
    );
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey) || event.repeat || !code.text.trim()) return;
    event.preventDefault();
    (event.shiftKey ? startCheck : startRun)();
  };
  useLayoutEffect(() => {
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  });

  return (
    <main class="bench" data-tab={tab}>
      <Tabs tabs={tabs} current={tab} onChoose={setTab} />
      <section
        key={tab}
        class="guide"
        role="tabpanel"
        aria-labelledby={`tab-${tab}`}
        tabIndex={0}
        onDrop={(event) => openFile(event.dataTransfer?.files[0], true)}
      >
        {tab === "statement" && statement && <StatementTab statement={statement} onInput={openInput} />}
        {tab === "input" && input.isLoaded && (
          <InputTab
            id={id}
            draft={input}
            isOwn={isOwn}
            examples={examples}
            mistake={check.found.mistake}
            firstTurn={firstTurn}
            onFirstTurn={setFirstTurn}
            onEdited={() => setRunsOn("own")}
            onInput={openInput}
          />
        )}
        {tab === "result" && (
          <ResultTab
            check={check}
            code={code}
            failingFolder={`${overview.folder}/${id}/failing`}
            hintsOpen={hintsOpen}
            onHint={setHintsOpen}
            onInput={openInput}
          />
        )}
        {tab === "history" && <HistoryTab id={id} version={check.isRunning} onProgram={openProgram} onInput={openInput} />}
        {tab === "solution" && <SolutionTab id={id} toolchain={toolchain} />}
      </section>
      <CodePane
        draft={code}
        toolchain={toolchain}
        toolchains={overview.toolchains}
        marks={marks}
        examples={examples.length}
        runsOn={runsOn}
        run={run}
        onToolchain={onToolchain}
        onRunsOn={setRunsOn}
        onFile={(file) => openFile(file, false)}
        onRun={startRun}
        onCheck={startCheck}
      />
    </main>
  );
}
