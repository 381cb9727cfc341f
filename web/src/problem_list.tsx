import type { VNode } from "preact";
import { useState } from "preact/hooks";

import { addressOf, type Facet, type Listing, type Overview, session } from "./api";
import { type Filters, groupsOf, matches, ProblemFilters } from "./problem_filters";
import { useShell } from "./shell";
import { words } from "./words";

function Row({ problem, order }: { problem: Listing; order: number }): VNode {
  const { say } = useShell();
  const { sitting, topic } = problem.facets;
  const labels = [...(problem.number > 0 ? [] : sitting), ...topic];
  return (
    <li>
      <a href={addressOf(problem)} class={`problem ${problem.progress}`}>
        <span class="order">{problem.progress === "solved" ? "✓" : order}</span>
        <span class="name">
          {say(problem.title)} {problem.number > 0 && <small>{problem.number}</small>}
        </span>
        <span class="tags">{labels.map(({ name }) => say(name)).join(" · ")}</span>
        <span class="state">{say(words.progress[problem.progress])}</span>
      </a>
    </li>
  );
}

export function ProblemList({ overview }: { overview: Overview }): VNode {
  const { say } = useShell();
  const { problems, troubles, folder } = overview;
  const [query, setQuery] = useState("");
  const [filters, setFilters] = useState<Filters>({});
  const [grouping, setGrouping] = useState<Facet>("source");
  const shown = problems.filter((one) => matches(one, query, filters));
  const solved = problems.filter(({ progress }) => progress === "solved").length;
  const next = problems.find(({ progress }) => progress !== "solved");

  return (
    <main class="list">
      <div class="column">
        <div class="intro">
          <div>
            <h1>{say(words.problems)}</h1>
            <p class="legend">{say(words.tagline)}</p>
          </div>
          <div class="card standing">
            <b>{say(words.solvedOf(solved, problems.length))}</b>
            <progress value={solved} max={problems.length} aria-hidden="true" />
            {next && (
              <span>
                {say(words.nextUp)}: <a href={addressOf(next)}>{say(next.title)}</a>
              </span>
            )}
          </div>
        </div>
        <div class="row finding">
          <input
            type="search"
            value={query}
            placeholder={say(words.search)}
            aria-label={say(words.search)}
            onInput={(event) => setQuery(event.currentTarget.value)}
          />
          <button id="new-problem" onClick={() => (location.hash = "#/new")}>
            + {say(words.newProblem)}
          </button>
        </div>
        {troubles.map((trouble) => (
          <p key={trouble.en} class="flaw">
            {say(trouble)}
          </p>
        ))}
        <ProblemFilters problems={problems} filters={filters} onFilter={setFilters} grouping={grouping} onGroup={setGrouping} />
        {shown.length === 0 && <p class="empty">{say(words.noMatch)}</p>}
        {groupsOf(shown, grouping).map(({ id, name, members }) => (
          <section key={id}>
            <h2>{say(name)}</h2>
            <ol>
              {members.map((one) => (
                <Row key={addressOf(one)} problem={one} order={problems.indexOf(one) + 1} />
              ))}
            </ol>
          </section>
        ))}
        {session.Keeping ? <session.Keeping /> : <p class="legend">{say(words.keptIn(folder))}</p>}
      </div>
    </main>
  );
}
