import { html, nothing } from "lit";
import { customElement, property } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import type { Control } from "../engine/views";
import { PageElement } from "./page-element";
import { isUnfinished, parseWholeNumber } from "./whole-number";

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
 * Text that is not a number in range is never corrected: it stays in the field, with a line that says what to type.
 */
@customElement("rb-stepper")
export class Stepper extends PageElement {
  @property({ attribute: false }) control!: Control & { value: number | null };

  private readonly fieldId = `rb-stepper-${(stepperCount += 1)}`;
  private typed?: string;
  /** The value from before the typing began, which is used while the text is invalid. */
  private beforeTyping: number | null = null;

  /** True once the player has left the field or tried to use it, so that half a number counts as a mistake. */
  private isDoneTyping = false;

  private get field(): HTMLInputElement {
    return this.querySelector("input") as HTMLInputElement;
  }

  override render() {
    const { label, value, minimum, maximum, first, signed } = this.control;
    const text = value === null ? "" : numberText(value, signed);
    const isLowest = first === null ? value === minimum : value === null;
    const isRefused = this.parsed === undefined && (this.isDoneTyping || !this.mayBeUnfinished);
    return html`<label for=${this.fieldId}>${label}</label>
      <div>
        <button type="button" data-repeats aria-label="Decrease ${label}" aria-disabled=${isLowest} @click=${() => this.step(-1)}>−</button>
        <input id=${this.fieldId} inputmode="numeric" autocomplete="off" enterkeyhint="done" maxlength="20" placeholder=${first === null ? "" : "Not set"}
          role="spinbutton" aria-valuenow=${value ?? minimum} aria-valuetext=${text || "Not set"} aria-valuemin=${minimum} aria-valuemax=${maximum}
          aria-describedby=${isRefused ? `${this.fieldId}-error` : nothing} .value=${live(this.typed ?? text)}
          @focus=${() => this.field.select()} @input=${this.onInput} @blur=${this.onBlur} @invalid=${this.finishTyping} @keydown=${this.onKeyDown} />
        <button type="button" data-repeats aria-label="Increase ${label}" aria-disabled=${value === maximum} @click=${() => this.step(1)}>+</button>
      </div>
      ${isRefused ? html`<p id="${this.fieldId}-error" class="rb-error" role="alert">${this.refusal}</p>` : nothing}`;
  }

  /** Another control may have moved this one's limits, so the text is validated again. */
  protected override updated(): void {
    const wasBad = !this.field.validity.valid;
    const value = this.validate();
    if (!wasBad || value === undefined || this.typed === undefined) return;
    if (!this.field.matches(":focus")) this.typed = undefined;
    this.set(value);
  }

  /** The field's number: null for a blank that is allowed, undefined for invalid text. */
  private get parsed(): number | null | undefined {
    const { value, minimum, maximum, first } = this.control;
    if (this.typed === undefined) return value;
    if (!this.typed.trim() && first !== null) return null;
    const number = parseWholeNumber(this.typed);
    return number !== undefined && number >= minimum && number <= maximum ? number : undefined;
  }

  private get mayBeUnfinished(): boolean {
    const typed = this.typed ?? "";
    return isUnfinished(typed) && (parseWholeNumber(typed) ?? 0) <= this.control.maximum;
  }

  private get refusal(): string {
    const { label, minimum, maximum } = this.control;
    const hint = /\.\d{3}/.test(this.typed ?? "") && parseWholeNumber(this.typed ?? "") === undefined ? ", with no dot" : "";
    return `${label}: type a whole number from ${numberText(minimum)} to ${numberText(maximum)}${hint}.`;
  }

  /** Sets the field's validity, and returns `parsed`. */
  private validate(): number | null | undefined {
    const { parsed } = this;
    this.field.setCustomValidity(parsed === undefined ? this.refusal : "");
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
    this.isDoneTyping = false;
    const value = this.validate();
    this.set(value === undefined ? this.beforeTyping : value);
  }

  private onBlur(): void {
    if (this.field.validity.valid) this.typed = undefined;
    this.finishTyping();
  }

  private finishTyping(): void {
    this.isDoneTyping = true;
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
