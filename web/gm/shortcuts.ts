/** The keys of a wide GM screen. Each presses a button that is on the screen, so it can do nothing that a tap cannot. */
import { html, nothing } from "lit";
import { getPreference, setPreference } from "../characters/preferences";

const PREFERENCE = "gm-shortcuts";
const SELECTED = ".rb-order [data-selected]";

interface Shortcut {
  does: string;
  button: (screen: Element) => HTMLElement | null | undefined;
}

const matching = (selector: string) => (screen: Element) => screen.querySelector<HTMLElement>(selector);

const neighbour = (step: number) => (screen: Element) => {
  const names = [...screen.querySelectorAll<HTMLElement>(".rb-order .rb-combatant__who")];
  const at = names.findIndex((name) => name.closest(SELECTED));
  return names.at(at < 0 ? 0 : (at + step) % names.length);
};

// The site's search has S, F and the slash, and the map has the arrow keys.
const SHORTCUTS: Record<string, Shortcut> = {
  n: { does: "Next turn", button: matching(".rb-dock [data-action='next-turn']") },
  j: { does: "Select below", button: neighbour(1) },
  k: { does: "Select above", button: neighbour(-1) },
  a: { does: "Attack, or the row's button", button: matching(`${SELECTED} .rb-combatant__action button`) },
  d: { does: "Damage or heal", button: matching(`${SELECTED} .rb-health`) },
  c: { does: "Conditions", button: matching(`${SELECTED} .rb-combatant__chips`) },
  e: { does: "Add a foe", button: matching(".rb-dock :is([data-action='add-foes'], [data-action='stat-block'])") },
  u: { does: "Undo", button: matching(".rb-icon-button--undo") },
};

const areOn = () => getPreference(PREFERENCE) !== "off";

export function pressShortcut(screen: Element, event: KeyboardEvent): void {
  const isTyping = (event.target as Element).closest("input:not([type='checkbox']), textarea, select, [contenteditable]");
  const isModified = event.ctrlKey || event.metaKey || event.altKey;
  if (!areOn() || isTyping || isModified || event.repeat || event.defaultPrevented || document.querySelector("dialog[open]")) return;
  const button = SHORTCUTS[event.key.toLowerCase()]?.button(screen);
  if (!button) return;
  event.preventDefault();
  button.scrollIntoView({ block: "nearest" });
  button.click();
}

/** They can be switched off, since speech input types letters by accident. */
export function drawShortcuts(redraw: () => void) {
  const toggle = () => (setPreference(PREFERENCE, areOn() ? "off" : "on"), redraw());
  return html`<section class="rb-shortcuts" aria-label="Keyboard shortcuts">
    ${areOn() ? html`<ul>${Object.entries(SHORTCUTS).map(([key, { does }]) => html`<li><kbd>${key.toUpperCase()}</kbd> ${does}</li>`)}</ul>` : nothing}
    <button type="button" @click=${toggle}>Turn the keys ${areOn() ? "off" : "on"}</button>
  </section>`;
}
