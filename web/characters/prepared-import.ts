/** Imports a file of encounters and labyrinths into a table. The engine checks what is in it. */
import { config } from "../config";
import { engine } from "../engine/client";
import type { Save } from "../engine/views";
import { go } from "../page/navigation";
import { performAction } from "./actions";
import { addressOf } from "./links";
import { store } from "./store";

interface Prepared {
  rollbook?: unknown;
  game?: unknown;
  encounters?: unknown;
}

/** What the text holds, if it is such a file. */
export function preparedIn(text: string): Prepared | undefined {
  if (!/"rollbook"\s*:\s*"prepared"/.test(text)) return undefined;
  try {
    const document = JSON.parse(text) as Prepared | null;
    return document?.rollbook === "prepared" ? document : undefined;
  } catch {
    return undefined;
  }
}

function gameOf({ game }: Prepared): string {
  if (typeof game === "string" && Object.hasOwn(config.games, game)) return game;
  throw new Error("That file is for a game that this site does not have.");
}

const nameOfGame = (game: string) => config.gameNames[game] ?? game;

/** The engine knows only its own game's name, so a file of another game is refused here. */
export async function importInto(table: Save, text: string): Promise<void> {
  const prepared = preparedIn(text);
  const game = prepared ? gameOf(prepared) : table.game;
  if (game !== table.game) throw new Error(`That file is for ${nameOfGame(game)}, not ${nameOfGame(table.game)}. Import it on the GM screen of ${nameOfGame(game)}.`);
  await performAction({ character: table.id, action: "import", args: { document: text } });
}

/** Uses the open table of the file's game, or else a new one, and goes to the tab that lists what came. */
export async function importAndShow(prepared: Prepared, text: string): Promise<void> {
  const game = gameOf(prepared);
  await store.loaded;
  const table = store.active(game, "table") ?? (await newTableFor(game, text));
  await importInto(table, text);
  const address = addressOf(table);
  address.searchParams.set("tab", prepared.encounters ? "foes" : "labyrinth");
  await go(address);
}

/** The import is tried first, so that a file which is refused leaves no empty table behind. */
async function newTableFor(game: string, text: string): Promise<Save> {
  const { save } = await engine.ask<{ save: Save }>({ op: "table.new", game });
  await engine.ask({ op: "table.do", game, save, action: "import", args: { document: text } });
  return store.add(save);
}
