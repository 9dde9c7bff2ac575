/** Runs the search box in the header. Its markup and styles are Material's, which a checkbox opens. */
import { render } from "lit";
import { readersGame } from "../page/readers-game";
import { openOverlay } from "../page/overlays";
import { search } from "./client";
import { drawResults, type Results } from "./results";

const SLOW_MS = 150;

const toggle = document.getElementById("__search") as HTMLInputElement;
const box = document.querySelector(".md-search") as HTMLElement;
const field = box.querySelector("input") as HTMLInputElement;
const list = box.querySelector(".md-search-result") as HTMLElement;

let opened: { release: () => void; opener: Element | null; top: number; url: string } | undefined;
let latest: Promise<unknown> = Promise.resolve();

export function openSearch(): void {
  toggle.checked = true;
  opened ??= { release: openOverlay(closeSearch), opener: document.activeElement, top: scrollY, url: location.href };
  field.focus({ preventScroll: true });
  field.select();
  // Even with nothing typed, this starts fetching the index.
  ask();
}

function closeSearch(): void {
  if (!opened) return;
  const { release, opener, top, url } = opened;
  opened = undefined;
  toggle.checked = false;
  field.blur();
  release();
  if (url !== location.href) return;
  if (opener instanceof HTMLElement && opener !== field) opener.focus({ preventScroll: true });
  // A phone's keyboard may have pushed the page along.
  scrollTo(0, top);
}

function show(results: Results): void {
  render(drawResults(results), list);
  list.parentElement?.scrollTo(0, 0);
}

function ask(): void {
  const text = field.value.trim();
  if (!text) show("empty");
  const slow = setTimeout(() => text && asked === latest && show("loading"), SLOW_MS);
  const asked = (latest = search(text, readersGame()).then((hits) => {
    clearTimeout(slow);
    if (text && asked === latest) show(hits ?? "failed");
  }));
}

async function openFirst(event: Event): Promise<void> {
  event.preventDefault();
  await latest;
  if (opened) list.querySelector("a")?.click();
}

function onKeyDown(event: KeyboardEvent): void {
  const { key, target } = event;
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const step = { ArrowDown: 1, ArrowUp: -1 }[key];
  if (!opened) {
    if (!["/", "s", "f"].includes(key) || (target as Element).closest("input, textarea, select, dialog")) return;
    openSearch();
  } else if (key === "Escape") closeSearch();
  else if (step) {
    const stops = [field, ...list.querySelectorAll("a")];
    stops.at((stops.indexOf(target as HTMLAnchorElement) + step) % stops.length)?.focus();
  } else return;
  event.preventDefault();
}

export function startSearch(): void {
  list.replaceChildren();
  toggle.addEventListener("change", () => (toggle.checked ? openSearch() : closeSearch()));
  field.addEventListener("focus", () => opened ?? openSearch());
  field.addEventListener("input", ask);
  field.form?.addEventListener("submit", (event) => void openFirst(event));
  // The field is cleared only after the event.
  field.form?.addEventListener("reset", () => setTimeout(openSearch));
  document.addEventListener("focusin", ({ target }) => target !== toggle && !box.contains(target as Node) && closeSearch());
  document.addEventListener("keydown", onKeyDown);
  const linked = new URLSearchParams(location.search).get("q");
  if (linked) field.value = linked;
  // The reader may have reached the box before this script did.
  if (linked || toggle.checked || document.activeElement === field) openSearch();
}
