/** The engine's answers. Parts leave out the fields that stand at their defaults. */
import type { Request } from "./messages";

export interface Chance {
  fraction: string;
  value: number;
  percent: string;
}

export interface CutOff {
  bound: number;
  note: string;
}

export type Value = number | string | null;
export type Values = Record<string, Value>;

export interface Control {
  id: string;
  label: string;
  kind: "stepper" | "switch" | "choice" | "line" | "text" | "document";
  value: Value;
  minimum: number;
  maximum: number;
  first: number | null;
  signed: boolean;
  at_most: string | null;
  options: [string, string][];
}

/** A doubt about a roll that was accepted, with the other things that it may have meant. */
export interface Warning {
  message: string;
  rewrites: string[];
}

export interface Target {
  label: string;
}

export interface Reading {
  notation: string;
  reading: string;
  warnings: Warning[];
  target: Target | null;
  /** How many rolls the text makes, and each different one. */
  count: number;
  parts: { text: string; notation: string; target: Target | null }[];
}

export interface Odds {
  notation: string;
  reading: string;
  target: Target | null;
  bands: { label: string; low: number | null; high: number | null; chance: Chance }[] | null;
  minimum: number | null;
  maximum: number | null;
  mean: { fraction: string; value: number };
  spread: number;
  distribution: { total: number; chance: number; at_least: number }[];
  test: { dc: number; comparison: string; label: string; chance: Chance } | null;
  cut_off: CutOff | null;
}

export interface Contest {
  win: Chance;
  tie: Chance;
  loss: Chance;
  cut_off: CutOff | null;
}

export interface Outlook {
  goal: string;
  working: string;
  chances: (Chance & { label: string })[];
}

/** See `rules/plain_sums.py`. */
export interface PlainSum {
  title: string;
  dice: number;
  sides: number;
  constant?: number;
  fixed?: number;
  fixed_face?: number;
  fixed_mark?: string;
  steps?: Record<string, Record<string, number>>;
  held?: string[];
}

export interface Preview extends Outlook {
  sum?: PlainSum | null;
  checks: string[];
  controls: Control[];
  warning: string;
  button: string;
  odds: Odds | null;
  /** The ids of the controls, and the place of the chance, that a closed roller shows. */
  main_controls: string[];
  main_chance: number;
}

export interface Die {
  face: number;
  counts?: boolean;
  marks?: string[];
  was?: number;
  reroll?: number;
  verb?: string;
  /** Shown under the face, in place of its mark. */
  note?: string;
}

export interface Result {
  title: string;
  detail: string;
  rows: { label: string; dice: Die[] }[];
  total: number;
  verdict: { kind: "success" | "failure" | "tie"; text: string } | null;
  text: string;
  outcome: string;
  hint: string;
  resume: (Request & { rerolls: number[] }) | null;
  /** A roll that an earlier release saved has none. */
  warnings?: { message: string; rewrites?: string[] }[];
}
