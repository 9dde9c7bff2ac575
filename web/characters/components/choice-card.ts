/** One option in a builder: what it is, what it costs, and what choosing it would change. */
import { html, nothing } from "lit";
import type { ChoiceCard, Save } from "../../engine/views";
import { press } from "../action-form";
import { drawEmblem } from "../identity";
import { drawAboutLink, drawButtons, drawHomebrewBadge, drawStepper } from "./parts";

export function drawChoiceCard(save: Save, card: ChoiceCard) {
  const { label, value, detail, warning, cost, changes = [], chosen, tap } = card;
  const isStepped = Boolean(card.less ?? card.more);
  const body = html`<span class="rb-option__head">
      ${drawEmblem(card.emblem)}<strong>${label}${drawHomebrewBadge(card)}</strong>
      ${value && !isStepped ? html`<b>${value}</b>` : nothing} ${cost ? html`<span class="rb-option__cost">${cost}</span>` : nothing}
    </span>
    ${detail ? html`<span class="rb-option__detail">${detail}</span>` : nothing}
    ${changes.length ? html`<span class="rb-option__changes">${changes.map((change) => html`<span>${change}</span> `)}</span>` : nothing}`;
  return html`<li class="rb-option ${chosen ? "rb-option--chosen" : ""} ${card.is_dim ? "rb-option--dim" : ""}">
    ${tap
      ? html`<button type="button" class="rb-option__main" aria-pressed=${chosen ?? nothing} @click=${() => press(save.id, tap)}>${body}</button>`
      : html`<div class="rb-option__main">${body}</div>`}
    ${isStepped || card.link ? html`<span class="rb-option__side">${isStepped ? drawStepper(save, card) : nothing}${drawAboutLink(save, card)}</span>` : nothing}
    ${warning ? html`<p class="rb-warning">${warning}</p>` : nothing} ${drawButtons(save, card.buttons, label)}
  </li>`;
}
