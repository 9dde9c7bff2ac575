/** The only part of the live table that every page has. It fetches the rest for a device that hosts a table or has a seat. */
import { getInTab, getStored, storedKeys } from "../characters/preferences";
import { toast } from "../page/toast";
import { Signal } from "../signal";

export const HOSTS = "live.host.";
export const SEATS = "live.seat.";
export const INVITATION = "live.invitation";

/** Sent when a connection, a seat or a player's view of the table has changed. */
export const liveChanged = new Signal();

export const isHosted = (tableId: string) => getStored(HOSTS + tableId) !== undefined;
export const hasSeat = (characterId: string) => getStored(SEATS + characterId) !== undefined;

/** The module, once it has arrived. */
export let loadedLive: typeof import("./live") | undefined;

export async function loadLive(): Promise<typeof import("./live")> {
  // An import takes its own time even when it is cached, which could put two taps out of order.
  if (loadedLive) return loadedLive;
  const live = await import("./live").catch(() => {
    throw new Error("The live table did not load. Reload when you have a signal.");
  });
  await live.sessionsLoaded;
  return (loadedLive = live);
}

export function withLive(use?: (live: typeof import("./live")) => unknown): void {
  loadLive().then(use, ({ message }: Error) => toast(message));
}

export function startLive(): void {
  const ifWanted = () => (storedKeys(HOSTS).length || storedKeys(SEATS).length || getInTab(INVITATION)) && withLive();
  ifWanted();
  addEventListener("storage", ({ key }) => !loadedLive && key?.includes(".live.") && ifWanted());
}
