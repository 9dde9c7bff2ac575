/** Replaces a save with another copy, and takes that back. The id stays, since a GM's table knows the character by it. */
import type { Save } from "../engine/views";
import { getPreference, setPreference } from "./preferences";
import { store } from "./store";

/** The stored save goes to Deleted, under a new id. Its portrait stays unless the copy has one, which a link never does. */
export async function replaceWith(save: Save): Promise<Save> {
  const stored = store.find(save.id);
  if (stored) setPreference(`replaced.${(await store.add(stored, true)).id}`, save.id);
  await store.change(save.id, () => Promise.resolve({ save: { ...save, portrait: save.portrait ?? stored?.portrait } }));
  return save;
}

/** Brings a save back from Deleted. One that was replaced changes places with its replacement, and gives true. */
export async function restore(deleted: Save): Promise<boolean> {
  const id = getPreference(`replaced.${deleted.id}`);
  const wasReplaced = id !== undefined && store.has(id);
  await store.setDeleted(wasReplaced ? id : deleted.id, false);
  if (!wasReplaced) return false;
  await replaceWith({ ...deleted, id });
  await store.erase(deleted.id);
  return true;
}
