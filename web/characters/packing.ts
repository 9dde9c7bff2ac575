/** Turns a save's text into the characters of a share link, and finds it again in a chat message or an email. */

/** In Unicode characters, as the engine counts them. */
export const MAX_SAVE_LENGTH = 1_000_000;
const MOST_LINKS = 60;
/** How many characters may be unpacked in the search for the end of one link. A short attempt counts as `LEAST_WORK`. */
const MOST_WORK = 4_000_000;
const LEAST_WORK = 10_000;

const DAMAGED = "That link is cut off or damaged. Ask for it again, or for the file.";

/**
 * Compresses text into URL-safe base64, but with `/` for `_`, which Markdown reads as emphasis.
 * The second `-` of a pair is written `+`, or the two could become a dash.
 * It ends in a letter or a digit, since chat apps take any other last character for punctuation.
 */
export async function pack(text: string): Promise<string> {
  const stream = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const packed = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")).replace(/\+(\+?)/g, "-$1").replaceAll("=", "");
  // A space after the JSON means nothing, and changes the checksum at the end.
  return /[-+/]$/.test(packed) ? pack(`${text} `) : packed;
}

/** Takes out what apps add inside a link: percent escapes, Markdown's backslashes, invisible break points and an email's `>` marks. */
export function withoutEscapes(message: string): string {
  return message
    .replace(/%([0-7][\da-f])/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)))
    .replace(/[\\\p{Cf}]/gu, "")
    .replace(/^[ \t]*>[> \t]*/gm, "");
}

/** What follows each `#c=`, as far as it could belong to a link that was wrapped over lines. */
export function packedIn(message: string): string[] {
  const found = withoutEscapes(message).matchAll(/#\s*c\s*=\s*([\w+/-][\w+/\s-]*)/g);
  return [...new Set(Array.from(found, (match) => match[1] ?? ""))];
}

/** Unpacks every link in a message. One that cannot be read gives an Error in its place. */
export async function unpackAll(message: string): Promise<(string | Error)[]> {
  const found = packedIn(message);
  if (found.length > MOST_LINKS) throw new Error(`That text holds more than the limit of ${MOST_LINKS} links.`);
  const results = new Set<string | Error>();
  for (const packed of found) {
    const result = await unpack(packed).catch((error: Error) => error);
    // A Markdown link may show a shortened copy of its own address.
    const isLabel = result instanceof Error && found.some((other) => other !== packed && other.startsWith(packed.trim()));
    if (!isLabel) results.add(result);
  }
  return [...results];
}

/** A link's next line looks like any other word, so each possible end is tried until the checksum holds. */
async function unpack(packed: string): Promise<string> {
  let work = 0;
  for (const candidate of candidates(packed)) {
    const text = await inflate(candidate);
    if (text !== undefined) return text;
    work += Math.max(candidate.length, LEAST_WORK);
    if (work > MOST_WORK) break;
  }
  throw new Error(DAMAGED);
}

function* candidates(packed: string): Generator<string> {
  // Most links stand on one line. A wrapped one ends near the end of the text.
  const wordEnds = Array.from(packed.matchAll(/[^\s](?![a-z\d])/gi), ({ index }) => index + 1).reverse();
  for (const end of new Set([packed.search(/\s|$/), ...wordEnds])) {
    const candidate = packed.slice(0, end).replace(/\s/g, "");
    yield candidate;
    // An earlier release's link could end in `_` or `-`, which chat apps drop. Only a whole group of four ends so.
    const lost = { 3: ["_", "-"], 2: ["__", "_-", "-_", "--"] }[candidate.length % 4] ?? [];
    for (const ending of lost) yield candidate + ending;
  }
}

/** Gives undefined if the checksum fails. Throws as soon as the text is too long to be a save. */
async function inflate(packed: string): Promise<string | undefined> {
  // A character takes up to two units of a string.
  const mostUnits = 2 * MAX_SAVE_LENGTH;
  let text = "";
  try {
    const bytes = Uint8Array.from(atob(packed.replaceAll("-", "+").replaceAll("_", "/")), (letter) => letter.charCodeAt(0));
    let at = 0;
    // Each chunk is inflated whole, so small ones keep the text from overshooting the limit by much.
    const chunks = new ReadableStream<BufferSource>({
      pull: (out) => (at < bytes.length ? out.enqueue(bytes.subarray(at, (at += 512))) : out.close()),
    });
    const reader = chunks.pipeThrough(new DecompressionStream("deflate")).pipeThrough(new TextDecoderStream("utf-8", { fatal: true })).getReader();
    for (let part = await reader.read(); !part.done && text.length <= mostUnits; part = await reader.read()) text += part.value;
  } catch {
    return undefined;
  }
  if (text.length > mostUnits) throw new Error("That link unpacks to more than the size limit of 1,000,000 characters.");
  return text;
}
