/** Serves one version of the site from its shelf. The build puts `RELEASE` in front of this script. */
import type { ToServiceWorker } from "../messages";
import { addressOf, Altered, contents, DIRECT, INVENTORY, isPage, Shelf, shelfNames, type Inventory, type Release } from "../shelf";

declare const self: ServiceWorkerGlobalScope;
declare const RELEASE: Release;

const RUNTIME = /^assets\/(pyodide-|rollbook\/(engine\.|.+\.bin$))/;
const HASHED = /^assets\/.+\//;

const root = self.registration.scope;
const shelf = new Shelf(root, RELEASE);

function unlessAltered(error: unknown): void {
  if (!(error instanceof Altered)) throw error;
}

/** Fetches this version of all that the reader had. If any of it fails, the old worker stays in charge. */
async function catchUp(): Promise<void> {
  const others = await Promise.all((await shelfNames(root)).filter((name) => name !== shelf.name).map((name) => contents(name, root)));
  if (!others.length) return;
  const had = new Set(others.flatMap(({ addresses }) => [...addresses]));
  const isWhole = others.some((other) => other.isWhole);
  const hadRuntime = [...had].some((address) => address.endsWith(".wasm"));
  const isWanted = (address: string) => isWhole || had.has(address) || (RUNTIME.test(address) ? hadRuntime : HASHED.test(address));
  const wanted = Object.keys((await shelf.inventory()).sizes).filter(isWanted);
  const isExtra = (address: string) => !isWhole && !had.has(address) && !RUNTIME.test(address);
  await shelf.keepAll(wanted.filter((address) => !isExtra(address)));
  // A host that rewrites scripts must not hold a reader on the old pages for ever.
  await Promise.all(wanted.filter(isExtra).map((address) => shelf.keep(address).catch(unlessAltered)));
  if (isWhole) await shelf.markWhole();
}

/** Older shelves stay for as long as another tab might be running from one. */
async function clearOlder(): Promise<void> {
  const tabs = await self.clients.matchAll({ type: "window" });
  const names = await shelfNames(root);
  if (tabs.length > 1 || self.registration.installing || self.registration.waiting) return;
  await Promise.all(names.slice(0, Math.max(0, names.indexOf(shelf.name))).map((name) => caches.delete(name)));
}

/** A first visit loads before this worker is in charge, so the page says what it used. */
async function keepSeen(urls: string[]): Promise<void> {
  const addresses = new Set(urls.filter((url) => url.startsWith(root)).map((url) => addressOf(url, root)));
  await Promise.allSettled([...addresses].filter((address) => shelf.mayHold(address)).map((address) => shelf.keep(address)));
  await clearOlder();
}

async function fromShelves(url: URL, address: string): Promise<Response | undefined> {
  const pinned = isPage(address) ? null : url.searchParams.get("v");
  if (shelf.mayHold(address) && (!pinned || pinned === shelf.digestOf(address))) return shelf.find(address);
  // A tab of another version is asking, by a name that only that version's file has.
  return pinned || HASHED.test(address) ? caches.match(url, { ignoreSearch: !pinned }) : undefined;
}

/** The site's own page for a wrong address, if the list of all addresses is here to show that it is wrong. */
async function notFound(address: string): Promise<Response | undefined> {
  const [list, page] = await Promise.all([shelf.find(INVENTORY), shelf.find("404.html")]);
  if (!list || !page) return undefined;
  const { sizes } = (await list.json()) as Inventory;
  return [address, `${address}/`].some((each) => Object.hasOwn(sizes, each)) ? undefined : new Response(page.body, { status: 404, headers: page.headers });
}

async function withNoSignal(url: URL, address: string): Promise<Response> {
  if (await shelf.find(`${address}/`)) return Response.redirect(`${root}${address}/${url.search}`);
  const missing = await notFound(address);
  if (missing) return missing;
  const page = `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<meta name="color-scheme" content="light dark"><link rel="icon" href="data:,"><title>No signal</title><body style="font:18px/1.5 system-ui;margin:24px">
<h1>No signal</h1><p>This page is not kept on this device. Go back, or try again when you have a signal.
<p>“Keep offline”, at the foot of every page, stores them all.`;
  return new Response(page, { status: 503, headers: { "Content-Type": "text/html" } });
}

async function answer(event: FetchEvent): Promise<Response> {
  const { request } = event;
  const url = new URL(request.url);
  const address = addressOf(request.url, root);
  // Broken storage must not take the site down with it.
  const kept = await fromShelves(url, address).catch(() => undefined);
  if (kept) return kept;
  try {
    const mayBeStale = shelf.mayHold(address) && !HASHED.test(address);
    const response = await fetch(mayBeStale ? new Request(request, { cache: "no-cache" }) : request);
    if (shelf.mayHold(address) && !response.redirected) event.waitUntil(shelf.put(address, response.clone()).catch(() => false));
    return response;
  } catch (error) {
    if (request.mode !== "navigate") throw error;
    return withNoSignal(url, address);
  }
}

self.addEventListener("install", (event) => event.waitUntil(catchUp()));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("fetch", (event) => {
  const { method, url, headers } = event.request;
  if (method === "GET" && url.startsWith(root) && !headers.has(DIRECT)) event.respondWith(answer(event));
});

self.addEventListener("message", (event) => {
  const message = event.data as ToServiceWorker;
  if (message.kind === "version") event.ports[0]?.postMessage(RELEASE.version);
  else if (message.kind === "take-over") event.waitUntil(self.skipWaiting());
  else if (message.version === RELEASE.version) event.waitUntil(keepSeen(message.urls));
});
