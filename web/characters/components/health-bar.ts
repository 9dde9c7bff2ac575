/** Health as a bar. Low health is striped, and both low and fallen are named in words. */
import { html, nothing } from "lit";
import { styleMap } from "lit/directives/style-map.js";
import type { HealthBar, Save } from "../../engine/views";
import { press } from "../action-form";
import { openNumberPad, updateNumberPad } from "./number-pad";

/** `owner` names whose it is, where a screen shows several. */
export function drawHealthBar({ id }: Save, { label, value, meter = [0, 0], state = "well", warning, pad, tap }: HealthBar, owner = "") {
  // A game may keep no health.
  if (!label) return warning ? html`<em class="rb-health__state">${warning}</em>` : nothing;
  const share = Math.min(1, meter[0] / Math.max(1, meter[1]));
  const body = html`<span class="rb-health__name">${owner ? html`<span class="rb-hidden">${owner}: </span>` : nothing}${label}</span>
    <b>${value}</b> ${warning ? html`<em class="rb-health__state">${warning}</em>` : nothing}
    <span class="rb-health__track"><span style=${styleMap({ width: `${share * 100}%` })}></span></span>`;
  const classes = `rb-health rb-health--${state}`;
  if (pad) updateNumberPad(id, pad);
  if (!pad && !tap) return html`<div class=${classes}>${body}</div>`;
  return html`<button type="button" class=${classes} aria-haspopup="dialog" @click=${() => (pad ? openNumberPad(id, pad) : tap && press(id, tap))}>
    ${body}<span class="rb-health__sign" aria-hidden="true">−/+</span>
  </button>`;
}
