/** The plain item, as a row or a tile: a value, a link, a stepper or a field. */
import { html, nothing } from "lit";
import { drawControl, wholeControl } from "../../elements/controls";
import type { Button, Control, Item, Save } from "../../engine/views";
import { press } from "../action-form";
import { applyDraft, keepDraft, newerText } from "../drafts";
import { entryUrl } from "../links";
import { drawAboutLink, drawButtons, drawHomebrewBadge, drawStepper } from "./parts";

const TYPING_PAUSE_MS = 400;

function drawLabel(item: Item) {
  const { label, detail, warning } = item;
  return html`<span class="rb-item__words">
    <strong>${label}${drawHomebrewBadge(item)}</strong>${detail ? html`<small>${detail}</small>` : nothing}${warning ? html`<small class="rb-warning">${warning}</small>` : nothing}
  </span>`;
}

function drawMeter({ meter, label }: Item) {
  return meter ? html`<meter min="0" max=${Math.max(1, meter[1])} .value=${meter[0]} aria-label=${label}></meter>` : nothing;
}

function drawField({ id }: Save, control: Control, tap: Button) {
  if (control.kind !== "line" && control.kind !== "text") return drawControl(control, (value) => press(id, tap, { [control.id]: value }));
  const field = { id, action: tap.action, args: tap.args, argument: control.id };
  return html`<div @input=${({ target }: Event) => keepDraft(field, (target as HTMLInputElement).value)}>
    ${drawControl({ ...control, value: newerText(field) ?? control.value }, () => void applyDraft(field), TYPING_PAUSE_MS)}
  </div>`;
}

export function drawRow(save: Save, item: Item) {
  const { tap, link, sources, control } = item;
  if (control && tap) return html`<li class="rb-item rb-item--field">${drawField(save, wholeControl(control), tap)}</li>`;
  const isStepped = Boolean(item.less ?? item.more);
  const body = html`${drawLabel(item)}${item.value && !isStepped ? html`<b>${item.value}</b>` : nothing}${drawMeter(item)}`;
  const url = link && entryUrl(save.game, link);
  let main = html`<div class="rb-item__main">${body}</div>`;
  if (tap) main = html`<button type="button" class="rb-item__main" aria-pressed=${item.chosen ?? nothing} @click=${() => press(save.id, tap)}>${body}</button>`;
  else if (sources?.length) {
    main = html`<details class="rb-sources">
      <summary class="rb-item__main">${body}</summary>
      ${sources.map((source) => html`<p>${source}</p>`)}${url ? html`<a href=${url} data-peek>Read the rule</a>` : nothing}
    </details>`;
  } else if (url) main = html`<a class="rb-item__main" href=${url} data-peek>${body}</a>`;
  return html`<li class="rb-item ${item.is_dim ? "rb-item--dim" : ""}">
    ${main} ${tap ? drawAboutLink(save, item) : nothing}
    ${isStepped ? drawStepper(save, item) : nothing} ${drawButtons(save, item.buttons, item.label)}
  </li>`;
}

export function drawTile(save: Save, item: Item) {
  const { tap, buttons = [] } = item;
  const detail = [item.detail, item.is_homebrew && "homebrew"].filter(Boolean).join(" ");
  const body = html`<span>${item.label}</span><b>${item.value}${detail ? html` <small>${detail}</small>` : nothing}</b>${drawMeter(item)}`;
  return html`<li class="rb-tile ${item.is_dim ? "rb-tile--dim" : ""} ${item.warning ? "rb-tile--warning" : ""}">
    ${tap ? html`<button type="button" aria-pressed=${item.chosen ?? nothing} @click=${() => press(save.id, tap)}>${body}</button>` : html`<div>${body}</div>`}
    ${buttons.map((button) => html`<button type="button" class="rb-tile__more" aria-label=${button.label} @click=${() => press(save.id, button)}>⋯</button>`)}
  </li>`;
}
