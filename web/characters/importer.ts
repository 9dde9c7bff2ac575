import { html, nothing } from "lit";
import { customElement, state } from "lit/decorators.js";
import { THE_APP } from "../app-name";
import { config } from "../config";
import { PageElement } from "../elements/page-element";
import { currentGame, refusalOf } from "../engine/client";
import { go, setAddress } from "../page/navigation";
import { rolls } from "../rolls/log";
import { exportUnread } from "./files";
import { importSaves, summaryOf, type Report } from "./import-saves";
import { gameUrl } from "./links";
import { packedIn, withoutEscapes } from "./packing";
import { importAndShow, preparedIn } from "./prepared-import";
import { findSaves, holdsJson, readFile } from "./reading";
import { linkedSettings, linkedText, settingsLink } from "./sharing";
import { store } from "./store";

const MOST_FAILURES_LISTED = 200;

/** The file field has no type filter, since phones would grey a `.json` file out. */
export function drawImportFields(importFrom: (given: File | string) => void) {
  const chosen = (event: Event) => {
    const input = event.target as HTMLInputElement;
    const file = input.files?.[0];
    if (file) importFrom(file);
    input.value = "";
  };
  const pasted = (event: Event) => {
    event.preventDefault();
    importFrom(new FormData(event.target as HTMLFormElement).get("text") as string);
  };
  return html`<label class="rb-button rb-file">Choose a file<input type="file" @change=${chosen} /></label>
    <form class="rb-line" @submit=${pasted}>
      <label>Or paste a link or a file's text<textarea name="text" rows="3" required></textarea></label>
      <button class="rb-button">Import</button>
    </form>`;
}

/** Opens a pasted settings link as a tap on it would, but on this site, wherever it was made. */
async function offerSettings(message: string): Promise<void> {
  const settings = linkedSettings(message);
  if (settings === undefined) throw new Error("That settings link is cut off or damaged. Ask for it again.");
  const path = withoutEscapes(message).replace(/\s/g, "").split("#s=")[0] ?? "";
  const game = (path.endsWith("/sheet/") ? path.split("/").at(-3) : currentGame()) ?? "";
  if (!Object.hasOwn(config.games, game)) throw new Error("Those settings are for a game that this site does not have.");
  const pairs = settings.split("~").filter(Boolean).map((pair) => pair.split(".") as [string, string]);
  await go(new URL(settingsLink(gameUrl(game, "sheet"), Object.fromEntries(pairs))));
  if (!store.active(game)) rolls.showNotice("That link holds a table's settings. Open or import a character here to take them.");
}

/** Imports saves from a file, pasted text or a share link in the address. Emits `imported` with the character to show. */
@customElement("rb-importer")
export class Importer extends PageElement {
  @state() private errorMessage = "";
  @state() private running?: { finished: number; total: number; stopper: AbortController };
  /** The last import, if it left something out. */
  @state() private report?: Report;

  /** Imports take turns, so that two of one file cannot both add it. */
  private queue = Promise.resolve();
  private readonly readLink = () => linkedText(location.hash) && this.enqueue(location.hash, true);

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener("hashchange", this.readLink);
    this.readLink();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener("hashchange", this.readLink);
  }

  override render() {
    return html`${this.drawProgress()}
      ${this.errorMessage ? html`<p class="rb-alarm" role="alert">${this.errorMessage} Nothing was changed.</p>` : nothing}
      ${this.report ? this.drawReport(this.report) : nothing}
      <details class="rb-fold">
        <summary>Import a file or a link</summary>
        ${drawImportFields((given) => this.enqueue(given))}
      </details>`;
  }

  private drawProgress() {
    if (!this.running) return nothing;
    const { finished, total, stopper } = this.running;
    if (total < 2) return html`<p role="status">Reading…</p>`;
    return html`<div class="rb-line rb-importing">
      <label>Importing ${finished + 1} of ${total}…<progress max=${total} value=${finished}></progress></label>
      <button type="button" class="rb-button" @click=${() => stopper.abort()}>Stop</button>
    </div>`;
  }

  private drawReport(report: Report) {
    const { failed } = report;
    const texts = failed.map(({ text }) => text).filter(Boolean);
    return html`<div class="rb-alarm rb-import-report" role="alert">
      <p><strong>${summaryOf(report)}</strong></p>
      <ul tabindex="0" aria-label="Not imported">
        ${failed.slice(0, MOST_FAILURES_LISTED).map(({ name, place, cause }) => html`<li><strong>${name ? `${name} (save ${place})` : `Save ${place}`}:</strong> ${cause}</li>`)}
        ${failed.length > MOST_FAILURES_LISTED ? html`<li>And ${failed.length - MOST_FAILURES_LISTED} more.</li>` : nothing}
      </ul>
      ${texts.length
        ? html`<p>Keep what was not imported. Another site, or a newer ${THE_APP}, may be able to open it.</p>
            <button type="button" class="rb-button" @click=${() => exportUnread(texts)}>Download what was not imported</button>`
        : nothing}
    </div>`;
  }

  private enqueue(given: File | string, isAddress = false): void {
    this.queue = this.queue.then(() => this.importFrom(given, isAddress));
  }

  private async importFrom(given: File | string, isAddress: boolean): Promise<void> {
    this.errorMessage = "";
    this.report = undefined;
    const stopper = new AbortController();
    this.running = { finished: 0, total: 0, stopper };
    try {
      const text = typeof given === "string" ? given : await readFile(given);
      const isSettings = !holdsJson(text) && !packedIn(text).length && withoutEscapes(text).includes("#s=");
      if (isSettings) return await offerSettings(text);
      const prepared = preparedIn(text);
      if (prepared) return await importAndShow(prepared, text);
      const found = await findSaves(text);
      const advance = (finished: number) => (this.running = { finished, total: found.length, stopper });
      const oldNotice = rolls.notice;
      const report = await importSaves(found, { advance, signal: stopper.signal });
      this.finish(report, rolls.notice !== oldNotice && Boolean(rolls.notice?.undo));
    } catch (error) {
      this.errorMessage = refusalOf(error).message;
    } finally {
      this.running = undefined;
      if (isAddress && location.hash === given) setAddress({ hash: "" });
    }
  }

  /** `offersUndo` is true if a merge has put up its own notice, whose Undo button must stay. */
  private finish(report: Report, offersUndo: boolean): void {
    const [[done], [failed]] = [report.done, report.failed];
    if (report.total === 1 && failed) {
      this.errorMessage = failed.name ? `${failed.name}: ${failed.cause}` : failed.cause;
    } else if (failed && this.isConnected) {
      this.report = report;
    } else if (report.total > 1 || !offersUndo) {
      const names = report.failed.slice(0, 5).map(({ name, place }) => name ?? `save ${place}`);
      rolls.showNotice(summaryOf(report) + (failed ? ` Import it again to see what is wrong with ${names.join(", ")}.` : ""));
    }
    if (report.total === 1 && done && done.outcome !== "skipped") this.emit("imported", done.save);
  }
}
