import { html, nothing } from "lit";
import { customElement, property } from "lit/decorators.js";
import { PageElement } from "../elements/page-element";
import { EngineQuery } from "../elements/engine-query";
import type { Advice } from "../engine/views";
import { drawButtons } from "./blocks";
import { gameUrl } from "./links";
import { nameOf, withoutHistory } from "./saves";
import { store } from "./store";
import type { Roller } from "../rolls/roller";

/** On an entry's page, shows what the entry means for the active character, and fills the roller with that character's numbers. */
@customElement("rb-advice")
export class AdviceBox extends PageElement {
  @property() game = "";
  @property() collection = "";
  @property() entry = "";

  protected override redrawOn = [store.changed];
  private readonly advice = new EngineQuery<{ advice: Advice | null }>(this);

  protected override willUpdate(): void {
    const save = store.active(this.game);
    void this.advice.ask(save && { op: "character.advise", game: this.game, save: withoutHistory(save), collection: this.collection, id: this.entry });
  }

  protected override updated(): void {
    const roller = document.querySelector<Roller>("rb-roller");
    if (roller) roller.characterValues = this.advice.answer?.advice?.values ?? [];
  }

  override render() {
    const save = store.active(this.game);
    const advice = this.advice.answer?.advice;
    if (!save || !advice) return nothing;
    return html`<div class="rb-advice">
      <p><a href=${gameUrl(this.game, "sheet").href}>${nameOf(save)}</a> ${advice.text}</p>
      ${advice.problems.map((problem) => html`<p class="rb-warning">${problem}</p>`)} ${drawButtons(save, advice.buttons)}
      ${store.hasUnsaved ? html`<p class="rb-error">Not saved. Export from the sheet.</p>` : nothing}
    </div>`;
  }
}
