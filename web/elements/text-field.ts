import { html } from "lit";
import { customElement, property } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import type { Control } from "../engine/views";
import { PageElement } from "./page-element";

/** A field that keeps what is being typed while answers come back. Emits `write` after each pause. */
@customElement("rb-text-field")
export class TextField extends PageElement {
  @property({ attribute: false }) control!: Control;
  @property({ attribute: false }) pauseMs = 0;

  private typed?: string;
  private timer?: ReturnType<typeof setTimeout>;

  override connectedCallback(): void {
    super.connectedCallback();
    // A phone stops the timers of a page that it has hidden.
    document.addEventListener("visibilitychange", this.flush);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    document.removeEventListener("visibilitychange", this.flush);
    this.flush();
  }

  override render() {
    const { label, kind, maximum, value } = this.control;
    const text = this.typed ?? String(value ?? "");
    return html`<label @input=${this.onInput} @focusout=${this.onFocusOut}>${label}
      ${kind === "text"
        ? html`<span class="rb-grow" data-text=${text}><textarea rows="2" maxlength=${maximum} .value=${live(text)}></textarea></span>`
        : html`<input autocomplete="off" maxlength=${maximum} .value=${live(text)} />`}
    </label>`;
  }

  private onInput(event: Event): void {
    this.typed = (event.target as HTMLInputElement).value;
    this.requestUpdate();
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.flush(), this.pauseMs);
    if (!this.pauseMs) this.flush();
  }

  private onFocusOut(): void {
    this.flush();
    this.control = { ...this.control, value: this.typed ?? this.control.value };
    this.typed = undefined;
  }

  private readonly flush = () => {
    if (this.timer === undefined) return;
    clearTimeout(this.timer);
    this.timer = undefined;
    this.emit("write", this.typed);
  };
}
