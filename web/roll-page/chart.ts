import { html, nothing, svg } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { drawChoices } from "../elements/controls";
import { PageElement } from "../elements/page-element";
import type { Contest, Odds } from "../engine/views";
import { binName, binned, likelyRange, number, percent, wholeRange, type Bin } from "./bins";
import { bandClass, drawExactContest, drawExactFigures, drawKey, letter } from "./odds-parts";

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, FOOT] = [330, 190, 42, 10, 22, 22];
const MOST_BARS = 60;
const MOST_TABLE_ROWS = 1200;
const MOST_TICKS = 7;
const CAPTION_WIDTH = 36;

type Measure = "chance" | "atLeast";

export interface Series {
  odds: Odds;
  /** Which colour and letter it has. */
  place: number;
}

/** One, two or five times a power of ten, and at least `least`. */
function roundStep(least: number): number {
  const power = 10 ** Math.floor(Math.log10(least));
  return power * ([1, 2, 5].find((step) => step * power >= least) ?? 10);
}

/** A stretch of totals that is drawn in one colour. */
interface Zone {
  low: number;
  high: number;
  style: string;
  caption?: string;
}

/** The bands, or else the totals that meet the target and those that miss it. */
function zonesOf(odds?: Odds): Zone[] {
  const zone = (low: number, high: number, passes: boolean) => ({ low, high, style: bandClass(Number(passes)) });
  if (odds?.bands) return odds.bands.map(({ low, high, chance }, at) => ({ low: low ?? -Infinity, high: high ?? Infinity, style: bandClass(at), caption: chance.percent }));
  if (!odds?.test) return [zone(-Infinity, Infinity, true)];
  const { dc, comparison } = odds.test;
  if (comparison === ">=") return [zone(-Infinity, dc - 1, false), zone(dc, Infinity, true)];
  if (comparison === "<=") return [zone(-Infinity, dc, true), zone(dc + 1, Infinity, false)];
  return [zone(-Infinity, dc - 1, false), zone(dc, dc, true), zone(dc + 1, Infinity, false)];
}

interface PageState {
  measure: Measure;
  isTableOpen: boolean;
}

/** A distribution as bars, or several as lines, with the same figures as a table. */
@customElement("rb-chart")
export class Chart extends PageElement {
  @property({ attribute: false }) series: Series[] = [];
  @property({ attribute: false }) contest?: Contest;
  @property({ attribute: false }) showsTargets = true;
  @state() private measure: Measure = "chance";
  @state() private isTableOpen = false;

  get pageState(): PageState {
    return { measure: this.measure, isTableOpen: this.isTableOpen };
  }

  set pageState({ measure, isTableOpen }: PageState) {
    this.measure = measure;
    this.isTableOpen = isTableOpen;
  }

  override render() {
    if (!this.series.length) return nothing;
    const measures: [Measure, string][] = [["chance", "Exactly this total"], ["atLeast", "This total or more"]];
    const notes = new Set([...this.series.map(({ odds }) => odds), this.contest].flatMap((each) => each?.cut_off?.note ?? []));
    return html`${drawChoices("The chart shows", measures, this.measure, (measure) => (this.measure = measure))}
      ${this.drawChart()}
      ${this.series.length > 1 ? html`<p class="rb-legend">${this.series.map(({ odds, place }) => html`<span>${drawKey(place)} ${odds.notation}</span>`)}</p>` : nothing}
      ${[...notes].map((note) => html`<p class="rb-small">${note}</p>`)}
      <details class="rb-fold" ?open=${this.isTableOpen} @toggle=${(event: Event) => (this.isTableOpen = (event.target as HTMLDetailsElement).open)}>
        <summary>Exact figures and table</summary>
        ${this.isTableOpen ? [this.contest && drawExactContest(this.contest), this.series.map(({ odds }) => drawExactFigures(odds)), this.drawTable()] : nothing}
      </details>`;
  }

  private drawChart() {
    const all = this.series.map(({ odds }) => odds);
    const targeted = this.showsTargets && all.every(({ target }) => target?.label === all[0]?.target?.label) ? all[0] : undefined;
    const test = targeted?.bands ? undefined : targeted?.test;
    const zones = zonesOf(targeted);
    // The first total on the far side of the first line.
    const edge = zones[1]?.low;
    const range = likelyRange(all);
    const lines = all.map((odds) => binned(odds, range, MOST_BARS, edge));
    const bins = lines[0] ?? [];
    const [low, high] = [bins[0]?.from ?? 0, (bins.at(-1)?.to ?? 0) + 1];
    const yStep = roundStep(Math.max(...lines.flat().map((bin) => bin[this.measure]), 1e-9) / 5);
    const ySteps = Math.ceil(Math.max(...lines.flat().map((bin) => bin[this.measure]), yStep) / yStep - 1e-9);
    const x = (total: number) => LEFT + ((total - low) / (high - low)) * (WIDTH - LEFT - RIGHT);
    const y = (chance: number) => HEIGHT - FOOT - (chance / (yStep * ySteps)) * (HEIGHT - FOOT - TOP);
    const xStep = Math.max(1, roundStep((high - low) / (high > 9999 ? 3 : MOST_TICKS)));
    const ticks = Array.from({ length: MOST_TICKS + 1 }, (_, at) => (Math.ceil(low / xStep) + at) * xStep).filter((tick) => tick < high);
    const xWithin = (total: number) => x(Math.max(low, Math.min(high, total)));
    // A bar of several totals may lie in two zones, and is then drawn in two pieces.
    const bar = (bin: Bin) =>
      zones.map((zone) => {
        const [left, right] = [x(Math.max(bin.from, zone.low)), x(Math.min(bin.to, zone.high) + 1)];
        if (left >= right) return nothing;
        return svg`<rect class=${zone.style} x=${left + (right - left) * 0.08} width=${(right - left) * 0.84}
          y=${y(bin[this.measure])} height=${y(0) - y(bin[this.measure])}><title>${binName(bin)}: ${percent(bin[this.measure])}</title></rect>`;
      });
    const band = (zone: Zone, at: number) => {
      const [left, right] = [xWithin(zone.low), xWithin(zone.high + 1)];
      return svg`${at ? svg`<path class="rb-chart__dc" d="M${left} ${TOP - 16}V${y(0)}" />` : nothing}
        ${lines.length === 1 && right - left >= CAPTION_WIDTH ? svg`<text class="rb-chart__band" x=${(left + right) / 2} y=${TOP - 7} text-anchor="middle">${zone.caption}</text>` : nothing}`;
    };
    const line = (each: Bin[], at: number) =>
      svg`<polyline class="rb-series-${this.series[at]?.place}" points=${each.map((bin) => `${x((bin.from + bin.to + 1) / 2)},${y(bin[this.measure])}`).join(" ")} />`;
    const mark = edge === undefined ? 0 : xWithin(edge);
    const beyond = edge === undefined ? "" : edge > high ? " →" : edge < low ? " ←" : "";
    const width = bins[0] ? bins[0].to - bins[0].from + 1 : 1;
    return html`<svg class="rb-chart" viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img"
        aria-label="The chance of each total from ${low} to ${high - 1}. The table below has the figures.">
        ${Array.from({ length: ySteps + 1 }, (_, at) => svg`<path class="rb-chart__grid" d="M${LEFT} ${y(at * yStep)}H${WIDTH - RIGHT}" />
          <text x=${LEFT - 5} y=${y(at * yStep) + 4} text-anchor="end">${percent(at * yStep)}</text>`)}
        ${lines.length > 1 ? lines.map(line) : bins.map(bar)}
        ${ticks.map((tick) => svg`<text x=${x(tick + 0.5)} y=${HEIGHT - 6} text-anchor="middle">${number(tick)}</text>`)}
        ${targeted?.bands ? zones.map(band) : nothing}
        ${test ? svg`<path class="rb-chart__dc" d="M${mark} ${TOP - 16}V${y(0)}" />
          <text class="rb-chart__dc" x=${mark + (mark > WIDTH / 2 ? -5 : 5)} y=${TOP - 7} text-anchor=${mark > WIDTH / 2 ? "end" : "start"}>${test.label}${beyond}</text>` : nothing}
      </svg>
      ${width > 1 ? html`<p class="rb-small">The chart groups totals by ${number(width)}.</p>` : nothing}`;
  }

  private drawTable() {
    const all = this.series.map(({ odds }) => odds);
    const lines = all.map((odds) => binned(odds, wholeRange(all), MOST_TABLE_ROWS));
    const columns: [string, Bin[], Measure][] =
      lines.length > 1
        ? lines.map((bins, at) => [letter(this.series[at]?.place ?? at), bins, this.measure])
        : [["Exactly", lines[0] ?? [], "chance"], ["At least", lines[0] ?? [], "atLeast"]];
    const rows = [...(lines[0] ?? []).entries()].filter(([at]) => lines.some((bins) => bins[at]?.chance));
    return html`<table class="rb-table rb-chances">
      <thead><tr><th scope="col">Total</th>${columns.map(([name]) => html`<th scope="col">${name}</th>`)}</tr></thead>
      <tbody>
        ${rows.map(([at, bin]) => html`<tr><th scope="row">${binName(bin)}</th>${columns.map(([, bins, measure]) => html`<td>${percent(bins[at]?.[measure] ?? 0)}</td>`)}</tr>`)}
      </tbody>
    </table>`;
  }
}
