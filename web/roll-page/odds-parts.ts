/** Draws the averages, ranges and chances that are shown beside a chart. */
import { html, nothing } from "lit";
import type { Contest, Odds } from "../engine/views";
import { number } from "./bins";

const LONGEST_FRACTION = 400;
const BAND_COLOURS = 4;

export const letter = (place: number) => String.fromCharCode(65 + place);

/** The lowest band is drawn as a miss, and the rest take turns with the colours. */
export const bandClass = (at: number) => `rb-band-${at && ((at - 1) % BAND_COLOURS) + 1}`;

const average = ({ mean }: Odds) => number(mean.value, 1);

function range({ minimum, maximum }: Odds): string {
  if (minimum === null) return maximum === null ? "no limit" : `${number(maximum)} or less`;
  return maximum === null ? `${number(minimum)} or more` : `${number(minimum)} to ${number(maximum)}`;
}

const figure = (value: string, caption: unknown) => html`<p><b>${value}</b> <small>${caption}</small></p>`;

export function drawFigures(odds: Odds) {
  const { test, bands } = odds;
  return html`<div class="rb-outlook rb-figures">
      ${figure(average(odds), "Average")} ${figure(range(odds), "Possible totals")}
      ${test && !bands ? figure(test.chance.percent, `Chance, ${test.label}`) : nothing}
    </div>
    ${drawBands(odds)}`;
}

export function drawBands({ bands }: Odds) {
  if (!bands) return nothing;
  return html`<div class="rb-figures rb-bands" role="group" aria-label="The chance of each outcome">
    ${bands.map(({ label, chance }, at) => html`<p class=${bandClass(at)}><b>${chance.percent}</b> <small>${label}</small></p>`)}
  </div>`;
}

export function drawContest({ win, tie, loss }: Contest) {
  return html`<div class="rb-outlook rb-figures">${figure(win.percent, "You win")} ${figure(tie.percent, "Tie")} ${figure(loss.percent, "You lose")}</div>
    <p class="rb-small">This uses none of a game's own rules.</p>`;
}

/** The average and the chance, small enough to stand beside a field. */
export function drawBriefFigures(odds?: Odds) {
  return html`<div class="rb-brief">
    ${odds ? figure(average(odds), "Average") : nothing}
    ${odds ? (odds.test ? figure(odds.test.chance.percent, odds.test.label) : html`<p class="rb-brief__range">${range(odds)}</p>`) : nothing}
  </div>`;
}

/** A roll's letter, with a sample of its line. */
export function drawKey(place: number) {
  return html`<span class="rb-key">${letter(place)}<svg viewBox="0 0 24 6" aria-hidden="true"><polyline class="rb-series-${place}" points="0,3 24,3" /></svg></span>`;
}

function exactly(fraction: string, value: number): string {
  const rounded = `about ${number(value, 4)}`;
  if (!fraction.includes("/")) return fraction.replace("-", "−");
  return fraction.length <= LONGEST_FRACTION ? `${fraction.replace("-", "−")}, ${rounded}` : `${rounded}; the fraction is too long to show`;
}

const drawFacts = (title: string, facts: [string, string][]) =>
  html`<p><b>${title}</b></p><ul class="rb-facts">${facts.map(([name, value]) => html`<li>${name}: ${value}</li>`)}</ul>`;

export function drawExactFigures(odds: Odds) {
  const chances = odds.bands ?? (odds.test ? [odds.test] : []);
  return drawFacts(odds.notation, [
    ["Average", exactly(odds.mean.fraction, odds.mean.value)],
    ["Possible totals", range(odds)],
    ["Spread (standard deviation)", number(odds.spread)],
    ...chances.map(({ label, chance }): [string, string] => [`Chance, ${label}`, exactly(chance.fraction, chance.value)]),
  ]);
}

export function drawExactContest({ win, tie, loss }: Contest) {
  const chances = Object.entries({ "You win": win, Tie: tie, "You lose": loss });
  return drawFacts("The contest", chances.map(([name, { fraction, value }]) => [name, exactly(fraction, value)]));
}
