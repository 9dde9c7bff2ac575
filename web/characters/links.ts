/** Links from a character's screens into the wiki. */
import { html, nothing } from "lit";
import { siteRoot } from "../config";
import type { Save, ShownProblem } from "../engine/views";

export const gameUrl = (game: string, page: string) => new URL(`${game}/${page}/`, siteRoot);

export const homeOf = ({ game, rollbook }: Save) => gameUrl(game, rollbook === "table" ? "gm" : "sheet");

/** The address of one save on this device: its sheet or GM screen, unless another `page` is given. */
export function addressOf(save: Save, page = homeOf(save)): URL {
  return new URL(`?${new URLSearchParams({ id: save.id })}`, page);
}

/** Rulings and settings are anchors on one page each. */
export function entryUrl(game: string, address: string): string {
  const [path = "", anchor] = address.replace(/^(rulings|settings)\//, "$1#").split("#");
  return gameUrl(game, path).href + (anchor ? `#${anchor}` : "");
}

export function drawProblems(game: string, problems: ShownProblem[]) {
  if (!problems.length) return nothing;
  return html`<ul class="rb-problems">
    ${problems.map(({ text, link }) => html`<li>${link ? html`<a href=${entryUrl(game, link)}>${text}</a>` : text}</li>`)}
  </ul>`;
}
