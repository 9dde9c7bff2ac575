/** Downloads the whole site for offline use. It runs in the page, which a browser does not stop as readily as a service worker. */
import { siteRoot, version } from "../config";
import { pendingWork } from "../page/pending-work";
import { Signal } from "../signal";
import { withoutUnusedFeatures } from "./optional";
import { neededOffline } from "./pictures";
import { cacheContents, BYPASS_HEADER, VersionMismatch, VersionCache, versionCacheNames } from "./version-cache";
import { updates } from "./updates";

const root = siteRoot.href;

function failureMessage(error: unknown): string {
  if (error instanceof VersionMismatch) return "The site has changed since this page loaded. Update or reload, then try again.";
  if (error instanceof DOMException && error.name === "QuotaExceededError") return "This device has no room for the rest.";
  const cause = error instanceof Error && !(error instanceof TypeError) ? error.message : "Check your signal.";
  return `The download stopped. ${cause} What arrived is kept, so trying again carries on from there.`;
}

class SiteDownload {
  readonly changed = new Signal();
  state: "partial" | "fetching" | "whole" = "partial";
  failure = "";
  cachedBytes = 0;
  allBytes = 0;
  storedBytes = 0;

  async refresh(): Promise<void> {
    if (this.state === "fetching") return;
    await this.attempt(async () => {
      const { missing, isWhole } = await this.findMissingFiles();
      if (this.state !== "fetching") this.state = isWhole && !missing.length && navigator.serviceWorker.controller ? "whole" : "partial";
    });
  }

  async downloadAll(): Promise<void> {
    this.state = "fetching";
    void navigator.storage?.persist?.().catch(() => false);
    const isDone = await this.attempt(async () => {
      // The cache is no use without the worker that serves it.
      if (!(await navigator.serviceWorker.register(`${root}sw.js`, { updateViaCache: "none" }))) throw new Error("This browser refused.");
      const { cache, missing, sizes } = await this.findMissingFiles();
      await cache.addAll(missing, (address) => {
        this.cachedBytes += sizes[address] ?? 0;
        this.changed.send();
      });
      await cache.markWhole();
      await navigator.serviceWorker.ready;
    });
    this.state = isDone ? "whole" : "partial";
    this.changed.send();
  }

  /** Removes the service worker and its caches. Characters and history are in IndexedDB and localStorage, and stay. */
  async reset(): Promise<void> {
    const host = await fetch(`${root}sw.js`, { cache: "no-store", headers: { [BYPASS_HEADER]: "1" } }).catch(() => undefined);
    await this.attempt(async () => {
      if (!host?.ok) {
        this.failure = "A reset needs a signal, or it would leave you with no site at all.";
        return;
      }
      if (pendingWork.hasUnsaved) {
        this.failure = "A reset reloads the page, which would lose the changes that are not saved.";
        return;
      }
      const registration = await navigator.serviceWorker.getRegistration(root);
      if (registration?.scope === root) await registration.unregister();
      await Promise.all((await versionCacheNames(root)).map((name) => caches.delete(name)));
      await updates.reload();
    });
  }

  private async findMissingFiles() {
    const inventory = await new VersionCache(root, { version, files: {} }).inventory();
    const { sizes } = inventory;
    const cache = new VersionCache(root, inventory);
    const { addresses, isWhole } = await cacheContents(cache.name, root);
    const needed = neededOffline(withoutUnusedFeatures(Object.keys(sizes), addresses));
    const missing = needed.filter((address) => !addresses.has(address));
    const bytes = (some: string[]) => some.reduce((sum, address) => sum + (sizes[address] ?? 0), 0);
    this.allBytes = bytes(needed);
    this.cachedBytes = this.allBytes - bytes(missing);
    // What is left out is mostly pictures, which gzip does not shrink.
    this.storedBytes = inventory.storedBytes - (bytes(Object.keys(sizes)) - this.allBytes);
    return { cache, missing, sizes, isWhole };
  }

  private async attempt(work: () => Promise<void>): Promise<boolean> {
    this.failure = "";
    this.changed.send();
    try {
      await work();
      return true;
    } catch (error) {
      this.failure = failureMessage(error);
      if (error instanceof VersionMismatch) updates.check(0);
      return false;
    } finally {
      this.changed.send();
    }
  }
}

export const siteDownload = new SiteDownload();
