/** What the page says about typed text: how it was read, what is doubtful, or why it was refused. */
import { html, nothing } from "lit";
import type { Refused } from "../engine/messages";
import type { Reading, WarningView } from "../engine/views";

type Use = (text: string) => void;

function drawRewrites(rewrites: string[], use: Use) {
  if (!rewrites.length) return nothing;
  return html`<div class="rb-actions">${rewrites.map((each) => html`<button type="button" class="rb-button" @click=${() => use(each)}>${each}</button>`)}</div>`;
}

/** The message, the text with the faulty column marked, and the rewrites as buttons. */
export function drawRefusal({ message, column, suggestions }: Refused, text: string, whose: string, use: Use) {
  const characters = [...text];
  const at = (column ?? 1) - 1;
  return html`<p class="rb-error">
      ${whose}
      ${column === null ? nothing : html`<code>${characters.slice(Math.max(0, at - 16), at).join("")}<mark>${characters[at] ?? " "}</mark>${characters.slice(at + 1, at + 9).join("")}</code>`}
      ${message}
    </p>
    ${drawRewrites(suggestions, use)}`;
}

export function drawWarning({ message, rewrites }: WarningView, whose: string, use: Use) {
  return html`<p class="rb-warning">${whose} ${message}</p>${drawRewrites(rewrites, use)}`;
}

/** The notation is shown as well when the text was another spelling of it. */
export function drawReading({ notation, reading }: Reading, text: string, whose: string) {
  const bare = (each: string) => each.toLowerCase().replace(/\s|\b1(?=d)/g, "");
  return html`<p class="rb-field__reading">${whose} ${bare(text) === bare(notation) ? nothing : html`<b>${notation}</b> is`} ${reading}</p>`;
}
