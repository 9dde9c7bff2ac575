/** Draws a link as a QR code and as text to copy, and offers a file where the link is too long. */
import { html, nothing, svg } from "lit";
import { guard } from "lit/directives/guard.js";
import { encode } from "uqr";
import type { Save } from "../engine/views";
import { copyText } from "../page/clipboard";
import { canSendFiles, exportOne, sendOne } from "./files";
import { LONGEST_DISCORD_MESSAGE } from "./sharing";

/** What the largest QR code holds. */
const MOST_QR_BYTES = 2953;

function drawQrCode(link: string) {
  if (link.length > MOST_QR_BYTES) return html`<p class="rb-warning">It is also too long for a QR code.</p>`;
  const { size, data } = encode(link, { border: 4 });
  const path = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : ""))).join("");
  return html`<svg class="rb-code" viewBox="0 0 ${size} ${size}" role="img" aria-label="The link as a QR code">${svg`<path d=${path} />`}</svg>`;
}

function drawFileOffer(link: string, save?: Save) {
  if (link.length <= LONGEST_DISCORD_MESSAGE) return nothing;
  return html`<div class="rb-alarm rb-alarm--mild" role="status">
    <p>This link has ${link.length.toLocaleString("en")} characters, and a Discord message holds ${LONGEST_DISCORD_MESSAGE.toLocaleString("en")}.
      ${save ? "Send a file instead, which opens under Import." : nothing}</p>
    ${save
      ? html`<div class="rb-actions">
          ${canSendFiles() ? html`<button type="button" class="rb-button" @click=${() => sendOne(save)}>Send the file</button>` : nothing}
          <button type="button" class="rb-button" @click=${() => exportOne(save)}>Download the file</button>
        </div>`
      : nothing}
  </div>`;
}

/** `save` is what the link holds, if it holds one. */
export function drawLink(link: string, label: string, save?: Save) {
  return html`${drawFileOffer(link, save)}
    <div class="rb-line">
      <label>${label}<input readonly .value=${link} /></label>
      <button type="button" class="rb-button" @click=${() => copyText(link, "Link copied")}>Copy</button>
    </div>
    ${guard([link], () => drawQrCode(link))}`;
}
