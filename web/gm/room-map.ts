/** A labyrinth's map. The passages are an SVG, and each room is a button that lies over it, so that its name wraps. */
import { html, nothing, svg } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { ref } from "lit/directives/ref.js";
import { repeat } from "lit/directives/repeat.js";
import { styleMap } from "lit/directives/style-map.js";
import { press } from "../characters/action-form";
import { addComponent } from "../characters/components/index";
import type { MapMark, MapRoom, RoomMap, Save } from "../engine/views";

const drawMark = ({ sign, tone }: MapMark) => html`<i data-tone=${tone} data-sign=${sign}></i>`;

/** A room with nothing to do stays a button, so that the keyboard's focus stays on it after a move. */
function drawRoom({ id }: Save, { label, about, state, column, row, marks = [], tap }: MapRoom, kind: string) {
  return html`<button type="button" class="rb-room" data-state=${state ?? kind} aria-label=${about} aria-current=${state === "here" ? "location" : nothing}
    aria-disabled=${!tap} style=${styleMap({ gridArea: `${row} / ${column}` })} @click=${() => tap && press(id, tap)}>
    <span>${label}</span><b>${marks.map(drawMark)}</b>
  </button>`;
}

/** The block after the map is the Gang's room, which on a phone lies below the screen. */
const revealRoom = (legend?: Element) => void requestAnimationFrame(() => legend?.closest(".rb-block")?.nextElementSibling?.scrollIntoView({ block: "nearest" }));

function drawRoomMap(save: Save, { label, detail, columns, rows, rooms, passages = [], spaces = [], legend = [] }: RoomMap) {
  const here = rooms.find(({ state }) => state === "here");
  return html`<li class="rb-rooms-item">
    <div class="rb-rooms" role="group" aria-label=${label} style=${styleMap({ "--columns": String(columns), "--rows": String(rows) })}>
      <svg viewBox="0 0 ${columns} ${rows}" preserveAspectRatio="none" aria-hidden="true">
        ${passages.map(({ points, is_secret }) => svg`<polyline points=${points} ?data-secret=${is_secret} />`)}
      </svg>
      ${repeat(rooms, ({ id }) => id, (room) => drawRoom(save, room, "plain"))} ${spaces.map((space) => drawRoom(save, space, "space"))}
    </div>
    <p class="rb-rooms__legend">${detail} ${legend.map((mark) => html`<span aria-hidden="true">${drawMark(mark)} ${mark.words}</span> `)}</p>
    ${here ? keyed(here.id, html`<span ${ref(revealRoom)}></span>`) : nothing}
  </li>`;
}

addComponent("rooms", (save, map: RoomMap) => drawRoomMap(save, map));
