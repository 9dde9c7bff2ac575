/**
 * Makes a double tap act once. Its second half would repeat the action, undo it, or hit whatever the first half
 * brought under the finger. Keys that are meant to be tapped quickly, such as a plus, are marked `data-repeats`.
 */
import { pendingWork } from "./pending-work";

const DOUBLE_TAP_MS = 650;
/** Nobody taps this soon because of something that they have seen change. */
const REACTION_MS = 250;
const NEAR_PX = 20;
/** How far a finger may drift between two taps that are both on the same control. */
const DRIFT_PX = 44;
const CONTROLS = "button, a, label, summary";

interface Tap {
  event: MouseEvent;
  control: Element | null;
  /** Where the control was at the time of the tap. */
  box?: DOMRect;
  /** The name of the control, if it is a key that counts every tap. */
  key?: string;
  hasStartedWork?: boolean;
}

let first: Tap | undefined;
let tappedAt = 0;
let isHandlingTap = false;
/** The buttons whose work has not reached the screen yet. */
const busy = new Set<Element>();

function keyName({ target }: Event): string | undefined {
  const key = (target as Element).closest("[data-repeats]");
  return key ? (key.getAttribute("aria-label") ?? "") : undefined;
}

/** Folds may be opened one after another, even if scrolling brings each to the same place. */
function isNextFold({ target, timeStamp }: MouseEvent, { control, event }: Tap): boolean {
  const fold = (target as Element).closest("summary");
  return Boolean(fold) && control?.localName === "summary" && fold !== control && timeStamp - event.timeStamp >= REACTION_MS;
}

function isSecondTap(event: MouseEvent): boolean {
  if (!first || isNextFold(event, first)) return false;
  const { clientX: x, clientY: y, timeStamp } = event;
  const { box, key } = first;
  const distance = Math.hypot(x - first.event.clientX, y - first.event.clientY);
  const isInBox = Boolean(box && x >= box.left && x <= box.right && y >= box.top && y <= box.bottom);
  // A run of taps may go on, or move to the next key. It may not land on another row that has taken the key's place.
  if (key !== undefined && (!isInBox || key === keyName(event))) return false;
  if (distance >= (isInBox ? DRIFT_PX : NEAR_PX)) return false;
  if (timeStamp - first.event.timeStamp < DOUBLE_TAP_MS) return true;
  const shownAt = pendingWork.isPending ? performance.now() : pendingWork.finishedAt;
  return Boolean(first.hasStartedWork) && timeStamp < shownAt + REACTION_MS;
}

/** A label passes its own click on to its field. */
function isFromLabel({ target }: Event): boolean {
  const tapped = first?.event.target as Element | undefined;
  return tapped !== target && tapped?.closest("label")?.control === target;
}

function filterClick(event: MouseEvent): void {
  // Keys and scripts click with a count of 0.
  if (!event.detail || isFromLabel(event)) return;
  const control = (event.target as Element).closest(CONTROLS);
  if ((control && busy.has(control)) || isSecondTap(event)) {
    event.preventDefault();
    event.stopImmediatePropagation();
    return;
  }
  first = { event, control, box: control?.getBoundingClientRect(), key: keyName(event) };
  tappedAt = performance.now();
  isHandlingTap = true;
  setTimeout(() => (isHandlingTap = false));
}

function markBusy(): void {
  if (!first) return;
  first.hasStartedWork = true;
  const { control, key } = first;
  if (!isHandlingTap || key !== undefined || control?.localName !== "button") return;
  busy.add(control);
  control.setAttribute("aria-disabled", "true");
  control.toggleAttribute("data-busy", true);
}

/** A button says that it is disabled for as long as a tap on it would be dropped. */
function releaseBusy(): void {
  const controls = [...busy];
  busy.clear();
  for (const control of controls) control.removeAttribute("data-busy");
  const wait = Math.max(REACTION_MS, tappedAt + DOUBLE_TAP_MS - performance.now());
  setTimeout(() => controls.forEach((control) => busy.has(control) || control.removeAttribute("aria-disabled")), wait);
}

export function ignoreSecondTaps(): void {
  addEventListener("click", filterClick, true);
  // The press would move the focus. On the same element it is left alone, since it selects a word.
  addEventListener("mousedown", (event) => isSecondTap(event) && event.target !== first?.event.target && event.preventDefault(), true);
  pendingWork.started.listen(markBusy);
  pendingWork.finished.listen(releaseBusy);
}
