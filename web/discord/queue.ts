/** The lines that wait for one save's webhook. Each function gives a new queue, or the same one if nothing changes. */
import { LONGEST_MESSAGE, shortened } from "./markdown";
import { TIMEOUT_MS, type Answer } from "./request";

export const MOST_LINES = 200;
const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 60_000;
/** Longer than a request may take, so that a claim runs out only if its tab has gone. */
const CLAIM_MS = TIMEOUT_MS + 5000;

export interface Line {
  /** A line whose key has been seen is not added again. */
  key: string;
  /** Already escaped. */
  text: string;
  /** Until then it waits for a better text, and the lines after it wait too. */
  heldUntil?: number;
}

export interface Queue {
  waiting: Line[];
  /** The latest lines, posted or not, for telling a repeat and for quoting a roll that is undone. */
  recent: Line[];
  /** The tab that is sending, and the keys of the lines in its message. */
  claim?: { id: string; keys: string[] };
  notBefore: number;
  /** Failed tries since the last answer that settled a message. */
  failures: number;
  last?: Answer & { at: number };
  /** The lines that were never posted, because the queue was full or Discord refused them. */
  dropped: number;
  /** The user has seen why posting stopped. */
  isStopSeen?: boolean;
}

export const EMPTY_QUEUE: Queue = { waiting: [], recent: [], notBefore: 0, failures: 0, dropped: 0 };

export const isStopped = ({ last }: Queue): boolean => last?.kind === "stopped";

/** In a full queue, the oldest line that is not being sent makes room. */
export function withLine(queue: Queue, line: Line): Queue {
  if (isStopped(queue) || !line.text || queue.recent.some(({ key }) => key === line.key)) return queue;
  const all = [...queue.waiting, line];
  const oldest = all.length > MOST_LINES ? all.find(({ key }) => !queue.claim?.keys.includes(key)) : undefined;
  return { ...queue, waiting: all.filter((each) => each !== oldest), recent: [...queue.recent, line].slice(-MOST_LINES), dropped: queue.dropped + (oldest ? 1 : 0) };
}

/** Adds a line about an earlier one, but only if that one was queued here. `write` is given its text. */
export function withFollowUp(queue: Queue, earlierKey: string, key: string, write: (earlier: string) => string): Queue {
  const earlier = queue.recent.find((line) => line.key === earlierKey);
  return earlier ? withLine(queue, { key, text: shortened(write(earlier.text)) }) : queue;
}

/** Frees each held line for which `finalText` has a text. */
export function withHeldLinesFreed(queue: Queue, finalText: (key: string) => string | undefined): Queue {
  const waiting = queue.waiting.map((line) => {
    const text = line.heldUntil && finalText(line.key);
    return text ? { key: line.key, text } : line;
  });
  return waiting.some((line, at) => line !== queue.waiting[at]) ? { ...queue, waiting } : queue;
}

/** When the next message may be sent, if there is one. */
export function dueAt({ waiting: [first], notBefore }: Queue): number | undefined {
  return first && Math.max(notBefore, first.heldUntil ?? 0);
}

/** If a message is due, gives the sender `id` as many lines as fit in it, and makes every other sender wait. */
export function claimed(queue: Queue, id: string, now: number): Queue {
  if ((dueAt(queue) ?? Infinity) > now) return queue;
  let room = LONGEST_MESSAGE + "\n".length;
  const end = queue.waiting.findIndex(({ text, heldUntil = 0 }) => heldUntil > now || (room -= text.length + "\n".length) < 0);
  const keys = queue.waiting.slice(0, end < 0 ? undefined : end).map(({ key }) => key);
  return { ...queue, claim: { id, keys }, notBefore: now + CLAIM_MS };
}

export const claimedText = ({ waiting, claim }: Queue): string => waiting.flatMap(({ key, text }) => (claim?.keys.includes(key) ? [text] : [])).join("\n");

/** Takes in Discord's answer to the message that the sender `id` claimed. */
export function answered(queue: Queue, id: string, answer: Answer, now: number): Queue {
  const { claim } = queue;
  if (claim?.id !== id) return queue;
  const next = { ...queue, claim: undefined, last: { ...answer, at: now }, notBefore: now + answer.waitMs };
  if (answer.kind === "stopped") return { ...next, waiting: [], dropped: queue.dropped + queue.waiting.length };
  if (answer.kind === "posted" || answer.kind === "refused") {
    const waiting = queue.waiting.filter(({ key }) => !claim.keys.includes(key));
    return { ...next, waiting, failures: 0, dropped: queue.dropped + (answer.kind === "refused" ? claim.keys.length : 0) };
  }
  if (answer.kind === "limited" && answer.waitMs) return next;
  const backoff = Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** queue.failures);
  return { ...next, failures: queue.failures + 1, notBefore: now + Math.max(answer.waitMs, backoff) };
}

/** For when the signal is back. It ends a wait after a failure, but never one that Discord asked for. */
export function withoutBackoff(queue: Queue): Queue {
  const { last, claim } = queue;
  return last?.kind === "unreachable" && !claim ? { ...queue, failures: 0, notBefore: last.at + last.waitMs } : queue;
}
