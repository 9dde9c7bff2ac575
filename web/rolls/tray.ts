import { html, nothing } from "lit";
import { customElement, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { repeat } from "lit/directives/repeat.js";
import { PageElement } from "../elements/page-element";
import { engine } from "../engine/client";
import { copyText } from "../page/clipboard";
import { openOverlay } from "../page/overlays";
import { queuedTaps } from "../page/queued-taps";
import { groupOf, lineWithOutcome, rollText, undoneNote, type LoggedRoll } from "./history";
import { drawDays, historyText } from "./history-list";
import { rolls } from "./log";
import { drawDice, drawHeadline } from "./result";
import { keepRollerClearOf, watchRollTaps } from "./roll-taps";

const NOTICE_MS = 9000;

function spokenText(roll: LoggedRoll): string {
  const { result, spoken = lineWithOutcome(result) } = roll;
  return [spoken, undoneNote(roll), ...(result.warnings ?? []).map(({ message }) => message)].filter(Boolean).join(" ");
}

function drawResult(roll: LoggedRoll) {
  const { id, result, isUndone } = roll;
  const undone = undoneNote(roll);
  return html`<div class="rb-result">
    <div class="rb-result__head">${drawHeadline(result, roll.owner)}</div>
    ${undone ? html`<p class="rb-warning">${undone}</p>` : result.hint && !rolls.refusal ? html`<p class="rb-small">${result.hint}</p>` : nothing}
    ${drawDice(result, undone ? undefined : (die) => rolls.reroll(id, die))}
    ${result.outcome && !isUndone ? html`<p class="rb-result__outcome">${result.outcome}</p>` : nothing}
  </div>`;
}

/** Results, history and the engine's progress, at the foot of the screen. It outlives each page. */
@customElement("rb-tray")
export class Tray extends PageElement {
  /** Stays true while History covers the latest result, so that the result returns when History closes. */
  @state() private isLatestOpen = false;
  @state() private leaveHistory?: () => void;
  /** On a screen that keeps results short, true once the player has asked for the whole of one. */
  @state() private isExpanded = false;
  @state() private cleared?: LoggedRoll[];
  @state() private isEngineStatusDismissed = false;

  private noticeTimer?: ReturnType<typeof setTimeout>;

  protected override redrawOn = [engine.changed, rolls.changed, rolls.announced, rolls.history.changed, queuedTaps.changed];

  constructor() {
    super();
    rolls.announced.listen(() => {
      this.closeHistory();
      if (!queuedTaps.waiting.length) queuedTaps.results = [];
      this.isLatestOpen = true;
      // A die that is re-rolled from the whole result leaves it open.
      this.isExpanded &&= this.matches(":hover, :focus-within");
      this.isEngineStatusDismissed = false;
      clearTimeout(this.noticeTimer);
      if (rolls.notice) this.noticeTimer = setTimeout(() => rolls.notice && queuedTaps.results.length < 2 && !this.matches(":focus-within") && (this.isLatestOpen = false), NOTICE_MS);
    });
    queuedTaps.changed.listen(() => (this.isEngineStatusDismissed = false));
    watchRollTaps();
    new ResizeObserver(() => this.makeRoom()).observe(this);
  }

  toggleHistory(): void {
    if (this.leaveHistory) return this.closeHistory();
    this.leaveHistory = openOverlay(() => (this.leaveHistory = undefined));
    rolls.history.refresh();
    rolls.completeEarlyRolls({ everyGame: true });
  }

  close(): void {
    this.closeHistory();
    if (!rolls.waiting) this.isLatestOpen = false;
  }

  private closeHistory(): void {
    this.leaveHistory?.();
    this.leaveHistory = undefined;
  }

  private dismiss(): void {
    if (this.leaveHistory) return this.closeHistory();
    this.isLatestOpen = false;
    this.isEngineStatusDismissed = true;
  }

  /** The page pads its foot by the tray's height, so that the tray hides nothing for good. */
  private makeRoom(): void {
    const isDocked = this.offsetLeft > 0;
    document.documentElement.style.setProperty("--rb-tray-height", `${isDocked ? 0 : this.offsetHeight}px`);
    keepRollerClearOf(this);
  }

  protected override updated(changed: Map<string, unknown>): void {
    if (changed.has("leaveHistory")) this.querySelector(".rb-tray__scroll")?.scrollTo(0, 0);
    this.makeRoom();
  }

  override render() {
    const { latest, notice, refusal } = rolls;
    const isHistory = Boolean(this.leaveHistory);
    const engineStatus = this.isEngineStatusDismissed || (engine.isQuiet && !queuedTaps.names) ? undefined : this.drawEngine();
    const body = isHistory ? this.drawHistory() : this.isLatestOpen ? this.drawLatest() : undefined;
    const earlier = body && !isHistory ? queuedTaps.results.slice(0, -1) : [];
    const spoken = refusal || notice?.text || latest.map(spokenText).join(" ").trim();
    return html`<div class="rb-hidden" role="status" aria-live="polite" aria-atomic="true">${keyed(latest[0]?.id, html`<p>${spoken}</p>`)}</div>
      <section class="rb-tray ${isHistory ? "rb-tray--history" : ""}" aria-label="Rolls" ?hidden=${!body && !engineStatus}>
        <button type="button" class="rb-close" aria-label=${isHistory ? "Close History" : "Close the rolls"} @click=${this.dismiss}></button>
        <div class="rb-tray__scroll" tabindex="0">${engineStatus} ${earlier.map((text) => html`<p class="rb-tray__earlier">${text}</p>`)} ${body}</div>
      </section>`;
  }

  private drawEngine() {
    const taps = queuedTaps.names;
    const waitingRolls = rolls.waiting ? ` ${rolls.waiting} ${rolls.waiting === 1 ? "roll is" : "rolls are"} waiting.` : "";
    const waiting = html`${waitingRolls} <span role="status">${taps ? html`Waiting: <b>${taps}</b>. Keep this page open.` : nothing}</span>`;
    if (engine.state === "loading") {
      return html`<div class="rb-tray__engine">
        <p>${engine.progress < 1 ? "Fetching the dice engine." : "Starting the dice engine."}${waiting}</p>
        <progress aria-label="Loading the dice engine" max="1" .value=${engine.progress * 0.9}></progress>
      </div>`;
    }
    if (engine.state !== "failed") return taps ? html`<div class="rb-tray__engine"><p>Loading the rules.${waiting}</p></div>` : undefined;
    return html`<div class="rb-tray__engine" role="alert">
      <p><strong>The dice engine could not load.</strong> You can still read, and roll plain dice.${waiting}</p>
      <p class="rb-small">${engine.failure}</p>
      <button type="button" class="rb-button" ?hidden=${!engine.isSupported} @click=${() => engine.start()}>Retry</button>
    </div>`;
  }

  private drawLatest() {
    const { latest, notice, refusal } = rolls;
    const isCompact = Boolean(document.querySelector("[data-compact-tray]"));
    if (notice) {
      return html`<div class="rb-tray__notice">
        ${isCompact ? html`<p class="rb-tray__short" tabindex="0">${notice.text}</p>` : html`<p>${notice.text}</p>`}
        ${notice.undo ? html`<button type="button" class="rb-button" @click=${notice.undo}>Undo</button>` : nothing}
      </div>`;
    }
    if (!refusal && !latest.length) return undefined;
    if (!refusal && latest[0] && latest.length === 1 && !this.isExpanded && isCompact) return this.drawBrief(latest[0]);
    return html`${refusal ? html`<p class="rb-error">${refusal}</p>` : nothing} ${latest.length ? this.drawRolls(latest) : nothing}`;
  }

  /** A result in a line or two, which leaves the order of a fight in view. */
  private drawBrief(roll: LoggedRoll) {
    const { total, verdict, outcome, title, detail } = roll.result;
    const { character } = roll.request;
    return html`<div class="rb-tray__notice">
      <button type="button" class="rb-tray__brief" aria-expanded="false" @click=${() => (this.isExpanded = true)}>
        <span class="rb-result__total rb-verdict--${verdict?.tone ?? verdict?.kind ?? "none"}" data-roll-total>${total}</span>
        <span><b>${verdict?.text ?? title}.</b> ${undoneNote(roll) || outcome || [verdict && title, detail].filter(Boolean).join(" · ")}</span> <small>Dice</small>
      </button>
      ${typeof character === "string" && !roll.isUndone ? html`<button type="button" class="rb-button" @click=${() => this.undo(character, roll)}>Undo</button>` : nothing}
    </div>`;
  }

  private drawRolls(made: LoggedRoll[]) {
    const [first] = made;
    const character = first?.request.character;
    const text = made.map(rollText).join("\n");
    // The rolls of `6#4d6` all carry the same warning. A roll that an earlier release saved has no `warnings`.
    const warnings = new Map(made.flatMap(({ result, request }) => (result.warnings ?? []).map(({ message, rewrites = [] }) => [message, { rewrites, request }] as const)));
    return html`${made.length > 2 ? html`<p class="rb-tray__totals">Totals: <b>${made.map(({ result }) => result.total).join(", ")}</b></p>` : nothing}
      <div class=${made.length > 1 ? "rb-results rb-results--several" : "rb-results"}>
        ${repeat(made, ({ id }) => id, drawResult)}
      </div>
      ${[...warnings].map(([message, { rewrites, request }]) => html`<p class="rb-warning">${message}</p>
        <div class="rb-actions" ?hidden=${!rewrites.length}>
          ${rewrites.map((rewrite) => html`<button type="button" class="rb-button" data-roll-again @click=${() => rolls.roll({ op: "roll", text: rewrite, dc: request.dc })}>Roll ${rewrite}</button>`)}
        </div>`)}
      <div class="rb-actions rb-tray__actions">
        ${first && typeof character === "string"
          ? html`<button type="button" class="rb-button" ?hidden=${Boolean(first.isUndone)} @click=${() => this.undo(character, first)}>Undo</button>`
          : html`<button type="button" class="rb-button" data-roll-again @click=${() => rolls.repeat(made)}>Again</button>`}
        <button type="button" class="rb-button rb-button--quiet" @click=${() => copyText(text, "Result copied")}>Copy</button>
        <button type="button" class="rb-button rb-button--quiet" @click=${this.toggleHistory}>History</button>
      </div>`;
  }

  private async undo(character: string, roll: LoggedRoll): Promise<void> {
    (await import("../characters/actions")).undoRoll(character, roll);
  }

  private drawHistory() {
    const { items, isSaved } = rolls.history;
    // Another tab may have rolled since, but this tab's own roll is the one to go back to.
    const last = rolls.latest[0] ?? items[0];
    return html`<h2>History</h2>
      ${isSaved ? nothing : html`<p class="rb-error">These rolls are not saved, because this browser's storage is full or blocked.</p>`}
      ${last
        ? html`<div class="rb-actions"><button type="button" class="rb-button" data-roll-again @click=${() => rolls.reopen(groupOf(last))}>Back to the last roll</button></div>`
        : nothing}
      <div class="rb-actions">
        <button type="button" class="rb-button rb-button--quiet" ?hidden=${!last} @click=${() => copyText(historyText(items), "History copied")}>Copy all</button>
        <button type="button" class="rb-button rb-button--quiet" ?hidden=${!last} @click=${this.clear}>Clear all</button>
        <button type="button" class="rb-button" ?hidden=${!this.cleared} @click=${this.restore}>Undo clear</button>
      </div>
      ${this.cleared ? html`<p class="rb-small" role="status">You can bring the cleared rolls back until you reload or close this tab.</p>` : nothing}
      ${last ? drawDays(items, (roll) => rolls.reopen(groupOf(roll))) : html`<p>No rolls yet.</p>`}`;
  }

  private clear(): void {
    this.cleared = [...rolls.history.refresh(), ...(this.cleared ?? [])];
    rolls.history.update(() => []);
  }

  private restore(): void {
    rolls.history.update((since) => [...since, ...(this.cleared ?? [])]);
    this.cleared = undefined;
  }
}
