import { nothing } from "lit";
import { customElement, property } from "lit/decorators.js";
import { PageElement } from "../elements/page-element";
import { engine } from "../engine/client";
import type { Save, ScreenView } from "../engine/views";
import { drawPaper, printRequest } from "./print-sheet";

/** Long enough that a run of taps never waits behind the layout for paper. */
const IDLE_MS = 1500;

/** Makes the browser's own Print give the paper sheet. Printing cannot wait for the engine, so the sheet is laid out ahead. */
@customElement("rb-browser-print")
export class BrowserPrint extends PageElement {
  @property({ attribute: false }) save?: Save;

  private paper?: { character: string; view?: ScreenView };
  private isPrinting = false;
  private timer?: ReturnType<typeof setTimeout>;
  private listening?: AbortController;

  override connectedCallback(): void {
    super.connectedCallback();
    const { signal } = (this.listening = new AbortController());
    addEventListener("beforeprint", () => this.setPrinting(true), { signal });
    addEventListener("afterprint", () => this.setPrinting(false), { signal });
    // Ctrl comes down before P does.
    addEventListener("keydown", ({ ctrlKey, metaKey }) => (ctrlKey || metaKey) && this.layOut(), { signal });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.listening?.abort();
    clearTimeout(this.timer);
  }

  protected override willUpdate(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.layOut(), IDLE_MS);
  }

  private get isCurrent(): boolean {
    return this.paper?.character === JSON.stringify(this.save?.character);
  }

  private layOut(): void {
    if (!this.save || this.isCurrent) return;
    const paper: BrowserPrint["paper"] = (this.paper = { character: JSON.stringify(this.save.character) });
    engine.ask<ScreenView>(printRequest(this.save.game, this.save)).then(
      (view) => (paper.view = view),
      () => undefined,
    );
  }

  private setPrinting(isPrinting: boolean): void {
    this.isPrinting = isPrinting;
    this.requestUpdate();
    this.performUpdate();
  }

  /** With no current layout the screen itself is printed, which is plainer but never wrong. */
  override render() {
    return this.isPrinting && this.isCurrent && this.paper?.view ? drawPaper(this.paper.view, this.save) : nothing;
  }
}
