/** The taps that are waiting for the engine to load, and what came of those that have had their turn. */
import { Signal } from "../signal";

const STORAGE_KEY = "rollbook.queued-taps";

class QueuedTaps {
  readonly changed = new Signal();
  /** Oldest first. */
  waiting: { name: string }[] = [];
  /** Their results arrive together, so each would otherwise be on the screen for only a moment. */
  results: string[] = [];

  /** `work` gives what to say of the tap afterwards, if anything. */
  add(name: string, work: Promise<string | void>): void {
    const tap = { name };
    if (!this.waiting.length) this.results = [];
    this.setWaiting([...this.waiting, tap]);
    void work.then((result) => {
      if (result) this.results.push(result);
      this.setWaiting(this.waiting.filter((each) => each !== tap));
    });
  }

  get names(): string {
    return this.waiting.map(({ name }) => name).join(", ");
  }

  /** The names of the taps that were still waiting when this browser tab was reloaded. It gives them once. */
  takeLost(): string {
    try {
      return sessionStorage.getItem(STORAGE_KEY) ?? "";
    } catch {
      return "";
    } finally {
      this.setWaiting(this.waiting);
    }
  }

  private setWaiting(taps: { name: string }[]): void {
    this.waiting = taps;
    try {
      sessionStorage.setItem(STORAGE_KEY, this.names);
    } catch {
      // The tray still says to keep the page open.
    }
    this.changed.send();
  }
}

export const queuedTaps = new QueuedTaps();

addEventListener("beforeunload", (event) => queuedTaps.waiting.length > 0 && event.preventDefault());
