import { html, nothing } from "lit";
import { property, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { drawDiscordButton } from "../discord/button";
import { PageElement } from "../elements/page-element";
import type { Save, ScreenView } from "../engine/views";
import { hasSeat, isHosted, withLive } from "../live/loader";
import { copyText } from "../page/clipboard";
import { addressChanged, currentQuery, go, setQuery } from "../page/navigation";
import { press } from "./action-form";
import { putAwayOthersResult } from "./actions";
import { drawBlocks } from "./blocks";
import { applyLeftDrafts } from "./drafts";
import { exportAll, exportOne, isBackupDue } from "./files";
import { drawProblems } from "./links";
import { drawMissing } from "./missing-save";
import { setActive } from "./preferences";
import type { Kind } from "./saves";
import { ScreenQuery } from "./screen-query";
import { drawStatus, drawTabs } from "./screen-top";
import { store } from "./store";

export const JOURNAL = { id: "journal", name: "Log" };
const JOURNAL_PAGE = 50;

/**
 * The base class of the builder, the sheet and the GM screen. It draws one save's status, tabs and undo buttons.
 * The address names the save and the tab, so nothing that happens in another browser tab can change which is shown.
 */
export abstract class ScreenElement extends PageElement {
  @property() game = "";
  @state() protected saveId?: string;
  @state() protected tab = "";
  @state() private journalLines = JOURNAL_PAGE;

  protected override redrawOn = [store.changed];
  protected readonly screen = new ScreenQuery(this);
  protected abstract readonly screenName: "builder" | "sheet";
  protected abstract readonly kind: Kind;

  /** True until an address with no id has been given that of the active save. */
  private wantsActive = false;
  private activatedId?: string;
  private stopFollowing?: () => void;

  protected get save(): Save | undefined {
    const save = store.find(this.saveId);
    return save?.game === this.game && save.rollbook === this.kind ? save : undefined;
  }

  get shownId(): string | undefined {
    return this.save?.id;
  }

  private get tabParameter(): string {
    return this.screenName === "builder" ? "step" : "tab";
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.toggleAttribute("data-follows-query", true);
    this.stopFollowing = addressChanged.listen(() => this.readAddress());
    this.readAddress();
    // A tab that was closed in the meantime may have left some.
    document.addEventListener("visibilitychange", applyLeftDrafts);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.stopFollowing?.();
    document.removeEventListener("visibilitychange", applyLeftDrafts);
  }

  protected readAddress(): void {
    const query = currentQuery();
    this.saveId = query.get("id") || undefined;
    this.tab = query.get(this.tabParameter) ?? "";
    this.wantsActive = !this.saveId && this.screenName === "sheet";
    this.requestUpdate();
  }

  protected queryFor(id: string | undefined, tab: string): URLSearchParams {
    return new URLSearchParams({ ...(id && { id }), ...(id && tab && { [this.tabParameter]: tab }) });
  }

  /** Shows a save and a tab in place of those on show. Back does not return to them. */
  protected replace(id: string | undefined, tab = ""): void {
    this.saveId = id;
    this.tab = tab;
    this.wantsActive &&= !id && !store.isLoaded;
    if (this.isConnected) setQuery(this.queryFor(id, tab));
  }

  /** Shows a save and a tab as a new step in the browser's history. */
  protected async visit(id: string | undefined, tab = ""): Promise<void> {
    if (this.isConnected) await go(Object.assign(new URL(location.href), { search: this.queryFor(id, tab).toString(), hash: "" }));
  }

  protected override willUpdate(): void {
    this.settleSaveId();
    const { save } = this;
    if (save && save.id !== this.activatedId) {
      // A draft becomes the active character only once it can be played, which the builder sees to.
      if (this.screenName === "sheet") setActive(save, save.id);
      putAwayOthersResult(save);
      applyLeftDrafts();
      if (isHosted(save.id) || hasSeat(save.id)) withLive((live) => live.showing(save.id));
    }
    this.activatedId = save?.id;
    this.screen.follow(save, this.screenName, this.tab);
  }

  private settleSaveId(): void {
    if (this.wantsActive && store.isLoaded) {
      const active = store.active(this.game, this.kind);
      if (active || !store.hasFailedRead) this.replace(active?.id, this.tab);
    }
    const copy = store.copies.get(this.saveId ?? "");
    if (store.find(copy)) {
      store.copies.delete(this.saveId ?? "");
      this.replace(copy, this.tab);
    }
  }

  /** True if the address names a save that this device has never had, or has erased. */
  protected get isUnknownSave(): boolean {
    return Boolean(this.saveId) && store.isLoaded && !store.hasFailedRead && !store.has(this.saveId ?? "");
  }

  protected drawMissing() {
    return drawMissing(this.kind, this.save ? undefined : this.saveId);
  }

  protected drawWaiting(save: Save) {
    if (!this.screen.refused) return html`<p class="rb-small" role="status">Opening…</p>`;
    return html`<p class="rb-alarm" role="alert">
      <span>It is still stored, but cannot be shown: ${this.screen.refused.message}</span>
      <button type="button" class="rb-button" @click=${() => exportOne(save)}>Export</button>
    </p>`;
  }

  protected drawOutdated() {
    return this.screen.standIn?.isCurrent === false ? html`<p class="rb-warning" role="status">The numbers above are out of date. They will update when the rules have loaded.</p>` : nothing;
  }

  protected drawTop(save: Save, screen: ScreenView, tabs = screen.tabs) {
    return html`<div class="rb-sticky">${drawStatus(save, screen)}${drawTabs(tabs, this.tab === JOURNAL.id ? this.tab : screen.tab, (tab) => this.show(tab))}</div>`;
  }

  protected drawBlocks(save: Save, screen: ScreenView) {
    return keyed(screen.tab, html`<div class="rb-blocks" data-tab=${screen.tab}>${drawBlocks(save, screen.blocks)}</div>`);
  }

  /** Draws the open tab or the journal, and then a reminder if a backup is due. */
  protected drawTab(save: Save, screen: ScreenView) {
    return html`${this.drawOutdated()} ${this.tab === JOURNAL.id ? this.drawJournal(save) : this.drawBlocks(save, screen)}
      ${isBackupDue()
        ? html`<p class="rb-alarm rb-alarm--mild"><span>Browsers can clear a site's data, Safari after a week away. Keep a backup.</span>
            <button type="button" class="rb-button" @click=${exportAll}>Back up</button></p>`
        : nothing}`;
  }

  protected drawJournal({ id, journal }: Save) {
    if (!journal.length) return html`${drawDiscordButton(id)}<p>Nothing has happened yet.</p>`;
    return html`${drawDiscordButton(id)}<ol class="rb-journal" reversed start=${journal.length}>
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
    this.replace(this.saveId, tab);
    const who = this.querySelector(".rb-who")?.getBoundingClientRect();
    // This lies directly under the site's header, and has no height while everything is saved.
    const header = document.querySelector("rb-not-saved")?.getBoundingClientRect();
    if (who && header && who.bottom < header.bottom) scrollBy(0, who.bottom - header.bottom);
  }
}
