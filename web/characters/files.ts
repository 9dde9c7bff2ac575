/** Exports saves to files, and imports them from files, pasted text and links. */
import { config } from "../config";
import { engine, refusalOf } from "../engine/client";
import type { Save } from "../engine/views";
import { getPreference, setPreference } from "./preferences";
import { nameOf } from "./saves";
import { linkedText, MAX_SAVE_LENGTH, unpack } from "./sharing";
import { store } from "./store";

const BACKUP_FORMAT = 1;
const MOST_FILE_BYTES = 30_000_000;
const MOST_IN_A_BACKUP = 500;
/** Shorter than the week after which Safari clears an unused site's data. */
const BACKUP_DUE_MS = 3 * 24 * 60 * 60 * 1000;

function asFile(name: string, document: object): File {
  const stem = name.replace(/[^\p{L}\p{N}]+/gu, "-").replace(/^-|-$/g, "") || "character";
  return new File([JSON.stringify(document)], `${stem}.rollbook.json`, { type: "application/json" });
}

function download(file: File): void {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: file.name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export function exportOne(save: Save): void {
  download(asFile(nameOf(save), save));
}

function backupFile(): File {
  const characters = store.all().map(({ save }) => save);
  return asFile(`backup ${new Date().toISOString().slice(0, 10)}`, { rollbook: "backup", format: BACKUP_FORMAT, characters });
}

function recordBackupTime(): void {
  setPreference("backup", String(Date.now()));
  store.changed.send();
}

export function exportAll(): void {
  download(backupFile());
  recordBackupTime();
}

export const canSendFiles = () => Boolean(navigator.canShare?.({ files: [asFile("", {})] }));

/** Offers a backup through the device's share sheet, and downloads it instead if sharing fails. */
export async function sendAll(): Promise<void> {
  try {
    await navigator.share({ files: [backupFile()] });
    recordBackupTime();
  } catch (error) {
    if ((error as DOMException).name !== "AbortError") exportAll();
  }
}

export const lastBackup = () => Number(getPreference("backup") ?? 0);

export function isBackupDue(): boolean {
  return Date.now() - lastBackup() > BACKUP_DUE_MS && store.all().some(({ changedAt }) => changedAt > lastBackup());
}

export async function readFile(file: File): Promise<string> {
  if (file.size > MOST_FILE_BYTES) throw new Error(`That file is over the limit of ${MOST_FILE_BYTES / 1e6} MB.`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = bytes[0] === 0xff && bytes[1] === 0xfe ? "utf-16le" : bytes[0] === 0xfe && bytes[1] === 0xff ? "utf-16be" : "utf-8";
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw new Error("That is not a Rollbook file: it is not UTF-8 text.");
  }
}

/** Reads the saves in a file's text or a share link, and has the engine validate each one. Stores nothing. */
export async function readSaves(given: string): Promise<Save[]> {
  if (given.length > MOST_FILE_BYTES) throw new Error(`That text is over the limit of ${MOST_FILE_BYTES / 1e6} MB.`);
  const linked = given.trimStart().startsWith("{") ? undefined : linkedText(given);
  const text = (linked ? await unpack(linked) : given).trim();
  const saves = [];
  for (const document of documentsIn(text)) saves.push(await validateSave(document));
  return saves;
}

function documentsIn(text: string): unknown[] {
  let parsed: { rollbook?: unknown; format?: unknown; characters?: unknown } | null;
  try {
    parsed = JSON.parse(text) as typeof parsed;
  } catch {
    throw new Error(/^\{\s*"rollbook"/.test(text) ? "That character is cut off or damaged." : "That is not a Rollbook character, backup or link.");
  }
  if (parsed?.rollbook !== "backup") return [parsed];
  if (parsed.format !== BACKUP_FORMAT) throw new Error("That backup was made by a newer Rollbook.");
  if (!Array.isArray(parsed.characters) || !parsed.characters.length) throw new Error("That backup holds no characters.");
  if (parsed.characters.length > MOST_IN_A_BACKUP) throw new Error(`A backup may hold ${MOST_IN_A_BACKUP} characters.`);
  return parsed.characters;
}

/** Has the engine check a save, and returns it in the current format. */
export async function validateSave(document: unknown): Promise<Save> {
  const save = document as Save | null;
  if (save?.rollbook !== "character" && save?.rollbook !== "table") throw new Error("That is not a Rollbook character, backup or link.");
  if (!Object.hasOwn(config.games, save.game)) throw new Error("That character is for a game that this site does not have.");
  if (JSON.stringify(save).length > MAX_SAVE_LENGTH) throw new Error("That character is over the size limit of 1 MB.");
  try {
    return (await engine.ask<{ save: Save }>({ op: `${save.rollbook}.open`, game: save.game, save })).save;
  } catch (error) {
    throw new Error(`${nameOf(save).slice(0, 40)}: ${refusalOf(error).message}.`, { cause: error });
  }
}
