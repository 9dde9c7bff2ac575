/** What stands for a character at a glance: its portrait, or the emblem of its patron or profession. */
import { html, nothing } from "lit";

export function drawEmblem(emblem?: string) {
  return emblem ? html`<span class="rb-emblem" data-emblem=${emblem} aria-hidden="true"></span>` : nothing;
}

/** The portrait of the save with this id, or else the emblem, or else the name's first letter. */
export function drawAvatar(id: string, name: string, emblem?: string) {
  return html`<span class="rb-avatar" data-save=${id} aria-hidden="true">${emblem ? drawEmblem(emblem) : name.slice(0, 1)}</span>`;
}
