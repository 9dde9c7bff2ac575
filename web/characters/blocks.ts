/** Draws the engine's blocks: rows, tiles, steppers, pick lists and meters. */
import { html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { repeat } from "lit/directives/repeat.js";
import { drawControl } from "../elements/controls";
import type { Block, Button, Control, Item, Save } from "../engine/views";
import { press } from "./action-form";
import { applyDraft, keepDraft, newerText } from "./drafts";
import { entryUrl } from "./links";
import "./not-saved";

const TYPING_PAUSE_MS = 400;
const CONTROL_DEFAULTS: Control = { id: "", label: "", kind: "stepper", value: null, minimum: 0, maximum: 1, first: null, signed: false, at_most: null, options: [], is_extra: false, option_notes: [], submits: false };

export function drawButtons({ id }: Save, buttons: Button[] = [], about = "") {
  if (!buttons.length) return nothing;
  return html`<div class="rb-actions">
    ${buttons.map((button) => html`<button type="button" class="rb-button" aria-label=${about ? `${button.label}: ${about}` : nothing} @click=${() => press(id, button)}>${button.label}</button>`)}
  </div>`;
}

function drawLabel({ label, detail, warning, is_homebrew }: Item) {
  const badge = is_homebrew ? html` <span class="rb-badge rb-badge--homebrew">Homebrew</span>` : nothing;
  return html`<span class="rb-item__words">
    <strong>${label}${badge}</strong>${detail ? html`<small>${detail}</small>` : nothing}${warning ? html`<small class="rb-warning">${warning}</small>` : nothing}
  </span>`;
}

function drawMeter({ meter, label }: Item) {
  return meter ? html`<meter min="0" max=${Math.max(1, meter[1])} .value=${meter[0]} aria-label=${label}></meter>` : nothing;
}

function drawStepper({ id }: Save, { label, value, less, more }: Item) {
  const key = (button: Button | undefined, name: string, sign: string) =>
    html`<button type="button" data-repeats aria-label="${name} ${label}" aria-disabled=${!button} @click=${() => button && press(id, button)}>${sign}</button>`;
  return html`<span class="rb-item__stepper">${key(less, "Decrease", "−")}<b aria-live="polite">${value}</b>${key(more, "Increase", "+")}</span>`;
}

function drawField({ id }: Save, control: Control, tap: Button) {
  if (control.kind !== "line" && control.kind !== "text") return drawControl(control, (value) => press(id, tap, { [control.id]: value }));
  const field = { id, action: tap.action, args: tap.args, argument: control.id };
  return html`<div @input=${({ target }: Event) => keepDraft(field, (target as HTMLInputElement).value)}>
    ${drawControl({ ...control, value: newerText(field) ?? control.value }, () => void applyDraft(field), TYPING_PAUSE_MS)}
  </div>`;
}

function drawRow(save: Save, item: Item) {
  const { tap, link, sources, control } = item;
  if (control && tap) return html`<li class="rb-item rb-item--field">${drawField(save, { ...CONTROL_DEFAULTS, ...control }, tap)}</li>`;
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
    ${main} ${tap && url ? html`<a class="rb-item__about" href=${url} data-peek aria-label="About ${item.label}">?</a>` : nothing}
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

function drawBlock(save: Save, block: Block) {
  const draw = block.layout === "tiles" ? drawTile : drawRow;
  const body = html`${block.note ? html`<p class="rb-small">${block.note}</p>` : nothing}
    ${block.items?.length ? html`<ul class=${block.layout === "tiles" ? "rb-tiles" : "rb-items"}>${block.items.map((item) => (item.control ? keyed(item.label, draw(save, item)) : draw(save, item)))}</ul>` : nothing}
    ${drawButtons(save, block.buttons)}`;
  if (block.is_folded) return html`<details class="rb-fold"><summary>${block.title}</summary>${body}</details>`;
  return html`<section class="rb-block">${block.title ? html`<h2>${block.title}</h2>` : nothing}${body}</section>`;
}

/** Keyed by title, so that a fold stays open and a field keeps its caret as other blocks come and go. */
export function drawBlocks(save: Save, blocks: Block[]) {
  return repeat(blocks, (block, at) => `${save.id} ${block.title ?? at}`, (block) => drawBlock(save, block));
}
