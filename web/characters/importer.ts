import { html, nothing } from "lit";
import { customElement, state } from "lit/decorators.js";
import { PageElement } from "../elements/page-element";
import { refusalOf } from "../engine/client";
import type { Save } from "../engine/views";
import { setAddress } from "../page/navigation";
import { rolls } from "../rolls/log";
import { readSaves, readFile, validateSave } from "./files";
import { nameOf } from "./saves";
import { linkedText } from "./sharing";
import { store } from "./store";

/** An imported save is in the current format, so a stored one in an older format is migrated for the comparison. */
async function isSameCharacter(stored: Save, imported: Save): Promise<boolean> {
  const current = stored.format === imported.format ? stored : await validateSave(stored).catch(() => undefined);
  return JSON.stringify(current?.character) === JSON.stringify(imported.character);
}

/** The file field has no type filter, since phones would grey a `.json` file out. */
export function drawImportFields(importFrom: (given: File | string) => void) {
  const chosen = (event: Event) => {
    const input = event.target as HTMLInputElement;
    const file = input.files?.[0];
    if (file) importFrom(file);
    input.value = "";
  };
  const pasted = (event: Event) => {
    event.preventDefault();
    importFrom(new FormData(event.target as HTMLFormElement).get("text") as string);
  };
  return html`<label class="rb-button rb-file">Choose a file<input type="file" @change=${chosen} /></label>
    <form class="rb-line" @submit=${pasted}>
      <label>Or paste a link or a file's text<textarea name="text" rows="3" required></textarea></label>
      <button class="rb-button">Import</button>
    </form>`;
}

/** Imports saves from a file, pasted text or a share link in the address. Emits `imported` with the character to show. */
@customElement("rb-importer")
export class Importer extends PageElement {
  @state() private errorMessage = "";
  @state() private isReading = false;
  /** Imported saves that differ from a stored one with the same id. The player resolves each. */
  @state() private conflicts: Save[] = [];

  private imported: Save[] = [];
  private readonly readLink = () => linkedText(location.hash) && void this.importFrom(location.hash, true);

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener("hashchange", this.readLink);
    this.readLink();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener("hashchange", this.readLink);
  }

  override render() {
    const conflict = this.conflicts[0];
    return html`${this.isReading ? html`<p role="status">Reading…</p>` : nothing}
      ${this.errorMessage ? html`<p class="rb-alarm" role="alert">${this.errorMessage} Nothing was changed.</p>` : nothing}
      ${conflict ? this.drawConflict(conflict) : nothing}
      <details class="rb-fold">
        <summary>Import a file or a link</summary>
        ${drawImportFields((given) => void this.importFrom(typeof given === "string" ? given : readFile(given)))}
      </details>`;
  }

  private drawConflict(save: Save) {
    const existing = store.find(save.id);
    const age = existing && existing.revision !== save.revision ? ` The new one has had ${save.revision > existing.revision ? "more" : "fewer"} changes.` : "";
    return html`<div class="rb-alarm rb-alarm--mild" role="alert">
      <p>You already have another version of <strong>${nameOf(save)}</strong>.${age}</p>
      <div class="rb-actions">
        <button type="button" class="rb-button" @click=${() => this.resolveConflict(save, "both")}>Keep both</button>
        <button type="button" class="rb-button" @click=${() => this.resolveConflict(save, "replace")}>Replace mine</button>
        <button type="button" class="rb-button rb-button--quiet" @click=${() => this.resolveConflict(save, "skip")}>Skip</button>
      </div>
    </div>`;
  }

  private async importFrom(text: string | Promise<string>, isLink = false): Promise<void> {
    this.errorMessage = "";
    this.isReading = true;
    this.imported = [];
    try {
      const saves = await readSaves(await text);
      await store.loaded;
      const conflicts = [];
      for (const save of saves) {
        const existing = store.find(save.id);
        if (existing && !(await isSameCharacter(existing, save))) conflicts.push(save);
        else this.imported.push(existing ?? (await store.add(save)));
      }
      this.conflicts = conflicts;
      this.finish();
    } catch (error) {
      this.errorMessage = refusalOf(error).message;
    } finally {
      this.isReading = false;
      if (isLink) setAddress({ hash: "" });
    }
  }

  private async resolveConflict(save: Save, choice: "both" | "replace" | "skip"): Promise<void> {
    if (!this.conflicts.includes(save)) return;
    this.conflicts = this.conflicts.filter((each) => each !== save);
    const existing = store.find(save.id);
    if (choice === "replace" && existing) {
      // A copy of the replaced save goes to Deleted, where it can be restored.
      await store.add(existing, true);
      // A share link has no journal, so the stored journal is kept. The stored `commands` are not:
      // they would make the engine skip commands whose effects the new version lacks.
      const journal = save.journal.length ? save.journal : existing.journal;
      await store.change(save.id, () => Promise.resolve({ save: { ...save, journal } }));
      this.imported.push(save);
    } else if (choice !== "skip") this.imported.push(await store.add(save));
    this.finish();
  }

  private finish(): void {
    const [first] = this.imported;
    if (this.conflicts.length || !first) return;
    rolls.showNotice(this.imported.length > 1 ? `All ${this.imported.length} are on this device.` : `${nameOf(first)} is on this device.`);
    if (this.imported.length === 1) this.emit("imported", first);
  }
}
