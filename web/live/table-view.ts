/** The table as a player or a TV sees it: the order, the map and the log. */
import { html, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import { press } from "../characters/action-form";
import { drawBlocks } from "../characters/blocks";
import { gameUrl } from "../characters/links";
import { setActive } from "../characters/preferences";
import { drawTabs } from "../characters/screen-top";
import { store } from "../characters/store";
import { PageElement } from "../elements/page-element";
import { engine } from "../engine/client";
import type { Save } from "../engine/views";
import "../gm/board";
import { drawCombatant } from "../gm/combatant";
import "../gm/room-map";
import { addressChanged, currentQuery, setAddress } from "../page/navigation";
import { messageOf } from "./device";
import { GuestSession } from "./guest-session";
import { readInvitation } from "./invitation";
import { heldInvitation, holdInvitation, tableUrl } from "./joining";
import { liveChanged } from "./loader";
import type { View } from "./messages";
import { end, seatOf, seats, show, shownSession } from "./sessions";
import { guestState } from "./states";

const WIDE = matchMedia("screen and (min-width: 900px)");

@customElement("rb-live-table")
export class TableView extends PageElement {
  @property() game = "";
  @state() private tab = currentQuery().get("tab") ?? "fight";
  @state() private refusal = "";
  @state() private isLeaving = false;

  protected override redrawOn = [liveChanged, addressChanged, store.changed];
  private readonly redraw = () => this.requestUpdate();

  override connectedCallback(): void {
    super.connectedCallback();
    WIDE.addEventListener("change", this.redraw);
    this.retitle("Character sheet", "Live table");
    liveChanged.send();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    WIDE.removeEventListener("change", this.redraw);
    this.retitle("Live table", "Character sheet");
    liveChanged.send();
  }

  /** This stands in the sheet's page, whose title would mislead a screen reader. */
  private retitle(old: string, title: string): void {
    const heading = document.querySelector("article h1");
    if (heading?.textContent !== old) return;
    heading.textContent = title;
    document.title = document.title.replace(old, title);
  }

  private get session(): GuestSession | undefined {
    const [id, shown] = [currentQuery().get("id"), shownSession()];
    if (id) return seatOf(id);
    const own = seats().filter(({ game }) => game === this.game);
    return shown instanceof GuestSession && own.includes(shown) ? shown : own.at(-1);
  }

  /** The secret leaves the address at once, so that it is not bookmarked or shown on a TV. */
  protected override willUpdate(): void {
    if (location.hash.includes("join=")) {
      try {
        holdInvitation(readInvitation(this.game, location.hash, new URL(location.href)));
        this.refusal = "";
      } catch (error) {
        this.refusal = messageOf(error);
      }
      setAddress({ hash: "" });
    }
    const session = heldInvitation() ? undefined : this.session;
    const save = store.find(session?.saveId);
    if (session) show(session);
    if (save) setActive(save, save.id);
    if (save) engine.warmUp({ quietly: true });
  }

  override render() {
    const [invitation, { session }] = [heldInvitation(), this];
    if (this.refusal) return html`<p class="rb-alarm" role="alert">${this.refusal}</p>`;
    if (invitation) return html`<rb-live-join .invitation=${invitation} @joined=${this.open}></rb-live-join>`;
    if (!session) {
      return html`<h2>Live table</h2>
        <p>This device is not at a live table. To join one, scan the GM's code or open their link.</p>
        <div class="rb-actions"><a class="rb-button" href=${gameUrl(this.game, "sheet").href}>Open the character sheet</a></div>`;
    }
    const { view, isOver } = session;
    if (view) return html`${this.drawTable(session, view)}${isOver ? nothing : this.drawLeaving(session)}`;
    const { title, detail } = guestState(session);
    return html`<h2>${title}</h2><p>${detail}</p>
      ${isOver ? nothing : html`<div class="rb-actions"><button type="button" class="rb-button" @click=${() => end(session)}>Cancel</button></div>`}`;
  }

  private open({ detail: session }: CustomEvent<GuestSession>): void {
    setAddress({ search: tableUrl(this.game, session.saveId).search });
    show(session);
    holdInvitation();
    scrollTo(0, 0);
  }

  private drawTable(session: GuestSession, { shared, seat: own }: View) {
    const seat = session.isOver || session.stored.state !== "seated" ? undefined : own;
    // The components take a save only for its id and its game.
    const save = store.find(session.saveId) ?? ({ id: "", game: this.game } as Save);
    const rows = shared.order.flatMap((key) => shared.rows[key] ?? []);
    const board = shared.board && { ...shared.board, tokens: shared.board.tokens?.map((token) => ({ ...token, button: seat?.buttons[token.member] })) };
    const { rooms = [] } = shared;
    const parts = {
      fight: () => html`${seat ? drawBlocks(save, seat.actions) : nothing}
        <ol class="rb-items rb-order" aria-label=${shared.round ? "Turn order" : "At the table"}>
          ${repeat(rows, ({ member }) => member, (row) => drawCombatant(save, { ...row, buttons: [seat?.buttons[row.member] ?? []].flat() }))}
        </ol>`,
      map: () => html`<rb-board .save=${save} .board=${board} .mover=${seat ? save.id : ""}></rb-board>`,
      rooms: () => drawBlocks(save, rooms),
      log: () => html`<ol class="rb-journal" aria-label="Log">${repeat(Object.values(shared.log).reverse(), ({ number }) => number, ({ text }) => html`<li>${text}</li>`)}</ol>`,
    };
    const tabs = [{ id: "fight", name: shared.round ? `Round ${shared.round}` : "Party" }, ...(board ? [{ id: "map", name: "Map" }] : []), ...(rooms.length && !(board && shared.round && WIDE.matches) ? [{ id: "rooms", name: "Rooms" }] : []), { id: "log", name: "Log" }];
    const tab = tabs.find(({ id }) => id === this.tab)?.id ?? "fight";
    const draw = (id: string) => parts[id as keyof typeof parts]();
    const { end_turn: endTurn } = seat ?? {};
    return html`<div class="rb-live-view ${session.saveId ? "" : "rb-live-view--tv"}" data-compact-tray>
      ${WIDE.matches
        ? html`<div class="rb-live-view__columns">${tabs.map(({ id, name }) => html`<section data-part=${id}><h2>${name}</h2>${draw(id)}</section>`)}</div>`
        : html`<div class="rb-sticky">${drawTabs(tabs, tab, (id) => this.showTab(id))}</div>${draw(tab)}`}
      ${endTurn ? html`<div class="rb-dock"><button type="button" class="rb-button rb-button--roll" @click=${() => press(save.id, endTurn)}><span>${endTurn.label}</span></button></div>` : nothing}
    </div>`;
  }

  private showTab(tab: string): void {
    this.tab = tab;
    setAddress({ search: `${tableUrl(this.game, this.session?.saveId).search}&tab=${tab}` });
  }

  private drawLeaving(session: GuestSession) {
    if (!this.isLeaving) return html`<div class="rb-actions"><button type="button" class="rb-button rb-button--quiet rb-live__leave" @click=${() => (this.isLeaving = true)}>Leave the table…</button></div>`;
    const isBehind = session.saveId && !session.guest?.isPlaying;
    return html`<p class="rb-warning">To come back, you will need an invitation. ${isBehind ? "You are not connected, so the table may hold changes to your character that you lack." : ""}</p>
      <div class="rb-actions">
        <button type="button" class="rb-button" @click=${() => (this.isLeaving = false)}>Stay</button>
        <button type="button" class="rb-button" @click=${() => ((this.isLeaving = false), end(session))}>Leave</button>
      </div>`;
  }
}
