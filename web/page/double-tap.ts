/**
 * Makes a double tap act once. Its second half would repeat the action, undo it, or hit whatever the first half
 * brought under the finger. Keys that are meant to be tapped quickly, such as a plus, are marked `data-repeats`.
 */

const DOUBLE_TAP_MS = 300;
const NEAR_PX = 20;

let first: { event: MouseEvent; repeats: boolean } | undefined;

const repeats = ({ target }: Event) => Boolean((target as Element).closest("[data-repeats]"));

function isSecondTap(event: MouseEvent): boolean {
  if (!first || (first.repeats && repeats(event))) return false;
  const { clientX, clientY, timeStamp } = first.event;
  return event.timeStamp - timeStamp < DOUBLE_TAP_MS && Math.hypot(event.clientX - clientX, event.clientY - clientY) < NEAR_PX;
}

/** A label passes its own click on to its field. */
function isFromLabel({ target }: Event): boolean {
  const tapped = first?.event.target as Element | undefined;
  return tapped !== target && tapped?.closest("label")?.control === target;
}

function filterClick(event: MouseEvent): void {
  // Keys and scripts click with a count of 0.
  if (!event.detail || isFromLabel(event)) return;
  if (isSecondTap(event)) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else first = { event, repeats: repeats(event) };
}

export function ignoreSecondTaps(): void {
  addEventListener("click", filterClick, true);
  // The press would move the focus. On the same element it is left alone, since it selects a word.
  addEventListener("mousedown", (event) => isSecondTap(event) && event.target !== first?.event.target && event.preventDefault(), true);
}
