/** Where the reader was on each page of this tab's history: how far down, what was unfolded, and what was set. */

const KEY = "rollbook.places";
const MAX_POSITIONS = 50;
/** A sheet or a chart is drawn only once the engine has answered, so the page may be too short at first. */
const RESTORE_TIMEOUT_MS = 10_000;
const USER_INPUT_EVENTS = ["wheel", "touchstart", "pointerdown", "keydown"];

interface ReadingPosition {
  top: number;
  unfolded: number[];
  /** Each element's own `pageState`, by its tag. */
  states: Record<string, unknown>;
}

type Stateful = Element & { pageState?: unknown };

const folds = () => [...document.querySelectorAll<HTMLDetailsElement>("article details")].filter((fold) => !fold.closest("rb-roller"));
const elements = () => [...document.querySelectorAll<Stateful>("article *")].filter(({ localName }) => localName.startsWith("rb-"));

function stored(): [string, ReadingPosition][] {
  try {
    return JSON.parse(sessionStorage.getItem(KEY) ?? "[]") as [string, ReadingPosition][];
  } catch {
    return [];
  }
}

const positions = new Map(stored());
let restoring: AbortController | undefined;

export function savePosition(entry: string): void {
  const isUnfinished = restoring?.signal.aborted === false;
  restoring?.abort();
  // The saved position was still being restored, so it is not overwritten.
  if (isUnfinished) return;
  positions.delete(entry);
  positions.set(entry, {
    top: scrollY,
    unfolded: folds().flatMap((fold, at) => (fold.open ? at : [])),
    states: Object.fromEntries(elements().map(({ localName, pageState }) => [localName, pageState])),
  });
  try {
    sessionStorage.setItem(KEY, JSON.stringify([...positions].slice(-MAX_POSITIONS)));
  } catch {
    // With storage blocked, places last until a reload.
  }
}

/** Restores a history entry's scroll position, and its folds and element state if `isFresh`. False if none was saved. */
export function restorePosition(entry: string, { isFresh }: { isFresh: boolean }): boolean {
  const position = positions.get(entry);
  if (!position) return false;
  if (isFresh) {
    folds().forEach((fold, at) => (fold.open = position.unfolded.includes(at)));
    for (const element of elements()) {
      const state = position.states[element.localName];
      if (state !== undefined) void customElements.whenDefined(element.localName).then(() => (element.pageState = state));
    }
  }
  scrollWhenTallEnough(position.top);
  return true;
}

function scrollWhenTallEnough(top: number): void {
  const attempt = (restoring = new AbortController());
  const observer = new ResizeObserver(() => {
    scrollTo(0, top);
    if (scrollY >= top - 1) attempt.abort();
  });
  scrollTo(0, top);
  observer.observe(document.body);
  attempt.signal.addEventListener("abort", () => observer.disconnect());
  for (const type of USER_INPUT_EVENTS) addEventListener(type, () => attempt.abort(), { signal: attempt.signal, passive: true });
  setTimeout(() => attempt.abort(), RESTORE_TIMEOUT_MS);
}
