/** Share links and settings links. What they carry is in the URL's fragment, which is never sent to a server. */
import type { Save } from "../engine/views";
import { homeOf } from "./links";
import { pack, packedIn, withoutEscapes } from "./packing";
import { JOURNAL_ROOMS, sharedCopy } from "./saves";

export const LONGEST_DISCORD_MESSAGE = 2000;

/** Carries fewer of the journal's last lines if that keeps the link within a Discord message. */
export async function shareLink(save: Save): Promise<string> {
  let link = "";
  for (const room of JOURNAL_ROOMS) {
    link = `${homeOf(save).href}#c=${await pack(JSON.stringify(sharedCopy(save, room)))}`;
    if (link.length <= LONGEST_DISCORD_MESSAGE) break;
  }
  return link;
}

/** The closing `END`, which no id can start with, shows that the link was not cut short. */
export function settingsLink(sheet: URL, settings: Record<string, string>): string {
  return `${sheet.href}#s=/${[...Object.entries(settings).map((pair) => pair.join(".")), "END"].join("/")}`;
}

const isPair = (text: string) => /^[a-z\d-]+\.[a-z\d-]+$/.test(text);

/** Finds a settings link in an address or a message, and gives its settings as the engine's `take-settings` reads them. */
export function linkedSettings(message: string): string | undefined {
  const text = withoutEscapes(message);
  const current = /#s=\/([a-z\d./-]*)END/.exec(text.replace(/\s/g, ""));
  // An earlier release put `~` after each pair, and chat apps drop the last one. The player sees each change before it is made.
  const released = /#s=(?!\s*\/)((?:[a-z\d.~-]|\r?\n(?=\S*~))*)/.exec(text);
  const pairs = current?.[1]?.split("/") ?? released?.[1]?.replace(/\s|\.+$/g, "").split("~");
  const listed = pairs?.filter(Boolean);
  return listed?.every(isPair) ? listed.join("~") : undefined;
}

/** Whether an address holds something for the importer: a save, or a damaged settings link for it to report. */
export const linkedText = (hash: string) => packedIn(hash).length > 0 || (hash.startsWith("#s=") && linkedSettings(hash) === undefined);
