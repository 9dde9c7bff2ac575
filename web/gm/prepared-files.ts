/** Exports and imports what a GM has prepared. The engine writes and checks the file. */
import { showError } from "../characters/actions";
import { fileStem } from "../characters/file-name";
import { download } from "../characters/files";
import { importInto } from "../characters/prepared-import";
import { readFile } from "../characters/reading";
import { withoutHistory } from "../characters/saves";
import { engine } from "../engine/client";
import type { Button, Save } from "../engine/views";
import { pendingWork } from "../page/pending-work";
import { rolls } from "../rolls/log";

export async function exportPrepared(table: Save, args: Button["args"]): Promise<void> {
  const { name, label, text } = await engine.ask<{ name: string; label: string; text: string }>({ op: "table.export", game: table.game, save: withoutHistory(table), args });
  const file = new File([text], `${fileStem(name)}.prepared.json`, { type: "application/json" });
  download([file]);
  rolls.showNotice(`Exported ${label} as ${file.name}.`);
}

/** Opens the device's file chooser, and imports the file that is chosen. */
export function importPrepared(table: Save): void {
  const field = Object.assign(document.createElement("input"), { type: "file" });
  const take = async (file: File) => importInto(table, await readFile(file));
  field.addEventListener("change", () => field.files?.[0] && void pendingWork.track(take(field.files[0])).catch(showError));
  field.click();
}
