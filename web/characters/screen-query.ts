import type { ReactiveControllerHost } from "lit";
import { EngineQuery } from "../elements/engine-query";
import { engine } from "../engine/client";
import type { Refused } from "../engine/messages";
import type { Save, ScreenView } from "../engine/views";
import { pendingWork } from "../page/pending-work";
import { withoutHistory } from "./saves";
import { store } from "./store";
import { keepView, storedView, type StoredView } from "./stored-views";

/** The view of one save's screen. Until the engine first answers, it is the view that was stored last time. */
export class ScreenQuery {
  private readonly query: EngineQuery<ScreenView>;
  private stored?: StoredView;
  private storedFor?: [Save, string];
  private keptAnswer?: ScreenView;
  private prefetch?: (next: Save) => void;
  private stopPrefetching?: () => void;
  /** An engine that has not started waits for this, since starting it would slow the first drawing. */
  private hasReadStored = false;

  constructor(private readonly host: ReactiveControllerHost) {
    this.query = new EngineQuery(host);
    host.addController(this);
  }

  /** The engine draws a changed save while the browser stores it. The view is shown only once that is done. */
  hostConnected(): void {
    this.stopPrefetching = store.storing.listen((save) => this.prefetch?.(save));
  }

  hostDisconnected(): void {
    this.stopPrefetching?.();
  }

  get answer(): ScreenView | undefined {
    return this.query.answer ?? this.standIn?.view;
  }

  get refused(): Refused | undefined {
    return this.query.refused;
  }

  /** The stored view, while it is the one on show. */
  get standIn(): StoredView | undefined {
    return this.query.answer || this.query.refused ? undefined : this.stored;
  }

  /** Shows a view that is known to be current, until the stored one has been read. */
  startWith(view: ScreenView): void {
    this.stored ??= { view, isCurrent: true, isWhole: true };
  }

  follow(save: Save | undefined, screen: string, tab: string): void {
    const { query } = this;
    if (query.answer && query.answer.id !== save?.id) query.answer = undefined;
    if (this.stored?.view.id !== save?.id) this.stored = undefined;
    if (save && !query.answer) void this.readStored(save, screen, tab);
    if (save && !this.hasReadStored && engine.state === "idle") return;
    const requestFor = (shown: Save) => ({ op: `${shown.rollbook}.view`, game: shown.game, save: withoutHistory(shown), screen, tab });
    const answered = query.ask(save && requestFor(save));
    this.prefetch = (next) => next.id === save?.id && next.revision !== save.revision && query.prefetch(requestFor(next));
    if (!save) return;
    // A tap on a tab is answered from storage, so it need not wait with the engine.
    if (query.state !== "settled" && !this.standIn) void pendingWork.track(answered);
    if (query.answer && query.state === "settled" && query.answer !== this.keptAnswer) void keepView(save, screen, (this.keptAnswer = query.answer));
  }

  private async readStored(save: Save, screen: string, tab: string): Promise<void> {
    if (this.storedFor?.[0] === save && this.storedFor[1] === tab) return;
    const wanted: [Save, string] = [save, tab];
    this.storedFor = wanted;
    const stored = await storedView(save, screen, tab);
    if (this.storedFor !== wanted) return;
    this.stored = stored?.isWhole === false ? { ...stored, view: { ...stored.view, blocks: [{ note: "This will open as soon as the rules have loaded." }] } } : stored;
    this.host.requestUpdate();
    if (this.hasReadStored) return;
    // A hidden page draws no frames.
    if (stored && !document.hidden) await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
    this.hasReadStored = true;
    this.host.requestUpdate();
  }
}
