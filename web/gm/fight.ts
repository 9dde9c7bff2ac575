/** The Fight tab: what is waiting for an answer, the turn, the order, and the dock that holds Next. */
import { html, nothing } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { press } from "../characters/action-form";
import { drawBlocks } from "../characters/blocks";
import { drawItem } from "../characters/components/index";
import { drawButtons } from "../characters/components/parts";
import type { Block, Button, Combatant, Item, Save, ScreenView } from "../engine/views";
import { drawCombatant } from "./combatant";

export const FIGHT = "fight";
export const MEMBER_TAB = "member-";

const isCombatant = (item: Item & { kind?: string }): item is Combatant => item.kind === "combatant";

export const combatantsOf = (view?: ScreenView) => view?.blocks.flatMap(({ items = [] }) => items.filter(isCombatant)) ?? [];

/** A title and one line of its note, which open to the rest. */
function drawTurn(save: Save, { title, note, items = [], buttons = [] }: Block) {
  return html`<details class="rb-turn">
    <summary><span><b>${title}</b> <small>${note}</small></span> <i>${items.length + buttons.length ? "Actions" : "More"}</i></summary>
    ${items.length ? html`<ul class="rb-items">${items.map((item) => drawItem(save, item))}</ul>` : nothing} ${drawButtons(save, buttons)}
  </details>`;
}

/** `selected` is the member whose sheet stands beside the order. */
export function drawFight(save: Save, { blocks, values }: ScreenView, selected?: string) {
  const at = blocks.findIndex(({ items }) => items?.some(isCombatant));
  const order = blocks[at];
  if (!order) return drawBlocks(save, blocks);
  const before = blocks.slice(0, at);
  const isPrompt = ({ is_folded, note }: Block) => !is_folded && !note;
  const prompts = before.filter(isPrompt).flatMap(({ items = [] }) => items);
  return html`${values.round
      ? html`${prompts.length ? html`<ul class="rb-items rb-prompts" aria-label="Waiting for an answer">${prompts.map((item) => drawItem(save, item))}</ul>` : nothing}
          ${before.filter((block) => !isPrompt(block)).map((block) => drawTurn(save, block))}`
      : drawBlocks(save, before)}
    <ol class="rb-items rb-order" aria-label=${values.round ? "Turn order" : "At the table"}>
      ${repeat(order.items?.filter(isCombatant) ?? [], ({ member }) => member, (row) => drawCombatant(save, row, row.member === selected))}
    </ol>
    ${drawButtons(save, order.buttons)} ${drawBlocks(save, blocks.slice(at + 1))}`;
}

/** The status that has buttons goes in the dock. `instead` takes the place of its lesser buttons. */
export function drawDock({ id }: Save, { status, tab, values }: ScreenView, instead?: Button) {
  const { tap: usual, buttons = [] } = status.find((item) => item.buttons) ?? {};
  // An encounter or a plan has its own Start, and the dock's would start some other fight.
  const tap = instead && !values.round && !tab.startsWith(MEMBER_TAB) ? undefined : usual;
  return html`<div class="rb-dock" role="group" aria-label="The fight">
    ${(instead ? [instead] : buttons).map((button) => html`<button type="button" class="rb-button" data-action=${button.action} @click=${() => press(id, button)}>${button.label}</button>`)}
    ${tap ? html`<button type="button" class="rb-button rb-button--roll" data-action=${tap.action} @click=${() => press(id, tap)}><span>${tap.label}</span></button>` : nothing}
  </div>`;
}

export function drawStanding({ status, values }: ScreenView) {
  const shown = status.filter(({ buttons }, at) => !buttons && (at > 0 || values.round));
  return html`<ul class="rb-status rb-standing">
    ${shown.map(({ label, value, detail }) => html`<li>${label} <b>${value}${detail ? html` <span>${detail}</span>` : nothing}</b></li>`)}
  </ul>`;
}
