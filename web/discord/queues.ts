/** Every webhook's queue, in IndexedDB, whose transactions keep two tabs apart even on a page without Web Locks. */
import { createStore, del, keys, update, type UseStore } from "idb-keyval";
import { toast } from "../page/toast";
import { Signal } from "../signal";
import { EMPTY_QUEUE, type Queue } from "./queue";
import { Sender } from "./sender";
import { hasWebhook, savesWithWebhooks, webhookOf } from "./webhooks";

let connection: UseStore | undefined;
/** Browsers close a connection without warning, so work that fails is tried once more on a new one. */
const database: UseStore = (mode, work) => {
  const attempt = async () => (connection ??= createStore("rollbook-discord", "queues"))(mode, work);
  return attempt().catch(() => {
    connection = undefined;
    return attempt();
  });
};

const reportStorageError = () => toast("Rolls cannot be posted to Discord, because this browser's storage is full or blocked.");

class Queues {
  readonly changed = new Signal();
  /** Each save's queue as this tab last read it. */
  readonly latest = new Map<string, Queue>();

  private readonly senders = new Map<string, Sender>();
  private readonly tabs = new BroadcastChannel("rollbook.discord");

  constructor() {
    this.tabs.onmessage = ({ data }: MessageEvent<string>) => this.wake(data);
  }

  /** Changes a save's queue, and sends what is then due. Does nothing if the save has no webhook. */
  change(saveId: string, change: (queue: Queue) => Queue): void {
    if (hasWebhook(saveId)) this.update(saveId, change).then(() => this.wake(saveId), reportStorageError);
  }

  changeAll(change: (queue: Queue, saveId: string) => Queue): void {
    for (const saveId of savesWithWebhooks()) this.change(saveId, (queue) => change(queue, saveId));
  }

  async clear(saveId: string): Promise<void> {
    await del(saveId, database);
    this.latest.delete(saveId);
    this.changed.send();
  }

  /** Removes the queues whose webhooks are gone, and wakes the rest. */
  async followWebhooks(): Promise<void> {
    this.changed.send();
    for (const saveId of savesWithWebhooks()) this.wake(saveId);
    try {
      for (const saveId of await keys<string>(database)) if (!hasWebhook(saveId)) await this.clear(saveId);
    } catch {
      // They are never sent, and the next page removes them.
    }
  }

  private wake(saveId: string): void {
    const sender = this.senders.get(saveId) ?? new Sender(() => webhookOf(saveId), (change) => this.update(saveId, change), reportStorageError);
    this.senders.set(saveId, sender);
    sender.wake();
  }

  private async update(saveId: string, change: (queue: Queue) => Queue): Promise<Queue> {
    let [before, after] = [EMPTY_QUEUE, EMPTY_QUEUE];
    if (!hasWebhook(saveId)) return after;
    await update<Queue>(saveId, (stored) => (after = change((before = stored ?? EMPTY_QUEUE))), database);
    this.latest.set(saveId, after);
    this.changed.send();
    if (after !== before) this.tabs.postMessage(saveId);
    return after;
  }
}

export const queues = new Queues();
