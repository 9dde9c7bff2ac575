/** Preferences in localStorage, such as the active character. If storage is blocked, they last until the page closes. */
import type { Save } from "../engine/views";
import type { Kind } from "./saves";

const inMemory = new Map<string, string>();

export function getPreference(key: string): string | undefined {
  try {
    return inMemory.get(key) ?? localStorage.getItem(`rollbook.${key}`) ?? undefined;
  } catch {
    return undefined;
  }
}

export function setPreference(key: string, value: string): void {
  inMemory.set(key, value);
  try {
    localStorage.setItem(`rollbook.${key}`, value);
  } catch {
    // Nothing of the player's is lost: these only pick what is shown first.
  }
}

export const activeId = (game: string, kind: Kind = "character") => getPreference(`active.${game}.${kind}`) || undefined;
export const setActive = ({ game, rollbook }: Save, id: string) => setPreference(`active.${game}.${rollbook}`, id);
