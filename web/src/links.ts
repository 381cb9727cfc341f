// An address that carries a problem and an input. Both follow the #, which no host is sent.
const INPUT = "?input=";

/** Chat programs cut longer addresses. */
export const LONGEST_LINKED_INPUT = 8000;

export function placeIn(hash: string): string {
  return hash.split(INPUT)[0] ?? "";
}

export function linkTo(input: string): string {
  return `${location.origin}${location.pathname}${placeIn(location.hash)}?${new URLSearchParams({ input })}`;
}

/** The input in the page's address, which then loses it. */
export function takeLinkedInput(): string | null {
  const place = placeIn(location.hash);
  const input = new URLSearchParams(location.hash.slice(place.length)).get("input");
  if (input !== null) history.replaceState(null, "", place);
  return input;
}
