/** Keeps a player's own save in step with the table's copy of it. The engine compares the two. */
import type { Save, TableCopy } from "../engine/views";
import { messageOf, type Device } from "./device";
import type { Answer, CopyReply, View } from "./messages";

/** Typing changes a save at every pause, and the GM's log should not get a line for each. */
const QUIET_MS = 1500;
const RETRY_AFTER_FAULT_MS = 4000;
const RETRY_AFTER_REFUSAL_MS = 20_000;

const headOf = (save?: Save) => save?.lineages?.[""]?.versions.at(-1)?.id;

export class OwnCopy {
  /** Why the two copies cannot be brought together, if they cannot. */
  failure = "";
  /** The player has changed the character in a way that the table has not merged. */
  isAhead = false;

  private view?: View;
  /** The table's answer to a copy, which is newer than any view that came before it. */
  private reply?: CopyReply;
  private sendAt = 0;
  private retryAt = Infinity;
  private comparing = 0;
  private compared = "";
  private comparedRevision?: number;
  private isStopped = false;
  private work = Promise.resolve();

  constructor(private readonly device: Omit<Device<never>, "keep">, private readonly onCompared: () => void) {}

  get isComparing(): boolean {
    return this.comparing > 0;
  }

  /** Settles when the save has taken in all that the table has sent so far. */
  get idle(): Promise<void> {
    return this.work;
  }

  stop(): void {
    this.isStopped = true;
  }

  follow(view?: View): void {
    if (view?.seat?.copy.versions.at(-1)?.id !== this.view?.seat?.copy.versions.at(-1)?.id) this.reply = undefined;
    this.view = view;
    this.compare();
  }

  merged({ value, error }: Answer & { value?: CopyReply }): void {
    this.failure = error ?? "";
    if (error) this.sendAt = this.device.now() + RETRY_AFTER_REFUSAL_MS;
    this.reply = value ?? this.reply;
    this.compare();
    this.device.redraw();
  }

  /** Also called whenever the player's own save has changed. */
  compare(): void {
    this.comparing += 1;
    this.work = this.work
      .then(() => this.compareNow())
      .catch((error: unknown) => {
        this.failure = messageOf(error);
        this.retryAt = this.device.now() + RETRY_AFTER_FAULT_MS;
      })
      .finally(() => {
        this.comparing -= 1;
        this.onCompared();
        this.device.redraw();
      });
  }

  /** A comparison fails if the engine's code for it could not be fetched. */
  retry(): void {
    if (this.device.now() < this.retryAt) return;
    this.retryAt = Infinity;
    this.compare();
  }

  /** `isFirst` is for a character who has just been let in. */
  toSend({ isFirst, isUrgent }: { isFirst: boolean; isUrgent: boolean }): { id: string; copy: Save } | undefined {
    const save = this.device.save();
    const isDue = this.device.now() >= this.sendAt || (isUrgent && !this.failure);
    if (!save || !isDue || this.isComparing || !(isFirst || this.isAhead)) return undefined;
    return { id: `copy ${save.revision}`, copy: { ...save, portrait: undefined, undo: [], redo: [], journal: [], journal_sources: undefined, commands: [] } };
  }

  private async compareNow(): Promise<void> {
    const { device, reply, view } = this;
    const copy: TableCopy | undefined = reply?.copy ?? view?.seat?.copy;
    const [own, theirs] = [device.save(), copy?.versions.at(-1)?.id];
    const pair = JSON.stringify([own?.revision, headOf(own), theirs, reply?.holds]);
    if (this.isStopped || !own || !copy || pair === this.compared) return;
    const told = Object.values(view?.shared.log ?? {}).filter(({ members }) => members?.includes(own.id));
    const isSame = headOf(own) === theirs;
    const answer = isSame ? {} : await device.change((save) => device.ask<{ save?: Save; is_ahead?: boolean }>({ op: "live.follow", game: save.game, save: save, copy, told, holds: reply?.holds }));
    const isOwnChange = own.revision !== (this.comparedRevision ?? own.revision);
    [this.compared, this.comparedRevision] = [pair, own.revision];
    this.isAhead = Boolean(answer.is_ahead);
    if (!this.isAhead) this.failure = "";
    else if (isOwnChange && !this.failure) this.sendAt = device.now() + QUIET_MS;
  }
}
