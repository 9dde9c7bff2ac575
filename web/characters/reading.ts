/** Reads saves from files, pasted text and links, and has the engine check them. Stores nothing. */
import { SAVED } from "../app-name";
import { config } from "../config";
import { engine, refusalOf } from "../engine/client";
import type { Save } from "../engine/views";
import { entriesIn, MOST_FILE_BYTES, type Entry } from "./backups";
import { MAX_SAVE_LENGTH, unpackAll } from "./packing";
import { nameOf } from "./saves";

/** A link that could not be unpacked has an `error`, and no text. */
export type Found = Entry & { error?: Error };

export async function readFile(file: File): Promise<string> {
  if (file.size > MOST_FILE_BYTES) throw new Error(`That file is over the limit of ${MOST_FILE_BYTES / 1e6} MB.`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = bytes[0] === 0xff && bytes[1] === 0xfe ? "utf-16le" : bytes[0] === 0xfe && bytes[1] === 0xff ? "utf-16be" : "utf-8";
  try {
    // As a stream, so that a backup which was cut in the middle of a letter still gives its earlier saves.
    return new TextDecoder(encoding, { fatal: true }).decode(bytes, { stream: true });
  } catch {
    throw new Error(`That file is not UTF-8 text. If it is a ${SAVED} file that was edited, save it again as UTF-8.`);
  }
}

/** A save's notes may hold a link, so text that holds a save is never searched for one. */
export const holdsJson = (text: string) => /"rollbook"\s*:/.test(text);

/** The saves in a file's text or in a message's links, not yet checked. */
export async function findSaves(text: string): Promise<Found[]> {
  if (text.length > MOST_FILE_BYTES) throw new Error(`That text is over the limit of ${MOST_FILE_BYTES / 1e6} MB.`);
  if (holdsJson(text)) return entriesIn(text);
  const linked = await unpackAll(text);
  if (linked.length) return linked.flatMap((each): Found[] => (each instanceof Error ? [{ text: "", error: each }] : entriesIn(each)));
  throw new Error(text.includes("#s=") ? "That is a link of table settings, which holds no character." : `That is not a ${SAVED} character, backup or link.`);
}

/** What to call a save that may be damaged, or undefined if no name can be made out. */
export function nameIn({ text, document }: Entry): string | undefined {
  const save = document as Save | null | undefined;
  const name = save?.character ? nameOf(save) : /"character"\s*:\s*\{\s*"name"\s*:\s*"([^"\\]+)"/.exec(text)?.[1];
  return name && [...name].slice(0, 40).join("");
}

/** Has the engine check a save, and returns it in the current format. */
export async function openSave({ text, document, error }: Found): Promise<Save> {
  if (error) throw error;
  if (document === undefined) throw new Error(text ? "That save is cut off or damaged." : "The file is cut off here, so any later saves are missing.");
  const save = document as Save | null;
  if (String(save?.rollbook) === "prepared") throw new Error("That file holds what a GM has prepared. Tap Import a file on a table's Foes tab.");
  if (save?.rollbook !== "character" && save?.rollbook !== "table") throw new Error(`That is not a ${SAVED} character or table${config.app ? ": its 'rollbook' field names neither" : ""}.`);
  if (!Object.hasOwn(config.games, save.game)) throw new Error(`That ${save.rollbook} is for a game that this site does not have.`);
  // The engine counts an emoji as one character, and a string counts it as two.
  const length = JSON.stringify(save).replace(/[\udc00-\udfff]/g, "").length;
  if (length > MAX_SAVE_LENGTH) throw new Error(`That ${save.rollbook} is over the size limit of 1,000,000 characters.`);
  try {
    return (await engine.ask<{ save: Save }>({ op: `${save.rollbook}.open`, game: save.game, save })).save;
  } catch (refusal) {
    const { message } = refusalOf(refusal);
    throw new Error(`${message.charAt(0).toUpperCase()}${message.slice(1).replace(/\.$/, "")}.`, { cause: refusal });
  }
}

/** Every save in a text, checked. Throws at the first that cannot be read. */
export async function readSaves(text: string): Promise<Save[]> {
  const saves = [];
  for (const found of await findSaves(text)) saves.push(await openSave(found));
  return saves;
}
