import { html, nothing } from "lit";
import { customElement, state } from "lit/decorators.js";
import { config, siteRoot } from "../config";
import { PageElement } from "../elements/page-element";
import { search } from "../search/client";
import type { Hit } from "../search/searcher";
import { readersGame } from "./readers-game";

const MOST_SUGGESTIONS = 4;

/** Searches for the last part of a broken address. */
@customElement("rb-not-found")
export class NotFound extends PageElement {
  @state() private hits: Hit[] = [];

  protected override firstUpdated(): void {
    // With no index there is nothing to suggest, and the page still says what is wrong.
    this.suggest().catch(() => undefined);
  }

  private async suggest(): Promise<void> {
    const parts = location.pathname.replace(/(index)?\.(html?|md)$/, "").split("/").filter(Boolean);
    const game = parts.find((part) => Object.hasOwn(config.games, part)) ?? readersGame();
    const hits = await search(decodeURIComponent(parts.at(-1) ?? "").replace(/[-_]/g, " "), game);
    this.hits = hits?.slice(0, MOST_SUGGESTIONS) ?? [];
  }

  override render() {
    if (!this.hits.length) return nothing;
    return html`<h2>Did you mean</h2>
      <ul class="rb-rows">
        ${this.hits.map(
          ({ url, title, shown, kind, game }) =>
            html`<li><a href=${siteRoot.href + url}><strong>${title}</strong><span>${shown}</span><small>${[kind, game].filter(Boolean).join(" · ")}</small></a></li>`,
        )}
      </ul>`;
  }
}
