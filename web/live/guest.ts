/** A player's end of a live table. It keeps asking until it is answered, so any message may be lost. */
import { concatBytes, hexToBytes } from "@noble/hashes/utils.js";
import { applyPatch } from "fast-json-patch";
import type { FormView, TableCopy } from "../engine/views";
import type { Device } from "./device";
import type { Invitation } from "./invitation";
import { channelsOf, doorOf, hintTopicOf, newPrivateKey, publicKeyOf, runOf, seal, seatSecret } from "./keys";
import { isClosed, isLater, nextEpoch, pack, unpack, type Answer, type Command, type CopyReply, type Question, type Reply, type SeatState, type Stamp, type ToPlayer, type View } from "./messages";
import { OwnCopy } from "./own-copy";

const HELLO_MS = 5000;
const RESEND_MS = 1500;
/** A whole character may take seconds on a poor signal. */
const RESEND_COPY_MS = 4000;
/** How long a message may go unanswered before the GM counts as away, and how long on connecting or after a hint. */
const PATIENCE_MS = 6000;
const SHORT_PATIENCE_MS = 3000;
const KEEP_VIEW_MS = 1000;
const MOST_QUEUED = 20;

/** A command gets its `number` when it is first sent. Until then it can be taken back. */
export interface Queued {
  label: string;
  command: Command;
  number?: number;
}

export interface StoredGuest {
  format: 1;
  invitation: Invitation;
  publicKey: string;
  secret: string;
  name: string;
  member?: string;
  wantsCharacter?: boolean;
  state: SeatState;
  epoch: number;
  heard: Stamp;
  queue: Queued[];
  view?: { id: string; whole: View };
}

export interface GuestDevice extends Device<StoredGuest> {
  /** The view has changed from this one. */
  viewChanged(earlier?: View): void;
  /** The GM has handed over one of the table's characters. The device stores it, and starts a guest that plays it. */
  adopt(member: string, copy: TableCopy): Promise<void>;
  /** A command has been answered, perhaps long after the tap, or after a reload. */
  answered(queued: Queued, answer: Answer & { value?: Reply }): void;
}

/** `reaching` is the moment before it is known whether the GM is there. */
export type Connection = "no-broker" | "reaching" | "gm-away" | "connected";

export type Player = Pick<StoredGuest, "name" | "member" | "wantsCharacter">;

export function newGuest(invitation: Invitation, player: Player): StoredGuest {
  const privateKey = newPrivateKey();
  const secret = seatSecret(privateKey, invitation.gmKey, invitation.secret);
  return { format: 1, invitation, publicKey: publicKeyOf(privateKey), secret, ...player, state: "waiting", epoch: 0, heard: [0, 0], queue: [] };
}

export class Guest {
  readonly run: string;
  readonly copy: OwnCopy;
  connection: Connection = "reaching";
  /** The version of the GM's rules. */
  gmRules = "";

  private readonly channels;
  private readonly hintTopic: string;
  private count = 0;
  private applied?: number;
  private isLinked = false;
  private isStopped = false;
  private isAdopting = false;
  private sentAt = -Infinity;
  private tickedAt: number;
  /** When the GM will count as away, if nothing is heard first. */
  private deadline?: number;
  private wantsWhole = false;
  private keepAt?: number;
  private planning?: { id: string; command: Command; settle(answer: Answer): void };
  /** The copy or the command that is waiting for its answer, and when to send it again. */
  private inFlight?: { id: Answer["id"]; until: number };

  constructor(readonly stored: StoredGuest, private readonly device: GuestDevice) {
    stored.epoch = nextEpoch(stored.epoch, device.now());
    this.run = runOf(stored.secret);
    this.channels = channelsOf(stored.secret);
    this.hintTopic = hintTopicOf(stored.invitation.gmKey);
    this.copy = new OwnCopy(device, () => this.pump());
    this.tickedAt = device.now();
    this.deadline = this.tickedAt + PATIENCE_MS;
  }

  get view(): View | undefined {
    return this.stored.view?.whole;
  }

  get isPlaying(): boolean {
    return this.connection === "connected" && this.stored.state === "seated";
  }

  start(): void {
    this.device.keep(this.stored);
    this.device.listen([this.channels.toPlayer.topic, this.hintTopic]);
    this.copy.follow(this.view);
  }

  stop(): void {
    this.isStopped = true;
    this.copy.stop();
  }

  connected(): void {
    this.isLinked = true;
    this.reach();
  }

  disconnected(): void {
    this.isLinked = false;
    this.deadline = undefined;
    this.setConnection("no-broker");
  }

  /** Called a few times a second. A long gap means that the phone has slept. */
  tick(): void {
    const now = this.device.now();
    const hasSlept = Math.abs(now - this.tickedAt) > HELLO_MS + PATIENCE_MS;
    this.tickedAt = now;
    if (hasSlept && this.isLinked) return this.reach();
    if (this.deadline !== undefined && now >= this.deadline) this.setConnection(this.isLinked ? "gm-away" : "no-broker");
    const isAwaited = this.connection !== "gm-away" && (this.deadline !== undefined || this.wantsWhole || this.planning);
    if (now >= (this.keepAt ?? Infinity)) this.keep();
    this.copy.retry();
    this.pump();
    if (now - this.sentAt >= (isAwaited ? RESEND_MS : HELLO_MS)) this.greet();
  }

  // What the player does.

  enqueue(label: string, command: Command): Queued {
    if (this.stored.queue.length >= MOST_QUEUED) throw new Error(`${MOST_QUEUED} taps are waiting for the GM already, so this one was not kept.`);
    pack(this.channels.toGm, { kind: "do", number: 0, command, stamp: [0, 0], rules: "" });
    const queued = { label, command };
    this.stored.queue.push(queued);
    this.keep();
    this.pump();
    return queued;
  }

  cancelUnsent(): void {
    this.stored.queue = this.stored.queue.filter(({ number }) => number);
    this.keep();
  }

  /** A form is drawn by the GM's device. Only the latest is waited for. */
  plan(command: Command): Promise<FormView> {
    this.planning?.settle({ id: "", error: "Another form was opened." });
    return new Promise((resolve, reject) => {
      const settle = ({ value, error }: Answer) => (error ? reject(new Error(error)) : resolve(value as FormView));
      this.planning = { id: `plan ${this.stored.epoch}.${this.count + 1}`, command, settle };
      this.greet();
    });
  }

  leave(): void {
    this.send({ kind: "leave" });
    this.stop();
  }

  // Messages.

  receive(topic: string, bytes: Uint8Array): void {
    if (this.isStopped) return;
    if (topic === this.hintTopic) return this.takeHint();
    const { stored } = this;
    const message = unpack<ToPlayer>(this.channels.toPlayer, bytes);
    if (!message || !isLater(message.stamp, stored.heard) || isClosed(stored.state)) return;
    if (message.member !== stored.member && !isClosed(message.state)) return this.takeOver(message);
    const [earlier, state, wanted] = [this.view, stored.state, this.wantsWhole];
    Object.assign(stored, { heard: message.stamp, state: message.state });
    [this.applied, this.gmRules, this.deadline] = [message.applied, message.rules, undefined];
    if (message.view) this.takeView(message.view);
    this.setConnection("connected");
    if (this.view !== earlier) {
      this.device.viewChanged(earlier);
      this.copy.follow(this.view);
    }
    if (message.answer) this.takeAnswer(message.answer);
    if (state !== stored.state || message.answer) this.keep();
    else if (this.view !== earlier) this.keepSoon();
    if (this.wantsWhole && !wanted) this.send({ kind: "hello", wantsWhole: true });
    this.pump();
  }

  /** Until this is done, the guest holds no view, so each hello asks for a whole one. */
  private takeOver({ member, view }: ToPlayer): void {
    const copy = view?.whole?.seat?.copy;
    this.deadline = undefined;
    if (!member || !copy || this.isAdopting) return;
    this.isAdopting = true;
    void this.device.adopt(member, copy).catch(() => (this.isAdopting = false));
  }

  /** Anyone who knows the topic could send a hint, so all that it does is to bring the next hello forward. */
  private takeHint(): void {
    const now = this.device.now();
    if (now - this.sentAt < RESEND_MS / 3) return void (this.sentAt = Math.min(this.sentAt, now - HELLO_MS + RESEND_MS / 3));
    this.greet();
    this.deadline = Math.min(this.deadline ?? Infinity, now + SHORT_PATIENCE_MS);
  }

  private takeView({ id, whole, from, patch }: NonNullable<ToPlayer["view"]>): void {
    const held = this.stored.view;
    if (whole) this.stored.view = { id, whole };
    else if (held && patch && held.id === from) this.stored.view = { id, whole: applyPatch(held.whole, patch, false, false).newDocument };
    this.wantsWhole = this.stored.view?.id !== id;
  }

  private takeAnswer(answer: Answer): void {
    const [first] = this.stored.queue;
    if (answer.id === this.inFlight?.id) this.inFlight = undefined;
    if (answer.id === this.planning?.id) this.settlePlan(answer);
    else if (first && answer.id === first.number) {
      this.stored.queue.shift();
      this.device.answered(first, answer as Answer & { value?: Reply });
    } else if (String(answer.id).startsWith("copy ")) this.copy.merged(answer as Answer & { value?: CopyReply });
  }

  private settlePlan(answer: Answer): void {
    const { planning } = this;
    this.planning = undefined;
    planning?.settle(answer);
  }

  private reach(): void {
    this.deadline = this.device.now() + SHORT_PATIENCE_MS;
    this.inFlight = undefined;
    this.setConnection("reaching");
    this.greet();
  }

  private greet(): void {
    const { stored, planning, wantsWhole } = this;
    if (stored.state === "waiting" || (stored.state === "other-rules" && !stored.view)) this.send({ kind: "knock", name: stored.name, member: stored.member, wantsCharacter: stored.wantsCharacter });
    this.send(planning && !wantsWhole ? { kind: "plan", id: planning.id, command: planning.command } : { kind: "hello", wantsWhole: wantsWhole || !stored.view });
  }

  /** The table gets the player's own changes first, since a command may depend on them. */
  private pump(): void {
    const { stored, copy, applied } = this;
    const [first] = stored.queue;
    const now = this.device.now();
    if (this.connection !== "connected" || applied === undefined || (this.inFlight && now < this.inFlight.until)) return;
    const own = stored.state === "admitted" || stored.state === "seated" ? copy.toSend({ isFirst: stored.state === "admitted", isUrgent: Boolean(first) }) : undefined;
    if (own) {
      this.inFlight = { id: own.id, until: now + RESEND_COPY_MS };
      return this.send({ kind: "copy", ...own }, (error) => copy.merged({ id: own.id, error }));
    }
    if (!first || !["seated", "unseated"].includes(stored.state) || (copy.isComparing && !first.number)) return;
    first.number ??= applied + 1;
    this.keep();
    this.inFlight = { id: first.number, until: now + RESEND_MS };
    this.send({ kind: "do", number: first.number, command: first.command });
  }

  private send(question: Question, onError?: (cause: string) => void): void {
    const { device, stored, channels } = this;
    if (this.isStopped || !this.isLinked || isClosed(stored.state)) return;
    this.sentAt = device.now();
    this.deadline ??= this.sentAt + PATIENCE_MS;
    try {
      const bytes = pack(channels.toGm, { ...question, stamp: [stored.epoch, (this.count += 1)], rules: device.rules });
      if (question.kind !== "knock") return device.publish(channels.toGm.topic, bytes);
      const door = doorOf(stored.invitation.secret);
      device.publish(door.topic, seal(door, concatBytes(hexToBytes(stored.publicKey), bytes)));
    } catch (error) {
      onError?.((error as Error).message);
    }
  }

  private setConnection(connection: Connection): void {
    if (connection === this.connection) return;
    this.connection = connection;
    if (connection === "gm-away" || connection === "no-broker") this.settlePlan({ id: "", error: "The GM's device cannot be reached." });
    this.device.redraw();
  }

  /** A view can be asked for again, so drawing it does not wait for storage. */
  private keepSoon(): void {
    this.keepAt ??= this.device.now() + KEEP_VIEW_MS;
    this.device.redraw();
  }

  private keep(): void {
    this.keepAt = undefined;
    if (!this.isStopped) this.device.keep(this.stored);
    this.device.redraw();
  }
}
