import type { ReactiveControllerHost } from "lit";
import { EngineQuery } from "../elements/engine-query";
import type { Refused } from "../engine/messages";
import type { Odds, Reading, Target } from "../engine/views";

/** A query's answer, or nothing while it is still the answer to an earlier request. */
export const freshAnswer = <Answer>({ state, answer }: EngineQuery<Answer>) => (state === "settled" ? answer : undefined);

export const freshRefusal = ({ state, refused }: EngineQuery<unknown>) => (state === "settled" ? refused : undefined);

/** The engine's reading and odds for the text in one field. Answers for an earlier text are never returned. */
export class TypedRoll {
  readonly oddsQueries: EngineQuery<Odds>[] = [];
  private readonly readingQuery: EngineQuery<Reading>;
  private parts = 0;

  constructor(private readonly host: ReactiveControllerHost) {
    this.readingQuery = new EngineQuery<Reading>(host);
  }

  /** With `inParts`, a text such as `d20; d8` gets odds for each of its rolls. */
  ask(text: string, dc: number | null, inParts: boolean): void {
    void this.readingQuery.ask(text.trim() ? { op: "read", text } : undefined);
    // The odds follow the reading, so that it shows while long odds are still being worked out.
    const parts = this.reading?.parts ?? [];
    const texts = inParts && parts.length > 1 ? parts.map((part) => part.text) : parts.length ? [text] : [];
    this.parts = texts.length;
    while (this.oddsQueries.length < texts.length) this.oddsQueries.push(new EngineQuery<Odds>(this.host));
    this.oddsQueries.forEach((query, at) => void query.ask(texts[at] ? { op: "odds", text: texts[at], dc } : undefined));
  }

  get reading(): Reading | undefined {
    return freshAnswer(this.readingQuery);
  }

  get refused(): Refused | undefined {
    return freshRefusal(this.readingQuery);
  }

  /** One for each different roll in the text, with a gap where the odds are not known. */
  get odds(): (Odds | undefined)[] {
    return this.oddsQueries.slice(0, this.parts).map(freshAnswer);
  }

  /** The target that each roll in the text names for itself, if it does. */
  get typedTargets(): (Target | null)[] {
    return this.reading?.parts.map(({ target }) => target) ?? [];
  }

  get isBusy(): boolean {
    return [this.readingQuery, ...this.oddsQueries].some(({ state }) => state === "waiting" || state === "slow");
  }
}
