/** Stores the saves of one import, and says what became of each. */
import { refusalOf } from "../engine/client";
import type { Save } from "../engine/views";
import { reconcile } from "./merge-dialog";
import { nameIn, openSave, type Found } from "./reading";
import { nameOf } from "./saves";
import { store } from "./store";

/** How each outcome is told: after one save's name, and after a count. */
const OUTCOMES = {
  added: ["was added to this device", "added"],
  restored: ["was restored from Deleted", "restored from Deleted"],
  updated: ["was updated", "updated"],
  "restored and updated": ["was restored from Deleted and updated", "restored from Deleted and updated"],
  copied: ["was added as a second copy", "added as a second copy"],
  same: ["is on this device already, with nothing new to add", "already on this device"],
  skipped: ["was left as it is on this device", "left unchanged"],
} as const;

type Outcome = keyof typeof OUTCOMES;

export interface Report {
  done: { save: Save; outcome: Outcome }[];
  /** `text` is the save as it came, so that it can be handed back. */
  failed: { name?: string; place: number; cause: string; text: string }[];
  total: number;
}

export interface Progress {
  /** Called before each save, with the number that are finished. */
  advance(finished: number): void;
  signal: AbortSignal;
}

const isEqual = (first: unknown, second: unknown) => JSON.stringify(first) === JSON.stringify(second);

const stateOf = ({ revision, character, lineages }: Save) => [revision, character, lineages?.[""]?.versions.at(-1)?.id];

/** Equal numbers after different changes are still two copies to merge, and a file may bring the journal that a link left out. */
async function hasNothingNew(stored: Save, incoming: Save): Promise<boolean> {
  const current = stored.format === incoming.format ? stored : await openSave({ text: "", document: stored }).catch(() => stored);
  return isEqual(stateOf(current), stateOf(incoming)) && incoming.journal.length <= current.journal.length;
}

/** A link leaves out the portrait, the journal and the undo steps. A file of the same character then brings them. */
async function takeWhatALinkLacks(incoming: Save): Promise<void> {
  await store.change(incoming.id, (stored) => {
    const isSameMoment = stored.format === incoming.format && isEqual(stateOf(stored), stateOf(incoming));
    const hasMore = isSameMoment && incoming.journal.length > stored.journal.length && !stored.undo.length && !stored.redo.length;
    const portrait = stored.portrait ?? incoming.portrait;
    return Promise.resolve(hasMore || portrait !== stored.portrait ? { save: { ...(hasMore ? incoming : stored), portrait } } : {});
  });
}

const storedCopyOf = ({ id }: Save) => store.find(id) ?? store.all(true).find(({ save }) => save.id === id)?.save;

async function importSave(incoming: Save, stored: Save | undefined, isOneOfMany: boolean): Promise<Report["done"][number]> {
  if (stored?.game !== incoming.game || stored.rollbook !== incoming.rollbook) return { save: await store.add(incoming), outcome: "added" };
  const wasDeleted = !store.find(stored.id);
  if (wasDeleted) await store.setDeleted(stored.id, false);
  const isSameMoment = isEqual(stateOf(stored), stateOf(incoming));
  if (isSameMoment) await takeWhatALinkLacks(incoming);
  const now = store.find(stored.id) ?? stored;
  const save = (await hasNothingNew(now, incoming)) ? now : await reconcile(now, incoming, isOneOfMany);
  if (save && save.id !== stored.id) return { save, outcome: "copied" };
  if (save && incoming.portrait) await takeWhatALinkLacks(incoming);
  if (save && !isEqual(store.find(stored.id), stored)) return { save, outcome: wasDeleted ? "restored and updated" : "updated" };
  return { save: stored, outcome: wasDeleted ? "restored" : save ? "same" : "skipped" };
}

/** A save that cannot be read holds up no other. Those that need no question are stored first. */
export async function importSaves(found: Found[], { advance, signal }: Progress): Promise<Report> {
  await store.loaded;
  const report: Report = { done: [], failed: [], total: found.length };
  const waiting = found.map((entry, at) => ({ entry, place: at + 1, save: undefined as Save | undefined }));
  for (const each of waiting) {
    if (signal.aborted) break;
    advance(report.done.length + report.failed.length);
    try {
      const save = each.save ?? (await openSave(each.entry));
      const stored = storedCopyOf(save);
      if (!each.save && stored && !(await hasNothingNew(stored, save))) waiting.push({ ...each, save });
      else report.done.push(await importSave(save, stored, found.length > 1));
    } catch (error) {
      report.failed.push({ name: nameIn(each.entry), place: each.place, cause: refusalOf(error).message, text: each.entry.text });
    }
  }
  return report;
}

/** For example, "Of 5 saves: 3 added, 1 already on this device, 1 not imported." */
export function summaryOf({ done, failed, total }: Report): string {
  const [only] = done;
  const warning = store.hasUnsaved && done.length ? " This browser could not store every change, so keep the file or the link." : "";
  if (total === 1 && only) return `${nameOf(only.save)} ${OUTCOMES[only.outcome][0]}.${warning}`;
  const counts = Object.entries(OUTCOMES).map(([key, [, words]]) => [done.filter(({ outcome }) => outcome === key).length, words] as const);
  const parts = [...counts, [failed.length, "not imported"] as const, [total - done.length - failed.length, "not reached before you stopped"] as const];
  const told = parts.filter(([count]) => count).map(([count, words]) => `${count} ${words}`);
  const isWhole = done.length === total && !warning && done.every(({ outcome }) => outcome !== "skipped");
  return `${isWhole ? `All ${total} are on this device` : `Of ${total} ${total === 1 ? "save" : "saves"}`}: ${told.join(", ")}.${warning}`;
}
