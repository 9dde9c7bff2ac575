/** The rolls that this device keeps, newest first. Every tab shares them. */
import type { Request } from "../engine/messages";
import type { PlainSum, Result } from "../engine/views";
import { StoredList } from "../stored-list";

const MOST_ROLLS = 100;
const MOST_CHARACTERS = 400_000;

export interface LoggedRoll {
  id: string;
  at: number;
  request: Request;
  result: Result;
  /** On a sheet or at a table, the id of the undo step that gave this result. */
  step?: string;
  /** The name of the character whose sheet made the roll. */
  owner?: string;
  /** What a screen reader says, where `text` and `outcome` together would repeat each other. */
  spoken?: string;
  /** The results before each re-roll of a step, which an undo brings back. */
  earlier?: ActionRoll[];
  /** The results of re-rolls that were undone, which a redo brings back. */
  undoneRerolls?: ActionRoll[];
  isUndone?: boolean;
  /** Rolls that one tap made share this. */
  group?: string;
  /** Set on every result but the first of a request that gave several. */
  isExtra?: boolean;
  /** Set while the result is only this sum, which the engine has yet to take over. */
  sum?: PlainSum;
  /** What the engine needs to take it over. The seed makes every tab roll the same dice for an opponent. */
  replay?: { drawn: number[]; seed: number };
}

export type ActionRoll = Pick<LoggedRoll, "result" | "step" | "spoken">;

export const groupOf = ({ group, id }: LoggedRoll): string => group ?? id;

/** Some games end a roll's line with its outcome already. */
export const lineWithOutcome = ({ text, outcome = "" }: Result): string => (text.endsWith(outcome) ? text : `${text} ${outcome}`);

const shownPart = ({ result, step, spoken }: ActionRoll): ActionRoll => ({ result, step, spoken });

function afterUndo(roll: LoggedRoll, step: string): LoggedRoll {
  const { earlier = [], undoneRerolls = [] } = roll;
  if (roll.step !== step) return roll;
  if (!earlier.length) return { ...roll, isUndone: true };
  return { ...roll, ...earlier.at(-1), earlier: earlier.slice(0, -1), undoneRerolls: [...undoneRerolls, shownPart(roll)] };
}

function afterRedo(roll: LoggedRoll, step: string): LoggedRoll {
  const { earlier = [], undoneRerolls = [] } = roll;
  if (roll.step === step) return { ...roll, isUndone: undefined };
  if (undoneRerolls.at(-1)?.step !== step) return roll;
  return { ...roll, ...undoneRerolls.at(-1), earlier: [...earlier, shownPart(roll)], undoneRerolls: undoneRerolls.slice(0, -1) };
}

/** Says what has been undone of a roll, or is empty if nothing has. Such a roll cannot be re-rolled. */
export function undoneNote({ isUndone, undoneRerolls }: LoggedRoll): string {
  if (isUndone) return "This roll was undone.";
  return undoneRerolls?.length ? "A later change to this roll was undone, so this result stands." : "";
}

/** The roll as a line of text to paste elsewhere. */
export const rollText = (roll: LoggedRoll): string => `${roll.result.text} ${undoneNote(roll)}`.trim();

export class RollHistory extends StoredList<LoggedRoll> {
  constructor() {
    super("rollbook.history", (roll) => Array.isArray(roll.result?.rows));
  }

  /** The rolls of one tap, in the order that they were made. */
  group(group?: string): LoggedRoll[] {
    return this.items.filter((roll) => groupOf(roll) === group).reverse();
  }

  /** The roll as it is stored at this moment, whichever tab changed it last. */
  current(id: string): LoggedRoll | undefined {
    return this.refresh().find((roll) => roll.id === id);
  }

  /** The oldest rolls make room. A roll that is there already stays as it is. */
  add(made: LoggedRoll[]): void {
    this.update((rolls) => {
      const fresh = made.filter(({ id }) => !rolls.some((roll) => roll.id === id)).reverse();
      let characters = 0;
      const all = [...fresh, ...rolls].slice(0, Math.max(MOST_ROLLS, fresh.length));
      return all.filter((roll) => (characters += JSON.stringify(roll).length) <= MOST_CHARACTERS || fresh.includes(roll));
    });
  }

  /** Gives a roll a new result, in its place in the list. */
  amend(id: string, changed: ActionRoll): void {
    const amended = (roll: LoggedRoll): LoggedRoll => {
      const earlier = roll.step ? [...(roll.earlier ?? []), shownPart(roll)] : undefined;
      return { ...roll, ...shownPart(changed), earlier, sum: undefined, replay: undefined };
    };
    this.update((rolls) => rolls.map((roll) => (roll.id === id ? amended(roll) : roll)));
  }

  /** Brings the roll that a step made into line with an undo of that step. */
  undo(step: string): void {
    this.update((rolls) => rolls.map((roll) => afterUndo(roll, step)));
  }

  redo(step: string): void {
    this.update((rolls) => rolls.map((roll) => afterRedo(roll, step)));
  }
}
