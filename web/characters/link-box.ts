/** Draws a link as a QR code and as text to copy. */
import { html, svg } from "lit";
import { encode } from "uqr";
import { copyText } from "../page/clipboard";

/** What the largest QR code holds. */
const MOST_QR_BYTES = 2953;

function drawQrCode(link: string) {
  if (link.length > MOST_QR_BYTES) return html`<p class="rb-warning">This is too big for a QR code. Send the link or the file.</p>`;
  const { size, data } = encode(link, { border: 4 });
  const path = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : ""))).join("");
  return html`<svg class="rb-code" viewBox="0 0 ${size} ${size}" role="img" aria-label="The link as a QR code">${svg`<path d=${path} />`}</svg>`;
}

export function drawLink(link: string, label: string) {
  return html`<div class="rb-line">
      <label>${label}<input readonly .value=${link} /></label>
      <button type="button" class="rb-button" @click=${() => copyText(link, "Link copied")}>Copy</button>
    </div>
    ${drawQrCode(link)}`;
}
