import { html, nothing } from "lit";
import { customElement, property } from "lit/decorators.js";
import { drawChoices, drawControls, withValues } from "../elements/controls";
import { PageElement } from "../elements/page-element";
import { EngineQuery } from "../elements/engine-query";
import { hasBadNumber, numberText, reportBadNumber } from "../elements/stepper";
import { engine } from "../engine/client";
import type { Request, Value, Values } from "../engine/messages";
import type { Control, Preview } from "../engine/views";
import { sumFor } from "./instant";
import { rolls } from "./log";

export interface Setup {
  request: Omit<Request, "op">;
  /** One for each check, worked out at build time. */
  views: [Preview, ...Preview[]];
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
  @property({ attribute: false }) check = 0;
  @property({ attribute: false }) isOpen = false;
  /** Draws more under the roller, from the odds of its pool. Stale odds are for values that have since changed. */
  @property({ attribute: false }) drawOdds?: (odds: Preview["odds"], isStale: boolean) => unknown;

  protected override redrawOn = [engine.changed];
  private readonly preview = new EngineQuery<Preview>(this);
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

  /** Whether the view from the build still holds. */
  private get isAsBuilt(): boolean {
    return Object.entries(this.request.values).every(([key, given]) => this.builtView.controls.some(({ id, value }) => id === key && value === given));
  }

  protected override willUpdate(changed: Map<string, unknown>): void {
    if (changed.has("check")) this.preview.answer = undefined;
    const needsEngine = !engine.isDeferredBySaveData && (this.drawOdds || !this.isAsBuilt);
    void this.preview.ask(needsEngine ? { ...this.request, op: "check.preview", chart: Boolean(this.drawOdds) } : undefined);
  }

  override render() {
    const answer = this.preview.state === "settled" ? this.preview.answer : undefined;
    const current = answer ?? (this.isAsBuilt ? this.builtView : undefined);
    const view = current ?? this.preview.answer ?? this.builtView;
    const controls = answer?.controls ?? withValues(view.controls, this.request.values);
    const main = view.main_controls.flatMap((key) => controls.find(({ id }) => id === key) ?? []);
    const others = controls.filter((control) => !main.includes(control));
    const unknown = this.whyUnknown(current);
    const set = (id: string, value: Value) => this.set(id, value);
    return html`<div class="rb-roller rb-roller--compact" role="group" aria-label="Roller">
        <div class="rb-roller__main">
          ${drawControls(main, {}, set)}
          <div class="rb-outlook" aria-live="polite" aria-busy=${!current && !unknown}>${unknown ? html`<small>${unknown}</small>` : this.drawGoal(view)}</div>
          <div class="rb-roller__buttons">
            ${this.drawToggle(view, others)}
            <button type="button" class="rb-button rb-button--roll" data-roll @click=${this.roll}>${unknown ? "Roll" : view.button}</button>
          </div>
        </div>
        ${view.warning && !unknown ? html`<p class="rb-warning">${view.warning}</p>` : nothing}
        ${this.preview.refused ? html`<p class="rb-error">${this.preview.refused.message}</p>` : nothing}
        <div class="rb-roller__options" ?hidden=${!this.isOpen}>
          ${view.checks.length > 1 ? drawChoices("What to roll", [...view.checks.entries()], this.check, (check) => this.choose(check)) : nothing}
          ${drawControls(others, {}, set)} ${unknown ? nothing : this.drawFigures(view, !current)}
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

  private drawGoal({ goal, working, chances, main_chance }: Preview) {
    const chance = chances[main_chance];
    return html`<p><b>${goal}</b> <small>${working}</small></p>
      ${chance ? html`<p><b>${chance.percent}</b> <small>${chance.label}</small></p>` : nothing}`;
  }

  private drawToggle({ checks }: Preview, others: Control[]) {
    const named = others.flatMap((control) => describeOption(control, this.builtView.controls.find(({ id }) => id === control.id)));
    const summary = [checks.length > 1 ? `Rolling: ${checks[this.check]}` : [], named].flat().join(", ");
    return html`<button type="button" class="rb-roller__toggle" data-roller-options aria-expanded=${this.isOpen} @click=${() => (this.isOpen = !this.isOpen)}>
      <b>More options</b> <small>${summary}</small>
    </button>`;
  }

  private drawFigures({ chances }: Preview, isStale: boolean) {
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

  private roll(): void {
    if (this.querySelector(".rb-roller__options input:invalid") && !this.isOpen) {
      this.isOpen = true;
      this.performUpdate();
    }
    if (reportBadNumber(this)) return;
    // The history keeps every number, so that the roll is the same whatever the roller starts from by then.
    const built = Object.fromEntries(this.builtView.controls.map(({ id, value }) => [id, value]));
    const { request } = this;
    void rolls.roll({ ...request, op: "check.roll", values: { ...built, ...request.values } }, sumFor(this.builtView, request.values));
  }
}
