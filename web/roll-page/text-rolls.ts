import { html, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { getPreference, setPreference } from "../characters/preferences";
import { drawControl } from "../elements/controls";
import { PageElement } from "../elements/page-element";
import { EngineQuery } from "../elements/engine-query";
import { reportBadNumber } from "../elements/stepper";
import type { Contest, Control } from "../engine/views";
import { rolls } from "../rolls/log";
import type { Tray } from "../rolls/tray";
import { MOST_COMPARED, shownTexts, type Setting } from "./address";
import type { Series } from "./chart";
import { drawExamples, drawFirstExamples } from "./examples";
import "./keypad";
import { drawReading, drawRefusal, drawWarning } from "./messages";
import { drawBands, drawBriefFigures, drawContest, drawFigures, drawKey, letter } from "./odds-parts";
import { rollSetting } from "./settings";
import { freshAnswer, freshRefusal, TypedRoll } from "./typed-roll";

const MOST_DC = 9_999_999;
const PLACEHOLDERS = ["2d6+3", "d12+3", "3d4+2", "2d20kh1"];
const SIDES = ["You", "Them"];

interface PageState {
  active: number;
  faces: string;
}

export const closeTray = () => document.querySelector<Tray>("rb-tray")?.close();

/** Typed dice: one roll, up to four compared, or two in a contest. Emits `set` with what changed. */
@customElement("rb-text-rolls")
export class TextRolls extends PageElement {
  @property({ attribute: false }) setting!: Setting;
  /** The field that the keypad types into. */
  @state() private active = 0;
  @state() private faces = "";
  @state() private isScoring = false;
  @state() private hasKeypad = getPreference("dice-keys") !== "keyboard";
  /** What is wrong with the text in the DC box. */
  @state() private dcProblem = "";
  /** The DC that a typed target replaced, which returns if the player deletes that target. */
  private replacedDc: number | null = null;
  private lastTyped = "";

  private readonly typedRolls = Array.from({ length: MOST_COMPARED }, () => new TypedRoll(this));
  private readonly contest = new EngineQuery<Contest>(this);

  get pageState(): PageState {
    return { active: this.active, faces: this.faces };
  }

  set pageState({ active, faces }: PageState) {
    this.active = active;
    this.faces = faces;
    this.isScoring = Boolean(faces);
  }

  private get texts(): string[] {
    return shownTexts(this.setting);
  }

  private get oddsQueries(): EngineQuery<unknown>[] {
    return [...this.typedRolls.flatMap(({ oddsQueries }) => oddsQueries), this.contest];
  }

  /** The labels of the typed targets, when every roll has one and so the DC box has no say. */
  private get overridingTargets(): string[] {
    const filled = this.typedRolls.filter((_, at) => this.texts[at]?.trim());
    const labels = filled.flatMap(({ reading, typedTargets }) => (reading ? typedTargets : [null])).map((target) => target?.label ?? "");
    return labels.every(Boolean) ? [...new Set(labels)] : [];
  }

  protected override willUpdate(): void {
    const { texts } = this;
    const { mode, dc } = this.setting;
    this.active = Math.min(this.active, texts.length - 1);
    this.typedRolls.forEach((roll, at) => roll.ask(texts[at] ?? "", mode === "contest" ? null : dc, mode === "dice"));
    const isSet = mode === "contest" && this.typedRolls.slice(0, 2).every(({ reading }) => reading);
    void this.contest.ask(isSet ? { op: "contest.odds", text: texts[0], against: texts[1] } : undefined);
  }

  protected override updated(): void {
    this.checkDc();
    const { mode, dc } = this.setting;
    if (mode === "contest") return;
    const isRead = this.texts.every((text, at) => !text.trim() || this.typedRolls[at]?.reading);
    if (this.overridingTargets.length) {
      // A DC that is no longer on show must not live on in the address or a favorite.
      this.replacedDc = dc ?? this.replacedDc;
      if (dc !== null) this.emit("set", { dc: null });
    } else if (isRead && this.replacedDc !== null) {
      if (dc === null && this.lastTyped === this.texts[this.active]) this.emit("set", { dc: this.replacedDc });
      this.replacedDc = null;
    }
  }

  private checkDc(): void {
    queueMicrotask(() => (this.dcProblem = this.querySelector<HTMLInputElement>("rb-stepper input")?.validationMessage ?? ""));
  }

  override render() {
    const { mode } = this.setting;
    const { texts } = this;
    const odds = mode === "dice" ? (this.typedRolls[0]?.odds ?? []) : this.typedRolls.map((roll) => roll.odds[0]);
    const series: Series[] = odds.slice(0, MOST_COMPARED).flatMap((each, place) => (each ? [{ odds: each, place }] : []));
    const isBusy = this.typedRolls.some((roll) => roll.isBusy);
    return html`<div class="rb-typed ${this.hasKeypad ? "rb-typed--keypad" : ""}">
        ${texts.map((text, at) => this.drawField(text, at))}
        ${mode === "compare" && texts.length < MOST_COMPARED && !this.needsRoom
          ? html`<button type="button" class="rb-button rb-button--quiet" @click=${this.addField}>Add a roll</button>`
          : nothing}
        <div class="rb-typed__answer" id="rb-answer" tabindex="0" aria-live="polite" aria-busy=${isBusy}>
          ${this.drawMessages()} ${this.dcProblem ? html`<p class="rb-error">${this.dcProblem}</p>` : this.drawOdds()} ${this.drawOddsStatus()}
        </div>
        <div class="rb-typed__roll" @input=${this.checkDc} @click=${this.checkDc} @focusout=${this.checkDc}>${this.drawDc(series)} ${this.drawRollButtons()}</div>
        ${this.hasKeypad
          ? html`<rb-keypad .field=${() => this.activeField} @keyboard=${() => this.useKeypad(false)}></rb-keypad>`
          : html`<button type="button" class="rb-button rb-button--quiet" @click=${() => this.useKeypad(true)}>Show the dice keypad</button>`}
      </div>
      <rb-chart .series=${this.dcProblem ? [] : series} .contest=${freshAnswer(this.contest)} .showsTargets=${mode !== "contest"} aria-busy=${isBusy}></rb-chart>
      ${odds.length > MOST_COMPARED ? html`<p class="rb-small">The chart shows the first ${MOST_COMPARED} rolls.</p>` : nothing}
      ${drawExamples((text) => this.tryExample(text))} ${mode === "dice" ? this.drawRealDice() : nothing}`;
  }

  /** With three fields, a refusal's rewrites need the room of the button that adds a fourth. */
  private get needsRoom(): boolean {
    return this.texts.length > 2 && this.typedRolls.some(({ refused }) => refused?.suggestions.length);
  }

  private get activeField(): HTMLInputElement | undefined {
    return this.querySelectorAll<HTMLInputElement>(".rb-field input")[this.active];
  }

  private fieldName(at: number): string {
    const { mode } = this.setting;
    return mode === "dice" ? "Dice" : mode === "contest" ? `${SIDES[at]} (${letter(at)})` : `Roll ${letter(at)}`;
  }

  private drawField(text: string, at: number) {
    const { mode } = this.setting;
    const roll = this.typedRolls[at];
    const odds = this.dcProblem ? undefined : roll?.odds[0];
    return html`<div class="rb-field ${mode === "dice" ? "rb-field--alone" : at === this.active ? "rb-field--active" : ""}">
      ${mode === "dice" ? nothing : html`<label for="rb-dice-${at}">${mode === "contest" ? html`<b>${SIDES[at]}</b>` : nothing}${drawKey(at)}</label>`}
      <input id="rb-dice-${at}" aria-label=${this.fieldName(at)} inputmode=${this.hasKeypad ? "none" : "text"}
        autocomplete="off" autocapitalize="off" autocorrect="off" spellcheck="false" enterkeyhint="go"
        placeholder="such as ${PLACEHOLDERS[at]}" aria-describedby="rb-answer" aria-invalid=${Boolean(roll?.refused)} .value=${live(text)}
        @focus=${() => (this.active = at)} @click=${closeTray}
        @input=${(event: Event) => this.setText(at, (event.target as HTMLInputElement).value)}
        @keydown=${({ key }: KeyboardEvent) => key === "Enter" && this.roll()} />
      ${mode === "dice" ? nothing : drawBriefFigures(odds && mode === "contest" ? { ...odds, test: null } : odds)}
      ${this.texts.length > 2 ? html`<button type="button" class="rb-close" aria-label="Remove roll ${letter(at)}" @click=${() => this.removeField(at)}></button>` : nothing}
    </div>`;
  }

  /** Every field's refusal and warnings, or else the reading of the field being typed in. */
  private drawMessages() {
    const { mode } = this.setting;
    const { texts, active } = this;
    const whose = (at: number) => (mode === "dice" ? "" : `${mode === "contest" ? SIDES[at] : letter(at)}:`);
    const problems = texts.flatMap((text, at) => {
      const { refused, reading } = this.typedRolls[at] ?? {};
      const use = (next: string) => this.setText(at, next);
      if (refused) return [drawRefusal(refused, text, whose(at), use)];
      const unused = mode === "contest" && reading?.target ? [{ message: `The higher total wins a contest, so ${reading.target.label} is not used.`, rewrites: [] }] : [];
      return [...(reading?.warnings ?? []), ...unused].map((warning) => drawWarning(warning, whose(at), use));
    });
    const text = texts[active] ?? "";
    const reading = this.typedRolls[active]?.reading;
    if (mode !== "dice" && problems.length) return problems;
    if (!text.trim()) return mode === "dice" ? drawFirstExamples((next) => this.setText(0, next)) : html`<p>Type some dice into ${letter(active)}.</p>`;
    return [reading ? drawReading(reading, text, whose(active)) : nothing, ...problems];
  }

  private drawOdds() {
    const { mode } = this.setting;
    const { odds = [], reading } = this.typedRolls[this.active] ?? {};
    const contest = freshAnswer(this.contest);
    const [first] = odds;
    if (mode === "contest") return contest ? drawContest(contest) : nothing;
    if (mode === "compare") return first ? drawBands(first) : nothing;
    if (odds.length < 2) return first ? html`${reading && reading.count > 1 ? html`<p>These figures are for each roll.</p>` : nothing} ${drawFigures(first)}` : nothing;
    return odds.map(
      (each, at) => html`<div class="rb-part">${drawKey(at)}<b>${reading?.parts[at]?.notation}</b>${drawBriefFigures(each)}</div>
        ${each ? drawBands(each) : nothing}`,
    );
  }

  private drawOddsStatus() {
    const queries = this.oddsQueries;
    const has = (wanted: string) => queries.some(({ state }) => state === wanted);
    const act = (name: string, action: "cancel" | "allowRetry") =>
      html`<button type="button" class="rb-button" @click=${() => queries.forEach((each) => each[action]())}>${name}</button>`;
    if (has("slow")) return html`<p class="rb-work" role="status">Working out the odds… ${act("Cancel", "cancel")}</p>`;
    if (has("cancelled")) return html`<p class="rb-work" role="status">The odds were canceled. ${act("Try again", "allowRetry")}</p>`;
    // Dice that can be rolled may still be past the limit for odds.
    const refusals = new Set(queries.flatMap((each) => freshRefusal(each)?.message ?? []));
    return [...refusals].map((message) => html`<p class="rb-warning">${message}</p>`);
  }

  private drawDc(series: Series[]) {
    const { mode, dc } = this.setting;
    const typed = this.overridingTargets;
    if (mode === "contest") return nothing;
    if (typed.length) return html`<output class="rb-typed__target" aria-label="Target"><b>${typed.join("; ")}</b> <small>as typed in the roll</small></output>`;
    const first = Math.round(series[0]?.odds.mean.value ?? 1);
    const minimum = Math.min(1, dc ?? 1, ...series.map(({ odds }) => odds.minimum ?? -MOST_DC));
    const control: Control = { id: "dc", label: "DC", kind: "stepper", value: dc, minimum, maximum: MOST_DC, first, signed: false, at_most: null, options: [], is_extra: false, option_notes: [], submits: false, search: "" };
    return drawControl(control, (next) => this.emit("set", { dc: next }));
  }

  private drawRollButtons() {
    const { mode } = this.setting;
    const rollActive = () => this.roll({ ...this.setting, mode: "dice", texts: [this.texts[this.active] ?? ""] });
    return html`${mode === "compare" ? html`<button type="button" class="rb-button" @click=${rollActive}>Roll ${letter(this.active)}</button>` : nothing}
      <button type="button" class="rb-button rb-button--roll" data-roll @click=${() => this.roll()}>
        ${mode === "compare" ? "Roll all" : mode === "contest" ? "Roll both" : "Roll"}
      </button>`;
  }

  private drawRealDice() {
    return html`<details class="rb-fold" ?open=${this.isScoring} @toggle=${(event: Event) => (this.isScoring = (event.target as HTMLDetailsElement).open)}>
      <summary>Score real dice</summary>
      <form class="rb-line" @submit=${this.scoreFaces}>
        <label>The faces that you rolled
          <input autocomplete="off" placeholder="6, 4, 3, 2" .value=${live(this.faces)} @input=${(event: Event) => (this.faces = (event.target as HTMLInputElement).value)} />
        </label>
        <button class="rb-button">Score</button>
      </form>
    </details>`;
  }

  private setText(at: number, text: string): void {
    this.lastTyped = text;
    this.emit("set", { texts: Object.assign([...this.texts, ...this.setting.texts.slice(this.texts.length)], { [at]: text }) });
  }

  private tryExample(text: string): void {
    this.emit("set", { mode: "dice", texts: [text, ...this.setting.texts.slice(1)] });
    scrollTo({ top: 0 });
  }

  private async addField(): Promise<void> {
    const { texts } = this;
    this.emit("set", { texts: [...texts, ""] });
    this.active = texts.length;
    await this.updateComplete;
    this.activeField?.focus({ preventScroll: true });
  }

  private removeField(at: number): void {
    if (at < this.active) this.active -= 1;
    this.emit("set", { texts: this.texts.filter((_, other) => other !== at) });
  }

  /** The keypad and the phone's keyboard take turns, and the choice is remembered. */
  private useKeypad(hasKeypad: boolean): void {
    this.hasKeypad = hasKeypad;
    setPreference("dice-keys", hasKeypad ? "keypad" : "keyboard");
    // A phone reads `inputmode` when a field takes the focus, and opens its keyboard only during the tap.
    this.performUpdate();
    this.activeField?.blur();
    this.activeField?.focus({ preventScroll: true });
  }

  private scoreFaces(event: Event): void {
    event.preventDefault();
    if (!reportBadNumber(this)) void rolls.roll({ op: "roll", text: this.setting.texts[0] ?? "", dc: this.setting.dc, faces: this.faces });
  }

  private roll(setting = this.setting): void {
    if (!reportBadNumber(this)) rollSetting(setting);
  }
}
