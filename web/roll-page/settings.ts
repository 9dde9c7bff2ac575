/** Names, validates and rolls a `Setting`, which is all that the Roll page is set to. Favourites use these too. */
import { reportBadNumber } from "../elements/stepper";
import { engine, refusalOf } from "../engine/client";
import type { Value } from "../engine/messages";
import type { Control, Reading } from "../engine/views";
import { rolls } from "../rolls/log";
import type { Setup } from "../rolls/roller";
import { shownTexts, type Setting } from "./address";

const filledTexts = (setting: Setting) => shownTexts(setting).filter((text) => text.trim());

function describe({ label, kind, options }: Control, value: Value): string {
  if (kind === "switch") return label;
  return `${label} ${options.find(([key]) => key === value)?.[1] ?? value}`;
}

/** Such as `3d6 vs 12`, or `Contest, Die d8, Modifier 2`. */
export function nameOf(setting: Setting, { views }: Setup): string {
  const { mode, pool, check, dc } = setting;
  if (mode === "contest") return filledTexts(setting).join(" against ");
  if (mode !== "pool") return filledTexts(setting).join(", ") + (dc === null || !filledTexts(setting).length ? "" : ` vs ${dc}`);
  const { checks, controls } = views[check] ?? views[0];
  const set = controls.filter(({ id, value }) => pool[id] ?? value).map((control) => describe(control, pool[control.id] ?? control.value));
  return [checks[check], ...set].filter(Boolean).join(", ");
}

/** Why the setting could not be rolled, or nothing if it could. `page` holds its number boxes. */
export async function findProblem(setting: Setting, page: HTMLElement): Promise<string> {
  if (reportBadNumber(page)) return "One of the numbers needs correcting first.";
  if (setting.mode === "pool") return "";
  const texts = filledTexts(setting);
  if (setting.mode === "contest" && texts.length < 2) return "A contest needs dice for both sides.";
  if (!texts.length) return "Type some dice first.";
  for (const text of texts) {
    try {
      const { count } = await engine.ask<Reading>({ op: "read", text, dc: setting.dc });
      if (count > 1 && setting.mode === "contest") return "Each side of a contest is one roll.";
    } catch (error) {
      return `“${text}” cannot be rolled. ${refusalOf(error).message}`;
    }
  }
  return "";
}

/** `roller` is the request of the game's own roller, which only a pool needs. */
export function rollSetting(setting: Setting, roller?: Setup["request"]): void {
  const { mode, texts, dc, pool, check } = setting;
  const filled = filledTexts(setting);
  if (mode === "pool") void rolls.roll({ ...roller, op: "check.roll", check, values: pool });
  else if (mode === "contest") void rolls.roll({ op: "contest.roll", text: texts[0] ?? "", against: texts[1] ?? "" });
  else if (filled.length < 2) void rolls.roll({ op: "roll", text: filled[0] ?? "", dc });
  else void rolls.rollTogether(filled.map((text) => ({ op: "roll", text, dc })));
}
