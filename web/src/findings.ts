// Generated from src/report/findings.hpp and src/workbench/messages.hpp by scripts/generate-types.

export type Language = "en" | "ko";
export type Text = Record<Language, string>;
/** Made by the server, which has escaped all that a user wrote. It holds both languages. */
export type Markup = string & { readonly madeByServer: true };

export interface ProgressFinding {
  finding: "progress";
  status: Text;
  fraction: number | null;
}

export interface Counterexample {
  heading: Text;
  input: string;
  bytes: number;
  is_huge: boolean;
  expected: string;
  actual: string;
  last_number: number | null;
  minimal: boolean;
  cause: Text;
  stderr: string;
}

export interface CompilerError {
  file: string | null;
  line: number | null;
  column: number | null;
  message: string;
}

export interface BoardCell {
  word: string;
  differs: boolean;
}

export interface Board {
  title: Text;
  rows: BoardCell[][];
}

export interface Remark {
  topic: ("program" | "input" | "expected" | "actual" | "cause" | "messages" | "guesses" | "mistake" | "pattern" | "effect" | "parting" | "wrong_step" | "true_play" | "line" | "fix" | "cost" | "condition" | "given_input" | "warning" | "cut_short" | "usage" | "next_step" | "reproduce");
  label: Text;
  words: Text;
  format: ("prose" | "prose_with_code" | "verbatim" | "listing" | "locations");
  option_tip: Text;
  boards: Board[];
}

export interface VerdictFinding {
  finding: "verdict";
  verdict: ("accepted" | "wrong_answer" | "time_limit" | "memory_limit" | "output_limit" | "runtime_error" | "undefined_behaviour" | "incomplete" | "compile_error" | "differs");
  headline: Text;
  form: ("stdin" | "cases" | "function");
  tests_run: number;
  guesses: Text[];
  counterexample: Counterexample | null;
  compiler_message: string;
  compile_errors: CompilerError[];
  remarks: Remark[];
}

export interface BrokenRule {
  id: string;
  rule: Text;
  where: Text;
}

export interface NamedMistake {
  id: string;
  summary: Text;
  parts: BrokenRule[];
  is_in_catalogue: boolean;
}

export interface RuleFinding {
  finding: "rule";
  diagnosis: NamedMistake[];
  too_high: number;
  too_low: number;
  remarks: Remark[];
}

export interface TestedFix {
  summary: Text;
  diff: string;
  tests_passed: number;
  source: string;
}

export interface SuspectLine {
  line: number;
  end_line: number;
  begin: number;
  end: number;
  reason: Text;
  evidence: ("repair" | "crash" | "sanitizer" | "hang" | "cost");
  fix: TestedFix | null;
}

export interface LinesFinding {
  finding: "lines";
  suspects: SuspectLine[];
  edits_tried: number;
  overrules_rule: boolean;
  remarks: Remark[];
}

export interface FirstWrongStep {
  input: string;
  step: number;
  phase: Text;
  variable: string;
  expected: string;
  actual: string;
  summary: Text;
}

export interface BoardStep {
  heading: Text;
  caption: Text;
  boards: Board[];
}

export interface FailingCondition {
  summary: Text;
  failed_with: number;
  passed_with: number;
  failed_without: number;
  passed_without: number;
}

export interface LineCost {
  line: number;
  count: number;
  share: number;
}

export interface ProgramCost {
  answers_right: boolean | null;
  summary: Text;
  lines: LineCost[];
}

export interface BehaviourFinding {
  finding: "behaviour";
  departure: FirstWrongStep | null;
  all_states_right: boolean;
  board_steps: BoardStep[];
  conditions: FailingCondition[];
  cost: ProgramCost | null;
  remarks: Remark[];
}

export interface GivenCounterexample {
  name: string;
  input: string;
  expected: string;
  actual: string;
  stderr: string;
}

export interface WarningMessage {
  id: string;
  message: Text;
  line: number | null;
}

export interface DoneFinding extends Omit<VerdictFinding, "finding" | "remarks">, Omit<RuleFinding, "finding" | "remarks">, Omit<LinesFinding, "finding" | "remarks">, Omit<BehaviourFinding, "finding" | "remarks"> {
  finding: "done";
  game: string;
  program: string;
  seed: number;
  own_input: GivenCounterexample | null;
  warnings: WarningMessage[];
  cut_short: ("suite" | "shrinking" | "diagnosis" | "sanitizers" | "repair")[];
  slowest_seconds: number;
  peak_memory_bytes: number;
  reproduce: string;
  remarks: Remark[];
}

export interface Streams {
  output: string;
  errors: string;
  expected: string;
}

export interface RunFinding {
  finding: "run";
  verdict: ("accepted" | "wrong_answer" | "time_limit" | "memory_limit" | "output_limit" | "runtime_error" | "undefined_behaviour" | "incomplete" | "compile_error" | "differs");
  headline: Text;
  counts: boolean;
  streams: Streams | null;
  compiler_message: string;
  compile_errors: CompilerError[];
  remarks: Remark[];
}

export interface ReplayPart {
  html: Markup;
  first: number;
  last: number;
  turns: number;
  length: number;
}

export interface Pictures {
  finding: "pictures";
  picture: Markup;
  replay: ReplayPart | null;
}

export interface Played {
  finding: "played";
  answer: string;
  note: Text | null;
  replay: ReplayPart | null;
}

export interface Generated {
  finding: "generated";
  input: string;
}

export interface BadInput {
  finding: "bad_input";
  line: number | null;
  cause: Text;
}

export interface MadeInput {
  input: string;
  answer: string;
}

export interface Proposed {
  finding: "proposed";
  description: string;
  words: Text[];
  made: MadeInput[];
  trouble: Text | null;
}

export interface NotKept {
  finding: "not_kept";
  cause: Text;
}

export interface End {
  finding: "end";
  error: Text | null;
  problem_changed: boolean;
}

export type Message =
  | ProgressFinding
  | VerdictFinding
  | RuleFinding
  | LinesFinding
  | BehaviourFinding
  | DoneFinding
  | RunFinding
  | Pictures
  | Played
  | Generated
  | BadInput
  | Proposed
  | NotKept
  | End;
