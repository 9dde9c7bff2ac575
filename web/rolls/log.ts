/** Every roll goes through here: asked of the engine in order, then kept in the history. */
import { currentGame, engine, refusalOf } from "../engine/client";
import type { Request, Resume } from "../engine/messages";
import type { PlainSum, Result } from "../engine/views";
import { freshId } from "../ids";
import { Signal } from "../signal";
import { groupOf, RollHistory, type ActionRoll, type LoggedRoll } from "./history";
import { drawSum } from "./instant";
import { loadUnfinished, saveUnfinished, type UnfinishedRoll } from "./unfinished";

class RollLog {
  readonly history = new RollHistory();
  readonly changed = new Signal();
  /** Sent when there is a new roll or notice, for which the tray opens. */
  readonly announced = new Signal();
  /** Sent with the rolls that this tab has just made or re-rolled, and never with another tab's. */
  readonly made = new Signal<LoggedRoll[]>();
  waiting = 0;
  refusal = "";
  /** A message that the tray shows in place of a roll. */
  notice?: { text: string; undo?: () => void };

  /** The group id of the rolls in this tab's tray. Another tab's rolls only join the history. */
  private shown?: string;
  private rerolling = Promise.resolve();
  private unfinished: UnfinishedRoll[] = [];
  /** Each early roll is given to the engine once in a page's life, so one that it refuses is not asked for ever. */
  private readonly completions = new Map<string, Promise<void>>();

  constructor() {
    for (const signal of [engine.changed, this.history.changed]) signal.listen(() => engine.state === "ready" && this.completeEarlyRolls());
  }

  /** The rolls of this tab's last tap. */
  get latest(): LoggedRoll[] {
    return this.history.group(this.shown);
  }

  /** With a `sum`, the dice show and are kept at once even if the engine is not up, and it is given the same faces. */
  roll(request: Request, sum?: PlainSum): Promise<void> {
    const instant = sum && engine.state !== "ready" ? { sum, ...drawSum(sum) } : undefined;
    return this.finish({ id: freshId(), at: Date.now(), request, instant });
  }

  /** Several rolls, which the tray shows together. */
  async rollTogether(requests: Request[]): Promise<void> {
    const [group, at] = [freshId(), Date.now()];
    await Promise.all(requests.map((request) => this.finish({ id: freshId(), at, request, group })));
  }

  /** Makes the rolls of one tap once more, with new dice. */
  repeat(made: LoggedRoll[]): Promise<void> {
    const requests = made.filter(({ isExtra }) => !isExtra).map(({ request }) => ({ ...request, faces: undefined, seed: undefined }));
    return requests[0] && requests.length === 1 ? this.roll(requests[0], made[0]?.sum) : this.rollTogether(requests);
  }

  /** Shows a roll that was made elsewhere, as on a sheet, and adds it to the history. */
  record(request: Request, roll: ActionRoll, owner?: string): void {
    this.refusal = "";
    this.show([{ id: freshId(), at: Date.now(), request, ...roll, owner }]);
    this.announced.send();
  }

  showNotice(text: string, undo?: () => void): void {
    this.notice = { text, undo };
    this.refusal = "";
    this.announced.send();
  }

  /** Empties the tray, so that a tap there cannot act on a character who has left the screen. */
  putAway(): void {
    this.notice = this.shown = undefined;
    this.changed.send();
  }

  /** Puts rolls from the history back in the tray, where Karma can still be spent on them. */
  reopen(group: string): void {
    this.shown = group;
    this.notice = undefined;
    this.refusal = "";
    this.announced.send();
  }

  /** Saves the tray's roll and any unanswered ones, so that they survive a reload that the player did not ask for. */
  saveForReload(): void {
    saveUnfinished(this.unfinished, document.querySelector(".rb-result") ? this.shown : undefined);
  }

  /** After a reload, reopens the saved roll and sends the unanswered ones again. */
  resume(): void {
    const { rolls, open } = loadUnfinished();
    saveUnfinished([]);
    if (open) this.reopen(open);
    for (const roll of rolls) void this.finish(roll);
  }

  /**
   * Has the engine judge the rolls that were shown before it was up, in any tab. Another game's rules are a
   * download that may fail, so its rolls wait for its own pages unless `everyGame` is set.
   */
  completeEarlyRolls({ everyGame = false } = {}): void {
    if (!engine.isSupported || engine.isDeferredBySaveData) return;
    for (const roll of this.history.items) {
      const game = roll.request?.game;
      if (roll.replay && (everyGame || !game || game === (currentGame() ?? game))) this.complete(roll).catch(() => undefined);
    }
  }

  /** Each re-roll waits for the one before, since it builds on that one's faces. */
  reroll(id: string, die: number): void {
    this.rerolling = this.rerolling.then(() => {
      this.refusal = "";
      return this.whileWaiting(() => this.rerollNow(id, die));
    });
  }

  private async rerollNow(id: string, die: number): Promise<void> {
    const resumeOf = () => this.history.current(id)?.result.resume as Resume | null | undefined;
    const resume = resumeOf();
    if (!resume || resume.rerolls.includes(die)) return;
    const request = { ...resume, rerolls: [...resume.rerolls, die] };
    const step = this.history.current(id)?.step;
    const roll = resume.character ? await (await import("../characters/actions")).sendReroll(request, step) : { result: await engine.ask<Result>(request) };
    // Another tab may have re-rolled meanwhile, and its dice stand. A character's own save refuses the second.
    if (!resume.character && resumeOf()?.rerolls.length !== resume.rerolls.length) return this.rerollNow(id, die);
    if (!roll) return;
    this.history.amend(id, roll);
    this.made.send(this.history.items.filter((each) => each.id === id));
  }

  private async finish(roll: UnfinishedRoll): Promise<void> {
    const { id, at, request, group, instant } = roll;
    this.refusal = "";
    this.notice = undefined;
    // While a roll waits for the engine, the last one must not pass for its result.
    if (engine.state !== "ready") this.shown = undefined;
    const early = instant && { id, at, request, result: instant.result, sum: instant.sum, replay: { drawn: instant.drawn, seed: Math.floor(Math.random() * 2 ** 32) } };
    if (early) this.show([early]);
    this.announced.send();
    if (!engine.isSupported) {
      engine.showProgress();
      engine.start();
      return early ? undefined : this.whileWaiting(() => Promise.reject(new Error("This roll needs the dice engine.")));
    }
    saveUnfinished((this.unfinished = [...this.unfinished, roll]));
    await this.whileWaiting(async () => {
      if (early) return this.complete(this.history.current(id) ?? early);
      const answer = await engine.ask<Result | { results: Result[] }>(request).catch((error: unknown) => {
        // An earlier tap's result must not stand beside this one's refusal.
        if (this.shown !== group) this.shown = undefined;
        throw error;
      });
      const results = "results" in answer ? answer.results : [answer];
      this.show(results.map((result, place) => ({ id: place ? `${id}-${place}` : id, at, request, result, group: group ?? id, isExtra: place > 0 || undefined })));
    });
    saveUnfinished((this.unfinished = this.unfinished.filter((other) => other !== roll)));
  }

  private complete({ id, request, replay }: LoggedRoll): Promise<void> {
    const ask = async () => {
      const result = await engine.ask<Result>({ ...request, ...replay });
      // Another tab may have completed it already, and then spent Karma on it.
      if (this.history.current(id)?.replay) this.history.amend(id, { result });
    };
    if (replay && !this.completions.has(id)) this.completions.set(id, Promise.resolve().then(ask));
    return this.completions.get(id) ?? Promise.resolve();
  }

  private async whileWaiting(work: () => Promise<void>): Promise<void> {
    this.waiting += 1;
    this.changed.send();
    try {
      await work();
    } catch (error) {
      this.refusal = refusalOf(error).message;
    } finally {
      this.waiting -= 1;
      this.changed.send();
    }
  }

  private show(made: LoggedRoll[]): void {
    const [first] = made;
    // Dice from a later tap may be on show already.
    const isOvertaken = !first?.replay && this.unfinished.some(({ id, instant }) => instant && id === this.shown);
    if (first && !isOvertaken) this.shown = groupOf(first);
    this.notice = undefined;
    this.history.add(made);
    this.made.send(made);
  }
}

export const rolls = new RollLog();
