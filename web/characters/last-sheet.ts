/**
 * The first tab of each game's last sheet, in localStorage. That can be read at once, so a returning player's sheet
 * is drawn while IndexedDB opens. A write to the save removes it.
 */
import { version } from "../config";
import type { Save, ScreenView } from "../engine/views";
import { getStored, setStored } from "./preferences";
import { withoutHistory } from "./saves";

export interface LastSheet {
  /** It has no history, so it is only for drawing. */
  save: Save;
  view: ScreenView;
}

const keyOf = (game: string) => `last-sheet.${game}`;
/** The text starts with this, so that it need not be parsed to be checked. */
const headingOf = (id: string) => `${id} ${version} `;

export function keepLastSheet(save: Save, view: ScreenView): void {
  setStored(keyOf(save.game), headingOf(save.id) + JSON.stringify({ save: withoutHistory(save), view }));
}

export function lastSheet(game: string, id = ""): LastSheet | undefined {
  const text = getStored(keyOf(game));
  return text?.startsWith(headingOf(id)) ? (JSON.parse(text.slice(headingOf(id).length)) as LastSheet) : undefined;
}

export function forgetLastSheet({ game, id }: Save): void {
  if (getStored(keyOf(game))?.startsWith(`${id} `)) setStored(keyOf(game), "");
}
