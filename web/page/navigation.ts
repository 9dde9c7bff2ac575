/** Moves between the site's pages without a reload, which would end the engine, and restores the reader's position on Back. */
import { siteRoot } from "../config";
import { Signal } from "../signal";
import { addEntry, followHistory, matchHistory } from "./overlays";
import { fetchPage, makeLinksAbsolute, NotAPage, showPage } from "./pages";
import { pendingWork } from "./pending-work";
import { savePosition, restorePosition } from "./reading-position";
import { reveal } from "./reveal";
import { toast } from "./toast";

/** Sent for the first page, and after each later one has been put on show. */
export const pageShown = new Signal();
/** Sent when a link, Back or Forward has changed the address and left the same page on show. */
export const addressChanged = new Signal();

const entryOf = (state: unknown) => (state as { entry?: string } | null)?.entry;
const newEntry = () => Math.random().toString(36).slice(2);
/** A page with an element marked `data-follows-query` redraws itself for a new query, and is not loaded again. */
const isSamePage = (first: URL, second: URL) =>
  first.pathname === second.pathname && (first.search === second.search || Boolean(document.querySelector("[data-follows-query]")));

/** The entry of the history that is on show, and its address. */
let shown = { entry: entryOf(history.state) ?? newEntry(), url: new URL(location.href) };
/** Counts moves, so that a page which arrives after the reader has moved on is dropped. */
let moves = 0;

function startMove(): () => boolean {
  const move = (moves += 1);
  document.documentElement.classList.remove("rb-loading");
  return () => move === moves;
}

async function load(url: URL, isWanted: () => boolean): Promise<Document> {
  document.documentElement.classList.add("rb-loading");
  try {
    return await fetchPage(url);
  } finally {
    if (isWanted()) document.documentElement.classList.remove("rb-loading");
  }
}

/** Hands over to the browser, unless that would lose changes. iOS does not ask first, as other browsers do. */
function leave(navigate: () => void): void {
  if (pendingWork.hasUnsaved) toast("That page needs a reload, which would lose the changes that are not saved.");
  else navigate();
}

function show(page: Document): void {
  showPage(page);
  pageShown.send();
  // A screen reader and the Tab key carry on from the new page's title.
  const title = document.querySelector<HTMLElement>("article h1");
  title?.setAttribute("tabindex", "-1");
  title?.focus({ preventScroll: true });
}

/** Opens one of the site's pages, at the words of `answer` if they are given. */
export async function go(url: URL, answer?: string): Promise<void> {
  const isWanted = startMove();
  let page: Document | undefined;
  try {
    if (!isSamePage(url, shown.url)) page = await load(url, isWanted);
  } catch (error) {
    if (!isWanted()) return;
    if (error instanceof NotAPage) leave(() => location.assign(url));
    else toast("No signal, and that page is not kept on this device.");
    return;
  }
  if (!isWanted()) return;
  const [oldURL, entry] = [location.href, newEntry()];
  savePosition(shown.entry);
  await addEntry({ entry }, url);
  shown = { entry, url };
  if (page) show(page);
  else dispatchEvent(new HashChangeEvent("hashchange", { oldURL, newURL: url.href }));
  reveal(answer);
}

async function followBackOrForward(): Promise<void> {
  const isWanted = startMove();
  const url = new URL(location.href);
  // An anchor typed into the address bar makes an entry that has no name yet.
  const entry = entryOf(history.state) ?? newEntry();
  const isSameEntry = entry === shown.entry;
  // The page may have rewritten its address while an overlay's entry stood in for its own.
  history.replaceState({ ...(history.state as object), entry }, "", isSameEntry ? shown.url : url);
  followHistory(isSameEntry);
  if (isSameEntry) return;
  const isFresh = !isSamePage(url, shown.url);
  const page = isFresh ? await load(url, isWanted).catch(() => (isWanted() ? leave(() => location.reload()) : undefined)) : undefined;
  if (!isWanted() || (isFresh && !page)) return;
  savePosition(shown.entry);
  const isNewQuery = url.search !== shown.url.search;
  shown = { entry, url };
  if (page) show(page);
  else if (isNewQuery) addressChanged.send();
  if (!restorePosition(entry, { isFresh })) reveal();
}

function followLink(event: MouseEvent): void {
  const link = plainLinkClicked(event);
  if (!link || event.defaultPrevented) return;
  const url = new URL(link.href);
  if (!url.href.startsWith(siteRoot.href) || !url.pathname.endsWith("/")) return;
  event.preventDefault();
  void go(url, link.dataset.answer);
}

export function startNavigation(): void {
  history.scrollRestoration = "manual";
  history.replaceState({ ...(history.state as object), entry: shown.entry }, "");
  makeLinksAbsolute(document, location.href);
  document.addEventListener("click", followLink);
  addEventListener("popstate", () => void followBackOrForward());
  addEventListener("hashchange", () => addressChanged.send());
  // A phone may end a hidden tab without telling it.
  document.addEventListener("visibilitychange", () => document.hidden && savePosition(shown.entry));
  addEventListener("pagehide", () => savePosition(shown.entry));
  pageShown.send();
  if (!restorePosition(shown.entry, { isFresh: true }) && location.hash) reveal();
  // A reload closes every overlay, and leaves their entry behind.
  setTimeout(matchHistory);
}

/** The link under a click, unless the reader is asking for a new tab or window. */
export function plainLinkClicked(event: MouseEvent): HTMLAnchorElement | undefined {
  const link = (event.target as Element).closest("a");
  const isPlain = !(event.button || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey);
  return link?.href && isPlain && !link.target && !link.hasAttribute("download") ? link : undefined;
}

/** The query of the page on show. `location` can lag behind it while an overlay is closing. */
export const currentQuery = () => new URLSearchParams(shown.url.search);

/** Rewrites the address of the page on show, with no new entry in the history. */
export function setAddress(parts: { search?: string; hash?: string }): void {
  shown.url = Object.assign(new URL(shown.url), parts);
  try {
    if (entryOf(history.state) === shown.entry) history.replaceState(history.state, "", shown.url);
  } catch {
    // Safari allows 100 rewrites in 10 seconds; the next one catches up.
  }
}

export function setQuery(query: URLSearchParams): void {
  setAddress({ search: query.toString() });
}
