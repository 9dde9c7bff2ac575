/** One version of the site in Cache Storage. A response is stored only if its stamp or digest matches that version. */
import { digest } from "../digest";

/** A page is known by the version stamped in it, and any other file by its digest in `files`. */
export interface Release {
  version: string;
  files: Record<string, string>;
}

/** `sizes` has every address of the version, with its bytes when gzipped. */
export interface Inventory extends Release {
  sizes: Record<string, number>;
  storedBytes: number;
}

export const INVENTORY = "offline/files.json";
/** Marks a request that the service worker should leave to the network. */
export const BYPASS_HEADER = "X-Rollbook-Direct";
const WHOLE_SITE_MARKER = "offline/whole";
const PARALLEL_DOWNLOADS = 6;

/** The host now serves another version of the site. */
export class VersionMismatch extends Error {}
/** The host has the file, but not with the bytes that were built. */
export class DigestMismatch extends VersionMismatch {}

/** Several sites may share one origin. */
const prefix = (root: string) => `rollbook ${root} `;

/** The names of this site's caches, one for each version, oldest first. */
export async function versionCacheNames(root: string): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(prefix(root)));
}

export function addressOf(url: string, root: string): string {
  return url.slice(root.length).replace(/[?#].*/, "").replace(/(^|\/)index\.html$/, "$1");
}

export const isPage = (address: string) => /(^|\/|^404\.html)$/.test(address);

/** The addresses in one cache, and whether the reader asked for the whole site there. */
export async function cacheContents(name: string, root: string): Promise<{ addresses: Set<string>; isWhole: boolean }> {
  const addresses = new Set((await (await caches.open(name)).keys()).map(({ url }) => addressOf(url, root)));
  return { addresses, isWhole: addresses.has(WHOLE_SITE_MARKER) };
}

export class VersionCache {
  readonly name: string;

  constructor(
    private readonly root: string,
    private readonly release: Release,
  ) {
    this.name = prefix(root) + release.version;
  }

  digestOf(address: string): string | undefined {
    return Object.hasOwn(this.release.files, address) ? this.release.files[address] : undefined;
  }

  isCacheable(address: string): boolean {
    return isPage(address) || address === INVENTORY || Boolean(this.digestOf(address));
  }

  find(address: string): Promise<Response | undefined> {
    return caches.match(this.key(address), { cacheName: this.name });
  }

  /** Stores a response. Returns false, and stores nothing, if it is an error or is from another version. */
  async put(address: string, response: Response): Promise<boolean> {
    if (response.status !== 200) return false;
    const body = await response.arrayBuffer();
    const wanted = this.digestOf(address);
    if (wanted ? wanted !== (await digest(body)) : !new TextDecoder().decode(body).includes(this.release.version)) return false;
    const headers = new Headers(response.headers);
    for (const name of ["Content-Encoding", "Content-Length", "Vary"]) headers.delete(name);
    await (await caches.open(this.name)).put(this.key(address), new Response(body, { headers }));
    return true;
  }

  /** Stores a file from the first place that has it: another version's cache, the browser's HTTP cache, or the host. */
  async add(address: string): Promise<void> {
    if (await this.find(address)) return;
    const unchanged = this.digestOf(address) && (await caches.match(this.key(address)));
    if (unchanged && (await this.put(address, unchanged))) return;
    const download = (cache: RequestCache) => fetch(this.source(address), { cache, headers: { [BYPASS_HEADER]: "1" } });
    if (await this.put(address, await download("force-cache"))) return;
    const response = await download("reload");
    if (await this.put(address, response)) return;
    if (response.ok) throw new DigestMismatch(address);
    throw response.status === 404 ? new VersionMismatch(address) : new Error(`The server answered ${response.status}.`);
  }

  /** Stores several files, and stops at the first failure. The next attempt skips those already stored. */
  async addAll(addresses: string[], onAdded?: (address: string) => void): Promise<void> {
    const left = [...addresses];
    const failures: unknown[] = [];
    const work = async () => {
      for (let address = left.shift(); address !== undefined && !failures.length; address = left.shift()) {
        await this.add(address);
        onAdded?.(address);
      }
    };
    await Promise.all(Array.from({ length: PARALLEL_DOWNLOADS }, () => work().catch((error) => failures.push(error))));
    if (failures.length) throw failures[0];
  }

  async inventory(): Promise<Inventory> {
    await this.add(INVENTORY);
    return (await (await this.find(INVENTORY))?.json()) as Inventory;
  }

  /** Records that the reader keeps the whole site, so that each new version is fetched whole before it is offered. */
  async markWhole(): Promise<void> {
    await (await caches.open(this.name)).put(this.root + WHOLE_SITE_MARKER, new Response());
  }

  private key(address: string): string {
    const version = this.digestOf(address);
    return this.root + address + (version ? `?v=${version}` : "");
  }

  /** The address by which pages ask for it, so that the browser's cache can answer. */
  private source(address: string): string {
    return /^api\/|^search\/entries/.test(address) ? this.key(address) : this.root + address;
  }
}
