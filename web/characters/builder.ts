import { html, nothing } from "lit";
import { customElement, property } from "lit/decorators.js";
import type { BuilderView, Button, Save } from "../engine/views";
import { rolls } from "../rolls/log";
import { press } from "./action-form";
import { performAction, showError } from "./actions";
import "./builder-start";
import type { BuilderStart } from "./builder-start";
import { drawQuestion, drawSteps } from "./builder-steps";
import { drawAvatar } from "./identity";
import { addressOf } from "./links";
import { setActive } from "./preferences";
import { nameOf } from "./saves";
import { ScreenElement } from "./screen-element";
import { drawStatus, drawUndo } from "./screen-top";
import { store } from "./store";

/** Makes a character. It is stored from the first choice, and the address names it and the step, so a reload loses nothing. */
@customElement("rb-builder")
export class Builder extends ScreenElement {
  @property({ type: Object }) start?: BuilderStart;

  protected readonly screenName = "builder";
  protected readonly kind = "character";
  private shownStep?: string;
  private isJustMade = false;

  constructor() {
    super();
    this.addEventListener("page-button", (event) => this.show(String((event as CustomEvent<Button>).detail.args?.step)));
  }

  private get view(): BuilderView | undefined {
    return this.screen.answer as BuilderView | undefined;
  }

  protected override updated(): void {
    const { save, view } = this;
    if (save && view && !view.problems.length) setActive(save, save.id);
    if (view?.tab === this.shownStep) return;
    const step = this.querySelector<HTMLElement>(".rb-steps [aria-pressed='true']");
    step?.parentElement?.scrollTo(step.offsetLeft - (step.parentElement.clientWidth - step.offsetWidth) / 2, 0);
    if (this.shownStep) this.querySelector<HTMLElement>(".rb-step h2")?.focus({ preventScroll: true });
    else if (this.isJustMade) this.querySelector(".rb-option--chosen")?.scrollIntoView({ block: "nearest" });
    this.shownStep = view?.tab;
  }

  override render() {
    const { save, view } = this;
    if (!save) return this.saveId && !store.isLoaded ? nothing : html`${this.drawMissing()}<rb-builder-start .start=${this.start} @made=${this.open}></rb-builder-start>`;
    return html`<header class="rb-who">
        ${drawAvatar(save.id, nameOf(save), view?.emblem)}
        <p><strong>${nameOf(save)}</strong><small>${view?.subtitle}</small></p>
        ${drawUndo(save, view)}
        <button type="button" class="rb-button rb-button--quiet" @click=${() => this.visit(undefined)}>New</button>
      </header>
      ${view ? this.drawStep(save, view) : this.drawWaiting(save)}`;
  }

  private drawStep(save: Save, view: BuilderView) {
    const next = view.tabs[view.tabs.findIndex(({ id }) => id === view.tab) + 1];
    const { finish } = view;
    return html`<div class="rb-sticky">${drawSteps(view, (step) => this.show(step))}${drawStatus(save, view)}</div>
      ${this.drawOutdated()} ${drawQuestion(save, view)} ${this.drawBlocks(save, view)}
      <div class="rb-dock" role="group" aria-label="Going on">
        ${finish ? html`<button type="button" class="rb-button" @click=${() => this.finish(save, finish, view)}>${finish.label}</button>` : nothing}
        ${next
          ? html`<button type="button" class="rb-button rb-button--roll" @click=${() => this.show(next.id)}><span>Next: ${next.name}</span></button>`
          : html`<a class="rb-button rb-button--roll" href=${addressOf(save).href}>Open the sheet</a>`}
      </div>`;
  }

  private open({ detail: { save, step } }: CustomEvent<{ save: Save; step: string }>): void {
    this.isJustMade = true;
    this.replace(save.id, step);
    scrollTo(0, 0);
  }

  /** The last step then shows what was chosen. */
  private async finish({ id }: Save, button: Button, { tabs }: BuilderView): Promise<void> {
    const done = await performAction({ character: id, action: button.action }).catch(showError);
    if (done && "objections" in done) press(id, { ...button, asks: true });
    else if (done) await this.visit(id, tabs.at(-1)?.id);
  }

  /** Back returns to the step before. */
  protected override show(step: string): void {
    if (step === (this.tab || this.view?.tabs[0]?.id)) return;
    rolls.putAway();
    void this.visit(this.saveId, step);
  }
}
