/** Turns text into the terms that are compared, in the same way for pages and for queries. */
import { stem } from "porter2";
import { FILLERS, IRREGULAR } from "./english";

/** Lower-case words with no accents or apostrophes. */
export function words(text: string): string[] {
  const bare = text.normalize("NFKD").replace(/[\p{M}'’‘`]/gu, "").toLowerCase();
  return bare.match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** As `words`, but "re-roll" is one word, and "7d6" reads as "7 dice". */
export function proseWords(text: string): string[] {
  return words(text.replace(/\b(re|pre|non)-(?=\p{L})/giu, "$1").replace(/\b(\d+)d6\b/gi, "$1 dice"));
}

const stems = new Map<string, string>();

/** The form that "dodge", "dodges" and "dodging" share. */
export function termOf(word: string): string {
  let term = stems.get(word);
  if (term === undefined) stems.set(word, (term = stem(IRREGULAR.get(word) ?? word)));
  return term;
}

export const isFiller = (word: string): boolean => FILLERS.has(word);

export const isNumber = (term: string): boolean => /^\d+$/.test(term);

/** The words that carry meaning, or all of them if none does. */
export function meaningful(all: string[]): string[] {
  const kept = all.filter((word) => !isFiller(word));
  return kept.length ? kept : all;
}

export const termsOf = (text: string): string[] => meaningful(proseWords(text)).map(termOf);
