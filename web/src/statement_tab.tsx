import type { VNode } from "preact";

import type { Language, Markup, Statement, Text } from "./api";
import { Block, Html, useShell } from "./shell";
import { words } from "./words";

function Prose({ heading, html }: { heading?: Text; html: Record<Language, Markup> }): VNode | null {
  const { say } = useShell();
  if (!say(html)) return null;
  return (
    <>
      {heading && <h2>{say(heading)}</h2>}
      <Html markup={say(html) as Markup} />
    </>
  );
}

export function StatementTab({ statement, onInput }: { statement: Statement; onInput: (text: string) => void }): VNode {
  const { say } = useShell();
  return (
    <article class="statement">
      <Prose html={statement.rules} />
      <Prose heading={words.input} html={statement.input} />
      <Prose heading={words.output} html={statement.output} />
      <h2>{say(words.limits)}</h2>
      <ul>
        {statement.limits.map((limit) => (
          <li key={limit.en}>{say(limit)}</li>
        ))}
      </ul>
      {statement.examples.map(({ input, output, picture }, index) => (
        <section key={input} class="stack">
          <div class="row spread">
            <h2>{say(words.example(index + 1))}</h2>
            {picture && <button onClick={() => onInput(input)}>{say(words.watchIt)}</button>}
          </div>
          <div class="pictured">
            <div class="blocks">
              <Block label={say(words.input)}>{input}</Block>
              <Block label={say(words.output)}>{output}</Block>
            </div>
            <Html markup={picture} />
          </div>
        </section>
      ))}
      <Prose heading={words.aboutExamples} html={statement.notes} />
    </article>
  );
}
