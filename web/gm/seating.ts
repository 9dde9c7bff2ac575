import { html, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { press } from "../characters/action-form";
import { readFile, readSaves } from "../characters/files";
import { drawImportFields } from "../characters/importer";
import { nameOf } from "../characters/saves";
import { store } from "../characters/store";
import { PageElement } from "../elements/page-element";
import { refusalOf } from "../engine/client";
import type { Save } from "../engine/views";

/** Seats characters from this device, a player's link or a file. An update first shows what changed. */
@customElement("rb-seating")
export class Seating extends PageElement {
  @property({ attribute: false }) table!: Save;
  @state() private errorMessage = "";

  protected override redrawOn = [store.changed];

  override render() {
    const own = store.all().filter(({ save }) => save.rollbook === "character" && save.game === this.table.game);
    return html`<h2>From a player</h2>
      ${this.errorMessage ? html`<p class="rb-alarm" role="alert">${this.errorMessage} Nothing was changed.</p>` : nothing}
      ${drawImportFields((given) => void this.seatFrom(given))}
      ${own.length ? html`<h2>From this device</h2>` : nothing}
      <ul class="rb-items">
        ${own.map(
          ({ save }) => html`<li class="rb-item"><button type="button" class="rb-item__main" @click=${() => this.seat(save)}>
            <span class="rb-item__words"><strong>${nameOf(save)}</strong>${this.isSeated(save) ? html`<small>Seated. Tap to update.</small>` : nothing}</span>
          </button></li>`,
        )}
      </ul>`;
  }

  private isSeated({ id }: Save): boolean {
    return Object.hasOwn(this.table.character.members ?? {}, id);
  }

  private seat(save: Save): void {
    const document = JSON.stringify({ ...save, undo: [], redo: [], journal: [], commands: undefined });
    press(this.table.id, { label: "Seat", action: "join", args: { document }, asks: this.isSeated(save) });
  }

  private async seatFrom(given: File | string): Promise<void> {
    this.errorMessage = "";
    try {
      const [save, ...more] = await readSaves(typeof given === "string" ? given : await readFile(given));
      if (!save || more.length) throw new Error("That is a backup. Seat one character at a time.");
      this.seat(save);
    } catch (error) {
      this.errorMessage = refusalOf(error).message;
    }
  }
}
