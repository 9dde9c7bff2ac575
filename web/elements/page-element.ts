import { LitElement } from "lit";
import type { Signal } from "../signal";

/** Draws into the page itself, with no shadow root, so that the site's styles and print rules reach it. */
export class PageElement extends LitElement {
  /** The element draws again whenever one of these is sent. */
  protected redrawOn: Signal[] = [];
  private unsubscribers: (() => void)[] = [];

  protected override createRenderRoot(): HTMLElement {
    this.replaceChildren();
    return this;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.unsubscribers = this.redrawOn.map((signal) => signal.listen(() => this.requestUpdate()));
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    for (const stop of this.unsubscribers) stop();
  }

  protected emit<Detail>(name: string, detail: Detail): void {
    this.dispatchEvent(new CustomEvent(name, { detail }));
  }
}
