import type { VNode } from "preact";

import { type Facet, facets, type FacetValue, type Listing } from "./api";
import { useShell } from "./shell";
import { words } from "./words";

/** The id that a problem must have, for each facet that has one chosen. */
export type Filters = Partial<Record<Facet, string>>;

const squeezed = (text: string): string => text.normalize().toLowerCase().replace(/\s/g, "");

const has = (problem: Listing, facet: Facet, wanted: string): boolean => problem.facets[facet].some(({ id }) => id === wanted);

export function matches(problem: Listing, query: string, filters: Filters): boolean {
  const texts = [problem.title, ...problem.facets.topic.map(({ name }) => name)].flatMap(({ en, ko }) => [en, ko]);
  const names = [...texts, ...problem.otherNames, problem.id, problem.number > 0 ? String(problem.number) : ""];
  return (
    names.some((name) => squeezed(name).includes(squeezed(query))) &&
    facets.every((facet) => !filters[facet] || has(problem, facet, filters[facet]))
  );
}

function valuesOf(problems: Listing[], facet: Facet): FacetValue[] {
  const byId = new Map(problems.flatMap((one) => one.facets[facet]).map((value) => [value.id, value]));
  return [...byId.values()].sort((one, other) => (one.id < other.id ? -1 : 1));
}

/** The user's own problems come first, in a group of their own. */
export function groupsOf(problems: Listing[], facet: Facet): (FacetValue & { members: Listing[] })[] {
  const groups = [
    { id: "", name: words.ownProblem, members: problems.filter((one) => one.facets[facet].length === 0) },
    ...valuesOf(problems, facet).map((value) => ({ ...value, members: problems.filter((one) => has(one, facet, value.id)) })),
  ];
  return groups.filter(({ members }) => members.length > 0);
}

interface Props {
  problems: Listing[];
  filters: Filters;
  onFilter: (filters: Filters) => void;
  grouping: Facet;
  onGroup: (facet: Facet) => void;
}

export function ProblemFilters({ problems, filters, onFilter, grouping, onGroup }: Props): VNode {
  const { say } = useShell();
  return (
    <div class="row filters">
      {facets.map((facet) => (
        <label key={facet}>
          {say(words.facet[facet])}
          <select
            id={`filter-${facet}`}
            value={filters[facet] ?? ""}
            onChange={(event) => onFilter({ ...filters, [facet]: event.currentTarget.value })}
          >
            <option value="">{say(words.all)}</option>
            {valuesOf(problems, facet).map(({ id, name }) => (
              <option key={id} value={id}>
                {say(name)}
              </option>
            ))}
          </select>
        </label>
      ))}
      <label>
        {say(words.groupBy)}
        <select id="grouping" value={grouping} onChange={(event) => onGroup(event.currentTarget.value as Facet)}>
          {facets.map((facet) => (
            <option key={facet} value={facet}>
              {say(words.facet[facet])}
            </option>
          ))}
        </select>
      </label>
    </div>
  );
}
