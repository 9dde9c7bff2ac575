/** Rolls that the engine has yet to answer. They are kept for the life of the tab, so a reload loses none. */
import type { Request } from "../engine/messages";
import type { PlainSum, Result } from "../engine/views";

const KEY = "rollbook.unfinished";

export interface UnfinishedRoll {
  id: string;
  at: number;
  request: Request;
  group?: string;
  /** What the player has already been shown. */
  instant?: { sum: PlainSum; drawn: number[]; result: Result };
}

interface StoredRolls {
  format: 1;
  rolls: UnfinishedRoll[];
  /** The group of rolls to show again. */
  open?: string;
}

export function saveUnfinished(rolls: UnfinishedRoll[], open?: string): void {
  try {
    if (rolls.length || open) sessionStorage.setItem(KEY, JSON.stringify({ format: 1, rolls, open } satisfies StoredRolls));
    else sessionStorage.removeItem(KEY);
  } catch {
    // With storage blocked they last as long as the page.
  }
}

export function loadUnfinished(): Omit<StoredRolls, "format"> {
  try {
    const stored = JSON.parse(sessionStorage.getItem(KEY) ?? "") as StoredRolls;
    if (stored.format === 1 && stored.rolls.every(({ request }) => request.op)) return stored;
  } catch {
    // Nothing was carried.
  }
  return { rolls: [] };
}
