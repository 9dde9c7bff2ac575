/** Groups totals into ranges, so that a wide distribution fits a phone. */
import type { Odds } from "../engine/views";

export interface Bin {
  from: number;
  to: number;
  chance: number;
  /** The chance of `from` or more. */
  atLeast: number;
}

export interface Range {
  low: number;
  high: number;
}

const MIN_VISIBLE_CHANCE = 0.0002;
const SHOWN_WHOLE = 40;

export function wholeRange(all: Odds[]): Range {
  return {
    low: Math.min(...all.map(({ distribution }) => distribution[0]?.total ?? 0)),
    high: Math.max(...all.map(({ distribution }) => distribution.at(-1)?.total ?? 0)),
  };
}

/** Leaves out tails too thin to see, unless the whole range is short. */
export function likelyRange(all: Odds[]): Range {
  const whole = wholeRange(all);
  if (whole.high - whole.low < SHOWN_WHOLE && all.every(({ maximum }) => maximum !== null)) return whole;
  const isSeen = (row: Odds["distribution"][number]) => row.at_least >= MIN_VISIBLE_CHANCE && 1 - row.at_least + row.chance >= MIN_VISIBLE_CHANCE;
  return wholeRange(all.map((odds) => ({ ...odds, distribution: odds.distribution.filter(isSeen) })));
}

/** At most `most` + 1 bins of one width. A bin starts at `edge`, so none straddles a DC. */
export function binned(odds: Odds, { low, high }: Range, most: number, edge = low): Bin[] {
  const width = Math.ceil((high - low + 1) / most);
  const bins: Bin[] = [];
  const rows = odds.distribution;
  let at = 0;
  for (let from = edge + Math.floor((low - edge) / width) * width; from <= high; from += width) {
    while ((rows[at]?.total ?? Infinity) < from) at += 1;
    const bin = { from, to: from + width - 1, chance: 0, atLeast: rows[at]?.at_least ?? 0 };
    for (; (rows[at]?.total ?? Infinity) <= bin.to; at += 1) bin.chance += rows[at]?.chance ?? 0;
    bins.push(bin);
  }
  return bins;
}

export const number = (value: number, decimals = 2) => value.toLocaleString("en", { maximumFractionDigits: decimals }).replace(/^-0$/, "0").replace("-", "−");

export const binName = ({ from, to }: Bin) => (from === to ? number(from) : `${number(from)} to ${number(to)}`);

export function percent(chance: number): string {
  if (chance > 0 && chance < 0.0001) return "<0.01%";
  if (chance < 1 && chance > 0.9999) return ">99.99%";
  return `${number(chance * 100)}%`;
}
