/** What the page is still doing for the player, and whether it holds changes that a reload would lose. */
import { Signal } from "../signal";

class PendingWork {
  readonly started = new Signal();
  readonly finished = new Signal();
  /** When the last piece of work ended, on the clock of `performance.now`. */
  finishedAt = 0;
  /** The store sets this while it holds changes that it could not write. */
  hasUnsaved = false;

  private count = 0;

  get isPending(): boolean {
    return this.count > 0;
  }

  /** Counts `work` as pending until it ends, whether it succeeds or fails. */
  track<Value>(work: Promise<Value>): Promise<Value> {
    this.count += 1;
    this.started.send();
    // The timer lets the next piece begin first, as a redraw does after an action.
    const end = () => setTimeout(() => this.end());
    work.then(end, end);
    return work;
  }

  private end(): void {
    this.count -= 1;
    if (this.isPending) return;
    this.finishedAt = performance.now();
    this.finished.send();
  }
}

export const pendingWork = new PendingWork();
