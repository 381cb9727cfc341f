// One problem: the code beside one of the tabs.
import type { EditorView } from "@codemirror/view";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";

import { decode, type Listing, type Overview, reasonOf, type Statement } from "./api";
import { fixStateOf } from "./changes";
import { CodePane } from "./code_pane";
import { errorsIn, type LocatedError } from "./compile_errors";
import { useDraft } from "./draft";
import { HistoryTab } from "./history_tab";
import { InputTab } from "./input_tab";
import { type Job, useJob } from "./job";
import { languageOf, languagesOf, toolchainFor } from "./languages";
import { takeLinkedInput } from "./links";
import { goToLineOf, type Marks } from "./marks";
import { DescriptionTab } from "./problem_form";
import { type Code, isCurrent, type Program, useCode } from "./program";
import { askForReplay } from "./replay_view";
import { ResultTab } from "./result_tab";
import { RunPanel, type RunRequest } from "./run_panel";
import { useAnswer, useEvent, useShell } from "./shell";
import { SolutionTab } from "./solution_tab";
import { StatementTab } from "./statement_tab";
import { type Tab, Tabs } from "./tabs";
import { visits } from "./visits";
import { words } from "./words";

/** As in workbench.css. */
const narrow = matchMedia("(max-width: 899px)");

/** The compile errors of the latest job, or else the check's suspect lines once their hint is open. */
function useMarks(code: Code, check: Job<Program>, latest: Pick<Job<Program>, "request" | "found">, hintsOpen: number): Marks | undefined {
  const compiled = latest.found.verdict ?? latest.found.run;
  const errors = useMemo(() => errorsIn(compiled), [compiled]);
  const fix = check.found.lines?.suspects[0]?.fix;
  const program = errors.length > 0 ? latest.request : check.request;
  const isFixed = fix && check.request && fixStateOf(check.request.source, fix.source, code.draft.text).isApplied;
  const suspects = hintsOpen >= 2 && !isFixed ? check.found.lines?.suspects : undefined;
  return useMemo(() => {
    if (!program || languageOf(program.toolchain) !== languageOf(code.toolchain)) return undefined;
    const lines = errors.length > 0
      ? errors.map(({ line, message }) => ({ line, error: message }))
      : suspects?.flatMap(({ line, end_line }) => Array.from({ length: end_line - line + 1 }, (_, below) => ({ line: line + below })));
    return lines && { text: program.source, lines };
  }, [program, code.toolchain, errors, suspects]);
}

interface Props {
  problem: Listing;
  overview: Overview;
  /** For a problem with no draft. */
  toolchain: string;
  onToolchain: (toolchain: string) => void;
}

export function ProblemPage({ problem, overview, toolchain, onToolchain }: Props): VNode {
  const { id } = problem;
  const { say, notify } = useShell();
  const left = visits.get(id) ?? {};
  const statement = useAnswer<Statement>(`problems/${id}`);
  const code = useCode(id, left.toolchain ?? problem.toolchain ?? toolchain, onToolchain);
  const input = useDraft(id, "input");
  const check = useJob<Program>(`problems/${id}/check`, left.check);
  const run = useJob<RunRequest>(`problems/${id}/run`);
  const editor = useRef<EditorView>(null);
  const [chosenTab, setTab] = useState<Tab>(left.tab ?? "statement");
  const [chosenInput, setRunsOn] = useState<number | "own">(0);
  const [hintsOpen, setHintsOpen] = useState(left.hintsOpen ?? 0);
  const [firstTurn, setFirstTurn] = useState<number>();
  const [isRunLatest, setRunLatest] = useState(false);
  const marks = useMarks(code, check, isRunLatest ? run : check, hintsOpen);
  useEvent(narrow, "change");

  const isHidden: Partial<Record<Tab, boolean>> = { code: !narrow.matches, solution: problem.own, description: problem.keptAs === null };
  const tabs = (Object.keys(words.tabs) as Tab[]).filter((one) => !isHidden[one]);
  const tab = tabs.includes(chosenTab) ? chosenTab : "statement";
  const examples = statement?.examples.map((example) => example.input) ?? [];
  const runsOn = statement && examples.length === 0 ? "own" : chosenInput;
  const inputToRun = runsOn === "own" ? input.text : (examples[runsOn] ?? "");

  useLayoutEffect(() => {
    const { request, found } = check;
    visits.set(id, { toolchain: code.draft.text.trim() ? code.toolchain : left.toolchain, tab, hintsOpen, check: { request, found } });
  });

  // The input tab opens on something to change.
  const firstExample = examples[0];
  useEffect(() => {
    if (tab === "input" && input.isLoaded && !input.text && firstExample) input.edit(firstExample);
  }, [tab, input, input.isLoaded, firstExample]);

  const startCheck = (): void => {
    check.start(code.take());
    setRunLatest(false);
    setHintsOpen(0);
    setTab("result");
  };
  const startRun = (): void => {
    run.start({ ...code.take(), input: inputToRun });
    setRunLatest(true);
    if (narrow.matches) setTab("code");
  };
  const openInput = (text: string, turn?: number): void => {
    // An example needs no place in History.
    if (examples.includes(input.text)) input.edit(text);
    else input.replace(text);
    setFirstTurn(turn);
    setRunsOn("own");
    setTab("input");
  };
  useEffect(() => {
    const linked = input.isLoaded ? takeLinkedInput() : null;
    if (linked !== null) openInput(linked);
  });
  const watchInput = (text: string): void => {
    askForReplay();
    openInput(text);
  };
  const openProgram = (opened: Program): void => {
    code.open(opened);
    if (narrow.matches) setTab("code");
  };
  /** A program, if its name or its text says so; and otherwise an input. */
  const openText = (text: string, named: string | null): void => {
    if (!named && languagesOf(text).length === 0) return openInput(text);
    const fitting = named ?? toolchainFor(text, code.toolchain);
    openProgram({ source: text, toolchain: fitting === languageOf(code.toolchain) ? code.toolchain : fitting });
  };
  const openFile = (file: File | undefined): void => {
    if (!file) return;
    decode(file).then(
      ({ text, toolchain: named }) => openText(text, named),
      (error: unknown) => notify(reasonOf(error)),
    );
  };
  const goToError = (compiled: Program | undefined, { line, column }: LocatedError): void => {
    if (!compiled) return;
    if (languageOf(compiled.toolchain) !== languageOf(code.toolchain)) code.show(compiled.toolchain);
    if (narrow.matches) setTab("code");
    requestAnimationFrame(() => editor.current && goToLineOf(editor.current, compiled.source, line, column ?? 0));
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey) || event.repeat || !code.draft.text.trim()) return;
    event.preventDefault();
    (event.shiftKey ? startCheck : startRun)();
  };
  useLayoutEffect(() => {
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  });

  return (
    <main class="bench" data-tab={tab} onDrop={(event) => openFile(event.dataTransfer?.files[0])}>
      <Tabs tabs={tabs} current={tab} onChoose={setTab} />
      <section key={tab} class="guide" role="tabpanel" aria-labelledby={`tab-${tab}`} tabIndex={0}>
        {tab === "statement" && problem.hasOtherVersions && problem.progress === "new" && <p class="note">{say(words.newVersion)}</p>}
        {tab === "statement" && statement && <StatementTab statement={statement} onInput={watchInput} />}
        {tab === "input" && input.isLoaded && (
          <InputTab
            id={id}
            draft={input}
            isOwn={problem.own}
            examples={examples}
            mistake={check.found.rule?.diagnosis.find((named) => named.is_in_catalogue)?.id}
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
            editor={editor}
            failingFolder={`${overview.folder}/${id}/failing`}
            hintsOpen={hintsOpen}
            onHint={setHintsOpen}
            onInput={openInput}
            onError={(error) => goToError(check.request, error)}
          />
        )}
        {tab === "history" && <HistoryTab id={id} isChecking={check.isRunning} onProgram={openProgram} onInput={openInput} />}
        {tab === "description" && problem.keptAs !== null && <DescriptionTab id={id} keptAs={problem.keptAs} />}
        {tab === "solution" && <SolutionTab id={id} toolchain={code.toolchain} />}
      </section>
      <CodePane
        code={code}
        editor={editor}
        toolchains={overview.toolchains}
        marks={marks}
        examples={examples.length}
        runsOn={runsOn}
        isRunning={run.isRunning}
        onRunsOn={setRunsOn}
        onFile={openFile}
        onRun={run.isRunning ? run.cancel : startRun}
        onCheck={startCheck}
      >
        <RunPanel
          run={run}
          isOld={Boolean(run.request && !(isCurrent(run.request, code) && run.request.input === inputToRun))}
          onError={(error) => goToError(run.request, error)}
        />
      </CodePane>
    </main>
  );
}
