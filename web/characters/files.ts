/** Writes saves and backups to files, which the browser downloads or shares. */
import { config } from "../config";
import type { Save } from "../engine/views";
import { rolls } from "../rolls/log";
import { writeBackups } from "./backups";
import { fileStem } from "./file-name";
import { getPreference, setPreference } from "./preferences";
import { nameOf } from "./saves";
import { store } from "./store";

/** Shorter than the week after which Safari clears an unused site's data. */
const BACKUP_DUE_MS = 3 * 24 * 60 * 60 * 1000;

const asFile = (name: string, content: Blob | string) => new File([content], `${fileStem(name)}.${config.fileSuffix}.json`, { type: "application/json" });

/** Chromium shares `.txt` but not `.json`, and says so only once sharing has failed. So every file is shared as text. */
const asText = (file: File) => new File([file], file.name.replace(/json$/, "txt"), { type: "text/plain" });

function backupFiles(name: string, texts: string[]): File[] {
  const title = `${name} ${new Date().toISOString().slice(0, 10)}`;
  return writeBackups(texts).map((backup, at, all) => asFile(all.length > 1 ? `${title} part ${at + 1} of ${all.length}` : title, backup));
}

const everySave = () => backupFiles("backup", store.all().map(({ save }) => JSON.stringify(save)));

export function download(files: File[]): void {
  for (const file of files) {
    const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: file.name });
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  }
  if (files.length > 1) rolls.showNotice(`The backup is in ${files.length} files. Check that your browser saved them all.`);
}

/** Offers files through the device's share sheet, and downloads them instead if sharing fails. Gives false if the player cancelled. */
async function send(files: File[]): Promise<boolean> {
  try {
    await navigator.share({ files: files.map(asText) });
  } catch (error) {
    if ((error as DOMException).name === "AbortError") return false;
    download(files);
  }
  return true;
}

export const canSendFiles = () => Boolean(navigator.canShare?.({ files: [asText(asFile("", "{}"))] }));

export function exportOne(save: Save): void {
  download([asFile(nameOf(save), JSON.stringify(save))]);
}

export async function sendOne(save: Save): Promise<void> {
  await send([asFile(nameOf(save), JSON.stringify(save))]);
}

/** Downloads the saves that an import could not read, as they were, in a backup of their own. */
export function exportUnread(texts: string[]): void {
  download(backupFiles("not imported", texts));
}

function recordBackupTime(): void {
  setPreference("backup", String(Date.now()));
  store.changed.send();
}

export function exportAll(): void {
  const files = everySave();
  if (!files.length) return rolls.showNotice("There is nothing to back up.");
  download(files);
  recordBackupTime();
}

export async function sendAll(): Promise<void> {
  if (await send(everySave())) recordBackupTime();
}

export const lastBackup = () => Number(getPreference("backup") ?? 0);

export function isBackupDue(): boolean {
  return Date.now() - lastBackup() > BACKUP_DUE_MS && store.all().some(({ changedAt }) => changedAt > lastBackup());
}
