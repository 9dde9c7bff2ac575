/** The dialog that shows what two copies of a character each did, asks about their conflicts, and merges them. */
import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { EngineQuery } from "../elements/engine-query";
import { PageElement } from "../elements/page-element";
import { refusalOf } from "../engine/client";
import type { MergeConflict, MergeDone, Save } from "../engine/views";
import { CloseOnBack } from "../page/overlays";
import { store } from "./store";

/** By a conflict's id, the id of the option that was chosen. */
export type Choices = Record<string, string>;

export interface MergeQuestion {
  /** The character on this device, or the table where it sits. */
  storedId: string;
  name: string;
  incoming: Save;
  intro: TemplateResult;
  /** Left out for a save that cannot be merged. It stores the outcome, or throws. */
  merge?: (choices: Choices) => Promise<unknown>;
  /** What can be done instead of merging. */
  others: { label: string; note: string; act: () => Promise<unknown> }[];
}

type Outcome = "done" | "nothing-new" | "skipped";
type View = Omit<MergeDone, "save" | "label">;

@customElement("rb-merge-form")
class MergeForm extends PageElement {
  @state() private opened?: MergeQuestion & { finish: (outcome: Outcome) => void };
  @state() private choices: Choices = {};
  @state() private refusal = "";
  @state() private isSending = false;

  // Another tab may play on while this is open.
  protected override redrawOn = [store.changed];
  private readonly preview = new EngineQuery<View>(this);
  private readonly closeOnBack = new CloseOnBack(() => this.close("skipped"));

  open(question: MergeQuestion): Promise<Outcome> {
    this.close("skipped");
    this.closeOnBack.isOpen = true;
    this.choices = {};
    this.refusal = "";
    void this.preview.ask();
    return new Promise((finish) => (this.opened = { ...question, finish }));
  }

  private close(outcome: Outcome): void {
    const { opened } = this;
    this.opened = undefined;
    this.querySelector("dialog")?.close();
    this.closeOnBack.isOpen = false;
    opened?.finish(outcome);
  }

  protected override willUpdate(): void {
    if (this.isSending || !this.opened?.merge) return;
    const { storedId, incoming } = this.opened;
    const save = store.find(storedId);
    if (!save) return this.close("skipped");
    const op = save.rollbook === "table" ? "table.compare" : "character.merge";
    void this.preview.ask({ op, game: save.game, save: { ...save, undo: [], redo: [] }, incoming, choices: this.choices });
  }

  protected override updated(): void {
    const dialog = this.querySelector("dialog");
    if (dialog && !dialog.open) dialog.showModal();
  }

  override render() {
    const { opened } = this;
    const view = this.preview.answer;
    if (!opened || (opened.merge && !view && !this.preview.refused)) return nothing;
    const refusal = this.refusal || (this.preview.refused && `They cannot be merged: ${this.preview.refused.message}.`);
    const skip = () => this.isSending || this.close("skipped");
    return html`<dialog class="rb-dialog rb-merge md-typeset" aria-labelledby="rb-merge-title" @cancel=${(event: Event) => (event.preventDefault(), skip())}>
      <form @submit=${this.submit}>
        <h2 id="rb-merge-title" tabindex="-1" autofocus>Two copies of ${opened.name}</h2>
        <button type="button" class="rb-close" aria-label="Skip" @click=${skip}></button>
        <div class="rb-dialog__body">
          <p class="rb-dialog__notes" role="alert">${opened.intro} ${view ? summaryOf(view) : nothing}</p>
          ${view?.warnings.map((warning) => html`<p class="rb-alarm rb-alarm--mild">${warning}</p>`)}
          ${view?.has_news ? [view.questions.map((each) => this.drawQuestion(each)), drawChanges(view)] : nothing}
          ${this.drawOthers(opened, view?.has_news ? "Instead of merging" : view ? "If you want that copy anyway" : "What to do with it")}
        </div>
        ${refusal ? html`<p class="rb-error" role="alert">${refusal}</p>` : nothing}
        ${view ? this.drawButton(view) : nothing}
      </form>
    </dialog>`;
  }

  private drawQuestion({ id, text, options }: MergeConflict) {
    const choose = (option: string) => (this.choices = { ...this.choices, [id]: option });
    return html`<fieldset>
      <legend>${text}: which do you keep?</legend>
      ${options.map(
        (option) =>
          html`<label class="rb-check"><input type="radio" name=${id} .checked=${live(this.choices[id] === option.id)} @change=${() => choose(option.id)} />${option.text}</label>`,
      )}
    </fieldset>`;
  }

  private drawOthers({ others }: MergeQuestion, heading: string) {
    return html`<div class="rb-merge__others">
      <h3>${heading}</h3>
      ${others.map(({ label, note, act }) => html`<button type="button" class="rb-button" @click=${() => this.send(act)}>${label}</button><p class="rb-small">${note}</p>`)}
    </div>`;
  }

  private drawButton({ has_news, questions }: View) {
    const left = questions.filter(({ id }) => !Object.hasOwn(this.choices, id)).length;
    const label = !has_news ? "Leave it as it is" : left ? `Answer ${left === 1 ? "1 question" : `${left} questions`} to merge` : "Merge";
    return html`<button class="rb-button rb-button--roll" ?disabled=${has_news && left > 0}>${label}</button>`;
  }

  private submit(event: Event): void {
    event.preventDefault();
    const view = this.preview.answer;
    const merge = this.opened?.merge;
    if (!view?.has_news || !merge) return this.close("nothing-new");
    // A question that another tab's play has settled takes no answer.
    const asked = Object.entries(this.choices).filter(([id]) => view.questions.some((each) => each.id === id));
    void this.send(() => merge(Object.fromEntries(asked)));
  }

  private async send(act: () => Promise<unknown>): Promise<void> {
    if (this.isSending) return;
    this.isSending = true;
    try {
      await act();
      this.close("done");
    } catch (error) {
      this.refusal = refusalOf(error).message;
    } finally {
      this.isSending = false;
    }
  }
}

function summaryOf({ has_news, has_ancestor }: View): string {
  if (!has_news) return "The other copy holds nothing new, so there is nothing to merge.";
  return has_ancestor ? "Merging keeps what was done in both, and you can undo it." : "You can undo the merge.";
}

function drawChanges({ changes, headings, has_ancestor, journal_lines: lines }: View) {
  const list = (side: string, heading?: string) => {
    const texts = changes.filter((each) => each.side === side);
    if (!has_ancestor || (!texts.length && side === "both")) return nothing;
    return html`<section><h3>${heading}</h3><ul>${texts.length ? texts.map(({ text }) => html`<li>${text}</li>`) : html`<li>Nothing changed.</li>`}</ul></section>`;
  };
  return html`${list("incoming", headings.incoming)}${list("mine", headings.mine)}${list("both", "Added together")}
    ${lines ? html`<p class="rb-small">Your log gains ${lines === 1 ? "1 line" : `${lines} lines`}.</p>` : nothing}`;
}

const dialog = document.body.appendChild(new MergeForm());

/** Resolves when the dialog closes. */
export const askToMerge = (question: MergeQuestion) => dialog.open(question);
