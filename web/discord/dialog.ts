/** The dialog that sets a save's webhook and shows how posting is going, and the banner that says when it has stopped. */
import { html, nothing } from "lit";
import { customElement, state } from "lit/decorators.js";
import { nameOf } from "../characters/saves";
import { store } from "../characters/store";
import { PageElement } from "../elements/page-element";
import type { Save } from "../engine/views";
import { freshId } from "../ids";
import { CloseOnBack } from "../page/overlays";
import { parseAddress } from "./address";
import { escapedLine } from "./markdown";
import { EMPTY_QUEUE, isStopped, withLine, type Queue } from "./queue";
import { queues } from "./queues";
import { hasWebhook, setWebhook } from "./webhooks";

// Not in the site's style sheet, which every reader downloads.
const STYLES = html`<style>
  .md-typeset.rb-discord { overflow-wrap: anywhere; }
  .md-typeset.rb-discord :is(p, ol, .rb-actions, .rb-alarm) { margin: 0; font-size: 15px; line-height: 1.35; }
  .md-typeset.rb-discord ol li { margin-bottom: 2px; }
  .rb-discord label { display: grid; gap: 2px; font-size: 15px; }
  .rb-discord-stopped { position: fixed; inset: calc(2.4rem + var(--rb-alarm-height)) 0 auto; z-index: 3; }
  @media print { .rb-discord-stopped { display: none; } }
</style>`;

const TIME = new Intl.DateTimeFormat([], { dateStyle: "medium", timeStyle: "medium" });
const countLines = (count: number) => (count === 1 ? "1 line" : `${count} lines`);
const queueOf = (saveId: string) => queues.latest.get(saveId) ?? EMPTY_QUEUE;

function drawState(queue: Queue) {
  const { waiting, last, dropped, claim, notBefore } = queue;
  const lost = dropped ? `${countLines(dropped)} could not be posted.` : "";
  if (isStopped(queue)) return html`<b>Failed.</b> ${last?.reason} ${lost} Nothing more is posted until you paste a working address.`;
  if (waiting.length) {
    const delay = last?.kind === "limited" || last?.kind === "unreachable" ? `${last.reason} ${claim ? "Trying again now." : `Next try: ${TIME.format(notBefore)}.`}` : "";
    return html`<b>Waiting</b> to post ${countLines(waiting.length)}. ${delay} ${lost}`;
  }
  return html`<b>On.</b> ${last ? (last.reason ?? `Last posted: ${TIME.format(last.at)}.`) : "Nothing has been posted yet."} ${lost}`;
}

function whatIsPosted(save: Save): string {
  if (save.rollbook === "character") return `Each roll that ${nameOf(save)} makes is posted with their name and what came of it. So are your rolls on rules pages and the Roll page while they are your active character.`;
  if ("live" in save && save.live) return "Each roll at this table is posted as the players see it.";
  return "Each roll at this table is posted with what came of it. That includes foes' rolls, changes to their health, and your rolls on random tables.";
}

@customElement("rb-discord")
class DiscordDialog extends PageElement {
  @state() private saveId?: string;
  @state() private error = "";

  protected override redrawOn = [queues.changed, store.changed];
  private readonly closeOnBack = new CloseOnBack(() => this.close());

  open(saveId: string): void {
    this.saveId = saveId;
    this.error = "";
    this.closeOnBack.isOpen = true;
  }

  private close(): void {
    if (this.saveId) queues.change(this.saveId, (queue) => (isStopped(queue) ? { ...queue, isStopSeen: true } : queue));
    this.saveId = undefined;
    this.querySelector("dialog")?.close();
    this.closeOnBack.isOpen = false;
  }

  protected override updated(): void {
    const dialog = this.querySelector("dialog");
    if (dialog && !dialog.open) dialog.showModal();
    // Another tab has deleted the save.
    if (!dialog && this.saveId) this.close();
  }

  override render() {
    const save = store.find(this.saveId);
    return html`${STYLES}${save ? this.drawDialog(save) : this.drawBanner()}`;
  }

  private drawBanner() {
    const stopped = store.all().find(({ save: { id } }) => hasWebhook(id) && isStopped(queueOf(id)) && !queueOf(id).isStopSeen)?.save;
    if (!stopped) return nothing;
    return html`<div class="rb-update rb-discord-stopped" role="alert">
      <p>Rolls for ${nameOf(stopped)} are no longer posted to Discord.</p>
      <button type="button" class="rb-button" @click=${() => this.open(stopped.id)}>See why</button>
    </div>`;
  }

  private drawDialog(save: Save) {
    const [isSet, queue] = [hasWebhook(save.id), queueOf(save.id)];
    const isOn = isSet && !isStopped(queue);
    const stop = html`<button type="button" class="rb-button" @click=${() => setWebhook(save.id, undefined)}>${isOn ? "Stop posting" : "Forget the address"}</button>`;
    return html`<dialog class="rb-dialog rb-discord md-typeset" aria-labelledby="rb-discord-title" @cancel=${(event: Event) => (event.preventDefault(), this.close())}>
      <form novalidate @submit=${(event: SubmitEvent) => (event.preventDefault(), this.start(save))}>
        <h2 id="rb-discord-title" tabindex="-1" autofocus>Post rolls to Discord</h2>
        <button type="button" class="rb-close" aria-label="Close" @click=${this.close}></button>
        <div class="rb-dialog__body">
          <p role="status" class="rb-alarm ${isSet && !isOn ? "" : "rb-alarm--mild"}"><span>${isSet ? drawState(queue) : html`<b>Off.</b> Nothing is sent to Discord.`}</span></p>
          <p>${whatIsPosted(save)} Everyone who can read the channel will see them.</p>
          ${isOn ? nothing : this.drawSetup()}
          <p class="rb-small">Anyone who has the address can post in that channel. It stays on this device, and is never in a link, an export or a backup.</p>
        </div>
        ${this.error ? html`<p class="rb-error" role="alert">${this.error}</p>` : nothing}
        <div class="rb-actions">
          ${isOn
            ? html`<button type="button" class="rb-button rb-button--roll" @click=${() => this.sendTest(save)}>Send a test message</button>`
            : html`<button class="rb-button rb-button--roll">Start posting</button>`}
          ${isSet ? stop : nothing}
        </div>
      </form>
    </dialog>`;
  }

  private drawSetup() {
    return html`<ol>
        <li>In Discord, open the channel's settings, then <b>Integrations</b> and <b>Webhooks</b>. If they are not there, ask whoever runs the server.</li>
        <li>Choose <b>New Webhook</b>, open it, and choose <b>Copy Webhook URL</b>.</li>
      </ol>
      <label>Webhook address
        <input inputmode="url" autocomplete="off" autocapitalize="off" spellcheck="false" placeholder="https://discord.com/api/webhooks/…"
          aria-invalid=${Boolean(this.error)} @input=${() => (this.error = "")} />
      </label>`;
  }

  private async start({ id }: Save): Promise<void> {
    const blocked = new Error("This browser's storage is full or blocked, so the address cannot be kept.");
    try {
      const address = parseAddress(this.querySelector("input")?.value ?? "");
      setWebhook(id, undefined);
      await queues.clear(id).catch(() => Promise.reject(blocked));
      setWebhook(id, address);
      if (!hasWebhook(id)) throw blocked;
    } catch (error) {
      this.error = (error as Error).message;
    }
  }

  private sendTest(save: Save): void {
    const line = { key: freshId(), text: escapedLine(`This is a test. Rolls for ${nameOf(save)} will be posted here.`) };
    queues.change(save.id, (queue) => withLine(queue, line));
  }
}

const dialog = document.body.appendChild(new DiscordDialog());

export const openDialog = (saveId: string): void => dialog.open(saveId);
