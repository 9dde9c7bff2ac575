/** Decides when the engine is fetched ahead of the first request for it. */
import { config, siteRoot } from "../config";
import { engine } from "./client";

const ROLLERS = "rb-roller, [data-roll]";

/** Loads the engine when a roller is clicked or focused. A touch may only start a scroll, and a hover may be an accident. */
export function startOnIntent(): void {
  for (const type of ["click", "focusin"]) {
    document.addEventListener(type, ({ target }) => target instanceof Element && target.closest(ROLLERS) && engine.warmUp({ quietly: true }));
  }
}

/** Loads the engine on a page with a roller if its files are already cached, since that costs no download. */
export async function startIfCached(): Promise<void> {
  if (engine.state !== "idle" || !document.querySelector(ROLLERS) || !navigator.serviceWorker?.controller) return;
  const files = [config.runtime.library, `${config.runtime.folder}pyodide.asm.wasm`];
  const cached = await Promise.all(files.map((file) => caches.match(siteRoot.href + file, { ignoreSearch: true })));
  if (cached.every(Boolean)) engine.warmUp({ quietly: true });
}
