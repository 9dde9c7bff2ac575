import { html, nothing } from "lit";
import { customElement, state } from "lit/decorators.js";
import { PageElement } from "../elements/page-element";
import { refusalOf } from "../engine/client";
import { setAddress } from "../page/navigation";
import { rolls } from "../rolls/log";
import { readSaves, readFile } from "./files";
import { linkedText } from "./sharing";
import { store } from "./store";
import { nameOf, type Save } from "./views";

const sameCharacter = (first: Save, second: Save) => JSON.stringify(first.character) === JSON.stringify(second.character);

/** The file field has no type filter, since phones would grey a `.json` file out. */
export function drawImportFields(take: (given: File | string) => void) {
  const chosen = (event: Event) => {
    const input = event.target as HTMLInputElement;
    const file = input.files?.[0];
    if (file) take(file);
    input.value = "";
  };
  const pasted = (event: Event) => {
    event.preventDefault();
    take(new FormData(event.target as HTMLFormElement).get("text") as string);
  };
  return html`<label class="rb-button rb-file">Choose a file<input type="file" @change=${chosen} /></label>
    <form class="rb-line" @submit=${pasted}>
      <label>Or paste a link or a file's text<textarea name="text" rows="3" required></textarea></label>
      <button class="rb-button">Import</button>
    </form>`;
}

/** Takes a file, pasted text or the page's own link. Emits `imported` with the character to show. */
@customElement("rb-importer")
export class Importer extends PageElement {
  @state() private fault = "";
  @state() private isReading = false;
  /** Arrivals that differ from a character already here. The player decides about each. */
  @state() private clashes: Save[] = [];

  private arrived: Save[] = [];
  private readonly readLink = () => linkedText(location.hash) && void this.take(location.hash, true);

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
    const clash = this.clashes[0];
    return html`${this.isReading ? html`<p role="status">Reading…</p>` : nothing}
      ${this.fault ? html`<p class="rb-alarm" role="alert">${this.fault} Nothing was changed.</p>` : nothing}
      ${clash ? this.drawClash(clash) : nothing}
      <details class="rb-fold">
        <summary>Import a file or a link</summary>
        ${drawImportFields((given) => void this.take(typeof given === "string" ? given : readFile(given)))}
      </details>`;
  }

  private drawClash(save: Save) {
    const mine = store.find(save.id);
    const age = mine && mine.revision !== save.revision ? ` The new one has had ${save.revision > mine.revision ? "more" : "fewer"} changes.` : "";
    return html`<div class="rb-alarm rb-alarm--mild" role="alert">
      <p>You already have another version of <strong>${nameOf(save)}</strong>.${age}</p>
      <div class="rb-actions">
        <button type="button" class="rb-button" @click=${() => this.settle(save, "both")}>Keep both</button>
        <button type="button" class="rb-button" @click=${() => this.settle(save, "replace")}>Replace mine</button>
        <button type="button" class="rb-button rb-button--quiet" @click=${() => this.settle(save, "skip")}>Skip</button>
      </div>
    </div>`;
  }

  private async take(text: string | Promise<string>, isLink = false): Promise<void> {
    this.fault = "";
    this.isReading = true;
    this.arrived = [];
    try {
      const saves = await readSaves(await text);
      await store.loaded;
      const clashes = [];
      for (const save of saves) {
        const mine = store.find(save.id);
        if (mine && !sameCharacter(mine, save)) clashes.push(save);
        else this.arrived.push(mine ?? (await store.add(save)));
      }
      this.clashes = clashes;
      this.finish();
    } catch (error) {
      this.fault = refusalOf(error).message;
    } finally {
      this.isReading = false;
      if (isLink) setAddress({ hash: "" });
    }
  }

  private async settle(save: Save, choice: "both" | "replace" | "skip"): Promise<void> {
    if (!this.clashes.includes(save)) return;
    this.clashes = this.clashes.filter((each) => each !== save);
    const mine = store.find(save.id);
    if (choice === "replace" && mine) {
      // The replaced one waits among the deleted.
      await store.add(mine, true);
      // A link has no journal, so the one here carries on.
      const journal = save.journal.length ? save.journal : mine.journal;
      await store.change(save.id, () => Promise.resolve({ save: { ...save, journal } }));
      this.arrived.push(save);
    } else if (choice !== "skip") this.arrived.push(await store.add(save));
    this.finish();
  }

  private finish(): void {
    const [first] = this.arrived;
    if (this.clashes.length || !first) return;
    rolls.say(this.arrived.length > 1 ? `All ${this.arrived.length} are on this device.` : `${nameOf(first)} is on this device.`);
    if (this.arrived.length === 1) this.emit("imported", first);
  }
}
