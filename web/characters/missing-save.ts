/** Says why a character or a table cannot be shown. */
import { html, nothing } from "lit";
import { config, hasGame } from "../config";
import { showError } from "./actions";
import { addressOf } from "./links";
import { nameOf, type Kind } from "./saves";
import { store } from "./store";

const alarm = (text: string, action: unknown = nothing) => html`<p class="rb-alarm" role="alert"><span>${text}</span>${action}</p>`;

/** `id` is the one that the address asks for, if the page cannot show it. A failed read is reported with or without one. */
export function drawMissing(kind: Kind, id?: string) {
  if (store.hasFailedRead) {
    const retry = html`<button type="button" class="rb-button" @click=${() => store.refresh()}>Retry</button>`;
    return alarm(`This browser's storage could not be read, so your ${kind}s may not be listed. Nothing has been deleted.`, retry);
  }
  if (!id) return nothing;
  const elsewhere = store.find(id);
  if (elsewhere) {
    if (!hasGame(elsewhere.game)) return alarm(`${nameOf(elsewhere)} is for a game that this site does not have.`);
    const game = config.gameNames[elsewhere.game];
    return alarm(`${nameOf(elsewhere)} is a ${elsewhere.rollbook} of ${game}, and has another page.`, html`<a class="rb-button" href=${addressOf(elsewhere).href}>Open</a>`);
  }
  const deleted = store.all(true).find(({ save }) => save.id === id);
  if (deleted) {
    const restore = html`<button type="button" class="rb-button" @click=${() => store.setDeleted(id, false).catch(showError)}>Restore</button>`;
    return alarm(`${nameOf(deleted.save)} has been deleted.`, restore);
  }
  return alarm(`The ${kind} that this address names is not on this device. To bring it here, tap Share or Export on the device that has it.`);
}
