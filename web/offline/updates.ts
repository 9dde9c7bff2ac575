/** The page's side of the service worker: registers it, and moves the tab from one version to the next. */
import { config, pageVersion, siteRoot, version } from "../config";
import { engine } from "../engine/client";
import { rolls } from "../rolls/log";
import { Signal } from "../signal";
import type { ToServiceWorker } from "./messages";

const CHECK_EVERY_MS = 60_000;
/** Time for the engine's last answer to reach storage. */
const SAVING_MS = 300;
const TAKE_OVER_MS = 5000;

const postTo = (worker: ServiceWorker | null | undefined, message: ToServiceWorker, ...ports: MessagePort[]) => worker?.postMessage(message, ports);
const pause = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

function versionOf(worker: ServiceWorker): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  postTo(worker, { kind: "version" }, port2);
  return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
}

class Updates {
  readonly changed = new Signal();
  state: "current" | "ready" | "applying" = "current";
  hasFailed = false;

  private registration?: ServiceWorkerRegistration;
  private checkedAt = Date.now();
  private readonly visited = new Set<string>();

  async register(): Promise<void> {
    if (!config.offline || !navigator.serviceWorker) return;
    const workers = navigator.serviceWorker;
    workers.addEventListener("controllerchange", () => {
      this.reportUsedFiles();
      void this.handleNewWorker(workers.controller);
    });
    const registration = await workers.register(new URL("sw.js", siteRoot), { updateViaCache: "none" });
    if (!registration) return;
    this.registration = registration;
    const follow = () => {
      const { installing } = registration;
      const settled = () => {
        this.hasFailed = installing?.state === "redundant";
        this.changed.send();
        void this.handleNewWorker(registration.waiting);
      };
      installing?.addEventListener("statechange", settled, { once: true });
    };
    registration.addEventListener("updatefound", follow);
    follow();
    void this.handleNewWorker(registration.waiting);
    this.reportUsedFiles();
    // A request that began before the worker took charge may end after its last report.
    const bypassedWorker = (entry: PerformanceEntry) => !(entry as PerformanceResourceTiming).workerStart;
    new PerformanceObserver((list) => list.getEntries().some(bypassedWorker) && this.reportUsedFiles()).observe({ type: "resource" });

    // In-place navigation never makes the browser look for a new worker.
    addEventListener("online", () => this.check(0));
    document.addEventListener("visibilitychange", () => document.hidden || this.check());
    engine.changed.listen(() => {
      if (engine.state === "ready") this.reportUsedFiles();
      // A deployment may have taken this version's files away.
      if (engine.state === "failed") this.check(0);
    });
  }

  /** False if the page is from another version than the running scripts, in which case it is loaded afresh. */
  checkPageVersion(): boolean {
    if (pageVersion() !== version) {
      const article = document.querySelector("article");
      article?.toggleAttribute("hidden", true);
      // A reader with unsaved changes may refuse to leave, and then needs the page to export them.
      setTimeout(() => article?.toggleAttribute("hidden", false), TAKE_OVER_MS);
      this.reload();
      return false;
    }
    this.visited.add(location.href);
    if (!navigator.serviceWorker?.controller) this.reportUsedFiles();
    this.check();
    return true;
  }

  check(unlessWithinMs = CHECK_EVERY_MS): void {
    if (Date.now() - this.checkedAt < unlessWithinMs) return;
    this.checkedAt = Date.now();
    // With no signal there is nothing to find.
    this.registration?.update().catch(() => undefined);
  }

  async apply(): Promise<void> {
    this.setState("applying");
    while (engine.isWorking) await pause(SAVING_MS);
    await pause(SAVING_MS);
    const waiting = this.registration?.waiting;
    if (waiting) {
      const tookOver = new Promise((resolve) => waiting.addEventListener("statechange", resolve));
      postTo(waiting, { kind: "take-over" });
      await Promise.race([tookOver, pause(TAKE_OVER_MS)]);
    }
    this.reload();
    // The reader may refuse to leave a page with unsaved changes.
    await pause(TAKE_OVER_MS);
    this.setState("ready");
  }

  reload(): void {
    rolls.saveForReload();
    location.reload();
  }

  private async handleNewWorker(worker: ServiceWorker | null): Promise<void> {
    if (!worker) return;
    if ((await versionOf(worker)) === version) {
      // A request that reaches the old worker as it stops starts it again, and Chromium then puts the change off.
      do await pause(SAVING_MS);
      while (engine.state === "loading" || engine.isWorking);
      postTo(worker, { kind: "take-over" });
    } else if (this.state === "current") this.setState("ready");
  }

  private reportUsedFiles(): void {
    const { folder, library } = config.runtime;
    const runtime = [config.engine, library, `${folder}pyodide.asm.mjs`, `${folder}pyodide.asm.wasm`];
    const files = engine.state === "ready" ? [...runtime, ...engine.gameFiles] : [];
    const used = performance.getEntriesByType("resource").map(({ name }) => name);
    postTo(this.registration?.active, { kind: "seen", version, urls: [...this.visited, ...used, ...files.map((file) => siteRoot.href + file)] });
  }

  private setState(state: Updates["state"]): void {
    this.state = state;
    this.changed.send();
  }
}

export const updates = new Updates();
