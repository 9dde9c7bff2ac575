/**
 * Which saves have a Discord webhook. Every page loads this file, and it fetches the rest of the folder only for a reader who
 * has one. An address is kept in localStorage and never in its save, so no link, export or backup can hold it.
 */
import { getStored, removeStored, setStored, storedKeys } from "../characters/preferences";
import { toast } from "../page/toast";
import { rolls } from "../rolls/log";
import { Signal } from "../signal";

const PREFIX = "discord.";

export const webhooksChanged = new Signal();

export const webhookOf = (saveId: string): string | undefined => getStored(PREFIX + saveId);
export const hasWebhook = (saveId: string): boolean => Boolean(webhookOf(saveId));
export const savesWithWebhooks = (): string[] => storedKeys(PREFIX);

/** With no address, the save's webhook is forgotten. */
export function setWebhook(saveId: string, address?: string): void {
  if (address) setStored(PREFIX + saveId, address);
  else removeStored(PREFIX + saveId);
  webhooksChanged.send();
}

/** Fetches the code that posts, and tells the reader if that fails. */
export function withDiscord(use?: (discord: typeof import("./discord")) => void): void {
  import("./discord").then(use, () => toast("Posting to Discord did not load. Reload when you have a signal."));
}

export function startDiscord(): void {
  const ifAnyWebhook: typeof withDiscord = (use) => savesWithWebhooks().length && withDiscord(use);
  ifAnyWebhook();
  // Listened to here, since plain dice can be rolled before the code that posts them has arrived.
  rolls.made.listen((made) => ifAnyWebhook((discord) => discord.postTrayRolls(made)));
  addEventListener("storage", ({ key }) => {
    if (key !== null && !key.includes(PREFIX)) return;
    webhooksChanged.send();
    ifAnyWebhook();
  });
}
