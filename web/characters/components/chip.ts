/** A condition or another effect, with the turns that it has left. */
import { html, nothing } from "lit";
import type { Chip, Item, Save } from "../../engine/views";
import { press } from "../action-form";
import { entryUrl } from "../links";

export function drawChip({ id, game }: Save, { label, turns, detail, tap, link }: Omit<Chip, "kind">) {
  const count = turns ? html`${turns}<span class="rb-hidden"> ${turns === 1 ? "turn" : "turns"} left</span>` : html`&nbsp;last turn&nbsp;`;
  const left = typeof turns === "number" ? html` <b>${count}</b>` : nothing;
  const body = html`<span class="rb-condition__face" title=${detail ?? nothing}><span>${label}</span>${left}</span>`;
  if (tap) return html`<li class="rb-condition"><button type="button" @click=${() => press(id, tap)}>${body}</button></li>`;
  return html`<li class="rb-condition">${link ? html`<a href=${entryUrl(game, link)} data-peek>${body}</a>` : html`<span>${body}</span>`}</li>`;
}

export function drawChips(save: Save, chips: Item[] = []) {
  return chips.length ? html`<ul class="rb-conditions" aria-label="Conditions">${chips.map((chip) => drawChip(save, chip))}</ul>` : nothing;
}
