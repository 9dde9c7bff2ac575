/** Adds up the dice of a roll that the engine marked as a plain sum, while the engine is not yet running. */
import type { Values } from "../engine/messages";
import type { Control, PlainSum, Preview, Result } from "../engine/views";

const WORD = 2 ** 32;

/** Rolls one die. Random values past the last whole multiple of `sides` are rejected, so every face is equally likely. */
function drawFace(sides: number): number {
  for (;;) {
    const [word = 0] = crypto.getRandomValues(new Uint32Array(1));
    if (word < WORD - (WORD % sides)) return (word % sides) + 1;
  }
}

export function drawSum({ title, dice, sides, constant = 0, fixed = 0, fixed_face = 0, fixed_mark = "" }: PlainSum) {
  const drawn = Array.from({ length: dice }, () => drawFace(sides));
  const shown = [...Array.from({ length: fixed }, () => ({ face: fixed_face, marks: [fixed_mark] })), ...drawn.map((face) => ({ face }))];
  const faces = shown.map(({ face }) => face);
  const total = faces.reduce((sum, face) => sum + face, constant);
  const detail = `${faces.length}d${sides}${constant ? (constant < 0 ? "−" : "+") + Math.abs(constant) : ""}`;
  const text = `${title}: [${faces.join(", ")}] = ${total}`;
  const rows = [{ label: "", dice: shown }];
  const result: Result = { title, detail: detail === title ? "" : detail, rows, total, verdict: null, text, outcome: "", hint: "", resume: null, warnings: [] };
  return { drawn, result };
}

/** Applies the player's values to the preview's sum. Returns nothing if the roll is then no longer a plain sum. */
export function sumFor({ sum, controls }: Preview, values: Values): PlainSum | undefined {
  const find = (id: string | null) => controls.find((control) => control.id === id);
  if (!sum || !Object.keys(values).every(find)) return undefined;
  const valueOf = ({ id, value, minimum, maximum, at_most }: Control): number => {
    const limit = find(at_most);
    return Math.max(minimum, Math.min(limit ? valueOf(limit) : maximum, Number(values[id] ?? value)));
  };
  const parts = { dice: sum.dice, fixed: sum.fixed ?? 0, constant: sum.constant ?? 0 };
  for (const control of controls) {
    const moved = valueOf(control) - Number(control.value);
    if (moved && sum.held?.includes(control.id)) return undefined;
    for (const [part, each] of Object.entries(sum.steps?.[control.id] ?? {})) parts[part as keyof typeof parts] += each * moved;
  }
  return Object.values(parts).every(Number.isInteger) && parts.dice + parts.fixed > 0 ? { ...sum, ...parts } : undefined;
}
