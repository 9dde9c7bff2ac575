/** Settles what becomes of an imported save when this device already has another copy of it. */
import { html } from "lit";
import { engine } from "../engine/client";
import type { MergeDone, Save } from "../engine/views";
import { nextCommandId } from "../ids";
import { rolls } from "../rolls/log";
import { performAction, showError } from "./actions";
import { askToMerge, type Choices } from "./merge-form";
import { nameOf } from "./saves";
import { store } from "./store";

const askEngine = (save: Save, incoming: Save, more = {}) => engine.ask<MergeDone>({ op: "character.merge", game: save.game, save, incoming, ...more });

async function merge(incoming: Save, choices: Choices): Promise<Save> {
  const step = nextCommandId();
  const { save, warnings, has_ancestor } = await store.change(incoming.id, async (latest) => {
    const done = await askEngine(latest, incoming, { choices, command_id: step });
    if (done.conflicts.length) throw new Error("The character has just changed in another tab. Please check the questions again.");
    return done;
  });
  const undo = () => void performAction({ character: save.id, action: "undo", args: { step } }).catch(showError);
  if (save.undo.at(-1)?.id === step) rolls.showNotice([`The two copies of ${nameOf(save)} are merged.`, ...(has_ancestor ? warnings : [])].join(" "), undo);
  return save;
}

async function replace(incoming: Save): Promise<Save> {
  const stored = store.find(incoming.id) ?? incoming;
  await store.add(stored, true);
  // A link has little or no journal, so the stored journal is kept. The stored `commands` are not:
  // they would make the engine skip commands whose effects the new version lacks.
  const { journal, journal_sources } = incoming.undo.length ? incoming : stored;
  const save = { ...incoming, journal, journal_sources };
  await store.change(save.id, () => Promise.resolve({ save }));
  return save;
}

/**
 * Asks what to do with `incoming`, and stores the outcome. Resolves with the save to show, or undefined if it was skipped.
 * With `isOneOfMany`, as in a backup, a copy that holds nothing new is passed over without a question.
 */
export async function reconcile(stored: Save, incoming: Save, isOneOfMany = false): Promise<Save | undefined> {
  const isCharacter = stored.rollbook === "character";
  if (isCharacter) {
    // If the engine refuses, the dialog says why and offers the other choices.
    const preview = await askEngine(stored, incoming).catch(() => undefined);
    const isSame = JSON.stringify(preview?.save.character) === JSON.stringify(incoming.character);
    if (preview && !preview.has_news && (isOneOfMany || isSame)) return stored;
  } else if (isOneOfMany && stored.commands?.includes(incoming.commands.at(-1) ?? "")) return stored;
  let shown = stored;
  const outcome = await askToMerge({
    storedId: stored.id,
    name: nameOf(stored),
    incoming,
    intro: html`You already have another version of <strong>${nameOf(stored)}</strong>.${isCharacter ? "" : " Tables cannot be merged."}`,
    merge: isCharacter ? async (choices) => (shown = await merge(incoming, choices)) : undefined,
    others: [
      { label: "Keep both", note: `Adds the other copy as a separate ${stored.rollbook}.`, act: async () => (shown = await store.add(incoming)) },
      { label: "Replace mine", note: "Uses the other copy as it is. Yours goes to Deleted, where you can restore it.", act: async () => (shown = await replace(incoming)) },
    ],
  });
  return outcome === "skipped" ? undefined : shown;
}
