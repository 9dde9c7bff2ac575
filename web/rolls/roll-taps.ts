/** Keeps a tapped roll button clear of the tray, and replays a tap that came before this script loaded. */
import type { LitElement } from "lit";

const GAP_PX = 8;

/** Forgotten as soon as the player scrolls, types or taps something else. */
let tapped: Element | null = null;

export function watchRollTaps(): void {
  document.addEventListener("click", ({ target }) => {
    tapped = (target as Element).closest("[data-roll], [data-roll-again]");
  }, { capture: true });
  for (const type of ["wheel", "touchmove", "keydown"]) addEventListener(type, () => (tapped = null), { passive: true });
}

/** Scrolls just far enough that the roller which was tapped stands clear of the tray. */
export function keepRollerClearOf(tray: Element): void {
  if (!tapped?.closest("article")) return;
  const [button, cover] = [tapped.getBoundingClientRect(), tray.getBoundingClientRect()];
  const isCovered = cover.height && button.right > cover.left && button.bottom > cover.top && button.top < innerHeight;
  if (isCovered) scrollBy({ top: button.bottom - cover.top + GAP_PX, behavior: "instant" });
}

/** Makes the roll that was tapped before this script arrived, which theme/partials/first-styles.html noted. */
export async function replayEarlyRoll(): Promise<void> {
  const button = (self as { earlyRoll?: HTMLElement }).earlyRoll;
  if (!button) return;
  // The roller's own button has been drawn anew by now.
  await document.querySelector<LitElement>("rb-roller")?.updateComplete;
  (button.isConnected ? button : document.querySelector<HTMLElement>("rb-roller [data-roll]"))?.click();
}
