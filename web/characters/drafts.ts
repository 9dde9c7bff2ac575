/**
 * Text that was typed into a sheet and has not reached its save yet. The engine and IndexedDB both take time, which a
 * closing page does not have, so each keystroke goes to localStorage at once. The next screen to open applies what is left.
 */
import { engine, Refusal } from "../engine/client";
import type { Button, Done, Objected } from "../engine/views";
import { freshId } from "../ids";
import { pendingWork } from "../page/pending-work";
import { showError } from "./actions";
import { drawFirstTabWhenIdle } from "./first-tab";
import { store } from "./store";

const PREFIX = "rollbook.draft.";

/** One text field of one save: the action that writes it, and the name of the argument that takes the text. */
export interface Field extends Pick<Button, "action" | "args"> {
  id: string;
  argument: string;
}

/** The drafts that localStorage refused. */
const inMemory = new Map<string, string>();
/** Text that is in its save, but that the screen on show may still lack. Typing on from the old text would lose it. */
const justApplied = new Map<string, string>();

pendingWork.finished.listen(() => {
  if (!justApplied.size) return;
  justApplied.clear();
  store.changed.send();
});

const keyOf = ({ id, action, args, argument }: Field) => PREFIX + JSON.stringify({ id, action, args, argument });

/** What a field should show in place of the text that the engine last drew, if anything. */
export const newerText = (field: Field) => draftOf(field) ?? justApplied.get(keyOf(field));

function draftOf(field: Field): string | undefined {
  try {
    return inMemory.get(keyOf(field)) ?? localStorage.getItem(keyOf(field)) ?? undefined;
  } catch {
    return undefined;
  }
}

export function keepDraft(field: Field, text: string): void {
  try {
    localStorage.setItem(keyOf(field), text);
    inMemory.delete(keyOf(field));
  } catch {
    inMemory.set(keyOf(field), text);
  }
}

function dropDraft(field: Field): void {
  inMemory.delete(keyOf(field));
  try {
    localStorage.removeItem(keyOf(field));
  } catch {
    // Blocked storage holds no draft.
  }
}

/** Writes a field's draft into its save. The draft stays if more was typed meanwhile, or if the save could not be reached. */
export async function applyDraft(field: Field): Promise<void> {
  const { id, action, args, argument } = field;
  let text: string | undefined;
  try {
    await store.change(id, async (save) => {
      // Read at the last moment, since another tab may have applied this draft, and newer text after it.
      text = draftOf(field);
      if (text === undefined) return {};
      const request = { op: `${save.rollbook}.do`, game: save.game, save, action, args: { ...args, [argument]: text }, command_id: freshId() };
      const answer = await engine.ask<Done | Objected>(request);
      if ("objections" in answer) throw new Refusal({ message: answer.objections.map((each) => each.text).join(" "), column: null, suggestions: [] });
      justApplied.set(keyOf(field), text);
      drawFirstTabWhenIdle(id);
      return answer;
    });
  } catch (error) {
    showError(error);
    if (!(error instanceof Refusal)) return;
  }
  if (draftOf(field) === text) dropDraft(field);
}

function storedFields(): Field[] {
  try {
    return Object.keys(localStorage).flatMap((key) => (key.startsWith(PREFIX) ? (JSON.parse(key.slice(PREFIX.length)) as Field) : []));
  } catch {
    return [];
  }
}

/** Applies the drafts that closed pages left behind. That of a deleted character waits until it is restored or erased. */
export function applyLeftDrafts(): void {
  for (const field of storedFields()) {
    if (store.find(field.id)) void applyDraft(field);
    else if (store.erasedAt(field.id)) dropDraft(field);
  }
}
