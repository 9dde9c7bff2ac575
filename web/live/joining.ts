/** The page that an invitation opens. Nothing is contacted until the player has chosen who they play. */
import { html, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { createSave, showError } from "../characters/actions";
import { drawAvatar } from "../characters/identity";
import { gameUrl } from "../characters/links";
import { getInTab, setInTab } from "../characters/preferences";
import { nameOf } from "../characters/saves";
import { store } from "../characters/store";
import { config } from "../config";
import { EngineQuery } from "../elements/engine-query";
import { PageElement } from "../elements/page-element";
import type { Save } from "../engine/views";
import { pendingWork } from "../page/pending-work";
import { justMade } from "./guest-session";
import { relayUrl, type Invitation } from "./invitation";
import { INVITATION, liveChanged } from "./loader";
import { join, seatOf } from "./sessions";

export const tableUrl = (game: string, characterId?: string) => new URL(characterId ? `?live&id=${characterId}` : "?live", gameUrl(game, "sheet"));

/** It waits in this tab while the player builds a character. */
export const heldInvitation = () => JSON.parse(getInTab(INVITATION) || "null") as Invitation | null;

export function holdInvitation(invitation?: Invitation): void {
  setInTab(INVITATION, invitation ? JSON.stringify(invitation) : "");
  liveChanged.send();
}

interface ReadyMade {
  id: string;
  name: string;
  summary: string;
}

@customElement("rb-live-join")
export class Joining extends PageElement {
  @property({ attribute: false }) invitation!: Invitation;
  @state() private isMaking = false;

  protected override redrawOn = [store.changed];
  private readonly readyMade = new EngineQuery<{ ready_made: ReadyMade[] }>(this);

  protected override willUpdate(): void {
    void this.readyMade.ask({ op: "live.ready-made", game: this.invitation.game });
  }

  override render() {
    const { game, relay } = this.invitation;
    const own = store.all().flatMap(({ save }) => (save.rollbook === "character" && save.game === game ? [save] : []));
    const ready = this.readyMade.answer?.ready_made ?? [];
    const readyRows = html`<ul class="rb-items">${ready.map(({ id, name, summary }) => this.drawRow(nothing, `Join as ${name}`, summary, () => this.joinAsReadyMade(id)))}</ul>`;
    return html`<h2>Join a live ${config.gameNames[game]} table</h2>
      <p>When you choose, this device contacts <strong>${relayUrl(relay, new URL(location.href)).host}</strong>, which passes encrypted messages between you and the GM. The GM gets a copy of your character, with its notes.</p>
      <ul class="rb-items">${own.map((save) => this.drawRow(drawAvatar(save.id, nameOf(save)), `Join as ${nameOf(save)}`, this.noteOn(save), () => this.joinAs(save)))}</ul>
      ${own.length
        ? html`<details class="rb-fold" ?hidden=${!ready.length}><summary>Ready-made characters</summary>${readyRows}</details>`
        : html`<p>You have no ${config.gameNames[game]} character on this device. ${ready.length ? "Take a ready-made one, or build your own." : ""}</p>${readyRows}`}
      <div class="rb-actions">
        <button type="button" class="rb-button" @click=${() => this.joinAs(undefined, true)}>Ask the GM for a character</button>
        <a class="rb-button" href=${gameUrl(game, "build").href}>Build a character</a>
        <a class="rb-button" href=${gameUrl(game, "sheet").href}>Import one</a>
        <button type="button" class="rb-button" @click=${() => this.joinAs()}>Only watch, as on a TV</button>
        <button type="button" class="rb-button rb-button--quiet" @click=${() => holdInvitation()}>Not now</button>
      </div>`;
  }

  private drawRow(picture: unknown, label: string, note: string, act: () => unknown) {
    return html`<li class="rb-item"><button type="button" class="rb-item__main rb-live__choice" @click=${act}>
      ${picture}<span class="rb-item__words"><strong>${label}</strong>${note ? html`<small>${note}</small>` : nothing}</span>
    </button></li>`;
  }

  private isSeatedHere({ id }: Save): boolean {
    const { stored } = seatOf(id) ?? {};
    return stored?.invitation.gmKey === this.invitation.gmKey && ["admitted", "seated"].includes(stored.state);
  }

  private noteOn(save: Save): string {
    if (this.isSeatedHere(save)) return "Already has a seat here.";
    return seatOf(save.id)?.isOver === false && seatOf(save.id)?.view ? "This leaves the live table that they are at now." : "";
  }

  private joinAs(save?: Save, wantsCharacter = false): void {
    try {
      const session = (save && this.isSeatedHere(save) && seatOf(save.id)) || join(this.invitation, save ? { name: nameOf(save), member: save.id } : { name: wantsCharacter ? "A player" : "A screen", wantsCharacter });
      if (save) store.activate(save);
      this.emit("joined", session);
    } catch (error) {
      showError(error);
    }
  }

  private async joinAsReadyMade(id: string): Promise<void> {
    if (this.isMaking) return;
    this.isMaking = true;
    await pendingWork.track(createSave(this.invitation.game, { ready_made: id, equipped: true })).then((save) => (justMade.add(save.id), this.joinAs(save)), showError);
    this.isMaking = false;
  }
}
