/** The page's side of the service worker: registers it, and moves the tab from one version to the next. */
import { config, pageVersion, siteRoot, version } from "../config";
import { engine } from "../engine/client";
import { pageShown } from "../page/navigation";
import { pendingWork } from "../page/pending-work";
import { rolls } from "../rolls/log";
import { Signal } from "../signal";
import type { ToServiceWorker } from "./messages";

const CHECK_EVERY_MS = 60_000;
const POLL_MS = 300;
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
  /** `held` means that a reload was put off, because it would have lost changes that are not saved. */
  state: "current" | "ready" | "applying" | "held" = "current";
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
    if (pageVersion() !== version && !pendingWork.hasUnsaved) {
      const article = document.querySelector("article");
      article?.toggleAttribute("hidden", true);
      void this.reload().then((isReloading) => {
        if (isReloading) return;
        article?.toggleAttribute("hidden", false);
        pageShown.send();
      });
      return false;
    }
    // Mixing two versions is better than losing a character.
    if (pageVersion() !== version) this.setState("held");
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
    do await pause(POLL_MS);
    while (engine.isWorking);
    // Taking over removes this version's files, which the page needs for as long as it stays.
    if (!(await this.isAllSaved())) return;
    const waiting = this.registration?.waiting;
    if (waiting) {
      const tookOver = new Promise((resolve) => waiting.addEventListener("statechange", resolve));
      postTo(waiting, { kind: "take-over" });
      await Promise.race([tookOver, pause(TAKE_OVER_MS)]);
    }
    if (!(await this.reload())) return;
    // The reader may stop the reload.
    await pause(TAKE_OVER_MS);
    this.setState("ready");
  }

  /** Reloads once every change is stored. Returns false, and stays, if one cannot be: iOS would not ask the player first. */
  async reload(): Promise<boolean> {
    if (!(await this.isAllSaved())) return false;
    rolls.saveForReload();
    location.reload();
    return true;
  }

  /** Waits for the changes that are under way. If the engine has failed they will never finish, and a reload is the cure. */
  private async isAllSaved(): Promise<boolean> {
    while (pendingWork.isPending && engine.state !== "failed") await pause(POLL_MS);
    if (pendingWork.hasUnsaved) this.setState("held");
    return !pendingWork.hasUnsaved;
  }

  private async handleNewWorker(worker: ServiceWorker | null): Promise<void> {
    if (!worker) return;
    if ((await versionOf(worker)) === version) {
      // A request that reaches the old worker as it stops starts it again, and Chromium then puts the change off.
      do await pause(POLL_MS);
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
