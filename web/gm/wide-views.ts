import type { ReactiveController, ReactiveControllerHost } from "lit";
import { withoutHistory } from "../characters/saves";
import { EngineQuery } from "../elements/engine-query";
import type { Save, ScreenView } from "../engine/views";
import { FIGHT } from "./fight";

/** The engine's tab for the sheet of whoever acts now. */
export const ACTING = "acting";

const WIDE = matchMedia("screen and (min-width: 900px)");

/** A wide GM screen shows the order and one other view. The open tab is one of the two, and this asks for the other. */
export class WideViews implements ReactiveController {
  order?: ScreenView;
  beside?: ScreenView;

  private readonly other: EngineQuery<ScreenView>;
  private readonly redraw = () => this.host.requestUpdate();

  constructor(private readonly host: ReactiveControllerHost) {
    this.other = new EngineQuery(host);
    host.addController(this);
  }

  get isWide(): boolean {
    return WIDE.matches;
  }

  hostConnected(): void {
    WIDE.addEventListener("change", this.redraw);
  }

  hostDisconnected(): void {
    WIDE.removeEventListener("change", this.redraw);
  }

  /** Each side keeps its last view until the next has come, so that nothing flickers. */
  follow(save?: Save, open?: ScreenView): void {
    const isShown = save && open && this.isWide;
    const tab = open?.tab === FIGHT ? ACTING : FIGHT;
    void this.other.ask(isShown ? { op: "table.view", game: save.game, save: withoutHistory(save), screen: "sheet", tab } : undefined);
    const views = [open, this.other.answer, this.order, this.beside].filter((view) => isShown && view?.id === save.id);
    this.order = views.find((view) => view?.tab === FIGHT);
    this.beside = views.find((view) => view?.tab !== FIGHT);
  }
}
