/** What stands for a character at a glance: its portrait, or the emblem of its patron or profession. */
import { html, nothing } from "lit";
import { store } from "./store";

/** The page's template holds the icons. */
export function drawEmblem(emblem?: string) {
  return emblem ? html`<svg class="rb-emblem" aria-hidden="true"><use href="#emblem-${emblem}"></use></svg>` : nothing;
}

/** A file can say anything, and another address would be fetched from another host. */
export function portraitOf(id: string): string | undefined {
  const portrait = store.find(id)?.portrait;
  return portrait?.startsWith("data:image/jpeg;") ? portrait : undefined;
}

/** The portrait of the save with this id, or else the emblem, or else the name's first letter. */
export function drawAvatar(id: string, name: string, emblem?: string) {
  const portrait = portraitOf(id);
  return html`<span class="rb-avatar" aria-hidden="true">${portrait ? html`<img src=${portrait} alt="" />` : emblem ? drawEmblem(emblem) : [...name][0]}</span>`;
}
