import { html, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { openForm, press } from "../characters/action-form";
import { actionDone, createSave, showError } from "../characters/actions";
import { exportOne } from "../characters/files";
import "../characters/library";
import { gameUrl } from "../characters/links";
import { drawLink } from "../characters/link-box";
import { nameOf, settingsOf } from "../characters/saves";
import { JOURNAL, ScreenElement } from "../characters/screen-element";
import { drawTabs, drawUndo, LIST_ICON } from "../characters/screen-top";
import { linkedText, settingsLink, shareLink } from "../characters/sharing";
import { store } from "../characters/store";
import { engine } from "../engine/client";
import type { Button, Done, Save, ScreenView } from "../engine/views";
import { isHosted, loadLive } from "../live/loader";
import { currentQuery } from "../page/navigation";
import { CloseOnBack } from "../page/overlays";
import { pendingWork } from "../page/pending-work";
import { combatantsOf, drawDock, drawFight, drawStanding, FIGHT, MEMBER_TAB } from "./fight";
import "./board";
import "./rating";
import { drawFirstSession, tabAfter, wayBackFrom } from "./labyrinth";
import { exportPrepared, importPrepared } from "./prepared-files";
import { seatReadyMade } from "./seating";
import { drawShortcuts, pressShortcut } from "./shortcuts";
import { WideViews } from "./wide-views";

/** A panel shown in place of the open tab: the form that seats a character, the live table's panel, or a link to share. */
type Overlay = { kind: "seat" } | { kind: "invite" } | { kind: "link"; title: string; note: string; link: string; save?: Save };

const INVITE_ICON = html`<svg viewBox="0 0 24 24" aria-hidden="true"><path d="M4 4h6v6H4zm10 0h6v6h-6zM4 14h6v6H4zm10 0h3v3m3-3v6h-6" /></svg>`;

const isMemberPanel = (tab: string) => tab.startsWith(MEMBER_TAB);
const backToFightTab = ({ values }: ScreenView): Button => ({ label: values.round ? "Back to the fight" : "Back to the table", action: "@tab", args: { tab: FIGHT } });

function linkedButton(query: URLSearchParams): Button | undefined {
  const [encounter, labyrinth] = [query.get("encounter"), query.get("labyrinth")];
  if (encounter) return { label: "Start the encounter", action: "start-encounter", args: { encounter: `encounters/${encounter}` } };
  return labyrinth ? { label: "Enter the labyrinth", action: "run-labyrinth", args: { labyrinth: `labyrinths/${labyrinth}` } } : undefined;
}

/** The GM screen. The engine draws the table; this adds the overlays that need the browser, for files and links. */
@customElement("rb-gm")
export class GmScreen extends ScreenElement {
  @property({ attribute: "first-session" }) firstSession = "";
  @state() private isInLibrary = false;
  @state() private overlay?: Overlay;

  protected readonly screenName = "sheet";
  protected readonly kind = "table";
  /** The tab that Back returns to from the last panel that was opened. */
  private tabBehind?: string;
  private readonly closeOnBack = new CloseOnBack(() => {
    this.overlay = undefined;
    this.isInLibrary = false;
  });

  private readonly wide = new WideViews(this);
  private readonly onKey = (event: KeyboardEvent) => this.wide.isWide && pressShortcut(this, event);
  /** The round and the member whose turn was drawn last. */
  private shownTurn = "";
  /** Starts the listed encounter or labyrinth whose page led here, until its form has been opened. */
  private linked?: Button;
  /** The part of the address that names it, which stays until the form closes so that a reload opens it again. */
  private linkedQuery: [string, string][] = [];
  private stopListening?: () => void;

  constructor() {
    super();
    this.addEventListener("page-button", (event) => void pendingWork.track(this.run((event as CustomEvent<Button>).detail)).catch(showError));
  }

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener("keydown", this.onKey);
    this.stopListening = actionDone.listen((done) => this.followAction(done));
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener("keydown", this.onKey);
    this.stopListening?.();
  }

  protected override readAddress(): void {
    super.readAddress();
    this.isInLibrary = Boolean(linkedText(location.hash));
    this.overlay = this.tabBehind = undefined;
    this.linked = linkedButton(currentQuery());
    this.linkedQuery = [...currentQuery()].filter(([key]) => key === "encounter" || key === "labyrinth");
  }

  protected override queryFor(id: string | undefined, tab: string): URLSearchParams {
    return new URLSearchParams([...super.queryFor(id, tab), ...this.linkedQuery]);
  }

  protected override willUpdate(): void {
    super.willUpdate();
    // The list stays up if an import brings the missing table, since the import may have more to say.
    if (this.isUnknownSave) this.isInLibrary = true;
    if (this.wide.isWide && this.tab === JOURNAL.id) this.replace(this.saveId, FIGHT);
    this.wide.follow(this.save, this.screen.answer);
  }

  protected override updated(): void {
    // A table that came in a link is the page itself, so Back leaves it.
    this.closeOnBack.isOpen = Boolean(this.save && (this.overlay ?? this.isInLibrary) && !linkedText(location.hash));
    this.followTurn();
    if (this.linked && store.isLoaded) void this.offer(this.linked);
  }

  /** Opens the form that starts it, at the active table or else at a new one. A link by itself starts nothing. */
  private async offer(button: Button): Promise<void> {
    this.linked = undefined;
    if (!this.save && !this.saveId) await this.start();
    const onClose = () => {
      this.linkedQuery = [];
      this.replace(this.saveId, this.tab);
    };
    if (this.save) openForm(this.save.id, button, { onClose });
    else onClose();
  }

  /** Goes to what a command has started or made, and off the page of what it has removed. */
  private followAction(done: Done): void {
    const { save, command } = done;
    if (save.id !== this.saveId) return;
    const next = tabAfter(done, this.tab);
    if (next) this.show(next);
    if (command?.action === "start-encounter" && this.tab !== "map") this.show(FIGHT);
    if (command?.action === "remove-encounter") this.show("foes");
    const plan = (command?.action === "generate-labyrinth" || command?.action === "new-labyrinth") && Object.keys(save.character.labyrinth_plans ?? {}).at(-1);
    if (plan) this.show(`plan-${plan}`);
  }

  /** Brings the top of the order back into view as a new turn starts. */
  private followTurn(): void {
    const view = this.wide.order ?? this.screen.answer;
    const turn = view?.tab === FIGHT ? `${view.values.round} ${combatantsOf(view).find(({ is_turn }) => is_turn)?.member}` : this.shownTurn;
    if (turn === this.shownTurn) return;
    this.shownTurn = turn;
    this.querySelector(".rb-prompts, .rb-turn")?.scrollIntoView({ block: "nearest" });
  }

  override render() {
    const { save } = this;
    const screen = this.screen.answer;
    if (!store.isLoaded) return nothing;
    if (!save || this.isInLibrary) {
      return html`${this.drawMissing()}
        <rb-library .game=${this.game} kind="table" .current=${save} @open=${({ detail }: CustomEvent<Save>) => this.open(detail)} @new=${this.start}></rb-library>
        ${save ? nothing : drawFirstSession(this.game, this.firstSession)}`;
    }
    return html`<header class="rb-who rb-table-top" data-compact-tray>
        <div><strong>${save.character.name ? nameOf(save) : "GM screen"}</strong>${screen ? drawStanding(screen) : nothing}</div>
        ${drawUndo(save, screen)}
        ${this.drawInvite(save, screen)}
        <button type="button" class="rb-icon-button" @click=${() => (this.isInLibrary = true)}>${LIST_ICON}<b>Tables</b></button>
      </header>
      ${screen ? (this.wide.isWide ? this.drawWide(save, screen) : this.drawNarrow(save, screen)) : this.drawWaiting(save)}`;
  }

  /** During a fight a phone needs the room, and the Party tab has the same button. A live table has it in its bar. */
  private drawInvite({ id, live }: Save, screen?: ScreenView) {
    if ((live && isHosted(id)) || (screen?.values.round && !this.wide.isWide)) return nothing;
    return html`<button type="button" class="rb-icon-button" @click=${() => press(id, { label: "Invite", action: "@invite" })}>${INVITE_ICON}<b>Invite</b></button>`;
  }

  private drawNarrow(save: Save, screen: ScreenView) {
    const isNamed = screen.tabs.some(({ id }) => id === screen.tab);
    return html`<div class="rb-sticky">${drawTabs([...screen.tabs, JOURNAL], this.tab === JOURNAL.id ? this.tab : screen.tab, (tab) => this.show(tab))}</div>
      ${this.overlay ? this.drawOverlay(save, this.overlay) : this.drawTab(save, screen)} ${drawDock(save, screen, isNamed && this.overlay?.kind !== "invite" ? undefined : (wayBackFrom(screen.tab) ?? backToFightTab(screen)))}`;
  }

  /** The order and the log stay in view, and the tabs choose what stands between them. */
  private drawWide(save: Save, screen: ScreenView) {
    const { order } = this.wide;
    const acting = combatantsOf(order).find(({ label }) => label === this.wide.beside?.blocks[0]?.title)?.member;
    const selected = isMemberPanel(this.tab) ? this.tab.slice(MEMBER_TAB.length).replace(/\.shop$/, "") : screen.tab === FIGHT ? acting : undefined;
    return html`<div class="rb-tracker">
      <section class="rb-tracker__order" aria-label="Order">
        <div class="rb-tracker__scroll">${order ? drawFight(save, order, selected) : nothing}</div>
        ${drawDock(save, screen)}
      </section>
      <section aria-label="Open tab">
        ${drawTabs(screen.tabs, screen.tab, (tab) => this.show(tab))}
        <div class="rb-tracker__scroll">${this.overlay ? this.drawOverlay(save, this.overlay) : this.drawTab(save, screen)}</div>
      </section>
      <section class="rb-tracker__log" aria-label="Log">
        <h2>Log</h2>
        <div class="rb-tracker__scroll">${this.drawJournal(save)}</div>
      </section>
      ${drawShortcuts(() => this.requestUpdate())}
    </div>`;
  }

  protected override drawBlocks(save: Save, screen: ScreenView) {
    const view = this.wide.isWide ? this.wide.beside : screen;
    if (!view) return nothing;
    return view.tab === FIGHT ? drawFight(save, view) : super.drawBlocks(save, view);
  }

  private drawOverlay(save: Save, overlay: Overlay) {
    const done = html`<div class="rb-actions">
      ${overlay.kind === "link" && overlay.save ? html`<button type="button" class="rb-button" @click=${() => overlay.save && exportOne(overlay.save)}>As a file</button>` : nothing}
      <button type="button" class="rb-button" @click=${() => (this.overlay = undefined)}>Done</button>
    </div>`;
    if (overlay.kind === "invite") return html`<rb-live-invite .table=${save}></rb-live-invite>${done}`;
    if (overlay.kind === "seat") return html`<rb-seating .table=${save}></rb-seating>${done}`;
    return html`<h2>${overlay.title}</h2><p>${overlay.note}</p>${drawLink(overlay.link, "Link", overlay.save)}${done}`;
  }

  /** Whatever the row of tabs does not name, such as a member's sheet, an encounter, a plan or the players' map. */
  private isPanel(tab: string): boolean {
    return Boolean(tab) && ![...(this.screen.answer?.tabs ?? []), JOURNAL].some(({ id }) => id === tab);
  }

  /**
   * A panel is a step in the browser's history, so that Back closes it, and so is a part of one, such as a plan's room.
   * Panels that are opened in turn from one tab share a step, so one serves a whole fight.
   */
  protected override show(tab: string): void {
    this.overlay = undefined;
    const from = this.tab || (this.screen.answer?.tab ?? "");
    const isDeeper = this.isPanel(tab) && (!this.isPanel(from) || tab.startsWith(`${from}.`));
    if (isDeeper && from !== this.tabBehind) void this.visit(this.saveId, tab).then(() => (this.tabBehind = from));
    else super.show(tab);
  }

  private open({ id }: Save): void {
    if (id !== this.saveId && this.save && !linkedText(location.hash)) return void this.visit(id);
    if (id !== this.saveId) this.replace(id);
    this.isInLibrary = false;
    scrollTo(0, 0);
  }

  private async start(): Promise<void> {
    const table = await pendingWork.track(createSave(this.game, {}, "table")).catch(showError);
    if (table) this.open(table);
  }

  private async run({ action, args }: Button): Promise<void> {
    const { save } = this;
    if (!save) return;
    if (action === "@tab") this.show(String(args?.tab));
    else if (action !== "@ready-made") this.show(this.tab);
    if (action === "@ready-made") await seatReadyMade(save, String(args?.ready_made));
    if (action === "@export") await exportPrepared(save, args);
    if (action === "@import") importPrepared(save);
    if (action === "@invite") await loadLive().then(() => ((this.overlay = { kind: "invite" }), scrollTo(0, 0)));
    if (action === "@seat") this.overlay = { kind: "seat" };
    if (action === "@send-settings") {
      const link = settingsLink(gameUrl(this.game, "sheet"), settingsOf(save));
      this.overlay = { kind: "link", title: "Table settings", note: "It offers these settings to the character that each player has open.", link };
    }
    if (action === "@hand-back") {
      const handed = (await engine.ask<{ save: Save }>({ op: "table.hand-back", game: this.game, save, ...args })).save;
      const note = "The player opens this to merge what happened here into their own sheet, and keeps their own changes. The link brings the latest lines of their log, and the file brings more.";
      this.overlay = { kind: "link", title: nameOf(handed), note, link: await shareLink(handed), save: handed };
    }
  }
}
