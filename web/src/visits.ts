// Each problem's page as it was left, for a return to it and for a reload of this tab.
import type { Found } from "./api";
import type { Program } from "./program";
import type { Tab } from "./tabs";

export interface Visit {
  /** Only if its draft has text. */
  toolchain?: string;
  tab?: Tab;
  hintsOpen?: number;
  check?: { request?: Program; found: Found };
}

const KEY = "visits";

interface Stored {
  /** Another server may be another release, whose findings have another form. */
  server: string;
  visits: [string, Visit][];
}

function storedVisits(): Stored["visits"] {
  try {
    const stored = JSON.parse(sessionStorage.getItem(KEY) ?? "null") as Stored | null;
    return stored?.server === location.pathname ? stored.visits : [];
  } catch {
    return []; // The storage is turned off.
  }
}

export const visits = new Map(storedVisits());

export function storeVisits(): void {
  const stored: Stored = { server: location.pathname, visits: [...visits] };
  // Where the storage is too small for all, it goes without the pictures.
  for (const leftOut of [[], ["replay", "picture"]]) {
    try {
      return sessionStorage.setItem(KEY, JSON.stringify(stored, (name, value: unknown) => (leftOut.includes(name) ? undefined : value)));
    } catch {
      continue;
    }
  }
}
