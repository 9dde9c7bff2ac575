import { html, nothing } from "lit";
import { customElement, property } from "lit/decorators.js";
import type { AdviceBox } from "../characters/advice";
import { activeId } from "../characters/preferences";
import { drawChoices, drawControls, withValues } from "../elements/controls";
import { PageElement } from "../elements/page-element";
import { EngineQuery } from "../elements/engine-query";
import { hasBadNumber, numberText, reportBadNumber } from "../elements/stepper";
import { engine } from "../engine/client";
import type { Request, Value, Values } from "../engine/messages";
import type { Control, FormView, Outlook, Preview } from "../engine/views";
import { sumFor } from "./instant";
import { rolls } from "./log";

export interface Setup {
  request: Omit<Request, "op">;
  /** One for each check, worked out at build time. */
  views: [Preview, ...Preview[]];
}

/** The active character, who makes this roller's rolls through their sheet and pays for them there. */
export interface RollingCharacter {
  name: string;
  /** The request for the sheet's form for a check, if the sheet can make that roll. */
  planRequest(check: number, values: Values): Request | undefined;
  roll(check: number, plan: FormView): void;
}

interface PageState {
  values: Values;
  check: number;
  isOpen: boolean;
}

const LONGEST_FRACTION = 24;

/** Names an option that is in effect, such as "Mastery 2", and gives nothing for one that is not. */
function describeOption({ label, kind, value, first, signed, options }: Control, start?: Control): string | [] {
  if (kind === "switch") return value ? label : [];
  if (kind === "choice") return `${label} ${options.find(([key]) => key === value)?.[1] ?? ""}`;
  return typeof value === "number" && (value || first !== null || start?.value) ? `${label} ${numberText(value, signed)}` : [];
}

/**
 * Sets a check up and rolls it. The engine says which controls there are, and which show while it is closed.
 * Emits `set` with the values, and `check` with the check's number. templates/roller.html reserves its space.
 */
@customElement("rb-roller")
export class Roller extends PageElement {
  @property({ type: Object }) setup!: Setup;
  @property({ attribute: false }) values: Values = {};
  /** The active character's numbers for each check, which the player's own settings override. */
  @property({ attribute: false }) characterValues: Values[] = [];
  @property({ attribute: false }) character?: RollingCharacter;
  @property({ attribute: false }) check = 0;
  @property({ attribute: false }) isOpen = false;
  /** Draws more under the roller, from the odds of its pool. Stale odds are for values that have since changed. */
  @property({ attribute: false }) drawOdds?: (odds: Preview["odds"], isStale: boolean) => unknown;

  protected override redrawOn = [engine.changed];
  private readonly preview = new EngineQuery<Preview>(this);
  private readonly sheetPlan = new EngineQuery<FormView>(this);
  private planned?: Promise<void>;
  /** The values set in any check, keyed by their control's id, label and limit. */
  private readonly remembered = new Map<string, Value>();
  private hadBadNumber = false;

  get pageState(): PageState {
    return { values: this.values, check: this.check, isOpen: this.isOpen };
  }

  set pageState({ values = {}, check = 0, isOpen = false }: Partial<PageState>) {
    this.values = values;
    this.check = this.setup.views[check] ? check : 0;
    this.isOpen = isOpen;
  }

  private get request() {
    return { ...this.setup.request, check: this.check, values: { ...this.characterValues[this.check], ...this.values } };
  }

  private get builtView(): Preview {
    return this.setup.views[this.check] ?? this.setup.views[0];
  }

  private get builtValues(): Values {
    return Object.fromEntries(this.builtView.controls.map(({ id, value }) => [id, value]));
  }

  /** The ids of the values that the player has set to something else than the character or the page gave. */
  private get changedNumbers(): string[] {
    const given = { ...this.builtValues, ...this.characterValues[this.check] };
    return Object.keys(this.values).filter((key) => this.values[key] !== given[key]);
  }

  /** The sheet's form for this roll. There is none if the player has changed a number that only the sheet decides, such as the dice. */
  private get characterPlan(): FormView | undefined {
    const plan = this.sheetPlan.answer;
    return plan && this.changedNumbers.every((key) => plan.controls.some(({ id }) => id === key)) ? plan : undefined;
  }

  /** Whether the view from the build still holds. */
  private get isAsBuilt(): boolean {
    return Object.entries(this.request.values).every(([key, given]) => this.builtView.controls.some(({ id, value }) => id === key && value === given));
  }

  protected override willUpdate(changed: Map<string, unknown>): void {
    if (changed.has("check")) this.preview.answer = undefined;
    const needsEngine = !engine.isDeferredBySaveData && (this.drawOdds || !this.isAsBuilt);
    void this.preview.ask(needsEngine ? { ...this.request, op: "check.preview", chart: Boolean(this.drawOdds) } : undefined);
    // The sheet knows the character's own numbers, and takes the rest from this roller.
    const own = this.characterValues[this.check] ?? {};
    const rest = Object.entries({ ...this.builtValues, ...this.values }).filter(([key]) => !(key in own) || this.changedNumbers.includes(key));
    this.planned = this.sheetPlan.ask(this.character?.planRequest(this.check, Object.fromEntries(rest)));
  }

  override render() {
    const answer = this.preview.state === "settled" ? this.preview.answer : undefined;
    const current = answer ?? (this.isAsBuilt ? this.builtView : undefined);
    const view = current ?? this.preview.answer ?? this.builtView;
    const controls = answer?.controls ?? withValues(view.controls, this.request.values);
    const main = view.main_controls.flatMap((key) => controls.find(({ id }) => id === key) ?? []);
    const others = controls.filter((control) => !main.includes(control));
    const unknown = this.whyUnknown(current);
    const plan = this.characterPlan;
    // The sheet's odds count what this roller cannot know, such as Bad Luck.
    const outlook = plan ? { ...view, ...plan, main_chance: plan.chances.length === view.chances.length ? view.main_chance : 0 } : view;
    const set = (id: string, value: Value) => this.set(id, value);
    return html`<div class="rb-roller rb-roller--compact" role="group" aria-label="Roller">
        <div class="rb-roller__main">
          ${drawControls(main, {}, set)}
          <div class="rb-outlook" aria-live="polite" aria-busy=${!current && !unknown}>${unknown ? html`<small>${unknown}</small>` : this.drawGoal(outlook)}</div>
          <div class="rb-roller__buttons">
            ${this.drawToggle(view, others)}
            <button type="button" class="rb-button rb-button--roll" data-roll @click=${this.roll}>${unknown ? "Roll" : outlook.button}</button>
          </div>
        </div>
        ${this.drawPayer(plan)}
        ${view.warning && !unknown ? html`<p class="rb-warning">${view.warning}</p>` : nothing}
        ${this.preview.refused ? html`<p class="rb-error">${this.preview.refused.message}</p>` : nothing}
        <div class="rb-roller__options" ?hidden=${!this.isOpen}>
          ${view.checks.length > 1 ? drawChoices("What to roll", [...view.checks.entries()], this.check, (check) => this.choose(check)) : nothing}
          ${drawControls(others, {}, set)} ${unknown ? nothing : this.drawFigures(outlook, !current)}
        </div>
      </div>
      ${this.drawOdds?.(view.odds, !answer || Boolean(unknown))}`;
  }

  protected override updated(): void {
    // A field with a bad number may have just gone, as when the check changes.
    if (this.hadBadNumber !== hasBadNumber(this)) this.requestUpdate();
  }

  /** What to say in place of the chance, when there is none for the roll that the button would make. */
  private whyUnknown(current?: Preview): string {
    const bad = this.querySelector<HTMLInputElement>("input:invalid");
    this.hadBadNumber = Boolean(bad);
    if (bad) return bad.validationMessage;
    if (current || (engine.state === "ready" && !this.preview.refused)) return "";
    if (this.preview.refused) return "There is no chance to show for these numbers.";
    return engine.state === "loading" ? "Working out the chance…" : "The chance shows once the dice engine has loaded.";
  }

  private drawGoal({ goal, working, chances, main_chance }: Outlook & Pick<Preview, "main_chance">) {
    const chance = chances[main_chance];
    return html`<p><b>${goal}</b> <small>${working}</small></p>
      ${chance ? html`<p><b>${chance.percent}</b> <small>${chance.label}</small></p>` : nothing}`;
  }

  private drawPayer(plan?: FormView) {
    if (!this.character || (!this.sheetPlan.answer && this.sheetPlan.state !== "settled")) return nothing;
    const { name } = this.character;
    if (plan) return html`<p class="rb-small rb-roller__payer">${name} makes this roll, and pays for it as on the sheet. ${plan.notes.join(" ")}</p>`;
    return html`<p class="rb-small rb-roller__payer">
      This roll spends nothing and changes nothing on ${name}'s sheet.
      ${this.sheetPlan.answer ? html`<button type="button" class="rb-button rb-button--quiet" @click=${this.useOwnNumbers}>Use ${name}'s numbers</button>` : nothing}
    </p>`;
  }

  private useOwnNumbers(): void {
    this.values = Object.fromEntries(Object.entries(this.values).filter(([key]) => this.sheetPlan.answer?.controls.some(({ id }) => id === key)));
    this.emit("set", this.values);
  }

  private drawToggle({ checks, chances }: Preview, others: Control[]) {
    if (checks.length < 2 && !others.length && !chances.length) return nothing;
    const named = others.flatMap((control) => describeOption(control, this.builtView.controls.find(({ id }) => id === control.id)));
    const summary = [checks.length > 1 ? `Rolling: ${checks[this.check]}` : [], named].flat().join(", ");
    return html`<button type="button" class="rb-roller__toggle" data-roller-options aria-expanded=${this.isOpen} @click=${() => (this.isOpen = !this.isOpen)}>
      <b>More options</b> <small>${summary}</small>
    </button>`;
  }

  private drawFigures({ chances }: Outlook, isStale: boolean) {
    if (!chances.length) return nothing;
    const exactly = (fraction: string) => (fraction.includes("/") && fraction.length <= LONGEST_FRACTION ? ` (exactly ${fraction.replace("/", " in ")})` : "");
    return html`<div class="rb-roller__figures" aria-busy=${isStale}>
      ${chances.map(({ percent, label, fraction }) => html`<p><b>${percent}</b> ${label}${exactly(fraction)}</p>`)}
    </div>`;
  }

  /** A value follows the player to another check only if it means the same there: Dodge dice are not Parry dice. */
  private choose(check: number): void {
    const meaning = (key: string): string => {
      const control = this.builtView.controls.find(({ id }) => id === key);
      return [key, control?.label, control?.at_most && meaning(control.at_most)].join("|");
    };
    for (const [key, value] of Object.entries(this.values)) this.remembered.set(meaning(key), value);
    this.check = check;
    const fitting = [...this.remembered].map(([meant, value]) => ({ key: meant.split("|")[0] ?? "", meant, value })).filter(({ key, meant }) => meaning(key) === meant);
    this.values = Object.fromEntries(fitting.map(({ key, value }) => [key, value]));
    this.emit("check", check);
    this.emit("set", this.values);
  }

  private set(id: string, value: Value): void {
    this.values = { ...this.values, [id]: value };
    this.emit("set", this.values);
  }

  private get mayBeCharactersRoll(): boolean {
    const canAsk = engine.isSupported && engine.state !== "failed" && !engine.isDeferredBySaveData;
    return canAsk && Boolean(document.querySelector("rb-advice") && activeId(String(this.setup.request.game)));
  }

  /** A tap that comes before the character's numbers must not roll the page's own. */
  private async waitForCharacter(): Promise<void> {
    await import("../characters/advice").catch(() => undefined);
    await document.querySelector<Partial<AdviceBox> & Element>("rb-advice")?.whenAnswered?.();
    await this.updateComplete;
    await this.planned;
  }

  private async roll(): Promise<void> {
    if (this.querySelector(".rb-roller__options input:invalid") && !this.isOpen) {
      this.isOpen = true;
      this.performUpdate();
    }
    if (reportBadNumber(this)) return;
    if (this.mayBeCharactersRoll) await this.waitForCharacter();
    const { request, characterPlan } = this;
    if (characterPlan) return this.character?.roll(this.check, characterPlan);
    // The history keeps every number, so that the roll is the same whatever the roller starts from by then.
    void rolls.roll({ ...request, op: "check.roll", values: { ...this.builtValues, ...request.values } }, sumFor(this.builtView, request.values));
  }
}
