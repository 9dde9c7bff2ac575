/** Packs a save into a share link and back. The save is in the URL's fragment, which is never sent to a server. */
import type { Save } from "../engine/views";
import { homeOf } from "./links";

export const MAX_SAVE_LENGTH = 1_000_000;

const LINK_PREFIX = "#c=";

/** Leaves out the undo steps, the journal and the command ids, so that the link fits a QR code. */
export async function shareLink(save: Save): Promise<string> {
  const text = JSON.stringify({ ...save, undo: undefined, redo: undefined, journal: undefined, commands: undefined });
  const stream = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const packed = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return homeOf(save).href + LINK_PREFIX + packed.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** Finds the packed save after `#c=`, even if a chat app has wrapped the link or put it in a sentence. */
export function linkedText(text: string): string | undefined {
  return /#c=([\w\r\n-]+)/.exec(text)?.[1]?.replace(/\s/g, "");
}

export function settingsLink(sheet: URL, settings: Record<string, string>): string {
  return `${sheet.href}#s=${Object.entries(settings).map((pair) => pair.join(".")).join("~")}~`;
}

/** Finds the table settings after `#s=`. A link that was cut short lacks the closing `~`, and is ignored. */
export const linkedSettings = (hash: string) => /^#s=([\w.~-]*)~$/.exec(hash)?.[1];

/** Decompresses a packed save. Throws if the checksum fails, or as soon as the text passes the size limit. */
export async function unpack(packed: string): Promise<string> {
  let text = "";
  try {
    const bytes = Uint8Array.from(atob(packed.replaceAll("-", "+").replaceAll("_", "/")), (letter) => letter.charCodeAt(0));
    let at = 0;
    // Each chunk is inflated whole, so small ones keep the text from overshooting the limit by much.
    const chunks = new ReadableStream<BufferSource>({
      pull: (out) => (at < bytes.length ? out.enqueue(bytes.subarray(at, (at += 512))) : out.close()),
    });
    const reader = chunks.pipeThrough(new DecompressionStream("deflate")).pipeThrough(new TextDecoderStream("utf-8", { fatal: true })).getReader();
    for (let part = await reader.read(); !part.done && text.length <= MAX_SAVE_LENGTH; part = await reader.read()) text += part.value;
  } catch {
    throw new Error("That link is cut off or damaged. Ask for it again, or for the file.");
  }
  if (text.length > MAX_SAVE_LENGTH) throw new Error("That link unpacks to more than the size limit of 1 MB.");
  return text;
}
