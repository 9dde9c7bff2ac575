/** How hard a table's fight is. The engine simulates it while this is in view, and the rating sharpens as it goes. */
import { html, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { addComponent } from "../characters/components/index";
import { withoutHistory } from "../characters/saves";
import { PageElement } from "../elements/page-element";
import { isCancelled, refusalOf } from "../engine/client";
import { runJob } from "../engine/jobs";
import type { Values } from "../engine/messages";
import type { JobProgress, Rating, Save } from "../engine/views";

const MOST_REMEMBERED = 30;
/** Figures that change faster than this cannot be read. */
const REDRAW_MS = 300;

/** By the table and the command, so that coming back to a tab shows its rating at once. */
const remembered = new Map<string, JobProgress>();

function remember(key: string, progress: JobProgress): void {
  remembered.set(key, progress);
  for (const old of [...remembered.keys()].slice(0, -MOST_REMEMBERED)) remembered.delete(old);
}

@customElement("rb-rating")
export class FightRating extends PageElement {
  @property({ attribute: false }) table!: Save;
  /** The command that would set the fight up, if the table is not to be rated as it is. */
  @property({ attribute: false }) command?: { action: string; args?: Values } | null;
  @state() private progress?: JobProgress;
  @state() private refusal = "";
  @state() private isInView = false;

  private key = "";
  private aborter?: AbortController;
  private readonly observer = new IntersectionObserver((entries) => (this.isInView = entries.at(-1)?.isIntersecting ?? false));

  override connectedCallback(): void {
    super.connectedCallback();
    this.observer.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.observer.disconnect();
    this.stop();
    this.isInView = false;
  }

  protected override willUpdate(): void {
    const key = JSON.stringify([this.table.game, this.table.character, this.command?.action, this.command?.args]);
    if (key !== this.key) {
      this.stop();
      this.key = key;
      this.progress = remembered.get(key);
      this.refusal = "";
    }
    if (this.isInView && !this.aborter && this.progress?.fraction !== 1) this.start();
  }

  private stop(): void {
    this.aborter?.abort();
    this.aborter = undefined;
  }

  private start(): void {
    const { key, table, command } = this;
    let drawnAt = -Infinity;
    const show = (progress: JobProgress) => {
      // A job that was stopped starts again from its first fight, and plays the same fights.
      if (progress.fraction < (remembered.get(key)?.fraction ?? 0)) return;
      remember(key, progress);
      if (progress.fraction === 1 || performance.now() - drawnAt > REDRAW_MS) [this.progress, drawnAt] = [progress, performance.now()];
    };
    this.aborter = new AbortController();
    runJob({ job: "rating", game: table.game, save: withoutHistory(table), action: command?.action, args: command?.args }, show, this.aborter.signal).catch((error: unknown) => {
      if (!isCancelled(error)) this.refusal = refusalOf(error).message;
    });
  }

  override render() {
    const { progress, refusal } = this;
    const isDone = Boolean(refusal) || progress?.fraction === 1;
    return html`<details class="rb-rating"><summary><span role="status" aria-live=${isDone ? "polite" : "off"}>
      <strong>${refusal ? "This fight has no rating" : (progress?.text ?? "Rating this fight…")}</strong>
      <small>${refusal || (progress?.detail ?? "The rules are playing it out, many times over.")}</small>
      </span>${progress?.notes ? html`<i>How</i>` : nothing}
      ${isDone ? nothing : html`<progress aria-label="Sharpening the rating" value=${progress?.fraction ?? 0}></progress>`}</summary>
      <ul tabindex="0" aria-label="How the fights are played">${progress?.notes?.map((note) => html`<li>${note}</li>`)}</ul>
    </details>`;
  }
}

addComponent("rating", (save, { after }: Rating) => html`<li class="rb-rating-item"><rb-rating .table=${save} .command=${after}></rb-rating></li>`);
