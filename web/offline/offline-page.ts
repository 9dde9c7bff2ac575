import { html, nothing } from "lit";
import { customElement } from "lit/decorators.js";
import { config, version } from "../config";
import { PageElement } from "../elements/page-element";
import { siteDownload } from "./site-download";
import { updates } from "./updates";

const megabytes = (bytes: number) => `${Math.max(0.1, bytes / 1e6).toFixed(1)} MB`;

/** The /offline/ page: keep the whole site, see the version, reset. */
@customElement("rb-offline")
export class OfflinePage extends PageElement {
  protected override redrawOn = [siteDownload.changed, updates.changed];
  private readonly isPossible = config.offline && "serviceWorker" in navigator && "caches" in self;

  protected override firstUpdated(): void {
    if (!this.isPossible) return;
    void siteDownload.refresh();
    updates.check(0);
  }

  override render() {
    const why = config.offline
      ? "This browser cannot keep the site. It needs an https address, and some private windows refuse."
      : "This is a preview, which keeps nothing offline. The built site does.";
    return html`<div class="rb-offline">
      ${this.isPossible ? this.drawDownload() : html`<p class="rb-warning">${why}</p>`}
      ${siteDownload.failure ? html`<p class="rb-error" role="alert">${siteDownload.failure}</p>` : nothing}
      ${updates.hasFailed ? html`<p class="rb-warning">A new version did not arrive whole, so this one stays. If that goes on with a good signal, reset.</p>` : nothing}
      <p class="rb-small">${config.app ? `${config.app} ${config.release}, version` : "Version"} <code>${version}</code></p>
      <div class="rb-actions" ?hidden=${!this.isPossible}>
        <button type="button" class="rb-button" ?hidden=${updates.state !== "ready"} @click=${() => updates.apply()}>Update now</button>
        <button type="button" class="rb-button rb-button--quiet" ?disabled=${siteDownload.state === "fetching"} @click=${() => siteDownload.reset()}>Reset the offline copy</button>
      </div>
    </div>`;
  }

  private drawDownload() {
    const { state, cachedBytes, allBytes, storedBytes } = siteDownload;
    if (state === "whole") return html`<p class="rb-offline__done" role="status">The whole site is on this device.</p>`;
    if (state === "fetching") {
      return html`<p role="status">Keeping the site. Leave this tab open.</p>
        <progress aria-label="Keeping the site" max=${allBytes} .value=${cachedBytes}></progress>
        <p class="rb-small">${megabytes(cachedBytes)} of ${megabytes(allBytes)}</p>`;
    }
    return html`<button type="button" class="rb-button rb-button--roll" @click=${() => siteDownload.downloadAll()}>Keep offline</button>
      <p class="rb-small">${allBytes ? `About ${megabytes(allBytes - cachedBytes)} to download, and ${megabytes(storedBytes)} of storage.` : "Working out the size…"}</p>`;
  }
}
