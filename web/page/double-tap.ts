/** Keeps the second half of a double tap off whatever the first half brought under the finger. */

const DOUBLE_TAP_MS = 300;
const NEAR_PX = 20;

let last: MouseEvent | undefined;
let hasChanged = false;
let isOnce = false;

/** Call this when a tap has changed what is on the screen. With `once`, the same button ignores it too. */
export function ignoreSecondTap({ once = false } = {}): void {
  hasChanged = true;
  isOnce ||= once;
}

// Two taps with typing between them are no double tap.
addEventListener("input", () => (hasChanged = false), true);

addEventListener("click", (event) => {
  // Keys and scripts click with a count of 0.
  if (!event.detail) return;
  const isNear = last && Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY) < NEAR_PX;
  if (hasChanged && last && isNear && (isOnce || event.target !== last.target) && event.timeStamp - last.timeStamp < DOUBLE_TAP_MS) {
    event.preventDefault();
    event.stopImmediatePropagation();
    return;
  }
  last = event;
  hasChanged = isOnce = false;
}, true);
