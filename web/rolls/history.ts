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
  /** Rolls that one tap made share this. */
  group?: string;
  /** Set on every result but the first of a request that gave several. */
  isExtra?: boolean;
  /** Set while the result is only this sum, which the engine has yet to take over. */
  sum?: PlainSum;
  /** What the engine needs to take it over. The seed makes every tab roll the same dice for an opponent. */
  replay?: { drawn: number[]; seed: number };
}

export type ActionRoll = Pick<LoggedRoll, "result" | "step">;

export const groupOf = ({ group, id }: LoggedRoll): string => group ?? id;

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
  amend(id: string, { result, step }: ActionRoll): void {
    this.update((rolls) => rolls.map((roll) => (roll.id === id ? { ...roll, result, step, sum: undefined, replay: undefined } : roll)));
  }
}
