import { html, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { config, hasGame } from "../config";
import { PageElement } from "../elements/page-element";
import type { HealthBar, Save } from "../engine/views";
import { go } from "../page/navigation";
import { rolls } from "../rolls/log";
import { showError } from "./actions";
import { drawHealthBar } from "./components/health-bar";
import { canSendFiles, exportAll, exportOne, lastBackup, sendAll } from "./files";
import { drawAvatar } from "./identity";
import "./importer";
import { drawLink } from "./link-box";
import { addressOf, gameUrl } from "./links";
import { restore } from "./replacing";
import { nameOf, type Kind } from "./saves";
import { shareLink } from "./sharing";
import { store, type Stored } from "./store";
import { Summaries } from "./summaries";

const TIME = new Intl.DateTimeFormat([], { dateStyle: "medium", timeStyle: "short" });
const formatTime = (time: number) => TIME.format(time);

const button = (label: string, act: () => unknown, about = "") =>
  html`<button type="button" class="rb-button" aria-label=${about ? `${label} ${about}` : nothing} @click=${act}>${label}</button>`;

/**
 * Lists this device's characters or tables, with import, export and backup.
 * Emits `open` with a save, `go` with the view to show, `put-aside` and `new`.
 */
@customElement("rb-library")
export class Library extends PageElement {
  @property() game = "";
  @property() kind: Kind = "character";
  /** The save that the address names. */
  @property({ attribute: false }) current?: Save;
  @state() private shared?: { id: string; link: string };
  @state() private isPersistent?: boolean;

  protected override redrawOn = [store.changed];
  private readonly summaries = new Summaries(this);

  protected override firstUpdated(): void {
    void navigator.storage?.persisted?.().then((isPersistent) => (this.isPersistent = isPersistent));
  }

  override render() {
    const ofKind = (isDeleted: boolean) => store.all(isDeleted).filter(({ save }) => save.rollbook === this.kind && hasGame(save.game));
    const [all, deleted, active] = [ofKind(false), ofKind(true), this.current];
    const isTables = this.kind === "table";
    const others = all.filter(({ save }) => save.id !== active?.id);
    return html`<p class="rb-title">${isTables ? "GM screen" : "Characters"}</p>
      <rb-importer @imported=${({ detail }: CustomEvent<Save>) => this.open(detail)}></rb-importer>
      ${active ? this.drawActive(active) : this.drawNoneOpen(all.length)}
      ${others.length ? html`<h2>On this device</h2><ul class="rb-items">${others.map((each) => this.drawOther(each))}</ul>` : nothing}
      <div class="rb-actions">
        ${isTables
          ? html`<button type="button" class="rb-button ${active ? "" : "rb-button--roll"}" @click=${() => this.emit("new", null)}>Start a table</button>`
          : html`<a class="rb-button ${active ? "" : "rb-button--roll"}" href=${gameUrl(this.game, "build").href}>Build a character</a>
              ${button("Print a blank sheet", () => this.emit("go", "print-blank"))}`}
      </div>
      ${all.length ? this.drawBackup() : nothing}
      ${deleted.length ? html`<details class="rb-fold"><summary>Deleted (${deleted.length})</summary><ul class="rb-items">${deleted.map((each) => this.drawDeleted(each))}</ul></details>` : nothing}`;
  }

  private drawNoneOpen(count: number) {
    if (count) return html`<p>Choose a ${this.kind}, or make one.</p>`;
    return store.hasFailedRead ? nothing : html`<p>There are no ${this.kind}s on this device yet.</p>`;
  }

  private drawActive(save: Save) {
    const { avatar, subtitle, health } = this.summaryOf(save);
    return html`<div class="rb-saved rb-saved--open">${avatar}<div class="rb-item__words"><h2>${nameOf(save)}</h2><small>${subtitle}</small></div>${health}</div>
      <div class="rb-actions">
        <button type="button" class="rb-button rb-button--roll" @click=${() => this.open(save)}>Back to the ${this.kind === "table" ? "table" : "sheet"}</button>
        ${button("Share", () => this.share(save))}
        ${button("Export", () => exportOne(save))}
        ${this.kind === "table"
          ? nothing
          : html`${button("Print", () => this.emit("go", "print"))}
              <a class="rb-button" href=${addressOf(save, gameUrl(this.game, "build")).href}>Edit the build</a>
              ${button("Put aside", () => this.emit("put-aside", null))}`}
        ${button("Delete", () => this.delete(save))}
      </div>
      ${this.drawSharedLink(save)}`;
  }

  private drawOther({ save, changedAt }: Stored) {
    const { avatar, subtitle, health } = this.summaryOf(save);
    const about = [save.game !== this.game && (config.gameNames[save.game] ?? save.game), subtitle, formatTime(changedAt)];
    return html`<li class="rb-item rb-saved">
      <button type="button" class="rb-item__main" @click=${() => this.open(save)}>
        ${avatar}<span class="rb-item__words"><strong>${nameOf(save)}</strong><small>${about.filter(Boolean).join(" · ")}</small></span>
      </button>
      ${health}
      <div class="rb-actions">${button("Share", () => this.share(save), nameOf(save))}${button("Delete", () => this.delete(save), nameOf(save))}</div>
      <div class="rb-saved__link">${this.drawSharedLink(save)}</div>
    </li>`;
  }

  private summaryOf(save: Save) {
    if (this.kind === "table") return {};
    const view = this.summaries.of(save, save.game === this.game);
    const bar = view?.status[0] as HealthBar | undefined;
    const health = bar && drawHealthBar(save, { ...bar, pad: undefined, tap: undefined }, nameOf(save));
    return { avatar: drawAvatar(save.id, nameOf(save), view?.emblem), subtitle: view?.subtitle, health };
  }

  private drawSharedLink(save: Save) {
    return this.shared?.id === save.id ? drawLink(this.shared.link, "Link, without the journal or undo steps", save) : nothing;
  }

  private share(save: Save): void {
    shareLink(save).then((link) => (this.shared = { id: save.id, link }), showError);
  }

  private drawDeleted({ save, changedAt }: Stored) {
    const erase = () => confirm(`Erase ${nameOf(save)} for good? This cannot be undone.`) && store.erase(save.id);
    return html`<li class="rb-item">
      <div class="rb-item__main"><span class="rb-item__words"><strong>${nameOf(save)}</strong><small>${formatTime(changedAt)}</small></span></div>
      <div class="rb-actions">${button("Restore", () => this.restore(save).catch(showError), nameOf(save))}${button("Erase", erase, nameOf(save))}</div>
    </li>`;
  }

  private drawBackup() {
    return html`<h2>Backup</h2>
      <p><strong>${lastBackup() ? `Last backup: ${formatTime(lastBackup())}.` : "You have never made a backup."}</strong>
        One file holds every character and table. Import it on another device, or in an app added to the home screen, which starts empty.</p>
      <div class="rb-actions">${button("Back up everything", exportAll)}${canSendFiles() ? button("Send it somewhere", sendAll) : nothing}</div>
      <p class="rb-small">
        ${this.isPersistent ? "This browser has agreed to keep the site's data." : "This browser has not promised to keep the site's data."}
        Safari may clear any site's data after a week without a visit, so keep a backup.
      </p>`;
  }

  private open(save: Save): void {
    if (save.game === this.game && save.rollbook === this.kind) this.emit("open", save);
    else void go(addressOf(save));
  }

  private async restore(save: Save): Promise<void> {
    if (await restore(save)) rolls.showNotice(`${nameOf(save)} is back as it was before it was replaced. The replacement is now in Deleted.`);
  }

  private async delete(save: Save): Promise<void> {
    await store.setDeleted(save.id, true);
    rolls.showNotice(`Deleted ${nameOf(save)}.`, () => void store.setDeleted(save.id, false));
  }
}
