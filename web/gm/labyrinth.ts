/** How the GM screen follows the Gang through a labyrinth. */
import { html, nothing } from "lit";
import { entryUrl } from "../characters/links";
import type { Button, Done } from "../engine/views";
import { FIGHT } from "./fight";
import "./room-map";

const LABYRINTH = "labyrinth";
const LEADS_TO_THE_MAP = new Set(["room-cleared", "gang-woke", "gang-left"]);

/** The tab that a command leads to, if any: the fight once a room's has started, and the map once it is won. */
export function tabAfter({ command, events }: Done, open: string): string | undefined {
  if (command?.action === "fight-room") return open === "map" ? undefined : FIGHT;
  // A reset that brings back the room's foes takes the place of `room-cleared`.
  const leadsThere = events.some(({ type, room }) => LEADS_TO_THE_MAP.has(String(type)) || (type === "area-reset" && room));
  return command?.action === "run-labyrinth" || leadsThere ? LABYRINTH : undefined;
}

/** The dock's way back from a plan, one of its rooms, or the players' map. */
export function wayBackFrom(tab: string): Button | undefined {
  return tab.startsWith("plan-") || tab === "players-map" ? { label: "Back to the labyrinth", action: "@tab", args: { tab: LABYRINTH } } : undefined;
}

/** What a GM with no table is offered. `id` is that of a listed labyrinth, where the game has one. */
export function drawFirstSession(game: string, id: string) {
  if (!id) return nothing;
  return html`<p class="rb-note">Never run this game before? <a href=${entryUrl(game, `labyrinths/${id}`)}>Run a first session tonight</a>, with nothing to prepare.</p>`;
}
