/** The last view that the engine drew of each tab of each save, so that a screen can be shown before the engine is up. */
import { createStore, delMany, get, keys, set } from "idb-keyval";
import { version } from "../config";
import type { Save, ScreenView } from "../engine/views";

const database = createStore("rollbook-views", "views");

interface Kept {
  view: ScreenView;
  /** Another version of the site may have other rules, and other components. */
  version: string;
  drawnFrom: string;
}

export interface StoredView {
  view: ScreenView;
  /** False if the save has changed since, as it does when a roll on a rules page costs something. */
  isCurrent: boolean;
}

const stateOf = ({ revision, character }: Save) => JSON.stringify([revision, character]);

/** The first tab has the empty name, since an address may leave it out. */
const keyOf = (id: string, screen: string, tab: string) => `${id} ${screen} ${tab}`;

/** Nothing is lost if this fails: the next visit waits for the engine. */
export async function keepView(save: Save, screen: string, view: ScreenView): Promise<void> {
  const at = view.tabs.findIndex(({ id }) => id === view.tab);
  const kept: Kept = { view, version, drawnFrom: stateOf(save) };
  if (at >= 0) await set(keyOf(save.id, screen, at ? view.tab : ""), kept, database).catch(() => undefined);
}

export async function storedView(save: Save, screen: string, tab = ""): Promise<StoredView | undefined> {
  const kept = await get<Kept>(keyOf(save.id, screen, tab), database).catch(() => undefined);
  if (kept?.version === version) return { view: kept.view, isCurrent: kept.drawnFrom === stateOf(save) };
  return tab ? storedView(save, screen) : undefined;
}

export async function forgetViews(id: string): Promise<void> {
  await delMany((await keys<string>(database)).filter((key) => key.startsWith(`${id} `)), database);
}
