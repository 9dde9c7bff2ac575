import { html, nothing } from "lit";
import { customElement, property } from "lit/decorators.js";
import { PageElement } from "../elements/page-element";
import { EngineQuery } from "../elements/engine-query";
import type { Advice, Save } from "../engine/views";
import { argumentsOf, press } from "./action-form";
import { drawButtons } from "./components/parts";
import { addressOf } from "./links";
import "./not-saved";
import { nameOf, withoutHistory } from "./saves";
import { store } from "./store";
import type { Roller, RollingCharacter } from "../rolls/roller";

function rollingCharacter(save: Save, { rolls }: Advice): RollingCharacter {
  return {
    name: nameOf(save),
    planRequest: (check, values) => rolls[check] && { op: "character.plan", game: save.game, save: withoutHistory(save), action: rolls[check].action, args: { ...values, ...rolls[check].args } },
    roll: (check, plan) => rolls[check] && press(save.id, rolls[check], argumentsOf(plan)),
  };
}

/** On an entry's page, shows what the entry means for the active character, and fills the roller with that character's numbers. */
@customElement("rb-advice")
export class AdviceBox extends PageElement {
  @property() game = "";
  @property() collection = "";
  @property() entry = "";

  protected override redrawOn = [store.changed];
  private readonly advice = new EngineQuery<{ advice: Advice | null }>(this);
  private answered?: Promise<void>;

  /** Settles when the roller has been told about the active character, or that there is none. */
  async whenAnswered(): Promise<void> {
    await store.loaded;
    await this.updateComplete;
    await this.answered;
    await this.updateComplete;
  }

  protected override willUpdate(): void {
    const save = store.active(this.game);
    this.answered = this.advice.ask(save && { op: "character.advise", game: this.game, save: withoutHistory(save), collection: this.collection, id: this.entry });
  }

  protected override updated(): void {
    const [roller, save, advice] = [document.querySelector<Roller>("rb-roller"), store.active(this.game), this.advice.answer?.advice];
    if (!roller) return;
    roller.characterValues = advice?.values ?? [];
    roller.character = save && advice ? rollingCharacter(save, advice) : undefined;
  }

  override render() {
    const save = store.active(this.game);
    const advice = this.advice.answer?.advice;
    if (!save || !advice) return nothing;
    return html`<div class="rb-advice">
      <p><a href=${addressOf(save).href}>${nameOf(save)}</a> ${advice.text}</p>
      ${advice.problems.map((problem) => html`<p class="rb-warning">${problem}</p>`)} ${drawButtons(save, advice.buttons)}
    </div>`;
  }
}
