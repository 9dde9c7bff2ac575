/** Something to roll. One tap rolls it, and its dice and its odds are on the button. */
import { html, nothing } from "lit";
import type { DicePool, Save } from "../../engine/views";
import { openForm, press } from "../action-form";
import type { Layout } from "./index";
import { drawAboutLink, drawButtons, drawHomebrewBadge } from "./parts";

const MOST_PIPS = 12;

/** A drained die is a hollow pip. */
function drawPips([left, size]: [number, number]) {
  if (left >= size) return nothing;
  const pips = size > MOST_PIPS ? nothing : html`<span aria-hidden="true">${"■".repeat(left)}${"□".repeat(size - left)}</span>`;
  return html`<small class="rb-pool__pips">${pips} ${left} of ${size} left</small>`;
}

export function drawDicePool(save: Save, pool: DicePool, layout: Layout) {
  const { label, value, detail, warning, odds, goal, meter, tap, options, pin } = pool;
  const isRow = layout === "rows";
  const body = html`<span class="rb-pool__words">
      <strong>${label}${drawHomebrewBadge(pool)}</strong>
      ${detail ? html`<small>${detail}</small>` : nothing} ${meter ? drawPips(meter) : nothing} ${warning ? html`<small class="rb-warning">${warning}</small>` : nothing}
    </span>
    <span class="rb-pool__roll">
      ${value ? html`<b>${value}</b>` : nothing} ${odds || goal ? html`<span class="rb-pool__odds"><i>${odds}</i> <small>${goal}</small></span>` : nothing}
    </span>`;
  return html`<li class="rb-pool ${isRow ? "rb-pool--row" : ""} ${pool.is_dim ? "rb-pool--dim" : ""}">
    ${tap
      ? html`<button type="button" class="rb-pool__main" ?data-roll=${!tap.asks} @click=${() => (tap.asks ? openForm(save.id, tap, { pin }) : press(save.id, tap))}>${body}</button>`
      : html`<div class="rb-pool__main">${body}</div>`}
    ${options
      ? html`<button type="button" class="rb-pool__side" aria-label=${options.label} title=${options.label} @click=${() => openForm(save.id, options, { pin })}>⋯</button>`
      : isRow ? drawAboutLink(save, pool) : nothing}
    ${pin && isRow
      ? html`<button type="button" class="rb-pool__side rb-pool__pin" aria-label=${pin.label} title=${pin.label} @click=${() => press(save.id, pin)}>${pool.is_pinned ? "★" : "☆"}</button>`
      : nothing}
    ${drawButtons(save, pool.buttons, label)}
  </li>`;
}
