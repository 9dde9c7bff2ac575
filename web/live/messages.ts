/** What passes between the GM's device and a player's, and its limits. The manual's "Live table" pages describe it. */
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import type { Operation } from "fast-json-patch";
import type { Save, SeatView, SharedView, ShownProblem, TableCopy } from "../engine/views";
import { seal, unseal, type Channel } from "./keys";

export const MOST_SEALED_BYTES = 200_000;
const MOST_PLAIN_BYTES = 1_000_000;

/** A page load, and the number of a message within it. Both only rise, so an old message is known for one. */
export type Stamp = [epoch: number, count: number];

export interface Command {
  action: string;
  args?: object;
  throws?: object;
  allow?: boolean;
}

/** With `objections`, nothing was done. `label` is a notice for what the table's log does not tell. */
export interface Reply {
  objections?: ShownProblem[];
  label?: string;
  step?: string;
}

/** `holds` is the version of the player's that the table has merged. */
export interface CopyReply {
  copy: TableCopy;
  holds: string;
}

export type Question =
  /** A member is the id of a character. Without one, the device only watches, unless it wants one of the table's. */
  | { kind: "knock"; name: string; member?: string; wantsCharacter?: boolean }
  | { kind: "hello"; wantsWhole?: boolean }
  | { kind: "plan"; id: string; command: Command }
  /** A seat numbers its commands from 1, and sends the next only when the last has been answered. */
  | { kind: "do"; number: number; command: Command }
  | { kind: "copy"; id: string; copy: Save }
  | { kind: "leave" };

export type ToGm = Question & { stamp: Stamp; rules: string };

export type ClosedState = "declined" | "removed" | "ended" | "full";
/** `unseated` is a seat whose character the GM has taken off the table. */
export type SeatState = "waiting" | "admitted" | "seated" | "unseated" | "other-rules" | ClosedState;

export interface View {
  shared: SharedView;
  seat?: SeatView;
}

/** `id` is a plan's or a copy's, or a command's number. */
export interface Answer {
  id: string | number;
  value?: unknown;
  error?: string;
}

export interface ToPlayer {
  stamp: Stamp;
  state: SeatState;
  rules: string;
  /** The seat's character, which is not the one that it knocked with if the GM has handed one over. */
  member?: string;
  /** The number of the seat's last command that was answered. */
  applied: number;
  /** The view that the player should hold after this message, which gives it `whole`, as a `patch`, or not at all. */
  view?: { id: string; whole?: View; from?: string; patch?: Operation[] };
  answer?: Answer;
}

export const isClosed = (state: SeatState): state is ClosedState => ["declined", "removed", "ended", "full"].includes(state);

export const isLater = (stamp: Stamp, than: Stamp) => stamp[0] > than[0] || (stamp[0] === than[0] && stamp[1] > than[1]);

/** The clock stands in if storage has failed to keep the last epoch. */
export const nextEpoch = (last: number, now: number) => Math.max(last + 1, Math.floor(now / 1000));

export function pack(channel: Channel, message: ToGm | ToPlayer): Uint8Array {
  const plain = strToU8(JSON.stringify(message));
  const sealed = plain.length <= MOST_PLAIN_BYTES ? seal(channel, deflateSync(plain)) : undefined;
  if (!sealed || sealed.length > MOST_SEALED_BYTES) throw new Error(`That is too large to send. A message may come to ${MOST_SEALED_BYTES / 1000} kB.`);
  return sealed;
}

const unpacked = new Uint8Array(MOST_PLAIN_BYTES);

/** Gives nothing for bytes that are too long, altered, or not a message. */
export function unpack<Message extends { stamp: Stamp }>(channel: Channel, sealed: Uint8Array): Message | undefined {
  if (sealed.length > MOST_SEALED_BYTES) return undefined;
  try {
    // A message that unpacks to more is cut short, and is then not JSON.
    const message = JSON.parse(strFromU8(inflateSync(unseal(channel, sealed), { out: unpacked }))) as Message;
    return message.stamp.length === 2 && message.stamp.every(Number.isSafeInteger) ? message : undefined;
  } catch {
    return undefined;
  }
}
