/** Settles what becomes of an imported save when this device already has another copy of it. */
import { html } from "lit";
import { engine } from "../engine/client";
import type { Done, MergeDone, Save } from "../engine/views";
import { nextCommandId } from "../ids";
import { rolls } from "../rolls/log";
import { performAction, showError } from "./actions";
import { askToMerge, type Choices } from "./merge-form";
import { replaceWith } from "./replacing";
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

function replace(incoming: Save): Promise<Save> {
  const stored = store.find(incoming.id) ?? incoming;
  // A link has little or no journal, so the stored journal is kept. The stored `commands` are not:
  // they would make the engine skip commands whose effects the new version lacks.
  const { journal, journal_sources } = incoming.undo.length ? incoming : stored;
  return replaceWith({ ...incoming, journal, journal_sources });
}

/** The copy gets another name, so that nobody takes it for the one that the table knows. */
async function keepBoth(incoming: Save): Promise<Save> {
  const text = `${[...nameOf(incoming)].slice(0, 100).join("")} (copy)`;
  const { save } = await engine.ask<Done>({ op: `${incoming.rollbook}.do`, game: incoming.game, save: incoming, action: "rename", args: { text }, command_id: nextCommandId() });
  return store.add(save);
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
      { label: "Keep both", note: `Adds the other copy as a separate ${stored.rollbook}, named "${nameOf(incoming)} (copy)". Later links will not reach that one.`, act: async () => (shown = await keepBoth(incoming)) },
      { label: "Replace mine", note: "Uses the other copy as it is. Yours goes to Deleted, and restoring it there swaps the two back.", act: async () => (shown = await replace(incoming)) },
    ],
  });
  return outcome === "skipped" ? undefined : shown;
}
