import { html, nothing } from "lit";
import { customElement, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { drawControls, wholeControl } from "../../elements/controls";
import { PageElement } from "../../elements/page-element";
import type { Values } from "../../engine/messages";
import type { Button, NumberPad } from "../../engine/views";
import { CloseOnBack } from "../../page/overlays";
import { press } from "../action-form";

const DIGITS = [..."1234567890"];
const LARGEST = 9_999;

/** Takes a number and sends it with one of the pad's buttons, such as Damage or Heal. It needs no engine to open. */
@customElement("rb-number-pad")
class NumberPadDialog extends PageElement {
  @state() private opened?: { id: string; pad: NumberPad };
  @state() private typed = "";
  @state() private values: Values = {};
  @state() private mistake = "";

  private readonly closeOnBack = new CloseOnBack(() => this.close());

  open(id: string, pad: NumberPad): void {
    this.closeOnBack.isOpen = true;
    this.opened = { id, pad };
    this.typed = this.mistake = "";
    this.values = Object.fromEntries(pad.controls?.flatMap(({ id: key = "", value }) => (value === null || value === undefined ? [] : [[key, value]])) ?? []);
  }

  /** The title has the health in it, which a queued tap or another tab may change while the pad is open. */
  follow(id: string, pad: NumberPad): void {
    const shown = this.opened?.id === id ? this.opened.pad : undefined;
    const targetOf = ({ buttons: [first] }: NumberPad) => JSON.stringify([first?.action, first?.args]);
    if (shown && shown.title !== pad.title && targetOf(shown) === targetOf(pad)) this.opened = { id, pad };
  }

  private close(): void {
    this.querySelector("dialog")?.close();
    this.opened = undefined;
    this.closeOnBack.isOpen = false;
  }

  protected override updated(): void {
    const dialog = this.querySelector("dialog");
    if (dialog && !dialog.open) dialog.showModal();
  }

  override render() {
    if (!this.opened) return nothing;
    const { title, buttons, controls = [] } = this.opened.pad;
    const key = (face: string, name: string, typed: () => string) =>
      html`<button type="button" data-repeats aria-label=${name} @mousedown=${(event: Event) => event.preventDefault()} @click=${() => this.type(typed())}>${face}</button>`;
    const action = (button: Button, at: number) =>
      html`<button type=${at ? "button" : "submit"} class="rb-button ${button.asks ? "rb-button--quiet" : at ? "" : "rb-button--primary"}" @click=${() => at && this.send(button)}>
        ${button.hint ? html`<span>${button.label} <small>${button.hint}</small></span>` : button.label}
      </button>`;
    return html`<dialog class="rb-dialog rb-pad md-typeset" aria-labelledby="rb-pad-title" @close=${this.close}
      @click=${({ target }: Event) => target instanceof HTMLDialogElement && this.close()}>
      <form @submit=${(event: Event) => (event.preventDefault(), buttons[0] && this.send(buttons[0]))}>
        <h2 id="rb-pad-title">${title}</h2>
        <button type="button" class="rb-close" aria-label="Cancel" @click=${this.close}></button>
        <div class="rb-dialog__body">
          <input class="rb-pad__number" aria-label="Amount" placeholder="How much?" inputmode="none" autocomplete="off" autofocus
            .value=${live(this.typed)} @input=${({ target }: Event) => this.type((target as HTMLInputElement).value)} />
          ${drawControls(controls.map(wholeControl), this.values, (id, value) => (this.values = { ...this.values, [id]: value }))}
          <div class="rb-pad__keys">
            ${DIGITS.map((digit) => key(digit, digit, () => this.typed + digit))} ${key("⌫", "Delete the last digit", () => this.typed.slice(0, -1))}
          </div>
        </div>
        ${this.mistake ? html`<p class="rb-error" role="alert">${this.mistake}</p>` : nothing}
        <div class="rb-actions">${buttons.map(action)}</div>
      </form>
    </dialog>`;
  }

  private type(text: string): void {
    this.typed = text.slice(0, 12);
    this.mistake = "";
  }

  private send(button: Button): void {
    if (!this.opened) return;
    const { id, pad } = this.opened;
    const { maximum = LARGEST } = pad;
    const typed = this.typed.trim();
    if (button.number && (typed || !button.asks) && !(/^\d+$/.test(typed) && Number(typed) <= maximum)) {
      this.mistake = typed ? `Enter a whole number from 0 to ${maximum.toLocaleString("en")}.` : "Enter the amount first.";
      return;
    }
    const settings = button.asks || button === pad.buttons[0] ? this.values : {};
    this.close();
    press(id, button, { ...settings, ...(button.number && typed && { [button.number]: Number(typed) }) });
  }
}

const dialog = document.body.appendChild(new NumberPadDialog());

export const openNumberPad = (id: string, pad: NumberPad) => dialog.open(id, pad);
export const updateNumberPad = (id: string, pad: NumberPad) => dialog.follow(id, pad);
