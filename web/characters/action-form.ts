import { html, nothing } from "lit";
import { customElement, state } from "lit/decorators.js";
import { drawControls, drawOutlook, withValidChoices } from "../elements/controls";
import { PageElement } from "../elements/page-element";
import { EngineQuery } from "../elements/engine-query";
import { engine, isCancelled, refusalOf } from "../engine/client";
import { runJob } from "../engine/jobs";
import type { Request, Value, Values } from "../engine/messages";
import type { Button, Control, Done, FormView, JobProgress, Save } from "../engine/views";
import { hasSeat, liveChanged, loadedLive, loadLive } from "../live/loader";
import { CloseOnBack } from "../page/overlays";
import { pendingWork } from "../page/pending-work";
import { queuedTaps } from "../page/queued-taps";
import { performAction, showError } from "./actions";
import { drawDiceFields, typedThrows } from "./dice-fields";
import { draftOf, dropDraft, keepDraft } from "./form-drafts";
import { drawProblems, entryUrl } from "./links";
import { withoutHistory } from "./saves";
import { store } from "./store";

/** Enough undo steps for a form to see the last roll and the changes already made to it. */
const STEPS_SENT = 4;

const hasKeyboard = () => matchMedia("(pointer: fine)").matches;

/** The values of a form's controls, as the arguments of its action. */
export const argumentsOf = (plan?: FormView): Values => Object.fromEntries(plan?.controls.flatMap(({ id, value }) => (value === null ? [] : [[id, value] as const])) ?? []);

/** While a character plays at a live table, the GM's device draws most of its forms. */
function askForForm(request: Request, signal: AbortSignal): Promise<FormView> {
  const { id } = request.save as Save;
  return hasSeat(id) ? loadLive().then((live) => live.plan(id, request, signal)) : engine.ask(request, signal);
}

/** What a form opens with: values that the player has given already, and the button that pins its skill. */
interface FormStart {
  values?: Values;
  pin?: Button;
  /** Called once the form has closed, whether or not it was confirmed. */
  onClose?: () => void;
}

/** The dialog for one action: its controls, its odds, what will happen, and a button to confirm. */
@customElement("rb-action-form")
class ActionForm extends PageElement {
  @state() private opened?: { id: string; button: Button; pin?: Button; onClose?: () => void };
  @state() private values: Values = {};
  @state() private isFromDraft = false;
  @state() private refusal = "";
  @state() private isSending = false;
  @state() private progress?: JobProgress;

  protected override redrawOn = [store.changed, engine.changed, liveChanged];
  private readonly plan = new EngineQuery<FormView>(this, askForForm);
  private planRequest?: Promise<void>;
  private job?: AbortController;
  private readonly closeOnBack = new CloseOnBack(() => this.close());

  open(id: string, button: Button, { values = {}, pin, onClose }: FormStart): void {
    this.closeOnBack.isOpen = true;
    this.opened = { id, button, pin, onClose };
    const draft = draftOf(id, button);
    this.values = { ...draft, ...values };
    this.isFromDraft = Boolean(draft);
    this.refusal = "";
    this.plan.answer = undefined;
  }

  close(): void {
    this.job?.abort();
    this.querySelector("dialog")?.close();
    this.opened?.onClose?.();
    this.opened = undefined;
    this.closeOnBack.isOpen = false;
  }

  /** Back, Escape and a tap outside are easily made by mistake, so only this forgets what was written. */
  private finish(): void {
    if (this.opened) dropDraft(this.opened.id, this.opened.button);
    this.close();
  }

  protected override willUpdate(): void {
    if (this.isSending) return;
    const save = store.find(this.opened?.id);
    const { action, args } = this.opened?.button ?? {};
    // The form that removes a player says what the table has changed since they came.
    const lineages = action === "leave" ? save?.lineages : undefined;
    this.planRequest = this.plan.ask(save && { op: `${save.rollbook}.plan`, game: save.game, save: { ...withoutHistory(save), lineages, undo: save.undo.slice(-STEPS_SENT) }, action, args: { ...this.values, ...args }, live: loadedLive?.formVersion(save.id) });
    // A second tap must not land on a form that opens slowly.
    if (save && !this.plan.answer && this.plan.state !== "settled") void pendingWork.track(this.planRequest);
  }

  protected override updated(): void {
    const dialog = this.querySelector("dialog");
    if (!dialog || dialog.open) return;
    dialog.showModal();
    // On a phone this would raise the keyboard over the form.
    const field = hasKeyboard() ? dialog.querySelector<PageElement>(".rb-dialog__body > .rb-controls > :is(rb-text-field, rb-option-list)") : null;
    void field?.updateComplete.then(() => field.querySelector("input")?.focus());
  }

  /** With a keyboard, Enter confirms from the heading or a number too. It never overrules an objection. */
  private confirmOnEnter({ key, target, currentTarget }: KeyboardEvent): void {
    const isPlain = (target as Element).matches("h2, rb-stepper input") && !this.plan.answer?.objections.length;
    if (key === "Enter" && isPlain && hasKeyboard() && this.querySelector(".rb-button--roll")) (currentTarget as HTMLFormElement).requestSubmit();
  }

  override render() {
    const plan = this.plan.answer;
    const save = store.find(this.opened?.id);
    if (!this.opened || !save) return nothing;
    const { pin, button } = this.opened;
    const controls = plan?.controls.filter(({ id, kind }) => kind !== "document" && !(id in (button.args ?? {}))) ?? [];
    const needsConfirming = plan && (plan.objections.length > 0 || !controls.some(({ submits }) => submits));
    // With the engine up, a form follows its tap within a few frames, and an empty one would only flicker.
    if (!plan && !this.plan.refused && engine.hasAnswered && this.plan.state !== "slow") return nothing;
    const isStale = this.plan.state !== "settled";
    const refusal = this.refusal || this.plan.refused?.message;
    return html`<dialog class="rb-dialog md-typeset" aria-labelledby="rb-form-title" @close=${this.close}
      @click=${({ target }: Event) => target instanceof HTMLDialogElement && this.close()}>
      <form @keydown=${this.confirmOnEnter} @submit=${(event: Event) => (event.preventDefault(), this.submit(Boolean(this.plan.answer?.objections.length)))}>
        <h2 id="rb-form-title" tabindex="-1" autofocus>${plan?.link ? html`<a href=${entryUrl(save.game, plan.link)}>${plan.title}</a>` : (plan?.title ?? button.label)}</h2>
        <button type="button" class="rb-close" aria-label="Cancel" @click=${this.finish}></button>
        <div class="rb-dialog__body" ?inert=${Boolean(this.progress)}>
          ${plan?.notes.length ? html`<p class="rb-dialog__notes" aria-live="polite">${plan.notes.map((note) => (/[\p{L}\d]$/u.test(note) ? `${note}.` : note)).join(" ")}</p>` : nothing}
          ${this.isFromDraft ? html`<p class="rb-warning">This is what you wrote last time, and it is not saved yet. To discard it, cancel this form.</p>` : nothing}
          ${plan?.warnings.map((warning) => html`<p class="rb-warning">${warning}</p>`)}
          ${drawProblems(save.game, plan?.objections ?? [])}
          ${plan || refusal ? nothing : html`<p role="status">This form will open as soon as ${engine.hasAnswered && hasSeat(save.id) ? "the GM's device answers" : "the rules have loaded"}.</p>`}
          ${this.drawControls(controls, isStale ? this.values : {})}
          ${drawDiceFields(plan?.throws ?? [], !controls.length)}
          ${refusal ? html`<p class="rb-error" role="alert">${refusal}</p>` : nothing}
          ${pin ? html`<button type="button" class="rb-more__link" @click=${() => (this.close(), press(save.id, pin))}>☆ ${pin.label}</button>` : nothing}
        </div>
        ${plan ? drawOutlook(plan, isStale) : nothing}
        ${plan?.is_rated ? html`<rb-rating .table=${save} .command=${{ action: button.action, args: argumentsOf(plan) }}></rb-rating>` : nothing}
        ${this.progress ? html`<div class="rb-rating"><span role="status"><strong>${this.progress.text}</strong><small>${this.progress.detail}</small></span><progress aria-label="Progress" value=${this.progress.fraction}></progress></div>` : nothing}
        ${needsConfirming
          ? html`<button class="rb-button rb-button--roll ${plan.objections.length ? "rb-button--allow" : ""}" ?data-roll=${plan.rolls_dice} ?disabled=${Boolean(this.progress)}>
              ${plan.objections.length ? (plan.allow_label ?? "GM allows it") : plan.button}
            </button>`
          : nothing}
      </form>
    </dialog>`;
  }

  /** The closed fold names what is inside it, and which of its switches are on. */
  private drawControls(controls: Control[], pending: Values) {
    const set = (id: string, value: Value) => this.set(id, value);
    const extras = controls.filter(({ is_extra }) => is_extra);
    const switchedOn = extras.filter(({ kind, value }) => kind === "switch" && value);
    const inside = switchedOn.length ? `On: ${switchedOn.map(({ label }) => label).join(", ")}` : extras.map(({ label }) => label).join(", ");
    return html`${drawControls(controls, pending, set, ({ is_extra }) => !is_extra)}
      ${extras.length
        ? html`<details class="rb-more"><summary><b>More options</b> <small>${inside}</small></summary>${drawControls(controls, pending, set, ({ is_extra }) => is_extra)}</details>`
        : nothing}`;
  }

  private set(id: string, value: Value): void {
    this.refusal = "";
    this.values = { ...withValidChoices(this.values, this.plan.state === "settled" ? this.plan.answer?.controls : undefined), [id]: value };
    const hasWriting = this.plan.answer?.controls.some((control) => (control.kind === "text" || control.id === "name") && control.id in this.values);
    if (this.opened && hasWriting) keepDraft(this.opened.id, this.opened.button, this.values);
    if (this.plan.answer?.controls.some((control) => control.id === id && control.submits)) void this.submit(false);
  }

  /** `allow` overrides the objections, and is true only if they were on the button that was tapped. */
  private async submit(allow: boolean): Promise<void> {
    const [opened, fields] = [this.opened, this.querySelector("form")];
    if (!opened || !fields || this.isSending || !this.plan.answer) return;
    const throws = typedThrows(fields);
    await this.updateComplete;
    if (this.isSending) return;
    this.isSending = true;
    try {
      await this.planRequest;
      const args = argumentsOf(this.plan.answer);
      if (this.plan.answer?.has_job) Object.assign(args, await this.resultOfJob(opened.id, opened.button.action, args));
      const done = await performAction({ character: opened.id, action: opened.button.action, args, throws, allow, label: this.plan.answer?.title });
      if ("objections" in done) return;
      dropDraft(opened.id, opened.button);
      this.close();
    } catch (error) {
      if (isCancelled(error)) return;
      this.refusal = refusalOf(error).message;
      // It stands last in a body that scrolls, where a long form would hide it.
      void this.updateComplete.then(() => this.querySelector(".rb-error")?.scrollIntoView({ block: "nearest" }));
    } finally {
      this.isSending = false;
      this.progress = undefined;
    }
  }

  /** Closing the form stops its job, and nothing is done. */
  private async resultOfJob(id: string, action: string, args: Values): Promise<Values | undefined> {
    const save = store.find(id);
    if (!save) return undefined;
    this.job = new AbortController();
    this.progress = { text: "Starting…", detail: "", fraction: 0 };
    const start = { job: "form", game: save.game, save: withoutHistory(save), action, args };
    return (await runJob(start, (progress) => (this.progress = progress), this.job.signal))?.result;
  }
}

const form = document.body.appendChild(new ActionForm());

export const openForm = (id: string, button: Button, start: FormStart = {}) => form.open(id, button, start);

/** Runs a button's action. Opens its form instead if the button needs input or the rules object. An `@` action goes to the screen that is open. */
export function press(id: string, button: Button, more: Values = {}): void {
  if (button.action.startsWith("@")) return void document.querySelector("rb-gm, rb-builder, rb-sheet")?.dispatchEvent(new CustomEvent("page-button", { detail: button }));
  if (button.asks) return openForm(id, button, { values: more });
  const work = performAction({ character: id, action: button.action, args: { ...button.args, ...more }, label: button.label });
  const told = work.then((done) => ("objections" in done ? openForm(id, button, { values: more }) : wordsOf(done))).catch(showError);
  if (!engine.hasAnswered || queuedTaps.waiting.length) queuedTaps.add(`${button.label} ${more[button.number ?? ""] ?? ""}`.trim(), told);
}

const wordsOf = ({ quiet, result, label, notes }: Done) => (quiet ? "" : [result?.text ?? `${label}.`, ...notes].join(" "));
