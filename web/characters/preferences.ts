/** Preferences in localStorage, and the character that this tab is playing. If storage is blocked, they last until the page closes. */
import type { Save } from "../engine/views";
import type { Kind } from "./saves";

type Area = "localStorage" | "sessionStorage";

const inMemory = new Map<string, string>();
/** This tab's active character and table in each game. An empty id means that it was put aside. */
const active = new Map<string, string>();

function read(area: Area, key: string): string | undefined {
  try {
    return self[area].getItem(`rollbook.${key}`) ?? undefined;
  } catch {
    return undefined;
  }
}

function write(area: Area, key: string, value: string): void {
  try {
    self[area].setItem(`rollbook.${key}`, value);
  } catch {
    // Nothing of the player's is lost: these only pick what is shown first.
  }
}

/** For what every tab must agree on, and which is of no use unless it is stored. */
export const getStored = (key: string) => read("localStorage", key);
export const setStored = (key: string, value: string) => write("localStorage", key, value);

export function removeStored(key: string): void {
  if (getStored(key) !== undefined) localStorage.removeItem(`rollbook.${key}`);
}

/** The stored keys that start with `prefix`, without it. */
export function storedKeys(prefix: string): string[] {
  const start = `rollbook.${prefix}`;
  try {
    return Object.keys(localStorage).flatMap((key) => (key.startsWith(start) ? [key.slice(start.length)] : []));
  } catch {
    return [];
  }
}

/** For what only this tab needs, and which should outlast a reload. */
export const getInTab = (key: string) => read("sessionStorage", key);
export const setInTab = (key: string, value: string) => write("sessionStorage", key, value);

export const getPreference = (key: string) => inMemory.get(key) ?? getStored(key);

export function setPreference(key: string, value: string): void {
  inMemory.set(key, value);
  setStored(key, value);
}

function keepInTab(key: string, id: string): void {
  active.set(key, id);
  write("sessionStorage", key, id);
}

/** A new tab starts with the one that was played last on this device, and keeps it whatever other tabs open. */
export function activeId(game: string, kind: Kind = "character"): string | undefined {
  const key = `active.${game}.${kind}`;
  if (!active.has(key)) {
    const id = read("sessionStorage", key) ?? (read("localStorage", key) || undefined);
    if (id !== undefined) keepInTab(key, id);
  }
  return active.get(key) || undefined;
}

export function setActive({ game, rollbook }: Save, id: string): void {
  const key = `active.${game}.${rollbook}`;
  keepInTab(key, id);
  write("localStorage", key, id);
}

/** Makes this tab's choices the ones that a new tab starts with. */
export function shareActive(): void {
  for (const [key, id] of active) write("localStorage", key, id);
}

// A link that is opened in a new tab should carry on with the character of the tab that it came from.
addEventListener("focus", shareActive);
