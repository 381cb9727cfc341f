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
  /** The address of the page's script. Another may be another release's, whose findings have another form. */
  script: string;
  visits: [string, Visit][];
}

function storedVisits(): Stored["visits"] {
  try {
    const stored = JSON.parse(sessionStorage.getItem(KEY) ?? "null") as Stored | null;
    return stored?.script === import.meta.url ? stored.visits : [];
  } catch {
    return []; // The storage is turned off.
  }
}

export const visits = new Map(storedVisits());

export function storeVisits(): void {
  const stored: Stored = { script: import.meta.url, visits: [...visits] };
  // Where the storage is too small for all, it goes without the pictures.
  for (const leftOut of [[], ["replay", "picture"]]) {
    try {
      return sessionStorage.setItem(KEY, JSON.stringify(stored, (name, value: unknown) => (leftOut.includes(name) ? undefined : value)));
    } catch {
      continue;
    }
  }
}
