/** The top of a sheet, a builder or a GM screen: who it is, undo, the numbers that stay in view, and the tabs. */
import { html, nothing } from "lit";
import { drawChoices } from "../elements/controls";
import type { Save, ScreenView, TabName } from "../engine/views";
import { press } from "./action-form";
import { drawChips } from "./components/chip";
import { drawItem } from "./components/index";

const UNDO_ARROW = html`<svg viewBox="0 0 24 24" aria-hidden="true"><path d="M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3" /></svg>`;
export const LIST_ICON = html`<svg viewBox="0 0 24 24" aria-hidden="true"><path d="M4 6h2m4 0h10M4 12h2m4 0h10M4 18h2m4 0h10" /></svg>`;

/** Redo comes first and shows only when it has a step, so that Undo never moves from under a finger. */
export function drawUndo({ id }: Save, screen?: ScreenView) {
  const button = (action: string, name: string, step?: string | null) =>
    html`<button type="button" class="rb-icon-button rb-icon-button--${action}" data-repeats title=${step ? `${name}: ${step}` : nothing}
      ?disabled=${!step} @click=${() => press(id, { label: name, action })}>
      ${UNDO_ARROW}<b>${name}</b> ${step ? html`<small class="rb-hidden">${step}</small>` : nothing}
    </button>`;
  return html`<div class="rb-undo">${button("redo", "Redo", screen?.redo)}${button("undo", "Undo", screen?.undo)}</div>`;
}

export function drawStatus(save: Save, { status, chips }: ScreenView) {
  return html`${status.length ? html`<ul class="rb-status">${status.map((item) => drawItem(save, item, "tiles"))}</ul>` : nothing}${drawChips(save, chips)}`;
}

/** A tab with no name of its own, such as `gear.shop`, lies under the one that its id starts with. */
export function drawTabs(tabs: TabName[], chosen: string, show: (tab: string) => void) {
  return drawChoices("Section", tabs.map(({ id, name }) => [id, name]), chosen.replace(/\..*/, ""), show);
}
