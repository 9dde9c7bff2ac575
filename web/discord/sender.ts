/** Sends one save's queue. Every open tab has a sender, and a claim in the stored queue lets only one of them send at a time. */
import { freshId } from "../ids";
import { answered, claimed, claimedText, dueAt, type Queue } from "./queue";
import { postMessage } from "./request";

/** A longer timer would overflow and fire at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** Changes the stored queue in one step that no other tab can interrupt, and gives the result. */
export type UpdateQueue = (change: (queue: Queue) => Queue) => Promise<Queue>;

export class Sender {
  private timer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly address: () => string | undefined,
    private readonly update: UpdateQueue,
    private readonly onStorageError: () => void,
  ) {}

  /** Sends what is due, and sets a timer for the rest. It may be called at any time. */
  readonly wake = (): void => void this.sendNext().catch(this.onStorageError);

  private async sendNext(): Promise<void> {
    const [address, id] = [this.address(), freshId()];
    if (!address) return;
    let queue = await this.update((stored) => claimed(stored, id, Date.now()));
    if (queue.claim?.id === id) {
      const answer = await postMessage(address, claimedText(queue));
      queue = await this.update((stored) => answered(stored, id, answer, Date.now()));
    }
    const due = dueAt(queue);
    clearTimeout(this.timer);
    if (due !== undefined) this.timer = setTimeout(this.wake, Math.min(due - Date.now(), LONGEST_TIMER_MS));
  }
}
