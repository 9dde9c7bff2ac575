/** A row of boxes or a clock, with the buttons that fill and empty it. */
import { html, nothing } from "lit";
import { styleMap } from "lit/directives/style-map.js";
import type { Save, Track } from "../../engine/views";
import { drawAboutLink, drawStepper } from "./parts";

export function drawTrack(save: Save, track: Track) {
  const { label, meter: [filled, size] = [0, 1] } = track;
  const isClock = track.shape === "clock";
  const boxes = Array.from({ length: size }, (_, at) => html`<i class=${at < filled ? "rb-track__filled" : ""}></i>`);
  return html`<li class="rb-item">
    <div class="rb-item__main">
      ${isClock ? html`<span class="rb-clock" aria-hidden="true" style=${styleMap({ "--filled": filled, "--size": size })}></span>` : nothing}
      <span class="rb-item__words"><strong>${label}</strong>${isClock ? nothing : html`<span class="rb-track" aria-hidden="true">${boxes}</span>`}</span>
    </div>
    ${drawAboutLink(save, track)} ${drawStepper(save, track)}
  </li>`;
}
