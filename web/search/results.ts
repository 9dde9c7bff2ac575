/** Draws the list under the search box. */
import { html, nothing } from "lit";
import { siteRoot } from "../config";
import type { Hit } from "./searcher";

export type Results = Hit[] | "empty" | "loading" | "failed";

const NOTES = {
  empty: "Type a name or a question, such as “how do I heal”.",
  loading: "Searching…",
  failed: "Search could not load. Check your signal and type again.",
};

/** One sentence or table row can mislead alone, so the first result also has its page's summary. */
function drawHit({ url, title, section, kind, game, answer, shown, context, opensAtAnswer }: Hit, place: number) {
  return html`<li class="md-search-result__item">
    <a class="md-search-result__link rb-hit" href=${siteRoot.href + url} data-answer=${opensAtAnswer ? answer : nothing}>
      <strong>${title}${section ? html`<span> › ${section}</span>` : nothing}</strong>
      <p>${shown}</p>
      ${context && !place ? html`<p class="rb-hit__context">${context}</p>` : nothing}
      <small>${[kind, game].filter(Boolean).join(" · ")}</small>
    </a>
  </li>`;
}

export function drawResults(results: Results) {
  const hits = Array.isArray(results) ? results : [];
  const count = hits.length === 1 ? "1 result" : hits.length ? `${hits.length} results` : "Nothing found. Try fewer words, or other ones.";
  return html`<div class="md-search-result__meta" role="status">${Array.isArray(results) ? count : NOTES[results]}</div>
    <ol class="md-search-result__list">${hits.map(drawHit)}</ol>`;
}
