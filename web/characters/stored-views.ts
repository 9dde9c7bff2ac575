/** The last view that the engine drew of each tab of each save, so that a screen can be shown before the engine is up. */
import { createStore, delMany, getMany, keys, setMany, type UseStore } from "idb-keyval";
import { version } from "../config";
import type { Save, ScreenView } from "../engine/views";
import { keepLastSheet } from "./last-sheet";

const connection = createStore("rollbook-views", "views");
/** Blocked storage throws at once, and this turns that into a rejection. */
const database: UseStore = async (mode, work) => connection(mode, work);

// Opening takes a while, and would otherwise start only once the saves have been read.
database("readonly", () => undefined).catch(() => undefined);

/** In place of a tab's name: the first tab, which an address may leave out, and the top of whichever was drawn last. */
const [FIRST, LATEST] = ["", "*"];

interface Kept {
  view: ScreenView;
  /** Another version of the site may have other rules, and other components. */
  version: string;
  drawnFrom: string;
}

export interface StoredView {
  view: ScreenView;
  /** False if the save has changed since. */
  isCurrent: boolean;
  /** False if only the top of the screen is known. */
  isWhole: boolean;
}

const stateOf = ({ revision, character }: Save) => JSON.stringify([revision, character]);
const keyOf = (id: string, screen: string, tab: string) => `${id} ${screen} ${tab}`;

/** Nothing is lost if this fails: the next visit waits for the engine. */
export async function keepView(save: Save, screen: string, view: ScreenView): Promise<void> {
  const at = view.tabs.findIndex(({ id }) => id === view.tab);
  const kept: Kept = { view, version, drawnFrom: stateOf(save) };
  const entries: [string, Kept][] = [[keyOf(save.id, screen, LATEST), { ...kept, view: { ...view, blocks: [] } }]];
  if (at >= 0) entries.push([keyOf(save.id, screen, at ? view.tab : FIRST), kept]);
  if (at === 0 && screen === "sheet" && save.rollbook === "character") keepLastSheet(save, view);
  await setMany(entries, database).catch(() => undefined);
}

/** The blocks of an older state are never given, since their buttons carry its numbers. */
export async function storedView(save: Save, screen: string, tab = ""): Promise<StoredView | undefined> {
  const found = await getMany<Kept | undefined>([tab, FIRST, LATEST].map((each) => keyOf(save.id, screen, each)), database).catch(() => []);
  const [named, first, latest] = found.map((kept) => (kept?.version === version ? kept : undefined));
  const wanted = named ?? (first?.view.tab === tab ? first : undefined);
  if (wanted?.drawnFrom === stateOf(save)) return { view: wanted.view, isCurrent: true, isWhole: true };
  return latest && { view: { ...latest.view, tab: tab || (latest.view.tabs[0]?.id ?? "") }, isCurrent: latest.drawnFrom === stateOf(save), isWhole: false };
}

export async function forgetViews(id: string): Promise<void> {
  await delMany((await keys<string>(database)).filter((key) => key.startsWith(`${id} `)), database);
}
