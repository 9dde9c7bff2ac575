import { html, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { performAction, showError } from "../characters/actions";
import { drawImportFields } from "../characters/importer";
import { gameUrl } from "../characters/links";
import { askToMerge } from "../characters/merge-form";
import { holdsJson, readFile, readSaves } from "../characters/reading";
import { nameOf, settingsOf } from "../characters/saves";
import { store } from "../characters/store";
import { config } from "../config";
import { PageElement } from "../elements/page-element";
import { engine, refusalOf } from "../engine/client";
import type { Save } from "../engine/views";

/** All that a table needs of a player's save. */
const toSeat = (save: Save) => ({ ...save, portrait: undefined, undo: [], redo: [], journal: [], journal_sources: undefined });

async function join(table: Save, save: Save, args = {}): Promise<void> {
  const done = await performAction({ character: table.id, action: "join", args: { ...args, document: JSON.stringify({ ...toSeat(save), commands: undefined }) } });
  if ("objections" in done) throw new Error(done.objections.map(({ text }) => text).join(" "));
}

/** The character lives at the table only, so it does not join the GM's own list of characters. */
export async function seatReadyMade(table: Save, id: string): Promise<void> {
  const { save } = await engine.ask<{ save: Save }>({ op: "character.new", game: table.game, ready_made: id, equipped: true, table_settings: settingsOf(table) });
  await join(table, save);
}

/** Seats characters from this device, a player's link or a file. A character who is seated already is merged. */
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
      </ul>
      <p>No character yet? <a href=${gameUrl(this.table.game, "build").href}>Build one</a>, and it appears here. The ready-made characters are on the Party tab.</p>`;
  }

  private isSeated({ id }: Save): boolean {
    return Object.hasOwn((store.find(this.table.id) ?? this.table).character.members ?? {}, id);
  }

  private async seat(save: Save): Promise<void> {
    if (!this.isSeated(save)) return join(this.table, save).catch(showError);
    await askToMerge({
      storedId: this.table.id,
      name: nameOf(save),
      incoming: toSeat(save),
      intro: html`<strong>${nameOf(save)}</strong> is seated here already.`,
      merge: (choices) => join(this.table, save, Object.fromEntries(Object.entries(choices).map(([id, choice]) => [`keep:${id}`, choice]))),
      others: [{ label: "Replace the table's", note: "Uses the player's copy as it is, and drops what happened at this table. You can undo it.", act: () => join(this.table, save, { replace: 1 }) }],
    });
  }

  private async seatFrom(given: File | string): Promise<void> {
    this.errorMessage = "";
    try {
      const text = typeof given === "string" ? given : await readFile(given);
      const saves = await readSaves(text);
      if (saves.length !== 1 && holdsJson(text)) throw new Error("That is a backup. Seat one character at a time.");
      const other = saves.find(({ game }) => game !== this.table.game);
      if (other) throw new Error(`${nameOf(other)} is for ${config.gameNames[other.game]}, and this is a ${config.gameNames[this.table.game]} table.`);
      for (const save of saves) await this.seat(save);
    } catch (error) {
      this.errorMessage = refusalOf(error).message;
    }
  }
}
