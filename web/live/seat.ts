/** The GM's end of one seat: its keys, what it has been sent, and how fast it may talk. */
import { compare } from "fast-json-patch";
import { channelsOf, runOf } from "./keys";
import { isClosed, isLater, type Answer, type Command, type SeatState, type Stamp, type ToPlayer, type View } from "./messages";
import { RateLimit } from "./rate-limit";

const MESSAGES_A_SECOND = 8;
const MESSAGES_AT_ONCE = 24;
/** A player says hello every few seconds, so one who has been silent for this long is gone. */
const SILENT_MS = 15_000;

export interface StoredSeat {
  /** The player's public key. */
  key: string;
  secret: string;
  name: string;
  member?: string;
  wantsCharacter?: boolean;
  state: SeatState;
  heard: Stamp;
  applied: number;
  /** The answer to the last command, in case the player missed it. */
  answer?: Answer;
}

export class Seat {
  readonly channels;
  readonly run: string;
  /** The version of the player's rules, if it is not the GM's. */
  otherRules = "";
  /** What the engine is working on for this seat. Each kind waits for the one before. */
  readonly busy = new Set<string>();
  /** The latest form that the player has asked for. It replaces one that the engine has not started on. */
  wantedForm?: { id: string; command: Command };

  private heardAt = -Infinity;
  private sent?: { id: string; view: View };
  private readonly rate = new RateLimit(MESSAGES_A_SECOND, MESSAGES_AT_ONCE);

  constructor(readonly stored: StoredSeat) {
    this.channels = channelsOf(stored.secret);
    this.run = runOf(stored.secret);
  }

  get isOpen(): boolean {
    return !isClosed(this.stored.state);
  }

  get isLetIn(): boolean {
    return this.isOpen && this.stored.state !== "waiting";
  }

  isHere(now: number): boolean {
    return now - this.heardAt < SILENT_MS;
  }

  /** False for a message that is a replay, has been overtaken, or comes too fast. */
  accepts(stamp: Stamp, now: number): boolean {
    if (!isLater(stamp, this.stored.heard) || !this.rate.allows(now)) return false;
    this.stored.heard = stamp;
    this.heardAt = now;
    return true;
  }

  forgetView(): void {
    this.sent = undefined;
  }

  /** What brings the player from the last view that they were sent to this one. */
  update(view: View, id: string): NonNullable<ToPlayer["view"]> {
    const last = this.sent;
    const patch = last ? compare(last.view, view) : [];
    this.sent = { id: last && !patch.length ? last.id : id, view };
    return last ? { id: this.sent.id, ...(patch.length > 0 && { from: last.id, patch }) } : { id, whole: view };
  }
}
