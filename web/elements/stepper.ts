import { html } from "lit";
import { customElement, property } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import type { Control } from "../engine/views";
import { PageElement } from "./page-element";

const BAD_NUMBER = "rb-stepper input:invalid";

let stepperCount = 0;

export function numberText(value: number, isSigned = false): string {
  return `${value < 0 ? "−" : isSigned && value > 0 ? "+" : ""}${Math.abs(value)}`;
}

/** Whether a stepper inside `host` holds text that is half typed or out of range. */
export function hasBadNumber(host: Element): boolean {
  return Boolean(host.querySelector(BAD_NUMBER));
}

/** Like `hasBadNumber`, but the browser also tells the player what is wrong. Nothing may be rolled while this is true. */
export function reportBadNumber(host: Element): boolean {
  return host.querySelector<HTMLInputElement>(BAD_NUMBER)?.reportValidity() === false;
}

/**
 * A whole number with big minus and plus keys, since phone number pads have no minus. Emits `step`.
 * Text that is not a number in range is never corrected: it stays in the field, marked as invalid.
 */
@customElement("rb-stepper")
export class Stepper extends PageElement {
  @property({ attribute: false }) control!: Control & { value: number | null };

  private readonly fieldId = `rb-stepper-${(stepperCount += 1)}`;
  private typed?: string;
  /** The value from before the typing began, which is used while the text is invalid. */
  private beforeTyping: number | null = null;

  private get field(): HTMLInputElement {
    return this.querySelector("input") as HTMLInputElement;
  }

  override render() {
    const { label, value, minimum, maximum, first, signed } = this.control;
    const text = value === null ? "" : numberText(value, signed);
    const isLowest = first === null ? value === minimum : value === null;
    return html`<label for=${this.fieldId}>${label}</label>
      <div>
        <button type="button" data-repeats aria-label="Decrease ${label}" aria-disabled=${isLowest} @click=${() => this.step(-1)}>−</button>
        <input id=${this.fieldId} inputmode="numeric" autocomplete="off" enterkeyhint="done" maxlength="8" placeholder=${first === null ? "" : "Not set"}
          role="spinbutton" aria-valuenow=${value ?? minimum} aria-valuetext=${text || "Not set"} aria-valuemin=${minimum} aria-valuemax=${maximum}
          .value=${live(this.typed ?? text)}
          @focus=${() => this.field.select()} @input=${this.onInput} @blur=${this.onBlur} @keydown=${this.onKeyDown} />
        <button type="button" data-repeats aria-label="Increase ${label}" aria-disabled=${value === maximum} @click=${() => this.step(1)}>+</button>
      </div>`;
  }

  /** Another control may have moved this one's limits, so the text is validated again. */
  protected override updated(): void {
    const wasBad = !this.field.validity.valid;
    const value = this.validate();
    if (!wasBad || value === undefined || this.typed === undefined) return;
    if (!this.field.matches(":focus")) this.typed = undefined;
    this.set(value);
  }

  /** Sets the field's validity and returns its number: null for a blank that is allowed, undefined for invalid text. */
  private validate(): number | null | undefined {
    const { label, value, minimum, maximum, first } = this.control;
    const text = this.typed?.normalize("NFKC").replace(/[−–—]/, "-").trim();
    let parsed: number | null | undefined;
    if (text === undefined) parsed = value;
    else if (!text && first !== null) parsed = null;
    else if (/^[-+]?\d+$/.test(text) && Number(text) >= minimum && Number(text) <= maximum) parsed = Number(text);
    this.field.setCustomValidity(parsed === undefined ? `${label}: type a whole number from ${numberText(minimum)} to ${numberText(maximum)}.` : "");
    this.field.setAttribute("aria-invalid", String(parsed === undefined));
    return parsed;
  }

  private step(by: number): void {
    const { value, minimum, maximum, first } = this.control;
    this.typed = undefined;
    this.validate();
    const wanted = value === null ? (by > 0 ? first : null) : first !== null && value + by < minimum ? null : value + by;
    this.set(wanted === null ? null : Math.max(minimum, Math.min(maximum, wanted)));
  }

  private onInput(): void {
    if (this.typed === undefined) this.beforeTyping = this.control.value;
    this.typed = this.field.value;
    const value = this.validate();
    this.set(value === undefined ? this.beforeTyping : value);
  }

  private onBlur(): void {
    if (this.field.validity.valid) this.typed = undefined;
    this.requestUpdate();
  }

  private onKeyDown(event: KeyboardEvent): void {
    const by = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (event.key === "Enter" && this.field.reportValidity()) this.field.blur();
    if (!by) return;
    event.preventDefault();
    this.step(by);
  }

  private set(value: number | null): void {
    this.control = { ...this.control, value };
    this.emit("step", value);
  }
}
