/** One option in a builder: what it is, what it costs, and what choosing it would change. */
import { html, nothing } from "lit";
import type { ChoiceCard, Save } from "../../engine/views";
import { press } from "../action-form";
import { drawEmblem } from "../identity";
import { drawAboutLink, drawButtons, drawHomebrewBadge, drawStepper } from "./parts";

/** `choose` takes the tap in place of the engine, on a page that has no save yet. */
export function drawChoiceCard(save: Save, card: ChoiceCard, choose?: () => unknown) {
  const { label, value, detail, warning, cost, changes = [], chosen, tap } = card;
  const isStepped = Boolean(card.less ?? card.more);
  const nextCost = isStepped && cost;
  const body = html`<span class="rb-option__head">
      ${drawEmblem(card.emblem)}<strong>${label}${drawHomebrewBadge(card)}</strong>
      ${value && !isStepped ? html`<b>${value}</b>` : nothing} ${cost && !isStepped ? html`<span class="rb-option__cost">${cost}</span>` : nothing}
    </span>
    ${detail ? html`<span class="rb-option__detail">${detail}</span>` : nothing}
    ${changes.length || nextCost ? html`<span class="rb-option__changes">${nextCost ? html`<span class="rb-option__cost">+1 costs ${cost}</span> ` : nothing}${changes.map((change) => html`<span>${change}</span> `)}</span>` : nothing}`;
  return html`<li class="rb-option ${isStepped ? "rb-option--stepped" : ""} ${chosen ? "rb-option--chosen" : ""} ${card.is_dim ? "rb-option--dim" : ""}">
    ${tap || choose
      ? html`<button type="button" class="rb-option__main" aria-pressed=${chosen ?? nothing} @click=${choose ?? (() => tap && press(save.id, tap))}>${body}</button>`
      : html`<div class="rb-option__main">${body}</div>`}
    ${isStepped || card.link ? html`<span class="rb-option__side">${drawAboutLink(save, card)}${isStepped ? drawStepper(save, card) : nothing}</span>` : nothing}
    ${warning ? html`<p class="rb-warning">${warning}</p>` : nothing} ${drawButtons(save, card.buttons, label)}
  </li>`;
}
