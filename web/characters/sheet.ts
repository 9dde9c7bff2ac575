import { html, nothing } from "lit";
import { customElement, state } from "lit/decorators.js";
import { setAddress } from "../page/navigation";
import { BackStep } from "../page/overlays";
import { press } from "./action-form";
import { gameUrl } from "./links";
import "./library";
import "./paper";
import { JOURNAL, ScreenElement } from "./screen-element";
import { linkedSettings, linkedText } from "./sharing";
import { store } from "./store";
import { nameOf, type Save, type Screen } from "./views";

export type Place = "sheet" | "library" | "print" | "print-blank";

/** The active character's sheet, with the way to the other characters and to paper. */
@customElement("rb-sheet")
export class Sheet extends ScreenElement {
  @state() private place: Place = linkedText(location.hash) ? "library" : "sheet";

  protected readonly screenName = "sheet";
  private readonly backStep = new BackStep(() => (this.place = "sheet"));
  private readonly hashChanged = () => {
    if (linkedText(location.hash)) this.place = "library";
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
    const { save, place } = this;
    const screen = this.screen.answer;
    const move = ({ detail }: CustomEvent<Place>) => this.goTo(detail);
    if (!store.isLoaded) return nothing;
    if (place === "print" || place === "print-blank") {
      return html`<rb-paper .game=${this.game} .save=${place === "print" ? save : undefined} @go=${move}></rb-paper>`;
    }
    if (!save || place === "library") return html`${this.drawNotSaved()}<rb-library .game=${this.game} @go=${move}></rb-library>`;
    return html`${this.drawNotSaved()}
      <header class="rb-who">
        <p><strong>${nameOf(save)}</strong><small>${screen?.subtitle}</small></p>
        <button type="button" class="rb-button" @click=${() => this.goTo("library")}>Characters</button>
      </header>
      ${screen ? this.drawSheet(save, screen) : this.drawWaiting(save)}`;
  }

  private drawSheet(save: Save, screen: Screen) {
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

  private goTo(place: Place): void {
    this.place = place;
    this.backStep.isOpen = place !== "sheet" && Boolean(this.save);
    scrollTo(0, 0);
  }
}
