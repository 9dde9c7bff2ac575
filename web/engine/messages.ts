/** What passes between the page and the engine's worker. */
import type { Control } from "./views";

export interface Runtime {
  folder: string;
  library: string;
  gameCode: Record<string, string>;
  /** The engine's code for a live table, which is fetched only for one. */
  liveCode: string;
  bytes: number;
  lock: unknown;
}

export const TOO_OLD = "It needs WebAssembly as in Chrome 112, Firefox 114 or Safari 16.4. This browser is older, or has it switched off.";

export interface Request {
  op: string;
  game?: string;
  [field: string]: unknown;
}

/** Whether the engine needs its code for a live table to answer this. */
export const isForLiveTable = ({ op, save }: Request) => op.startsWith("live.") || Boolean((save as { live?: unknown } | undefined)?.live);

/** The request in a result's `resume`. On a sheet or at a table, `character` is the save's id and `amends` the revision that the roll made. */
export interface Resume extends Request {
  rerolls: number[];
  character?: string;
  amends?: number;
}

/** What a control is set to, and a form's settings by the ids of its controls. */
export type Value = Control["value"];
export type Values = Record<string, Value>;

export interface Refused {
  message: string;
  column: number | null;
  suggestions: string[];
}

export interface Answer {
  value?: unknown;
  error?: Refused;
}

export type ToWorker =
  | { kind: "start"; root: string; runtime: Runtime; games: Record<string, string>; game?: string; touchPoints?: number }
  | { kind: "ask"; request: Request };

export type FromWorker =
  | { kind: "progress"; fraction: number }
  /** `lock` names a Web Lock that the worker holds for as long as it lives. */
  | { kind: "ready"; lock?: string; startupMs: number }
  | { kind: "heard" }
  /** The game that the request needs is loaded, and the request itself begins. */
  | { kind: "working" }
  | { kind: "failed"; cause: string }
  /** An `Answer` as the engine wrote it. Text passes between threads far sooner than a long save's objects do. */
  | { kind: "answer"; json: string };
