/** Looks after the button that was just tapped to roll, since the result moves things around it. */
const ROLL_BUTTONS = "[data-roll], [data-roll-again]";
const DOUBLE_TAP_MS = 450;
const FINGER_PX = 30;

let last: { button: Element; event: MouseEvent } | undefined;
let isKeptInView = false;

/** The second half of a double tap does nothing if something else has come under the finger. */
function guard(event: MouseEvent): void {
  const button = (event.target as Element).closest?.(ROLL_BUTTONS);
  const isSecondTap =
    last && event.detail && last.event.detail && event.timeStamp - last.event.timeStamp < DOUBLE_TAP_MS &&
    Math.hypot(event.clientX - last.event.clientX, event.clientY - last.event.clientY) < FINGER_PX;
  if (isSecondTap && button !== last?.button) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else if (event.type === "click") {
    last = button ? { button, event } : undefined;
    isKeptInView = true;
  }
}

export function watchRollTaps(): void {
  // A field takes the focus on mousedown, before any click.
  for (const type of ["mousedown", "click"] as const) addEventListener(type, guard, { capture: true });
  for (const type of ["wheel", "touchmove", "keydown"]) addEventListener(type, () => (isKeptInView = false), { passive: true });
}

/** Scrolls just far enough that the roller which was tapped stands clear of the tray. */
export function keepRollerClearOf(tray: Element): void {
  const button = last?.button;
  if (!isKeptInView || !button?.closest("article")) return;
  const [roller, cover] = [(button.closest("[data-keep-in-view]") ?? button).getBoundingClientRect(), tray.getBoundingClientRect()];
  const isCovered = cover.height && roller.right > cover.left && roller.bottom > cover.top && roller.top < innerHeight;
  if (isCovered) scrollBy({ top: roller.bottom - cover.top + 8, behavior: "instant" });
}
