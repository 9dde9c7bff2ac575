import { html, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { PageElement } from "../elements/page-element";
import { engine } from "../engine/client";
import type { BuilderView, ChoiceCard, Done, Save, ScreenView } from "../engine/views";
import { freshId, nextCommandId } from "../ids";
import { go } from "../page/navigation";
import { fetchPage } from "../page/pages";
import { pendingWork } from "../page/pending-work";
import { queuedTaps } from "../page/queued-taps";
import { showError } from "./actions";
import { drawQuestion } from "./builder-steps";
import { drawChoiceCard } from "./components/choice-card";
import { addressOf, gameUrl } from "./links";
import { nameOf } from "./saves";
import { store } from "./store";
import { keepView } from "./stored-views";

interface Made {
  save: Save;
  view: ScreenView;
}

/** The build works these out, so that nothing here waits for the engine. */
export interface BuilderStart {
  blank: { save: Save; view: BuilderView };
  ready: (Made & { summary: string; equipped?: Made & { loadout: string[] } })[];
  marksReadyMade: boolean;
}

/** The builder before there is a character. Nothing is stored until something is chosen. Emits `made` with the save and the step to show. */
@customElement("rb-builder-start")
export class BuilderStartPage extends PageElement {
  @property({ attribute: false }) start!: BuilderStart;
  /** The choice that is waiting for the engine. A later one takes its place. */
  @state() private chosen?: ChoiceCard | "random" | "blank";
  @state() private isEquipped = true;

  protected override redrawOn = [store.changed, engine.changed];
  private isOpeningReadyMade = false;

  /** A ready-made character's sheet then opens without waiting for the network. */
  protected override firstUpdated(): void {
    Promise.all([import("./sheet"), fetchPage(gameUrl(this.start.blank.save.game, "sheet"))]).catch(() => undefined);
  }

  override render() {
    const { blank, ready, marksReadyMade } = this.start;
    const items = blank.view.blocks.flatMap(({ items = [] }) => items as ChoiceCard[]);
    // A first step that is not a plain choice, such as rolling stats, needs a character to work on.
    const cards = items.every(({ kind, tap }) => kind === "card" && tap) ? items : [];
    const own = store.all().filter(({ save }) => save.game === blank.save.game && save.rollbook === "character");
    const isWaiting = this.chosen && !engine.hasAnswered;
    return html`<p class="rb-title">Build a character</p>
      ${ready.length ? html`<h2>Play a ready-made one${marksReadyMade ? ", by us" : ""}</h2>` : nothing}
      ${ready.some(({ equipped }) => equipped)
        ? html`<label class="rb-check">
            <input type="checkbox" .checked=${this.isEquipped} @change=${() => (this.isEquipped = !this.isEquipped)} />With a free suggested loadout
          </label>`
        : nothing}
      <ul class="rb-items rb-ready-made">
        ${ready.map((each) => {
          const equipped = this.isEquipped ? each.equipped : undefined;
          const { save, view } = equipped ?? each;
          const detail = equipped ? `${each.summary} Comes with: ${equipped.loadout.join(", ")}.` : each.summary;
          const changes = [view.subtitle, ...view.status.slice(0, 1).flatMap(({ label, value, meter }) => (meter ? `${label} ${meter[0] === meter[1] ? meter[1] : value}` : []))];
          return drawChoiceCard(save, { kind: "card", label: view.name, detail, emblem: view.emblem, changes }, () => this.openReadyMade(save, view));
        })}
      </ul>
      <p class="rb-step__count">${ready.length ? "Or build" : "Build"} your own, one choice at a time</p>
      ${drawQuestion(blank.save, blank.view)}
      <ul class="rb-items rb-first-step">
        ${cards.map((card) => {
          const chosen = card === this.chosen;
          return drawChoiceCard(blank.save, { ...card, chosen, warning: chosen && isWaiting ? "Chosen. The next step opens when the rules have loaded." : "" }, () => this.choose(card));
        })}
      </ul>
      <div class="rb-actions">
        ${cards.length ? nothing : html`<button type="button" class="rb-button rb-button--primary" @click=${this.startBlank}>Start building</button>`}
        <button type="button" class="rb-button" @click=${() => this.choose("random")}>Make a random one</button>
      </div>
      ${own.length
        ? html`<h2>Carry on with one, or change how it was made</h2>
            <ul class="rb-items">
              ${own.map(({ save }) => html`<li class="rb-item"><a class="rb-item__main" href=${addressOf(save, gameUrl(save.game, "build")).href}><strong>${nameOf(save)}</strong></a></li>`)}
            </ul>`
        : nothing}`;
  }

  private async openReadyMade(made: Save, view: ScreenView): Promise<void> {
    if (this.isOpeningReadyMade) return;
    this.isOpeningReadyMade = true;
    this.chosen = undefined;
    try {
      const save = await store.add({ ...made, id: freshId() });
      await pendingWork.track(keepView(save, "sheet", { ...view, id: save.id }).then(() => go(addressOf(save))));
    } finally {
      this.isOpeningReadyMade = false;
    }
  }

  private startBlank(): void {
    if (this.chosen === "blank") return;
    this.chosen = "blank";
    const { save, view } = this.start.blank;
    const work = store.add({ ...save, id: freshId() }).then((added) => this.emit("made", { save: added, step: view.tab }));
    void pendingWork.track(work.catch((error) => ((this.chosen = undefined), showError(error))));
  }

  private choose(choice: ChoiceCard | "random"): void {
    if (choice === this.chosen) return;
    this.chosen = choice;
    const work = this.make(choice).catch((error) => ((this.chosen = undefined), showError(error)));
    if (engine.hasAnswered) void pendingWork.track(work);
    else if (choice === "random") queuedTaps.add("Make a random one", work);
  }

  private async make(choice: ChoiceCard | "random"): Promise<void> {
    const { game } = this.start.blank.save;
    const blank = { ...this.start.blank.save, id: freshId() };
    const request =
      choice === "random"
        ? { op: "character.new", game, random: true }
        : { op: "character.do", game, save: blank, action: choice.tap?.action, args: choice.tap?.args, command_id: nextCommandId() };
    const { save } = await engine.ask<Pick<Done, "save">>(request);
    if (this.chosen === choice && this.isConnected) this.emit("made", { save: await store.add(save), step: choice === "random" ? "review" : "" });
  }
}
