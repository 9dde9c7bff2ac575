/** File systems allow 255 bytes. The rest is for the extension, and for what a browser adds, such as " (2)" and ".crdownload". */
const MOST_STEM_BYTES = 200;

/** A name's words joined by hyphens, in any script. Vowel signs and accents stay with their letters. */
export function fileStem(name: string): string {
  const words = name.normalize().replace(/\p{Cf}/gu, "").match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu) ?? [];
  let stem = "";
  for (const letter of words.join("-").match(/\P{M}\p{M}*/gu) ?? []) {
    if (new TextEncoder().encode(stem + letter).length > MOST_STEM_BYTES) break;
    stem += letter;
  }
  return stem.replace(/-$/, "") || "character";
}
