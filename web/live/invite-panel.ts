/** The GM's panel for a live table: the invitation, who has a seat, the options, and ending it. */
import { html, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { showError } from "../characters/actions";
import { drawBlocks } from "../characters/blocks";
import { drawLink } from "../characters/link-box";
import { getPreference, setPreference } from "../characters/preferences";
import { siteRoot } from "../config";
import { PageElement } from "../elements/page-element";
import type { Save } from "../engine/views";
import { rolls } from "../rolls/log";
import { messageOf } from "./device";
import type { Host } from "./host";
import type { HostSession } from "./host-session";
import { isLoopback, relayUrl } from "./invitation";
import { liveChanged } from "./loader";
import type { Seat } from "./seat";
import { end, hostOf, startHosting } from "./sessions";
import { seatName, seatState } from "./states";

const LAST_BROKER = "broker";

/** What the site says of its broker. `site` is the address that phones should open, if it is not this one. */
interface SiteRelay {
  relay?: string;
  site?: string;
}

async function siteRelay(): Promise<SiteRelay> {
  const response = await fetch(new URL("relay.json", siteRoot), { cache: "no-store" });
  return response.ok ? (response.json() as Promise<SiteRelay>) : {};
}

@customElement("rb-live-invite")
export class InvitePanel extends PageElement {
  @property({ attribute: false }) table!: Save;
  @state() private offered?: SiteRelay;
  @state() private refusal = "";
  /** The seat that the GM is about to remove, or the whole table. */
  @state() private confirming?: Seat | "end";

  protected override redrawOn = [liveChanged];

  protected override firstUpdated(): void {
    void this.startWithSitesBroker();
  }

  private async startWithSitesBroker(): Promise<void> {
    const wasLive = Boolean(hostOf(this.table.id));
    const offered = await siteRelay().catch((): SiteRelay => ({}));
    if (offered.relay && !wasLive && this.isConnected) this.start(offered.relay, offered);
    this.offered = offered;
  }

  private start(relay: string, { site = siteRoot.href }: SiteRelay): void {
    try {
      relayUrl(relay, new URL(location.href));
      startHosting(this.table, relay, site);
      this.refusal = "";
    } catch (error) {
      this.refusal = messageOf(error);
    }
  }

  override render() {
    const session = hostOf(this.table.id);
    if (!session) return this.offered ? this.drawBrokerForm(this.offered) : html`<p role="status">Starting…</p>`;
    const { host, link } = session;
    if (!host || !link) return html`<p>${session.failure || "This table is live in another tab."}</p>${this.drawEnding(session)}`;
    const seats = host.seats.filter(({ isLetIn }) => isLetIn);
    return html`<h2>Invite players</h2>
      <div class="rb-live__invitation">
        <p>Each player scans this code or opens the link, and chooses a character. You then let them in.</p>
        ${isLoopback(new URL(link)) ? html`<p class="rb-warning">This address works only on this machine. For phones, start <code>rollbook host</code> again with <code>--address 0.0.0.0:${location.port || 8000}</code>.</p>` : nothing}
        ${drawLink(link, "Invitation")}
      </div>
      <div class="rb-actions"><button type="button" class="rb-button" @click=${() => this.renew(host)}>Renew the invitation</button></div>
      <h2>At the table</h2>
      ${seats.length ? html`<ul class="rb-items">${seats.map((seat) => this.drawSeat(session, host, seat))}</ul>` : html`<p>Nobody has joined yet.</p>`}
      ${drawBlocks(this.table, host.views?.gm.blocks ?? [])}
      <h2>The connection</h2>
      <p>Messages pass, encrypted, through <strong>${session.brokerHost}</strong>. Your device runs the table, so keep this site open on it. To use another broker, end the live table first.</p>
      ${this.drawEnding(session)}`;
  }

  private renew(host: Host): void {
    host.renew();
    rolls.showNotice("The old invitation no longer works. Those who are in keep their seats.");
  }

  private drawSeat(session: HostSession, host: Host, seat: Seat) {
    const name = seatName(session, seat);
    const isAsked = this.confirming === seat;
    const remove = () => {
      host.remove(seat);
      rolls.showNotice(`${name} is sent nothing more, and the invitation has been renewed.${seat.stored.member ? " The character stays at the table, for you to play or remove." : ""}`);
    };
    return html`<li class="rb-item">
      <div class="rb-item__main"><span class="rb-item__words"><strong>${name}</strong><small>${isAsked ? "Remove this device? It will need a new invitation." : seatState(session, seat)}</small></span></div>
      <div class="rb-actions">
        ${isAsked ? html`<button type="button" class="rb-button" @click=${remove}>Yes, remove</button>` : nothing}
        <button type="button" class="rb-button" aria-label=${isAsked ? nothing : `Remove: ${name}`} @click=${() => (this.confirming = isAsked ? undefined : seat)}>${isAsked ? "Keep" : "Remove"}</button>
      </div>
    </li>`;
  }

  private drawEnding(session: HostSession) {
    if (this.confirming !== "end") return html`<div class="rb-actions"><button type="button" class="rb-button" @click=${() => (this.confirming = "end")}>End the live table…</button></div>`;
    const missing = session.host?.seats.filter((seat) => seat.isLetIn && seat.stored.member && !(session.isLinked && seat.isHere(Date.now()))) ?? [];
    const finish = () => end(session).then(() => (this.confirming = undefined), showError);
    return html`<p class="rb-warning">
        Everyone loses their seat, and hidden foes are no longer marked. If you only close the site instead, the same players can rejoin another day.
        ${missing.length ? `Not connected: ${missing.map((seat) => seatName(session, seat)).join(", ")}. Use Hand back on the Party tab to give them their last changes.` : ""}
      </p>
      <div class="rb-actions">
        <button type="button" class="rb-button" @click=${() => (this.confirming = undefined)}>Keep it</button>
        <button type="button" class="rb-button" @click=${finish}>End it</button>
      </div>`;
  }

  private drawBrokerForm(offered: SiteRelay) {
    const submit = (event: SubmitEvent) => {
      event.preventDefault();
      const typed = this.querySelector("input")?.value.trim() ?? "";
      this.start(typed, offered);
      if (!this.refusal && !typed.startsWith("/")) setPreference(LAST_BROKER, typed);
    };
    const own = () => this.start(offered.relay ?? "", offered);
    return html`<h2>Invite players</h2>
      <p>At a live table, every phone shares this fight. The phones reach your device through an MQTT broker, which is a server that passes their encrypted messages on.</p>
      ${offered.relay
        ? html`<div class="rb-actions"><button type="button" class="rb-button rb-button--primary" @click=${own}>Start with this site's broker</button></div>`
        : html`<p>This site names no broker. Type the address of one that you run or trust, or run <code>rollbook host</code> on a computer in the room, which has one built in.</p>`}
      <form class="rb-line" @submit=${submit}>
        <label>Broker's address<input inputmode="url" autocapitalize="off" autocomplete="off" spellcheck="false" placeholder="wss://broker.example.org/mqtt" .value=${getPreference(LAST_BROKER) ?? ""} /></label>
        <button class="rb-button">Start</button>
      </form>
      ${this.refusal ? html`<p class="rb-error" role="alert">${this.refusal}</p>` : nothing}`;
  }
}
