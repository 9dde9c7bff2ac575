import { html, nothing } from "lit";
import { customElement, state } from "lit/decorators.js";
import { drawControls, drawOutlook, settled } from "../elements/controls";
import { PageElement } from "../elements/page-element";
import { Question } from "../elements/question";
import { refusalOf } from "../engine/client";
import type { Value, Values } from "../engine/views";
import { BackStep } from "../page/overlays";
import { perform, report } from "./acting";
import { drawProblems, entryUrl } from "./links";
import { store } from "./store";
import type { Button, Plan } from "./views";

/** An action's form, in a sheet over the page: what can be set, the odds, what will happen, and one button. */
@customElement("rb-action-form")
class ActionForm extends PageElement {
  @state() private opened?: { id: string; button: Button };
  @state() private values: Values = {};
  @state() private refusal = "";
  @state() private isSending = false;

  protected override follows = [store.changed];
  private readonly plan = new Question<Plan>(this);
  private asked?: Promise<void>;
  private readonly backStep = new BackStep(() => this.close());

  open(id: string, button: Button): void {
    this.backStep.isOpen = true;
    this.opened = { id, button };
    this.values = {};
    this.refusal = "";
    this.plan.answer = undefined;
  }

  close(): void {
    this.querySelector("dialog")?.close();
    this.opened = undefined;
    this.backStep.isOpen = false;
  }

  protected override willUpdate(): void {
    if (this.isSending) return;
    const save = store.find(this.opened?.id);
    const { action, args } = this.opened?.button ?? {};
    this.asked = this.plan.ask(save && { op: `${save.rollbook}.plan`, game: save.game, save, action, args: { ...this.values, ...args } });
  }

  protected override updated(): void {
    const dialog = this.querySelector("dialog");
    if (dialog && !dialog.open) dialog.showModal();
  }

  override render() {
    const plan = this.plan.answer;
    const save = store.find(this.opened?.id);
    if (!this.opened || !save || !(plan || this.plan.refused)) return nothing;
    const fixed = this.opened.button.args ?? {};
    const isStale = this.plan.state !== "settled";
    const refusal = this.refusal || this.plan.refused?.message;
    return html`<dialog class="rb-dialog md-typeset" aria-labelledby="rb-form-title" @close=${this.close}
      @click=${({ target }: Event) => target instanceof HTMLDialogElement && this.close()}>
      <form @submit=${this.submit}>
        <h2 id="rb-form-title" tabindex="-1" autofocus>${plan?.link ? html`<a href=${entryUrl(save.game, plan.link)}>${plan.title}</a>` : (plan?.title ?? this.opened.button.label)}</h2>
        <button type="button" class="rb-close" aria-label="Cancel" @click=${this.close}></button>
        <div class="rb-dialog__body">
          ${plan?.notes.length ? html`<p class="rb-dialog__notes" aria-live="polite">${plan.notes.join(" ")}</p>` : nothing}
          ${plan?.warnings.map((warning) => html`<p class="rb-warning">${warning}</p>`)}
          ${drawProblems(save.game, plan?.objections ?? [])}
          ${drawControls(plan?.controls.filter(({ id }) => !(id in fixed)) ?? [], isStale ? this.values : {}, (id, value) => this.set(id, value))}
          ${plan?.rolls_dice ? html`<input name="faces" autocomplete="off" aria-label="Faces of real dice" placeholder="Real dice? Type the faces: 6 4 3" />` : nothing}
          ${refusal ? html`<p class="rb-error" role="alert">${refusal}</p>` : nothing}
        </div>
        ${plan ? drawOutlook(plan, isStale) : nothing}
        ${plan
          ? html`<button class="rb-button rb-button--roll ${plan.objections.length ? "rb-button--allow" : ""}" ?data-roll=${plan.rolls_dice}>
              ${plan.objections.length ? "GM allows it" : plan.button}
            </button>`
          : nothing}
      </form>
    </dialog>`;
  }

  private set(id: string, value: Value): void {
    this.refusal = "";
    this.values = { ...settled(this.values, this.plan.state === "settled" ? this.plan.answer?.controls : undefined), [id]: value };
  }

  private async submit(event: Event): Promise<void> {
    event.preventDefault();
    const opened = this.opened;
    if (!opened || this.isSending) return;
    const faces = (new FormData(event.target as HTMLFormElement).get("faces") as string | null)?.trim() || undefined;
    // Only what the player saw objected to is allowed.
    const allow = Boolean(this.plan.answer?.objections.length);
    await this.updateComplete;
    if (this.isSending) return;
    this.isSending = true;
    try {
      await this.asked;
      const controls = this.plan.answer?.controls ?? [];
      const args = Object.fromEntries(controls.flatMap(({ id, value }) => (value === null ? [] : [[id, value] as const])));
      const done = await perform({ character: opened.id, action: opened.button.action, args, faces, allow });
      if (!done.objections) this.close();
    } catch (error) {
      this.refusal = refusalOf(error).message;
    } finally {
      this.isSending = false;
    }
  }
}

const form = document.body.appendChild(new ActionForm());

/** Does what a button says, or opens its form if it asks, or if the rules object. */
export function press(id: string, button: Button, more: Values = {}): void {
  if (button.action.startsWith("@")) return void document.querySelector("rb-gm")?.dispatchEvent(new CustomEvent("page-button", { detail: button }));
  if (button.asks) return form.open(id, button);
  perform({ character: id, action: button.action, args: { ...button.args, ...more } })
    .then((done) => done.objections && form.open(id, button))
    .catch(report);
}
