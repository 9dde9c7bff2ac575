import { html, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import type { Save, ScreenView } from "../engine/views";
import { go } from "../page/navigation";
import { pendingWork } from "../page/pending-work";
import { createSave, showError } from "./actions";
import { addressOf } from "./links";
import { nameOf } from "./saves";
import { ScreenElement } from "./screen-element";
import { drawUndo } from "./screen-top";
import { store } from "./store";

interface Starter {
  id: string;
  name: string;
  summary: string;
}

/** Makes a character. It is stored from the first tap, and the address names it and the step, so a reload loses nothing. */
@customElement("rb-builder")
export class Builder extends ScreenElement {
  @property({ type: Array }) starters: Starter[] = [];
  @state() private isCreating = false;

  protected readonly screenName = "builder";
  protected readonly kind = "character";

  override render() {
    const { save } = this;
    const screen = this.screen.answer;
    if (!save) return this.saveId && !store.isLoaded ? nothing : this.drawStart();
    return html`<header class="rb-who">
        <p><strong>${nameOf(save)}</strong><small>${screen?.subtitle}</small></p>
        ${drawUndo(save, screen)}
        <button type="button" class="rb-button rb-button--quiet" @click=${() => this.visit(undefined)}>New</button>
        <a class="rb-button" href=${addressOf(save).href}>Sheet</a>
      </header>
      ${screen ? html`${this.drawTop(save, screen)}${this.drawBlocks(save, screen)}${this.drawFooter(save, screen)}` : this.drawWaiting(save)}`;
  }

  private drawFooter(save: Save, screen: ScreenView) {
    const next = screen.tabs[screen.tabs.findIndex(({ id }) => id === screen.tab) + 1];
    return html`<p>
        ${next
          ? html`<button type="button" class="rb-button rb-button--roll" @click=${() => this.show(next.id)}>Next: ${next.name}</button>`
          : html`<a class="rb-button rb-button--roll" href=${addressOf(save).href}>Open the sheet</a>`}
      </p>
      <h2>${screen.problems.length ? "Still to settle" : "Ready to play"}</h2>
      ${this.drawChecklist(save, screen)}`;
  }

  private drawStart() {
    const start = (label: string, summary: string, act: () => unknown) =>
      html`<li class="rb-item"><button type="button" class="rb-item__main" ?disabled=${this.isCreating} @click=${act}>
        <span class="rb-item__words"><strong>${label}</strong><small>${summary}</small></span>
      </button></li>`;
    const own = store.all().filter(({ save }) => save.game === this.game && save.rollbook === "character");
    return html`${this.drawMissing()}
      <p class="rb-title">Build a character</p>
      <div class="rb-actions">
        <button type="button" class="rb-button rb-button--roll" ?disabled=${this.isCreating} @click=${() => this.make({})}>Start from nothing</button>
        <button type="button" class="rb-button" ?disabled=${this.isCreating} @click=${() => this.make({ random: true })}>Make a random one</button>
      </div>
      <h2>Ready-made, by us</h2>
      <ul class="rb-items">${this.starters.map(({ id, name, summary }) => start(name, summary, () => this.make({ ready_made: id }, true)))}</ul>
      ${own.length ? html`<h2>Change how one was made</h2><ul class="rb-items">${own.map(({ save }) => start(nameOf(save), "", () => this.visit(save.id)))}</ul>` : nothing}`;
  }

  private async make(options: object, isFinished = false): Promise<void> {
    this.isCreating = true;
    const save = await pendingWork.track(createSave(this.game, options)).catch(showError);
    this.isCreating = false;
    if (!save || !this.isConnected) return;
    if (isFinished) await pendingWork.track(go(addressOf(save)));
    else await this.visit(save.id);
  }

  /** Back returns to the step before. */
  protected override show(step: string): void {
    if (step !== (this.tab || this.screen.answer?.tabs[0]?.id)) void this.visit(this.saveId, step);
  }
}
