/** What the roll page is set to, and the query that shares it. */
import type { Value, Values } from "../engine/messages";
import type { Control } from "../engine/views";

export const MODES = { pool: "Game roll", dice: "Dice", compare: "Compare", contest: "Contest" };
export const MOST_COMPARED = 4;

export type Mode = keyof typeof MODES;

export interface Setting {
  mode: Mode;
  texts: string[];
  dc: number | null;
  /** The values of the game's own roller, and which of its checks is chosen. */
  pool: Values;
  check: number;
}

const POOL = "pool-";

const parseInteger = (text: string | null) => (text !== null && /^-?\d{1,9}$/.test(text) ? Number(text) : null);

/** A choice is text even when it looks like a number, as the die "6" does. */
function readValue(text: string, control?: Control): Value {
  if (control?.kind === "choice") return control.options.some(([key]) => key === text) ? text : null;
  return parseInteger(text) ?? (control ? null : text);
}

/** `checks` are the game's, where they are known. A value that its control cannot take is left out. */
export function readQuery(text: string, checks?: { controls: Control[] }[]): Setting {
  const query = new URLSearchParams(text);
  const texts = query.getAll("dice").slice(0, MOST_COMPARED);
  const named = query.get("mode") ?? "";
  const mode = Object.hasOwn(MODES, named) ? (named as Mode) : texts.length > 1 ? "compare" : texts.length ? "dice" : "pool";
  const check = Math.max(0, parseInteger(query.get("check")) ?? 0);
  const controls = checks?.flatMap((each) => each.controls) ?? [];
  const pool = [...query]
    .filter(([key]) => key.startsWith(POOL))
    .map(([key, value]) => [key.slice(POOL.length), readValue(value, controls.find(({ id }) => POOL + id === key))] as const);
  return {
    mode,
    texts,
    dc: parseInteger(query.get("dc")),
    pool: Object.fromEntries(pool.filter(([, value]) => value !== null)),
    check: check < (checks?.length ?? Infinity) ? check : 0,
  };
}

/** The texts that a mode shows. The rest are kept for when the player switches back. */
export function shownTexts({ mode, texts }: Setting): string[] {
  const count = { pool: 0, dice: 1, contest: 2, compare: Math.max(2, texts.length) }[mode];
  return Array.from({ length: count }, (_, at) => texts[at] ?? "");
}

export function writeQuery(setting: Setting): URLSearchParams {
  const query = new URLSearchParams();
  if (setting.mode === "pool") {
    if (setting.check) query.set("check", String(setting.check));
    for (const [key, value] of Object.entries(setting.pool)) if (value !== null) query.set(POOL + key, String(value));
    return query;
  }
  if (setting.mode !== "dice") query.set("mode", setting.mode);
  for (const text of shownTexts(setting)) query.append("dice", text);
  if (setting.dc !== null && setting.mode !== "contest") query.set("dc", String(setting.dc));
  return query;
}

/** The query for a link to copy. Markdown would eat the `*` of `d6*2`, and chat apps drop a last `.`, `-` or `+`. */
export function shareableQuery(query: string): string {
  return query.replace(/\+$/, "%20").replace(/[*_]|[.-]$/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);
}
