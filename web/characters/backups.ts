/** The text of a backup file. The writer and the reader keep the same limits. */
import { THE_APP } from "../app-name";

const BACKUP_FORMAT = 1;
export const MOST_FILE_BYTES = 200_000_000;
const MOST_IN_A_BACKUP = 10_000;

const OPENING = `{"rollbook":"backup","format":${BACKUP_FORMAT},"characters":[\n`;
const BETWEEN = ",\n";
const CLOSING = "\n]}";
/** Text inside a save cannot match, since its quotes are escaped. */
const SAVE_START = /(?=\{\s*"rollbook"\s*:\s*"(?:character|table)")/;

/** One save's place in a file. `document` is missing if its text is not JSON. */
export interface Entry {
  text: string;
  document?: unknown;
}

/** Makes one backup of the saves' JSON texts, or several if one would pass a limit. */
export function writeBackups(texts: string[]): Blob[] {
  const backups: string[][] = [];
  let room = 0;
  for (const text of texts) {
    const bytes = new TextEncoder().encode(text).length + BETWEEN.length;
    if (bytes > room || backups.at(-1)?.length === MOST_IN_A_BACKUP) {
      backups.push([]);
      room = MOST_FILE_BYTES - OPENING.length - CLOSING.length;
    }
    backups.at(-1)?.push(text);
    room -= bytes;
  }
  return backups.map((each) => new Blob([OPENING, each.join(BETWEEN), CLOSING]));
}

function entryOf(text: string): Entry {
  try {
    return { text, document: JSON.parse(text) };
  } catch {
    return { text };
  }
}

/** Splits the text of a backup, or of one save, into saves. It checks none of them. */
export function entriesIn(text: string): Entry[] {
  // A chat app may have put words or a code fence around it.
  const json = text.slice(Math.max(0, text.indexOf("{")));
  const whole = entryOf(json.slice(0, json.lastIndexOf("}") + 1));
  const isWhole = whole.document !== undefined && !json.includes('{"', whole.text.length);
  const entries = isWhole ? listedIn(whole) : salvage(json);
  if (entries.length > MOST_IN_A_BACKUP) throw new Error("That backup holds more than the limit of 10,000 saves.");
  return entries;
}

function listedIn(whole: Entry): Entry[] {
  const { rollbook, format, characters } = whole.document as Record<string, unknown>;
  if (rollbook !== "backup") return [whole];
  checkFormat(format);
  if (!Array.isArray(characters) || !characters.length) throw new Error("That backup holds no characters.");
  return characters.slice(0, MOST_IN_A_BACKUP + 1).map((document: unknown) => ({ text: JSON.stringify(document), document }));
}

function checkFormat(format: unknown): void {
  if (typeof format !== "number" || !(format >= BACKUP_FORMAT)) throw new Error("That backup is damaged: its format cannot be read.");
  if (format !== BACKUP_FORMAT) throw new Error(`That backup was made by a newer ${THE_APP}.`);
}

/** Reads each save of a file that is not JSON as a whole, so that a cut or a stray character costs only the save that it is in. */
function salvage(json: string): Entry[] {
  const [opening = "", format] = /^\{\s*"rollbook"\s*:\s*"backup"\s*,\s*"format"\s*:([^,{]*),\s*"characters"\s*:\s*\[/.exec(json) ?? [];
  if (opening) checkFormat(Number(format));
  const entries = json.slice(opening.length).split(SAVE_START, MOST_IN_A_BACKUP + 2).filter((piece) => piece.trim()).flatMap(salvageOne);
  // A cut between two saves leaves no damaged one to report.
  const isCutUnseen = opening && (!entries.length || (entries.at(-1)?.document !== undefined && !/\}[\s,]*\][\s,]*\}[^{}]*$/.test(json.slice(-1000))));
  return isCutUnseen ? [...entries, { text: "" }] : entries;
}

/** Reads the save that a piece starts with. What follows it is punctuation, or the remains of a save that has lost its start. */
function salvageOne(piece: string): Entry[] {
  let depth = 0;
  for (const { 0: token, index } of piece.matchAll(/"[^"\\]*(?:\\.[^"\\]*)*"|[{}]/g)) {
    if (token === "{") depth += 1;
    if (token !== "}" || (depth -= 1) > 0) continue;
    const [save, rest] = [entryOf(piece.slice(0, index + 1)), piece.slice(index + 1)];
    if (save.document === undefined) break;
    return /["{]/.test(rest) ? [save, { text: rest }] : [save];
  }
  return [{ text: piece }];
}
