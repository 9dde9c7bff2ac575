/** The parts of the builder that stand around a step: its question, and the list of all the steps. */
import { html, nothing } from "lit";
import type { BuilderView, Save } from "../engine/views";
import { entryUrl } from "./links";

export function drawQuestion({ game }: Save, { question, help, terms }: BuilderView) {
  return html`<header class="rb-step">
    <h2 tabindex="-1">${question}</h2>
    <p>${help}</p>
    ${terms.length ? html`<p class="rb-step__terms">Read about: ${terms.map(({ label, link = "" }) => html`<a href=${entryUrl(game, link)} data-peek>${label}</a> `)}</p>` : nothing}
  </header>`;
}

/** A step that has something open is marked with a dot. */
export function drawSteps({ tabs, tab, unsettled }: BuilderView, show: (step: string) => void) {
  return html`<div class="rb-choices rb-steps" role="group" aria-label="Step">
    ${tabs.map(
      ({ id, name }) => html`<button type="button" aria-pressed=${id === tab} ?data-open=${unsettled.includes(id)}
        aria-description=${unsettled.includes(id) ? "Something is still open here" : nothing} @click=${() => show(id)}>${name}</button>`,
    )}
  </div>`;
}
