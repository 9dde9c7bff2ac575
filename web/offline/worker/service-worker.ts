/** Serves one version of the site from its cache. The build puts `RELEASE` in front of this script. */
import type { ToServiceWorker } from "../messages";
import { withoutUnusedFeatures } from "../optional";
import { neededOffline, otherCopies } from "../pictures";
import { addressOf, DigestMismatch, cacheContents, BYPASS_HEADER, INVENTORY, isPage, VersionCache, versionCacheNames, type Inventory, type Release } from "../version-cache";

declare const self: ServiceWorkerGlobalScope;
declare const RELEASE: Release;

const RUNTIME = /^assets\/(pyodide-|rollbook\/(engine\.|.+\.bin$))/;
const HASHED = /^assets\/.+\//;

const root = self.registration.scope;
const versionCache = new VersionCache(root, RELEASE);

function ignoreDigestMismatch(error: unknown): void {
  if (!(error instanceof DigestMismatch)) throw error;
}

/** Caches this version of every file that older versions had cached. If that fails, the old worker stays active. */
async function precache(): Promise<void> {
  const others = await Promise.all((await versionCacheNames(root)).filter((name) => name !== versionCache.name).map((name) => cacheContents(name, root)));
  if (!others.length) return;
  const had = new Set(others.flatMap(({ addresses }) => [...addresses]));
  const isWhole = others.some((other) => other.isWhole);
  const hadRuntime = [...had].some((address) => address.endsWith(".wasm"));
  const isWanted = (address: string) => isWhole || had.has(address) || (RUNTIME.test(address) ? hadRuntime : HASHED.test(address));
  const wanted = neededOffline(withoutUnusedFeatures(Object.keys((await versionCache.inventory()).sizes), had).filter(isWanted));
  const isExtra = (address: string) => !isWhole && !had.has(address) && !RUNTIME.test(address);
  await versionCache.addAll(wanted.filter((address) => !isExtra(address)));
  // A host that rewrites scripts must not hold a reader on the old pages for ever.
  await Promise.all(wanted.filter(isExtra).map((address) => versionCache.add(address).catch(ignoreDigestMismatch)));
  if (isWhole) await versionCache.markWhole();
}

/** Deletes the caches of older versions, unless another tab might still be using one. */
async function deleteOlderCaches(): Promise<void> {
  const tabs = await self.clients.matchAll({ type: "window" });
  const names = await versionCacheNames(root);
  if (tabs.length > 1 || self.registration.installing || self.registration.waiting) return;
  await Promise.all(names.slice(0, Math.max(0, names.indexOf(versionCache.name))).map((name) => caches.delete(name)));
}

/** Caches the files that a page reports having used, since a first visit loads before this worker is active. */
async function cacheUsedFiles(urls: string[]): Promise<void> {
  const addresses = new Set(urls.filter((url) => url.startsWith(root)).map((url) => addressOf(url, root)));
  await Promise.allSettled([...addresses].filter((address) => versionCache.isCacheable(address)).map((address) => versionCache.add(address)));
  await deleteOlderCaches();
}

async function findFirst(addresses: string[]): Promise<Response | undefined> {
  return (await Promise.all(addresses.map((address) => versionCache.find(address)))).find(Boolean);
}

async function findCached(url: URL, address: string): Promise<Response | undefined> {
  const pinned = isPage(address) ? null : url.searchParams.get("v");
  if (versionCache.isCacheable(address) && (!pinned || pinned === versionCache.digestOf(address))) return findFirst([address, ...otherCopies(address, RELEASE.files).wider]);
  // A tab of another version is asking, by a name that only that version's file has.
  return pinned || HASHED.test(address) ? caches.match(url, { ignoreSearch: !pinned }) : undefined;
}

/** The site's own page for a wrong address, if the list of all addresses is here to show that it is wrong. */
async function notFound(address: string): Promise<Response | undefined> {
  const [list, page] = await Promise.all([versionCache.find(INVENTORY), versionCache.find("404.html")]);
  if (!list || !page) return undefined;
  const { sizes } = (await list.json()) as Inventory;
  return [address, `${address}/`].some((each) => Object.hasOwn(sizes, each)) ? undefined : new Response(page.body, { status: 404, headers: page.headers });
}

async function offlineResponse(url: URL, address: string): Promise<Response> {
  if (await versionCache.find(`${address}/`)) return Response.redirect(`${root}${address}/${url.search}`);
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
  const cached = await findCached(url, address).catch(() => undefined);
  if (cached) return cached;
  try {
    const mayBeStale = versionCache.isCacheable(address) && !HASHED.test(address);
    const response = await fetch(mayBeStale ? new Request(request, { cache: "no-cache" }) : request);
    if (versionCache.isCacheable(address) && !response.redirected) event.waitUntil(versionCache.put(address, response.clone()).catch(() => false));
    return response;
  } catch (error) {
    const smaller = await findFirst(otherCopies(address, RELEASE.files).narrower);
    if (smaller) return smaller;
    if (request.mode !== "navigate") throw error;
    return offlineResponse(url, address);
  }
}

self.addEventListener("install", (event) => event.waitUntil(precache()));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("fetch", (event) => {
  const { method, url, headers } = event.request;
  if (method === "GET" && url.startsWith(root) && !headers.has(BYPASS_HEADER)) event.respondWith(answer(event));
});

self.addEventListener("message", (event) => {
  const message = event.data as ToServiceWorker;
  if (message.kind === "version") event.ports[0]?.postMessage(RELEASE.version);
  else if (message.kind === "take-over") event.waitUntil(self.skipWaiting());
  else if (message.version === RELEASE.version) event.waitUntil(cacheUsedFiles(message.urls));
});
