/** A member's row: who it is and on which side, its conditions, its health, and the likeliest thing to do to it. */
import { html, nothing } from "lit";
import { press } from "../characters/action-form";
import { drawHealthBar } from "../characters/components/health-bar";
import { addComponent } from "../characters/components/index";
import { drawHomebrewBadge } from "../characters/components/parts";
import { drawAvatar } from "../characters/identity";
import type { Combatant, Save } from "../engine/views";

/** As many as fit one above another in a row. */
const MOST_CHIPS = 3;

function timeLeft(turns?: number | null): string {
  if (turns === 0) return "last turn";
  return turns ? `${turns} ${turns === 1 ? "turn" : "turns"} left` : "";
}

/** The chips are too small to be targets, so one button holds them all, and its form offers each of them. */
function drawConditions({ id }: Save, { label, chips = [], add_condition }: Combatant) {
  const shown = chips.length > MOST_CHIPS ? chips.slice(0, MOST_CHIPS - 1) : chips;
  const spoken = chips.map((chip) => [chip.label, timeLeft(chip.turns)].filter(Boolean).join(", "));
  const body = html`<span class="rb-hidden">${[`Conditions: ${label}`, ...spoken].join("; ")}</span>
    ${shown.map((chip) => html`<span class="rb-combatant__chip" aria-hidden="true"><span>${chip.label}</span>${timeLeft(chip.turns) ? html` <b>${chip.turns === 0 ? "last" : chip.turns}</b>` : nothing}</span>`)}
    ${shown.length < chips.length ? html`<small aria-hidden="true">${chips.length - shown.length} more</small>` : nothing}`;
  if (!add_condition) return chips.length ? html`<span class="rb-combatant__chips" title=${spoken.join("; ")}>${body}</span>` : nothing;
  return html`<button type="button" class="rb-combatant__chips" aria-haspopup="dialog" title=${spoken.join("; ") || "Add a condition"} @click=${() => press(id, add_condition)}>
    ${body}
    ${chips.length ? nothing : html`<span class="rb-combatant__add" aria-hidden="true"><b>+</b><small>effect</small></span>`}
  </button>`;
}

/** In the order, a row keeps to one height. Elsewhere its details get a line of their own. */
export function drawCombatant(save: Save, row: Combatant, isSelected = false) {
  const { label, member, side, is_turn, is_in_order: isInOrder, detail, warning, tap, health, buttons = [] } = row;
  const who = html`${side === "party" ? drawAvatar(member, label, row.emblem) : html`<span class="rb-combatant__foe" aria-hidden="true"></span>`}
    <span>
      <strong>${label}</strong>${drawHomebrewBadge(row)}
      <small>${is_turn ? html`<em>Now</em> ` : nothing}${side === "foe" ? "Foe" : "Party"}${warning && warning !== health.warning ? html` · <b>${warning}</b>` : nothing}${detail && isInOrder ? ` · ${detail}` : nothing}</small>
    </span>`;
  return html`<li class="rb-combatant rb-combatant--${side} ${isInOrder ? "rb-combatant--in-order" : ""} ${row.is_dim ? "rb-combatant--down" : ""}" aria-current=${is_turn ? "step" : nothing} ?data-selected=${isSelected}>
    ${tap ? html`<button type="button" class="rb-combatant__who" @click=${() => press(save.id, tap)}>${who}</button>` : html`<div class="rb-combatant__who">${who}</div>`}
    ${drawConditions(save, row)} ${drawHealthBar(save, health, label)}
    <span class="rb-combatant__action">
      ${buttons.map((button) => html`<button type="button" class="rb-button" aria-label="${button.label}: ${label}" @click=${() => press(save.id, button)}>${button.label}</button>`)}
    </span>
    ${detail && !isInOrder ? html`<small class="rb-combatant__detail">${detail}</small>` : nothing}
  </li>`;
}

addComponent("combatant", (save, row: Combatant) => drawCombatant(save, row));
