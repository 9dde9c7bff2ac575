/** The small parts that several components share. */
import { html, nothing } from "lit";
import type { Button, Item, Save } from "../../engine/views";
import { press } from "../action-form";
import { entryUrl } from "../links";

export function drawButtons({ id }: Save, buttons: Button[] = [], about = "") {
  if (!buttons.length) return nothing;
  return html`<div class="rb-actions">
    ${buttons.map(
      (button) => html`<button type="button" class="rb-button ${button.is_primary ? "rb-button--primary" : ""}"
        aria-label=${about ? [`${button.label}: ${about}`, button.hint].filter(Boolean).join(", ") : nothing} @click=${() => press(id, button)}>
        ${button.hint ? html`<span>${button.label} <small>${button.hint}</small></span>` : button.label}
      </button>`,
    )}
  </div>`;
}

/** Marks an item that is not the book's. */
export function drawHomebrewBadge({ is_homebrew, is_starter_kit }: Item) {
  if (is_homebrew) return html` <span class="rb-badge rb-badge--homebrew">Homebrew</span>`;
  return is_starter_kit ? html` <span class="rb-badge rb-badge--kit">Starter kit</span>` : nothing;
}

/** Opens the preview of an item's entry in place. */
export function drawAboutLink({ game }: Save, { link, label }: Item) {
  return link ? html`<a class="rb-item__about" href=${entryUrl(game, link)} data-peek aria-label="About ${label}">?</a>` : nothing;
}

export function drawStepper({ id }: Save, { label, value, less, more }: Item) {
  const key = (button: Button | undefined, name: string, sign: string) =>
    html`<button type="button" data-repeats aria-label="${name} ${label}" aria-disabled=${!button} @click=${() => button && press(id, button)}>${sign}</button>`;
  return html`<span class="rb-item__stepper">${key(less, "Decrease", "−")}<b aria-live="polite">${value}</b>${key(more, "Increase", "+")}</span>`;
}
