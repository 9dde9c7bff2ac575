import type { ReactiveController, ReactiveControllerHost } from "lit";
import type { Save, ScreenView } from "../engine/views";
import { drawFirstTab } from "./first-tab";
import { storedView } from "./stored-views";

/** The top of each listed character's sheet, for its emblem and its health. It is never older than the save. */
export class Summaries implements ReactiveController {
  private readonly views = new Map<string, { state: string; view?: ScreenView }>();
  /** One request at a time, so that a long list never keeps a tap waiting. */
  private asking = Promise.resolve();
  private isShown = false;

  constructor(private readonly host: ReactiveControllerHost) {
    host.addController(this);
  }

  hostConnected(): void {
    this.isShown = true;
  }

  hostDisconnected(): void {
    this.isShown = false;
  }

  /** `mayAsk` is false for another game's character, whose rules are not worth a download. */
  of(save: Save, mayAsk: boolean): ScreenView | undefined {
    const state = JSON.stringify(save.character);
    if (this.views.get(save.id)?.state !== state) {
      const entry: { state: string; view?: ScreenView } = { state };
      const show = (view: ScreenView) => ((entry.view = view), this.host.requestUpdate());
      this.views.set(save.id, entry);
      void storedView(save, "sheet").then((stored) => {
        if (stored?.isCurrent) show(stored.view);
        else if (mayAsk) this.asking = this.asking.then(() => (this.isShown ? drawFirstTab(save).then(show) : undefined)).catch(() => undefined);
      });
    }
    return this.views.get(save.id)?.view;
  }
}
