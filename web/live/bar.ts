/** The strip under the site's header, on every page: the connection's state, and whatever waits for an answer. */
import { html, nothing } from "lit";
import { customElement } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { press } from "../characters/action-form";
import { drawButtons } from "../characters/components/parts";
import { addressOf, gameUrl } from "../characters/links";
import { store } from "../characters/store";
import { PageElement } from "../elements/page-element";
import { engine } from "../engine/client";
import type { Item, Save } from "../engine/views";
import { addressChanged } from "../page/navigation";
import type { GuestSession } from "./guest-session";
import { HostSession } from "./host-session";
import { heldInvitation, tableUrl } from "./joining";
import { drawKnock } from "./knocks";
import { liveChanged } from "./loader";
import { end, shownSession, type AnySession } from "./sessions";
import { guestState, hostState, type State } from "./states";

function drawPrompt(save: Save, { label, detail, warning, buttons, is_dim }: Item) {
  return keyed(JSON.stringify(buttons), html`<li class=${is_dim ? "rb-live__quiet" : ""}>
    <p><strong>${label}</strong> ${warning ? html`<span class="rb-warning">${warning}</span>` : nothing} <span>${detail}</span></p>
    ${drawButtons(save, buttons)}
  </li>`);
}

@customElement("rb-live-bar")
export class LiveBar extends PageElement {
  protected override redrawOn = [liveChanged, addressChanged, engine.changed];

  constructor() {
    super();
    // Whatever else sticks under the header moves down by this much.
    new ResizeObserver(() => document.documentElement.style.setProperty("--rb-live-height", `${this.offsetHeight}px`)).observe(this);
  }

  override render() {
    const [session, invitation] = [shownSession(), heldInvitation()];
    if (invitation && document.querySelector("rb-live-table")) return nothing;
    if (invitation) {
      const state: State = { tone: "waiting", title: "You are invited to a live table", detail: "Join it when your character is ready." };
      return this.drawBar(state, html`<a class="rb-button" href=${tableUrl(invitation.game).href}>Join</a>`, []);
    }
    if (!session) return nothing;
    return session instanceof HostSession ? this.drawHost(session) : this.drawGuest(session);
  }

  private drawBar({ tone, title, detail }: State, button: unknown, prompts: unknown[]) {
    return html`<section class="rb-live md-typeset" aria-label="Live table">
      <div class="rb-live__state" data-tone=${tone}>
        <p><strong role="status">${title}</strong> <small>${detail}</small></p>
        ${button}
      </div>
      <ul class="rb-live__prompts" aria-label="Waiting for an answer" aria-live="assertive">${prompts}</ul>
    </section>`;
  }

  private drawTakeOver(session: AnySession) {
    return html`<button type="button" class="rb-button" @click=${() => session.run()}>Use this tab</button>`;
  }

  private drawHost(session: HostSession) {
    const [{ host }, table] = [session, store.find(session.saveId)];
    if (!table) return nothing;
    const isOpen = document.querySelector<Element & { shownId?: string }>("rb-gm")?.shownId === table.id;
    const manage = isOpen
      ? html`<button type="button" class="rb-button" @click=${() => press(table.id, { label: "Invite", action: "@invite" })}>Invite</button>`
      : html`<a class="rb-button" href=${addressOf(table).href}>GM screen</a>`;
    const knocks = host?.seats.filter(({ stored }) => stored.state === "waiting").map((seat) => drawKnock(host, seat)) ?? [];
    return this.drawBar(hostState(session), host ? manage : this.drawTakeOver(session), [...(host?.views?.gm.prompts.map((item) => drawPrompt(table, item)) ?? []), ...knocks]);
  }

  private drawGuest(session: GuestSession) {
    const { guest, stored, view, game, isOver } = session;
    const save = store.find(session.saveId);
    const isAtTable = Boolean(document.querySelector("rb-live-table"));
    let button = isAtTable ? (save ? html`<a class="rb-button" href=${addressOf(save, gameUrl(game, "sheet")).href}>My sheet</a>` : nothing) : html`<a class="rb-button" href=${tableUrl(game, save?.id).href}>Table</a>`;
    if (!guest) button = this.drawTakeOver(session);
    if (isOver) button = html`<button type="button" class="rb-button" @click=${() => end(session)}>OK</button>`;
    const prompts = save && guest?.isPlaying ? (view?.seat?.prompts.map((item) => drawPrompt(save, item)) ?? []) : [];
    const isHeldUp = stored.queue.length > 0 && !guest?.isPlaying && guest?.connection !== "reaching";
    const queue = html`<li class="rb-live__quiet">
      <p><strong>${isOver ? "Not known to be done" : "Waiting to be sent"}:</strong> <span>${stored.queue.map(({ label }) => label).join("; ")}.</span></p>
      ${guest && !isOver && stored.queue.some(({ number }) => !number) ? html`<div class="rb-actions"><button type="button" class="rb-button" @click=${() => guest.cancelUnsent()}>Cancel</button></div>` : nothing}
    </li>`;
    return this.drawBar(guestState(session), button, isHeldUp ? [queue] : prompts);
  }
}
