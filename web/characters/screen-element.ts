import { html, nothing } from "lit";
import { property, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { drawChoices } from "../elements/controls";
import { PageElement } from "../elements/page-element";
import { EngineQuery } from "../elements/engine-query";
import type { Save, ScreenView } from "../engine/views";
import { copyText } from "../page/clipboard";
import { press } from "./action-form";
import { drawBlocks, drawTile } from "./blocks";
import { exportAll, exportOne, isBackupDue } from "./files";
import { drawProblems } from "./links";
import { withoutHistory } from "./saves";
import { store } from "./store";

export const JOURNAL = { id: "journal", name: "Log" };
const JOURNAL_PAGE = 50;

/** The base class of the builder, the sheet and the GM screen. It draws one save's status, tabs and undo buttons. */
export abstract class ScreenElement extends PageElement {
  @property() game = "";
  @state() protected tab = "";
  @state() private journalLines = JOURNAL_PAGE;

  protected override redrawOn = [store.changed];
  protected readonly screen = new EngineQuery<ScreenView>(this);
  protected abstract readonly screenName: "builder" | "sheet";
  protected abstract get save(): Save | undefined;

  /** Back from a rule returns to the tab that linked to it. */
  get pageState(): string {
    return this.tab;
  }

  set pageState(tab: string) {
    this.tab = tab;
  }

  protected override willUpdate(): void {
    const { save } = this;
    if (this.screen.answer && this.screen.answer.id !== save?.id) this.screen.answer = undefined;
    void this.screen.ask(save && { op: `${save.rollbook}.view`, game: this.game, save: withoutHistory(save), screen: this.screenName, tab: this.tab });
  }

  protected drawNotSaved() {
    if (!store.hasUnsaved) return nothing;
    return html`<p class="rb-alarm" role="alert">
      <span><strong>Not saved.</strong> This browser's storage is full or blocked, so closing the page loses your changes.</span>
      <button type="button" class="rb-button" @click=${exportAll}>Export</button>
    </p>`;
  }

  protected drawWaiting(save: Save) {
    if (!this.screen.refused) return html`<p class="rb-small" role="status">Opening…</p>`;
    return html`<p class="rb-alarm" role="alert">
      <span>It is still stored, but cannot be shown: ${this.screen.refused.message}</span>
      <button type="button" class="rb-button" @click=${() => exportOne(save)}>Export</button>
    </p>`;
  }

  protected drawTop(save: Save, screen: ScreenView, tabs = screen.tabs) {
    const undoButton = (action: string, name: string, label: string | null) =>
      html`<button type="button" class="rb-button rb-button--quiet" data-repeats ?disabled=${!label} @click=${() => press(save.id, { label: name, action })}>
        <span><b>${name}</b>${label ? html`<small>${label}</small>` : nothing}</span>
      </button>`;
    return html`<div class="rb-turns">${undoButton("undo", "Undo", screen.undo)}${undoButton("redo", "Redo", screen.redo)}</div>
      <div class="rb-sticky">
        <ul class="rb-status">${screen.status.map((item) => drawTile(save, item))}</ul>
        ${drawChoices("Section", tabs.map(({ id, name }) => [id, name]), this.tab === JOURNAL.id ? this.tab : screen.tab, (tab) => this.show(tab))}
      </div>`;
  }

  protected drawBlocks(save: Save, screen: ScreenView) {
    return keyed(screen.tab, drawBlocks(save, screen.blocks));
  }

  /** Draws the open tab or the journal, and then a reminder if a backup is due. */
  protected drawTab(save: Save, screen: ScreenView) {
    return html`${this.tab === JOURNAL.id ? this.drawJournal(save) : this.drawBlocks(save, screen)}
      ${isBackupDue()
        ? html`<p class="rb-alarm rb-alarm--mild"><span>Browsers can clear a site's data, Safari after a week away. Keep a backup.</span>
            <button type="button" class="rb-button" @click=${exportAll}>Back up</button></p>`
        : nothing}`;
  }

  private drawJournal({ journal }: Save) {
    if (!journal.length) return html`<p>Nothing has happened yet.</p>`;
    return html`<ol class="rb-journal" reversed start=${journal.length}>
        ${journal.slice(-this.journalLines).reverse().map((line) => html`<li>${line}</li>`)}
      </ol>
      <div class="rb-actions">
        <button type="button" class="rb-button" ?hidden=${journal.length <= this.journalLines} @click=${() => (this.journalLines *= 4)}>Show earlier</button>
        <button type="button" class="rb-button" @click=${() => copyText(journal.join("\n"), "Journal copied")}>Copy as text</button>
      </div>`;
  }

  protected drawChecklist(save: Save, { problems }: ScreenView) {
    if (!problems.length) return nothing;
    return html`${drawProblems(this.game, problems)}
      <button type="button" class="rb-button rb-button--quiet" @click=${() => press(save.id, { label: "GM allows it", action: "allow-build" })}>GM allows it</button>`;
  }

  protected show(tab: string): void {
    this.tab = tab;
    const undoBar = this.querySelector(".rb-turns")?.getBoundingClientRect();
    const header = document.querySelector(".md-header")?.getBoundingClientRect();
    if (undoBar && header && undoBar.bottom < header.bottom) scrollBy(0, undoBar.bottom - header.bottom);
  }
}
