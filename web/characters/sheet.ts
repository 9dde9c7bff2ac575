import { html, nothing } from "lit";
import { customElement, state } from "lit/decorators.js";
import type { Save, ScreenView } from "../engine/views";
import { setAddress } from "../page/navigation";
import { CloseOnBack } from "../page/overlays";
import { press } from "./action-form";
import { gameUrl } from "./links";
import "./library";
import "./print-sheet";
import { nameOf } from "./saves";
import { JOURNAL, ScreenElement } from "./screen-element";
import { linkedSettings, linkedText } from "./sharing";
import { store } from "./store";

export type SheetView = "sheet" | "library" | "print" | "print-blank";

/** The active character's sheet. It also switches to the list of characters and to the print view. */
@customElement("rb-sheet")
export class Sheet extends ScreenElement {
  @state() private view: SheetView = linkedText(location.hash) ? "library" : "sheet";

  protected readonly screenName = "sheet";
  private readonly closeOnBack = new CloseOnBack(() => (this.view = "sheet"));
  private readonly hashChanged = () => {
    if (linkedText(location.hash)) this.view = "library";
    this.requestUpdate();
  };

  protected get save(): Save | undefined {
    return store.active(this.game);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener("hashchange", this.hashChanged);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener("hashchange", this.hashChanged);
  }

  /** A GM's link of table settings waits in the address until there is a character to offer them to. */
  protected override updated(): void {
    const settings = linkedSettings(location.hash);
    if (settings === undefined || !this.save) return;
    setAddress({ hash: "" });
    press(this.save.id, { label: "Table settings", action: "take-settings", args: { settings }, asks: true });
  }

  override render() {
    const { save, view } = this;
    const screen = this.screen.answer;
    const move = ({ detail }: CustomEvent<SheetView>) => this.goTo(detail);
    if (!store.isLoaded) return nothing;
    if (view === "print" || view === "print-blank") {
      return html`<rb-paper .game=${this.game} .save=${view === "print" ? save : undefined} @go=${move}></rb-paper>`;
    }
    if (!save || view === "library") return html`${this.drawNotSaved()}<rb-library .game=${this.game} @go=${move}></rb-library>`;
    return html`${this.drawNotSaved()}
      <header class="rb-who">
        <p><strong>${nameOf(save)}</strong><small>${screen?.subtitle}</small></p>
        <button type="button" class="rb-button" @click=${() => this.goTo("library")}>Characters</button>
      </header>
      ${screen ? this.drawSheet(save, screen) : this.drawWaiting(save)}`;
  }

  private drawSheet(save: Save, screen: ScreenView) {
    const count = screen.problems.length;
    return html`${this.drawTop(save, screen, [...screen.tabs, JOURNAL])}
      ${count
        ? html`<details class="rb-fold">
            <summary><span class="rb-warning">${count === 1 ? "1 problem" : `${count} problems`} with this build</span></summary>
            ${this.drawChecklist(save, screen)} <a class="rb-button" href="${gameUrl(this.game, "build").href}?id=${save.id}">Open the builder</a>
          </details>`
        : nothing}
      ${this.drawTab(save, screen)}`;
  }

  private goTo(view: SheetView): void {
    this.view = view;
    this.closeOnBack.isOpen = view !== "sheet" && Boolean(this.save);
    scrollTo(0, 0);
  }
}
