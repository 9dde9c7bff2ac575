/**
 * Lets Back close whatever stands over the page. While anything does, the browser's history holds one extra entry,
 * and Back uses that up instead of leaving.
 */

const closers: (() => void)[] = [];
let isOnExtraEntry = Boolean((history.state as { overlay?: boolean } | null)?.overlay);
/** Set while the extra entry is being taken out, which the browser does in its own time. */
let removal: { done: Promise<void>; finish: () => void } | undefined;

/** Back will call `close`. Call the function that this returns if the overlay closes in any other way. */
export function openOverlay(close: () => void): () => void {
  const closer = () => close();
  closers.push(closer);
  matchHistory();
  return () => {
    if (!closers.includes(closer)) return;
    closers.splice(closers.indexOf(closer), 1);
    // The same tap may open something else, which can then keep the entry.
    setTimeout(matchHistory);
  };
}

/** Adds the extra entry, or removes it, so that it exists exactly while something is open. */
export function matchHistory(): void {
  if (removal || isOnExtraEntry === closers.length > 0) return;
  if (closers.length) {
    history.pushState({ ...(history.state as object), overlay: true }, "");
    isOnExtraEntry = true;
  } else {
    let finish = () => {};
    removal = { done: new Promise((resolve) => (finish = resolve)), finish };
    history.back();
  }
}

/** Closes everything, and gives the next page its entry in the history, in place of the extra one if there is one. */
export async function addEntry(state: object, url: URL): Promise<void> {
  while (removal) await removal.done;
  const isReplaced = isOnExtraEntry || url.href === location.href;
  history[isReplaced ? "replaceState" : "pushState"](state, "", url);
  isOnExtraEntry = false;
  closeOverlays();
}

function closeOverlays(): void {
  for (const close of closers.splice(0).reverse()) close();
}

/** Call this after each move through the history. `isSameEntry` is true if the move did not leave the page. */
export function followHistory(isSameEntry: boolean): void {
  isOnExtraEntry = Boolean((history.state as { overlay?: boolean } | null)?.overlay);
  if (!isSameEntry) closeOverlays();
  else if (!removal) closers.pop()?.();
  removal?.finish();
  removal = undefined;
  matchHistory();
}

/** Lets the browser's Back button close one dialog or panel. Its owner keeps `isOpen` true while it shows. */
export class CloseOnBack {
  private release?: () => void;

  constructor(private readonly close: () => void) {}

  set isOpen(isOpen: boolean) {
    if (isOpen) {
      this.release ??= openOverlay(() => {
        this.release = undefined;
        this.close();
      });
    } else {
      this.release?.();
      this.release = undefined;
    }
  }
}
