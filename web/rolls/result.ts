/** Draws one result. */
import { html, nothing } from "lit";
import type { Result, ShownDie } from "../engine/views";

const MOST_DICE_SHOWN = 1000;

function drawDie(die: ShownDie, reroll?: (die: number) => void) {
  const marks = die.marks ?? [];
  const classes = ["rb-die", ...marks.map((mark) => `rb-die--${mark}`), die.counts === false ? "rb-die--out" : ""];
  const note = die.note || (die.was === undefined ? marks.at(-1) : `was ${die.was}`);
  const face = html`<b>${die.face}</b>${note ? html`<small>${note}</small>` : nothing}`;
  const index = die.reroll;
  if (!reroll || index === undefined) return html`<span class=${classes.join(" ")}>${face}</span>`;
  return html`<button type="button" class=${classes.join(" ")} aria-label="${die.verb ?? "Re-roll"} the ${die.face}" @click=${() => reroll(index)}>${face}</button>`;
}

export function drawHeadline(result: Result, owner?: string) {
  const { verdict } = result;
  return html`<span class="rb-result__total rb-verdict--${verdict?.tone ?? verdict?.kind ?? "none"}" data-roll-total>${result.total}</span>
    <span class="rb-result__words">
      <strong>${result.title}</strong>
      ${verdict ? html`<b class="rb-verdict--${verdict.tone ?? verdict.kind}">${verdict.text}</b>` : nothing}
      <small>${[owner, result.detail].filter(Boolean).join(" · ")}</small>
    </span>`;
}

export function drawDice(result: Result, reroll?: (die: number) => void) {
  return result.rows.map(
    ({ label, dice }) =>
      html`<div class="rb-dice">
        ${label ? html`<span class="rb-dice__label">${label}</span>` : nothing}
        ${dice.slice(0, MOST_DICE_SHOWN).map((die) => drawDie(die, reroll))}
        ${dice.length > MOST_DICE_SHOWN ? html`<span>and ${dice.length - MOST_DICE_SHOWN} more</span>` : nothing}
      </div>`,
  );
}
