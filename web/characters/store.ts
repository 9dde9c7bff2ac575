/** This device's characters and tables, in IndexedDB, whose transactions keep two tabs from overwriting each other. */
import { del, get, update, values } from "idb-keyval";
import { setWebhook } from "../discord/webhooks";
import type { Save } from "../engine/views";
import { freshId } from "../ids";
import { pendingWork } from "../page/pending-work";
import { Signal } from "../signal";
import { connectionClosed, database } from "./database";
import { forgetLastSheet } from "./last-sheet";
import { activeId, getPreference, setActive, setPreference, shareActive } from "./preferences";
import type { Kind } from "./saves";
import { forgetViews } from "./stored-views";

export interface Stored {
  save: Save;
  /** Changes with every write. */
  stamp: string;
  changedAt: number;
  isDeleted?: boolean;
  /** A tab put it back after storage was cleared, and another tab may hold a later version. */
  isPutBack?: boolean;
}

class CharacterStore {
  readonly changed = new Signal();
  /** Sent with a changed save just before it is written. */
  readonly storing = new Signal<Save>();
  /** Sent before `storing`. The players of a live table are further from a tap than this screen is, so their views come first. */
  readonly storingFirst = new Signal<Save>();
  readonly loaded: Promise<void>;
  isLoaded = false;
  /** True if the last attempt to read storage failed, so that the list of saves may be incomplete. */
  hasFailedRead = false;
  /** The new id of each save whose unsaved changes had to be stored as a copy. */
  readonly copies = new Map<string, string>();

  private readonly cache = new Map<string, Stored>();
  /** The saves that could not be written, each with the stamp of its last stored version. */
  private readonly unsaved = new Map<string, string | undefined>();
  private readonly tabs = new BroadcastChannel("rollbook.characters");
  private queue: Promise<unknown>;

  constructor() {
    this.queue = this.loaded = this.readAll();
    const reread = () => void this.enqueue(() => this.readAll());
    this.tabs.onmessage = reread;
    connectionClosed.listen(reread);
    // WebKit freezes a page that it keeps for Back, and a read that began as it left would block the next page's writes.
    let isLeaving = false;
    addEventListener("pagehide", () => (isLeaving = true));
    addEventListener("pageshow", ({ persisted }) => ((isLeaving = false), persisted && reread()));
    // A tab that the browser froze has missed the other tabs' messages. One that is being left may not get another chance to write.
    document.addEventListener("visibilitychange", () => (!isLeaving || this.hasUnsaved) && void this.refresh());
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

  /** Whether this id is taken, even by a deleted save. */
  has(id: string): boolean {
    return this.cache.has(id);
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

  /** When a save was erased for good, or 0. This is how a tab tells an erasure from storage that was cleared. */
  erasedAt(id: string): number {
    return Number(getPreference(`erased.${id}`) ?? 0);
  }

  /** Reads storage again, and tries again to write whatever is unsaved. */
  refresh(): Promise<void> {
    return this.enqueue(async () => {
      await this.readAll();
      await this.writeUnsaved();
    });
  }

  /** Stores a new save. If its id is taken it gets a new one, so nothing is overwritten. */
  add(save: Save, isDeleted = false): Promise<Save> {
    void navigator.storage?.persist?.().catch(() => false);
    return this.enqueueWrite(async () => {
      let added = this.cache.has(save.id) ? { ...save, id: freshId() } : save;
      while (!(await this.write({ save: added, isDeleted }, undefined))) added = { ...save, id: freshId() };
      return added;
    });
  }

  /** Runs `change` on the latest save, and again if another tab got there first. */
  change<Answer extends { save?: Save }>(id: string, change: (save: Save) => Promise<Answer>): Promise<Answer> {
    return this.enqueueWrite(async () => {
      for (;;) {
        // This tab's version is nearly always the latest, so work starts on it while storage is read.
        const held = this.cache.get(id);
        const early = held && !held.isDeleted ? Promise.resolve(held.save).then(change) : undefined;
        early?.catch(() => undefined);
        const before = await this.latest(id);
        if (before.isDeleted) throw new Error("It has been deleted.");
        const answer = await (early && before.stamp === held?.stamp ? early : change(before.save));
        if (answer.save) for (const signal of [this.storingFirst, this.storing]) signal.send(answer.save);
        if (!answer.save || (await this.write({ save: answer.save }, before.stamp))) return answer;
      }
    });
  }

  setDeleted(id: string, isDeleted: boolean): Promise<void> {
    return this.enqueueWrite(async () => {
      let before = await this.latest(id);
      while (!(await this.write({ save: before.save, isDeleted }, before.stamp))) before = await this.latest(id);
    });
  }

  /** Removes a deleted save for good. Does nothing if another tab has restored it. */
  erase(id: string): Promise<void> {
    return this.enqueueWrite(async () => {
      if (!(await this.latest(id)).isDeleted) return;
      setPreference(`erased.${id}`, String(Date.now()));
      setWebhook(id, undefined);
      await del(id, database).catch(() => undefined);
      void forgetViews(id).catch(() => undefined);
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

  /** Work that the player asked for. Afterwards, earlier writes that failed get another try. */
  private enqueueWrite<Value>(work: () => Promise<Value>): Promise<Value> {
    const done = this.enqueue(work);
    if (this.hasUnsaved) void this.enqueue(() => this.writeUnsaved());
    return pendingWork.track(done);
  }

  private async readAll(): Promise<void> {
    const records = await values<Stored | undefined>(database).catch(() => undefined);
    this.hasFailedRead = !records;
    if (records) {
      const stored = new Map(records.flatMap((each) => (each?.save ? [[each.save.id, each] as const] : [])));
      for (const id of new Set([...this.cache.keys(), ...stored.keys()])) await this.takeIn(id, stored.get(id));
    }
    this.isLoaded = true;
    this.changed.send();
  }

  private async latest(id: string): Promise<Stored> {
    // If the read fails, this tab's version is used, and the write finds out whether it was the latest.
    await get<Stored>(id, database).then((stored) => this.takeIn(id, stored), () => undefined);
    const latest = this.cache.get(id);
    if (!latest) throw new Error("It is no longer on this device.");
    return latest;
  }

  /** Takes what storage holds for `id` as this tab's version, unless this tab holds something that storage has lost. */
  private async takeIn(id: string, stored: Stored | undefined): Promise<void> {
    if (this.unsaved.has(id)) return;
    const held = this.cache.get(id);
    if (held && this.isLost(held, stored)) await this.putBack(held);
    else if (stored) this.cache.set(id, stored);
    else this.cache.delete(id);
  }

  private isLost(held: Stored, stored: Stored | undefined): boolean {
    if (stored) return Boolean(stored.isPutBack) && stored.changedAt < held.changedAt;
    return !held.isDeleted && this.erasedAt(held.save.id) < held.changedAt;
  }

  private async putBack(held: Stored): Promise<void> {
    const { id } = held.save;
    try {
      await update<Stored | undefined>(id, (old) => (this.isLost(held, old) ? { ...held, isPutBack: true } : old), database);
      shareActive();
    } catch {
      this.unsaved.set(id, held.stamp);
    }
    this.notifyChange();
  }

  private async writeUnsaved(): Promise<void> {
    for (const [id, held] of [...this.cache]) if (this.unsaved.has(id)) await this.write(held, undefined);
  }

  /** Stores a save. Returns false, and stores nothing, if another tab has written it since `stamp`. */
  private async write({ save, isDeleted }: Pick<Stored, "save" | "isDeleted">, stamp: string | undefined): Promise<boolean> {
    const wasUnsaved = this.unsaved.has(save.id);
    const expected = wasUnsaved ? this.unsaved.get(save.id) : stamp;
    const next = { save, isDeleted, stamp: freshId(), changedAt: Date.now() };
    let conflict: Stored | undefined;
    forgetLastSheet(save);
    try {
      const keepOldOnConflict = (old: Stored | undefined) => {
        // A write that is tried a second time may find that its first try got through.
        conflict = old && old.stamp !== expected && old.stamp !== next.stamp ? old : undefined;
        return conflict ?? next;
      };
      await update<Stored | undefined>(save.id, keepOldOnConflict, database);
      this.unsaved.delete(save.id);
    } catch {
      if (!conflict) this.unsaved.set(save.id, expected);
    }
    if (conflict) {
      this.unsaved.delete(save.id);
      this.cache.set(save.id, conflict);
      if (!wasUnsaved) return false;
      // Both tabs hold changes that the other lacks, so both characters are kept.
      const copy = { ...save, id: freshId() };
      this.copies.set(save.id, copy.id);
      if (activeId(save.game, save.rollbook) === save.id) setActive(copy, copy.id);
      await this.write({ save: copy, isDeleted }, undefined);
      return true;
    }
    this.cache.set(save.id, next);
    this.notifyChange();
    return true;
  }

  private notifyChange(): void {
    pendingWork.hasUnsaved = this.hasUnsaved;
    this.tabs.postMessage(null);
    this.changed.send();
  }
}

export const store = new CharacterStore();
