import type { ReactiveControllerHost } from "lit";
import { Question } from "../elements/question";
import type { Refused } from "../engine/messages";
import type { Odds, Reading, Target } from "../engine/views";

/** A question's answer, unless it is still the answer to the question before. */
export const freshAnswer = <Answer>({ state, answer }: Question<Answer>) => (state === "settled" ? answer : undefined);

export const freshRefusal = ({ state, refused }: Question<unknown>) => (state === "settled" ? refused : undefined);

/** What the engine makes of the text in one field. Nothing here is ever about an earlier text. */
export class TypedRoll {
  readonly oddsQuestions: Question<Odds>[] = [];
  private readonly readingQuestion: Question<Reading>;
  private parts = 0;

  constructor(private readonly host: ReactiveControllerHost) {
    this.readingQuestion = new Question<Reading>(host);
  }

  /** With `inParts`, a text such as `d20; d8` gets odds for each of its rolls. */
  ask(text: string, dc: number | null, inParts: boolean): void {
    void this.readingQuestion.ask(text.trim() ? { op: "read", text } : undefined);
    // The odds follow the reading, so that it shows while long odds are still being worked out.
    const parts = this.reading?.parts ?? [];
    const texts = inParts && parts.length > 1 ? parts.map((part) => part.text) : parts.length ? [text] : [];
    this.parts = texts.length;
    while (this.oddsQuestions.length < texts.length) this.oddsQuestions.push(new Question<Odds>(this.host));
    this.oddsQuestions.forEach((question, at) => void question.ask(texts[at] ? { op: "odds", text: texts[at], dc } : undefined));
  }

  get reading(): Reading | undefined {
    return freshAnswer(this.readingQuestion);
  }

  get refused(): Refused | undefined {
    return freshRefusal(this.readingQuestion);
  }

  /** One for each different roll in the text, with a gap where the odds are not known. */
  get odds(): (Odds | undefined)[] {
    return this.oddsQuestions.slice(0, this.parts).map(freshAnswer);
  }

  /** The target that each roll in the text names for itself, if it does. */
  get typedTargets(): (Target | null)[] {
    return this.reading?.parts.map(({ target }) => target) ?? [];
  }

  get isBusy(): boolean {
    return [this.readingQuestion, ...this.oddsQuestions].some(({ state }) => state === "waiting" || state === "slow");
  }
}
