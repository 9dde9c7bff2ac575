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
  /** What a screen reader says, where `text` and `outcome` together would repeat each other. */
  spoken?: string;
  /** After a re-roll, the id of the step that first made the roll. */
  firstStep?: string;
  /** What has been undone: the whole roll, or only its last re-roll. */
  undone?: "roll" | "reroll";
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

const UNDONE_NOTES = { roll: "This roll was undone.", reroll: "The last re-roll was undone, so the result before it stands." };

/** Says that a roll no longer counts, or is empty if it does. */
export const undoneNote = ({ undone }: LoggedRoll): string => (undone ? UNDONE_NOTES[undone] : "");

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
  amend(id: string, { result, step, spoken }: ActionRoll): void {
    this.update((rolls) => rolls.map((roll) => (roll.id === id ? { ...roll, result, step, spoken, firstStep: roll.firstStep ?? roll.step, sum: undefined, replay: undefined } : roll)));
  }

  /** Notes that a step of a character or table was undone, or redone, on the roll that it made. */
  markUndone(step: string, isUndone: boolean): void {
    const mark = (roll: LoggedRoll): LoggedRoll => {
      if (step === roll.firstStep) return { ...roll, undone: isUndone ? "roll" : "reroll" };
      if (step !== roll.step) return roll;
      return { ...roll, undone: !isUndone ? undefined : roll.firstStep ? "reroll" : "roll" };
    };
    this.update((rolls) => rolls.map(mark));
  }
}
