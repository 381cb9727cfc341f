import type { VNode } from "preact";

import type { CompilerError, RunFinding, VerdictFinding } from "./findings";
import { about, Remarks } from "./remarks";
import { useShell } from "./shell";
import { words } from "./words";

export type LocatedError = CompilerError & { line: number };
type Compiled = VerdictFinding | RunFinding | undefined;

/** Those at a line of the user's. */
export function errorsIn(found: Compiled): LocatedError[] {
  return found?.compile_errors.filter((error): error is LocatedError => error.line !== null) ?? [];
}

/** What the compiler or the program said. An error at a line is a button that leads there. */
export function Messages({ found, onGo }: { found: Compiled; onGo: (error: LocatedError) => void }): VNode {
  const { say } = useShell();
  const errors = errorsIn(found);
  if (errors.length === 0) return <Remarks remarks={about(["messages"], found?.remarks)} />;
  return (
    <div class="stack compile-errors">
      {errors.map((error) => (
        <button onClick={() => onGo(error)}>
          <b>{say(words.onLine(error.line))}</b>
          {error.message}
        </button>
      ))}
      <details>
        <summary class="legend">{say(words.compilerSaid)}</summary>
        <pre>{found?.compiler_message}</pre>
      </details>
    </div>
  );
}
