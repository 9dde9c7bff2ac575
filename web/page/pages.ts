/** Fetches the site's pages, and puts one in the place of the page on show. */

const MAX_CACHED_PAGES = 40;
const REPLACED = [".md-container", "[data-md-component=skip]", "link[rel=canonical]", "meta[name=description]"];

/** The most recently fetched pages, so that Back, or opening a previewed link, needs no network. */
const pageCache = new Map<string, Promise<string>>();

/** Thrown for an address that the browser should load by itself, such as a missing page or a redirect. */
export class NotAPage extends Error {}

async function download(url: string): Promise<string> {
  const response = await fetch(url);
  if (!response.ok || response.redirected) throw new NotAPage(url);
  return response.text();
}

export async function fetchPage({ origin, pathname }: URL | HTMLAnchorElement): Promise<Document> {
  const url = origin + pathname;
  const text = pageCache.get(url) ?? download(url);
  pageCache.delete(url);
  pageCache.set(url, text);
  for (const old of [...pageCache.keys()].slice(0, -MAX_CACHED_PAGES)) pageCache.delete(old);
  text.catch(() => pageCache.delete(url));
  const page = new DOMParser().parseFromString(await text, "text/html");
  if (!page.querySelector(".md-container")) throw new NotAPage(url);
  makeLinksAbsolute(page, url);
  return page;
}

/** Rewrites relative links as absolute ones, since in-place navigation changes the address that they resolve against. */
export function makeLinksAbsolute(page: Document, base: string): void {
  for (const element of page.querySelectorAll("[href]:not([href^='#']), img[src]")) {
    const name = element.localName === "img" ? "src" : "href";
    // Setting a style sheet's address again would fetch it again.
    if (!element.matches("link[rel=stylesheet], link[rel=modulepreload]")) element.setAttribute(name, new URL(element.getAttribute(name) ?? "", base).href);
  }
  for (const image of page.querySelectorAll<HTMLImageElement>("img[srcset]")) {
    image.srcset = image.srcset.replace(/[^\s,]+(?= \d+w)/g, (address) => new URL(address, base).href);
  }
}

export function showPage(page: Document): void {
  const menu = () => document.querySelector(".md-sidebar--primary .md-sidebar__scrollwrap");
  const menuTop = menu()?.scrollTop ?? 0;
  // DOMParser runs no scripts, so it treats what is in `noscript` as part of the page.
  for (const unwanted of page.querySelectorAll("noscript")) unwanted.remove();
  document.title = page.title;
  for (const selector of REPLACED) {
    const next = page.querySelector(selector);
    if (next) document.querySelector(selector)?.replaceWith(next);
  }
  if (menuTop) menu()?.scrollTo(0, menuTop);
}
