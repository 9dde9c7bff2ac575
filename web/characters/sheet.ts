import { html, nothing } from "lit";
import { customElement, state } from "lit/decorators.js";
import { engine } from "../engine/client";
import type { Button, Save, ScreenView } from "../engine/views";
import { withLive } from "../live/loader";
import { currentQuery, setAddress } from "../page/navigation";
import { CloseOnBack } from "../page/overlays";
import { press } from "./action-form";
import "./browser-print";
import { drawAvatar } from "./identity";
import { lastSheet } from "./last-sheet";
import { addressOf, gameUrl } from "./links";
import "./library";
import { activeId } from "./preferences";
import "./print-sheet";
import { nameOf } from "./saves";
import { JOURNAL, ScreenElement } from "./screen-element";
import { drawUndo, LIST_ICON } from "./screen-top";
import { linkedSettings, linkedText } from "./sharing";
import { store } from "./store";

export type SheetView = "sheet" | "library" | "print" | "print-blank";

/** One character's sheet. It also switches to the list of characters and to the print view. */
@customElement("rb-sheet")
export class Sheet extends ScreenElement {
  @state() private view: SheetView = "sheet";
  /** The address of a live table is the sheet's, with `?live`. */
  @state() private isAtLiveTable = false;
  @state() private hasLiveCode = false;

  protected readonly screenName = "sheet";
  protected readonly kind = "character";
  private readonly closeOnBack = new CloseOnBack(() => (this.view = "sheet"));

  /** Stands for the save until storage has been read. */
  private lastSave?: Save;

  constructor() {
    super();
    // A tab that a button opens, such as the shop, is a step in the browser's history, so that Back closes it.
    this.addEventListener("page-button", (event) => void this.visit(this.saveId, String((event as CustomEvent<Button>).detail.args?.tab)));
  }

  protected override readAddress(): void {
    super.readAddress();
    this.view = linkedText(location.hash) ? "library" : "sheet";
    this.isAtLiveTable = currentQuery().has("live");
    if (this.isAtLiveTable) withLive(() => (this.hasLiveCode = true));
  }

  protected override willUpdate(): void {
    if (this.isAtLiveTable) return;
    if (!store.isLoaded) return this.showLastSheet();
    super.willUpdate();
    // An open sheet starts the engine itself, once its stored view is on the screen.
    if (store.isLoaded && !this.save) engine.warmUp();
    // The list stays up if an import brings the missing character, since the import may have more to say.
    if (this.isUnknownSave && this.view === "sheet") this.view = "library";
  }

  private showLastSheet(): void {
    const last = lastSheet(this.game, this.saveId ?? activeId(this.game));
    this.lastSave = last && [last.view.tab, ""].includes(this.tab) ? last.save : undefined;
    if (last && this.lastSave) this.screen.startWith(last.view);
  }

  /** A GM's link of table settings waits in the address until there is a character to offer them to. */
  protected override updated(): void {
    const settings = linkedSettings(location.hash);
    if (settings === undefined || !this.save) return;
    setAddress({ hash: "" });
    press(this.save.id, { label: "Table settings", action: "take-settings", args: { settings }, asks: true });
  }

  override render() {
    if (this.isAtLiveTable) return this.hasLiveCode ? html`<rb-live-table .game=${this.game}></rb-live-table>` : html`<p class="rb-small" role="status">Opening the live table…</p>`;
    const { view } = this;
    const save = this.save ?? (store.isLoaded || view !== "sheet" ? undefined : this.lastSave);
    const screen = this.screen.answer;
    const move = ({ detail }: CustomEvent<SheetView>) => this.goTo(detail);
    if (!store.isLoaded && !save) return nothing;
    if (view === "print" || view === "print-blank") {
      return html`<rb-paper .game=${this.game} .save=${view === "print" ? save : undefined} @go=${move}></rb-paper>`;
    }
    if (!save || view === "library") {
      return html`${this.drawMissing()}
        <rb-library .game=${this.game} .current=${save} @go=${move} @open=${this.open} @put-aside=${this.putAside}></rb-library>`;
    }
    return html`<header class="rb-who">
        ${drawAvatar(save.id, nameOf(save), screen?.emblem)}
        <p><strong>${nameOf(save)}</strong><small>${screen?.subtitle}</small></p>
        ${drawUndo(save, screen)}
        <button type="button" class="rb-icon-button" @click=${() => this.goTo("library")}>${LIST_ICON}<b>Characters</b></button>
      </header>
      ${screen ? this.drawSheet(save, screen) : this.drawWaiting(save)}
      <rb-browser-print .save=${save}></rb-browser-print>`;
  }

  private drawSheet(save: Save, screen: ScreenView) {
    const count = screen.problems.length;
    return html`${this.drawTop(save, screen, [...screen.tabs, JOURNAL])}
      ${count
        ? html`<details class="rb-fold">
            <summary><span class="rb-warning">${count === 1 ? "1 problem" : `${count} problems`} with this build</span></summary>
            ${this.drawChecklist(save, screen)} <a class="rb-button" href=${addressOf(save, gameUrl(this.game, "build")).href}>Open the builder</a>
          </details>`
        : nothing}
      ${this.drawTab(save, screen)}`;
  }

  private open({ detail: { id } }: CustomEvent<Save>): void {
    if (id !== this.saveId && this.save && !linkedText(location.hash)) return void this.visit(id);
    if (id !== this.saveId) this.replace(id);
    this.goTo("sheet");
  }

  private putAside(): void {
    if (this.save) store.activate(this.save, false);
    this.replace(undefined);
    this.goTo("sheet");
  }

  private goTo(view: SheetView): void {
    this.view = view;
    this.closeOnBack.isOpen = view !== "sheet" && Boolean(this.save);
    scrollTo(0, 0);
  }
}
