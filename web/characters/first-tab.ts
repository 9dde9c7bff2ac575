/** Keeps the stored view of a save's first tab up to date, since that is the one that the next visit opens. */
import { engine } from "../engine/client";
import type { Save, ScreenView } from "../engine/views";
import { withoutHistory } from "./saves";
import { store } from "./store";
import { keepView, storedView } from "./stored-views";

/** Long enough that a run of taps never waits behind it. */
const IDLE_MS = 1000;

let timer: ReturnType<typeof setTimeout> | undefined;

export async function drawFirstTab(save: Save): Promise<ScreenView> {
  const view = await engine.ask<ScreenView>({ op: `${save.rollbook}.view`, game: save.game, save: withoutHistory(save), screen: "sheet" });
  if (store.find(save.id)?.revision === save.revision) void keepView(save, "sheet", view);
  return view;
}

/** For a change made on another tab of the sheet, in the builder or on a rules page. */
export function drawFirstTabWhenIdle(id: string): void {
  clearTimeout(timer);
  const draw = async () => {
    const save = store.find(id);
    if (save && !(await storedView(save, "sheet"))?.isWhole) await drawFirstTab(save);
  };
  timer = setTimeout(() => void draw().catch(() => undefined), IDLE_MS);
}
