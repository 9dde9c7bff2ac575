/** Ties a player's end of a live table to this browser: the sheet's buttons and forms, and the tray. */
import { openForm, press } from "../characters/action-form";
import type { ActionRequest } from "../characters/actions";
import { store } from "../characters/store";
import { hasWebhook, withDiscord } from "../discord/webhooks";
import { engine } from "../engine/client";
import type { Done, FormView, Objected, Result, Save, TableCopy, Told } from "../engine/views";
import { rolls } from "../rolls/log";
import { Signal } from "../signal";
import type { Device } from "./device";
import { Guest, type Queued, type StoredGuest } from "./guest";
import { liveChanged } from "./loader";
import { isClosed, type Answer, type Command, type Reply, type View } from "./messages";
import { Session } from "./session";

const TICK_MS = 250;
/** Starts the id of an undo step that came from the table, as `rules/live/following.py` writes it. */
const FROM_TABLE = "table:";
/** These name no member, and mean something only at the table. */
const PROMPT_ACTIONS = ["answer", "dismiss", "roll-dice", "reroll"];

type Settle = (answer?: Answer & { value?: Reply }) => void;

/** Sent when a seat's device has stored the character that the GM handed over. */
export const handedOver = new Signal<[GuestSession, member: string]>();
/** The ready-made characters that this page made for an invitation. */
export const justMade = new Set<string>();

const entriesOf = (view?: View) => Object.values(view?.shared.log ?? {});
const nothingToShow = (save: Save): Done => ({ save, label: "", notes: [], quiet: true, assumed: {}, result: null, events: [] });

export class GuestSession extends Session<StoredGuest> {
  guest?: Guest;

  private cleanUps: (() => void)[] = [];
  /** The taps of this page that are waiting for their answers. */
  private readonly waiting = new Map<Queued, Settle>();

  get game(): string {
    return this.stored.invitation.game;
  }

  get saveId(): string | undefined {
    return this.stored.member;
  }

  get relayAddress(): string {
    return this.stored.invitation.relay;
  }

  get view(): View | undefined {
    return this.stored.view?.whole;
  }

  get isOver(): boolean {
    return isClosed(this.stored.state);
  }

  protected begin(device: Device<StoredGuest>) {
    const own = { viewChanged: this.showNews.bind(this), answered: this.answered.bind(this), adopt: this.adopt.bind(this) };
    const guest = (this.guest = new Guest(this.stored, { ...device, ...own }));
    const timer = setInterval(() => guest.tick(), TICK_MS);
    let compared = store.find(this.saveId);
    this.cleanUps = [
      () => clearInterval(timer),
      store.changed.listen(() => compared !== (compared = store.find(this.saveId)) && guest.copy.compare()),
      liveChanged.listen(() => {
        if (!guest.isPlaying && guest.connection !== "reaching") this.stopWaiting();
        if (this.isOver) this.relay?.close();
      }),
    ];
    return { listener: guest, start: () => guest.start() };
  }

  protected finish(): void {
    this.guest?.stop();
    this.guest = undefined;
    for (const cleanUp of this.cleanUps) cleanUp();
    this.stopWaiting();
  }

  private async adopt(member: string, copy: TableCopy): Promise<void> {
    if (store.has(member)) await store.setDeleted(member, false);
    else await store.add((await engine.ask<{ save: Save }>({ op: "live.adopt", game: this.game, member, copy })).save);
    // A ready-made character that was made only to knock with would now be a second of the same name.
    const unused = store.find(this.saveId);
    if (this.runsHere) handedOver.send([this, member]);
    if (unused?.revision === 0 && justMade.has(unused.id)) await store.setDeleted(unused.id, true);
  }

  leave(): void {
    this.guest?.leave();
    this.forget();
  }

  /** Whether the table does this. The sheet does it by itself while the GM is away, and the two merge later. */
  async takes(action: string, args: object = {}): Promise<boolean> {
    const needsTable = "member" in args || PROMPT_ACTIONS.includes(action);
    if (this.isOver && needsTable) throw new Error("You are no longer at the live table.");
    if (this.isOver || action === "redo" || this.view?.seat?.own_device_actions.includes(action)) return false;
    this.run();
    await this.whenKnown();
    if (action === "undo") return Boolean(this.guest?.isPlaying && this.tableStepOf(args));
    return needsTable || Boolean(this.guest?.isPlaying);
  }

  /** A sheet's Undo button names no step, and takes back the last one. */
  private tableStepOf({ step }: { step?: string }): string | undefined {
    const steps = store.find(this.saveId)?.undo ?? [];
    if (step) return steps.some(({ id }) => id === step && !id.startsWith(FROM_TABLE)) ? undefined : step;
    return steps.at(-1)?.id.startsWith(FROM_TABLE) ? steps.at(-1)?.id : undefined;
  }

  private whenKnown(): Promise<void> {
    return new Promise((resolve) => {
      const check = () => this.guest?.connection === "reaching" || (stop(), resolve());
      const stop = liveChanged.listen(check);
      check();
    });
  }

  private commandFor(action: string, args: object = {}): Command {
    return { action, args: action === "undo" ? { step: this.tableStepOf(args) } : args };
  }

  plan(action: string, args?: object): Promise<FormView> {
    if (!this.guest?.isPlaying) throw new Error("This needs the GM's device, which cannot be reached. You can still use your sheet.");
    return this.guest.plan(this.commandFor(action, args));
  }

  /** Settles when the table has answered, or when it is clear that the command will have to wait. */
  async perform({ action, args, throws, allow, label }: ActionRequest): Promise<Done | Objected> {
    const { guest } = this;
    const save = store.find(this.saveId);
    if (!guest || !save) throw new Error(this.failure || "This character is no longer on this device.");
    const command = { ...this.commandFor(action, args as object), throws: throws as object, allow: Boolean(allow) };
    const queued = guest.enqueue(typeof label === "string" ? label : "Your last tap", command);
    const answer = guest.isPlaying ? await new Promise<Parameters<Settle>[0]>((settle) => this.waiting.set(queued, settle)) : undefined;
    if (answer?.error) throw new Error(answer.error);
    const { objections, label: notice } = answer?.value ?? {};
    if (objections && action === "undo" && !allow) openForm(save.id, { label: "Undo", action, args: command.args as never });
    if (objections) return { objections };
    if (!answer) rolls.showNotice(`Not done yet: ${queued.label}. It is sent as soon as the GM's device can be reached.`);
    else if (notice) rolls.showNotice(`${notice}.`);
    await guest.copy.idle;
    return nothingToShow(store.find(this.saveId) ?? save);
  }

  private stopWaiting(): void {
    for (const settle of this.waiting.values()) settle();
    this.waiting.clear();
  }

  private answered(queued: Queued, answer: Answer & { value?: Reply }): void {
    const settle = this.waiting.get(queued);
    this.waiting.delete(queued);
    if (settle) return settle(answer);
    const objections = answer.value?.objections;
    const cause = answer.error ?? (objections && (objections.map(({ text }) => text).join(" ") || "It needs a choice from you."));
    if (cause) rolls.showNotice(`Not done: ${queued.label}. ${cause}`);
  }

  /** The tray shows what concerns this player. The bar and the log have everything else. */
  private showNews(earlier?: View): void {
    const { saveId: member, view } = this;
    const last = entriesOf(earlier).at(-1)?.number ?? Infinity;
    if (!member) return;
    for (const told of entriesOf(view).filter(({ number = 0 }) => number > last)) {
      const isOwn = told.actor === member || told.step.startsWith(this.guest?.run ?? "?");
      if (told.undoes) rolls.history.undo(told.undoes);
      if (isOwn || told.members?.includes(member) || Object.values(told.payers ?? {}).includes(member)) this.showInTray(told, member);
      if (isOwn && told.has_dice && !told.is_secret && hasWebhook(member)) withDiscord((discord) => discord.postLine(member, told.text));
    }
    const prompts = (each?: View) => each?.seat?.prompts.filter(({ is_dim }) => !is_dim).length ?? 0;
    const isCalledOn = prompts(view) > prompts(earlier) || (view?.seat?.end_turn && !earlier?.seat?.end_turn);
    if (isCalledOn && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(150);
  }

  private showInTray({ result, payers = {}, step, text, replaces, undoes, actor }: Told, member: string): void {
    if (!result) return rolls.showNotice(text, actor === member && !undoes && store.find(member) ? () => press(member, { label: "Undo", action: "undo", args: { step } }) : undefined);
    const whole = result as unknown as Result;
    const rows = whole.rows.map((row) => ({ ...row, dice: row.dice.map((die) => (payers[String(die.reroll)] === member ? die : { ...die, reroll: undefined })) }));
    const canChange = Object.values(payers).includes(member);
    const roll = { result: { ...whole, rows, hint: canChange ? whole.hint : "", resume: { op: "live.do", character: member, rerolls: [] } }, step, spoken: whole.text };
    const earlier = replaces ? rolls.history.items.find((each) => each.step === replaces) : undefined;
    if (earlier) rolls.history.amend(earlier.id, roll);
    else rolls.record({ op: "character.do", character: member }, roll);
  }
}
