/** Rolls to tap, which teach the notation. */
import { html } from "lit";
import { config, siteRoot } from "../config";

/** What an empty field offers. */
const FIRST = ["2d6+3", "d20+5 vs 15", "4d6dl1"];

const EXAMPLES: [string, string][] = [
  ["d20+5 vs 15", "Meet a target of 15"],
  ["2d20kh1", "Keep the higher die"],
  ["4d6dl1", "Drop the lowest die"],
  ["3d6!", "Each 6 adds another die"],
  ["2d6ro1", "Re-roll each 1 once"],
  ["5d10cs>=7", "Count dice of 7 or more"],
  ["{d8!,d6!}kh1", "Keep the better of two rolls"],
  ["2d6+1 vs 7, 10", "Three outcomes, split at 7 and 10"],
  ["d20+4; d8+2", "Two rolls at once"],
  ["6#4d6dl1", "One roll six times"],
];

export function drawFirstExamples(use: (text: string) => void) {
  return html`<p>Type some dice, or tap an example.</p>
    <div class="rb-actions">${FIRST.map((text) => html`<button type="button" class="rb-button rb-button--quiet" @click=${() => use(text)}>${text}</button>`)}</div>`;
}

export function drawExamples(use: (text: string) => void) {
  return html`<details class="rb-fold">
    <summary>Examples to try</summary>
    <div class="rb-examples">
      ${EXAMPLES.map(([text, meaning]) => html`<button type="button" class="rb-button rb-button--quiet" @click=${() => use(text)}>${text} <small>${meaning}</small></button>`)}
    </div>
    <p><a href=${new URL(config.diceHelp, siteRoot).href}>All of the dice notation</a></p>
  </details>`;
}
