/** Turns plain text into lines that Discord shows as they were written, within the size of a message. */

export const LONGEST_MESSAGE = 2000;
const GAP = " … ";

/** Discord shows any punctuation after a backslash as itself. A colon or a slash matters only inside a link or an emoji's name. */
const MARKUP = /[\\*_~`|<>#[\]/-]|:(?=\S)/g;
/** Line breaks, control characters, and the marks that reverse the direction of the text after them. */
const BLANKS = /[\s\p{Cc}\u202a-\u202e\u2066-\u2069]+/gu;
/** An escape, an at sign with its invisible space, or one whole character. */
const UNCUTTABLE = /\\.|@\u200b|./gu;

function leadingPieces(pieces: string[], room: number): string[] {
  return pieces.slice(0, pieces.findIndex((piece) => (room -= piece.length) < 0));
}

/** Cuts the middle out of an escaped line that is too long, since a roll's name is at its start and its total at its end. */
export function shortened(line: string): string {
  if (line.length <= LONGEST_MESSAGE) return line;
  const pieces = line.match(UNCUTTABLE) ?? [];
  const room = (LONGEST_MESSAGE - GAP.length) / 2;
  return [...leadingPieces(pieces, room), GAP, ...leadingPieces([...pieces].reverse(), room).reverse()].join("");
}

export function escapedLine(text: string): string {
  const plain = text.replace(/\p{Cs}/gu, "\ufffd").replace(BLANKS, " ").trim();
  const escaped = plain.replace(MARKUP, "\\$&").replaceAll("@", "@\u200b");
  // At the start of a line, "1." would begin a numbered list.
  return shortened(escaped.replace(/^(\d+)\./, "$1\\."));
}
