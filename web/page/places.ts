/** Where the reader was on each page of this tab's history: how far down, what was unfolded, and what was set. */

const KEY = "rollbook.places";
const MOST_PLACES = 50;
/** A sheet or a chart is drawn only once the engine has answered, so the page may be too short at first. */
const GROWING_MS = 10_000;
const TAKING_OVER = ["wheel", "touchstart", "pointerdown", "keydown"];

interface Place {
  top: number;
  unfolded: number[];
  /** Each element's own `pageState`, by its tag. */
  states: Record<string, unknown>;
}

type Stateful = Element & { pageState?: unknown };

const folds = () => [...document.querySelectorAll<HTMLDetailsElement>("article details")].filter((fold) => !fold.closest("rb-roller"));
const elements = () => [...document.querySelectorAll<Stateful>("article *")].filter(({ localName }) => localName.startsWith("rb-"));

function stored(): [string, Place][] {
  try {
    return JSON.parse(sessionStorage.getItem(KEY) ?? "[]") as [string, Place][];
  } catch {
    return [];
  }
}

const places = new Map(stored());
let restoring: AbortController | undefined;

export function rememberPlace(entry: string): void {
  const isUnfinished = restoring?.signal.aborted === false;
  restoring?.abort();
  // The reader never got back to the place that is stored, so it still stands.
  if (isUnfinished) return;
  places.delete(entry);
  places.set(entry, {
    top: scrollY,
    unfolded: folds().flatMap((fold, at) => (fold.open ? at : [])),
    states: Object.fromEntries(elements().map(({ localName, pageState }) => [localName, pageState])),
  });
  try {
    sessionStorage.setItem(KEY, JSON.stringify([...places].slice(-MOST_PLACES)));
  } catch {
    // With storage blocked, places last until a reload.
  }
}

/** False if nothing is known of this entry. On a page that never left the screen, only the scroll is put back. */
export function restorePlace(entry: string, { isFresh }: { isFresh: boolean }): boolean {
  const place = places.get(entry);
  if (!place) return false;
  if (isFresh) {
    folds().forEach((fold, at) => (fold.open = place.unfolded.includes(at)));
    for (const element of elements()) {
      const state = place.states[element.localName];
      if (state !== undefined) void customElements.whenDefined(element.localName).then(() => (element.pageState = state));
    }
  }
  scrollWhenTallEnough(place.top);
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
  for (const type of TAKING_OVER) addEventListener(type, () => attempt.abort(), { signal: attempt.signal, passive: true });
  setTimeout(() => attempt.abort(), GROWING_MS);
}
