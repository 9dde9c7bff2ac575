/** This device's characters and tables, in IndexedDB, whose transactions keep two tabs from overwriting each other. */
import { createStore, del, get, update, values, type UseStore } from "idb-keyval";
import type { Save } from "../engine/views";
import { freshId } from "../ids";
import { Signal } from "../signal";
import { activeId, setActive } from "./preferences";
import type { Kind } from "./saves";

export interface Stored {
  save: Save;
  /** Changes with every write. */
  stamp: string;
  changedAt: number;
  isDeleted?: boolean;
}

class CharacterStore {
  readonly changed = new Signal();
  readonly loaded: Promise<void>;
  isLoaded = false;

  private database?: UseStore;
  private readonly cache = new Map<string, Stored>();
  /** The saves that could not be written, each with the stamp of its last stored version. */
  private readonly unsaved = new Map<string, string | undefined>();
  private readonly tabs = new BroadcastChannel("rollbook.characters");
  private queue: Promise<unknown>;

  constructor() {
    this.queue = this.loaded = this.readAll();
    const reread = () => void this.enqueue(() => this.readAll());
    this.tabs.onmessage = reread;
    // A tab that the browser froze has missed the other tabs' messages.
    document.addEventListener("visibilitychange", () => document.hidden || reread());
    addEventListener("beforeunload", (event) => this.hasUnsaved && event.preventDefault());
  }

  get hasUnsaved(): boolean {
    return this.unsaved.size > 0;
  }

  /** The most recently changed first. */
  all(isDeleted = false): Stored[] {
    const matching = [...this.cache.values()].filter((each) => Boolean(each.isDeleted) === isDeleted);
    return matching.sort((first, second) => second.changedAt - first.changedAt);
  }

  find(id: string | undefined): Save | undefined {
    const stored = this.cache.get(id ?? "");
    return stored?.isDeleted ? undefined : stored?.save;
  }

  active(game: string, kind: Kind = "character"): Save | undefined {
    const save = this.find(activeId(game, kind));
    return save?.game === game && save.rollbook === kind ? save : undefined;
  }

  activate(save: Save, isActive = true): void {
    setActive(save, isActive ? save.id : "");
    this.changed.send();
  }

  /** Stores a new save. If its id is taken it gets a new one, so nothing is overwritten. */
  add(save: Save, isDeleted = false): Promise<Save> {
    void navigator.storage?.persist?.().catch(() => false);
    return this.enqueue(async () => {
      let added = this.cache.has(save.id) ? { ...save, id: freshId() } : save;
      while (!(await this.write({ save: added, isDeleted }, undefined))) added = { ...save, id: freshId() };
      return added;
    });
  }

  /** Runs `change` on the latest save, and again if another tab got there first. */
  change<Answer extends { save?: Save }>(id: string, change: (save: Save) => Promise<Answer>): Promise<Answer> {
    return this.enqueue(async () => {
      for (;;) {
        const before = await this.latest(id);
        if (before.isDeleted) throw new Error("It has been deleted.");
        const answer = await change(before.save);
        if (!answer.save || (await this.write({ save: answer.save }, before.stamp))) return answer;
      }
    });
  }

  setDeleted(id: string, isDeleted: boolean): Promise<void> {
    return this.enqueue(async () => {
      let before = await this.latest(id);
      while (!(await this.write({ save: before.save, isDeleted }, before.stamp))) before = await this.latest(id);
    });
  }

  /** Removes a deleted save for good. Does nothing if another tab has restored it. */
  erase(id: string): Promise<void> {
    return this.enqueue(async () => {
      if (!(await this.latest(id)).isDeleted) return;
      await del(id, this.database).catch(() => undefined);
      this.cache.delete(id);
      this.unsaved.delete(id);
      this.notifyChange();
    });
  }

  private enqueue<Value>(work: () => Promise<Value>): Promise<Value> {
    const done = this.queue.then(work);
    this.queue = done.catch(() => undefined);
    return done;
  }

  private async readAll(): Promise<void> {
    try {
      this.database ??= createStore("rollbook", "characters");
      const stored = await values<Stored>(this.database);
      for (const id of this.cache.keys()) if (!this.unsaved.has(id)) this.cache.delete(id);
      for (const each of stored) if (!this.unsaved.has(each.save.id)) this.cache.set(each.save.id, each);
    } catch {
      // Storage is blocked. Each write will say so.
    }
    this.isLoaded = true;
    this.changed.send();
  }

  private async latest(id: string): Promise<Stored> {
    const read = async () => get<Stored>(id, this.database);
    const stored = this.unsaved.has(id) ? this.cache.get(id) : await read().catch(() => this.cache.get(id));
    if (!stored) throw new Error("It is no longer on this device.");
    return stored;
  }

  /** Stores a save. Returns false, and stores nothing, if another tab has written it since `stamp`. */
  private async write({ save, isDeleted }: Pick<Stored, "save" | "isDeleted">, stamp: string | undefined): Promise<boolean> {
    const wasUnsaved = this.unsaved.has(save.id);
    const expected = wasUnsaved ? this.unsaved.get(save.id) : stamp;
    const next = { save, isDeleted, stamp: freshId(), changedAt: Date.now() };
    let hasConflict = false;
    try {
      const keepOldOnConflict = (old: Stored | undefined) => {
        hasConflict = old !== undefined && old.stamp !== expected;
        return hasConflict ? old : next;
      };
      await update<Stored | undefined>(save.id, keepOldOnConflict, this.database);
      this.unsaved.delete(save.id);
    } catch {
      this.unsaved.set(save.id, expected);
    }
    if (hasConflict && !wasUnsaved) return false;
    if (hasConflict) {
      // Both tabs hold changes that the other lacks, so both characters are kept.
      const copy = { ...save, id: freshId() };
      setActive(copy, copy.id);
      await this.write({ save: copy, isDeleted }, undefined);
      await this.readAll();
      return true;
    }
    this.cache.set(save.id, next);
    this.notifyChange();
    return true;
  }

  private notifyChange(): void {
    this.tabs.postMessage(null);
    this.changed.send();
  }
}

export const store = new CharacterStore();
