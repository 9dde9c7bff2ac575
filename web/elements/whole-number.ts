/** Reads a whole number as people type it: 1500, 1,500, 1 500, 1'500 or 1,50,000. */

/** A dot is a decimal point to most readers, so 1.500 is 1500 only in a browser whose language writes it that way. */
const GROUPS_WITH_DOTS = (1_000_000).toLocaleString().includes(".");
const GROUPED = /^[-+]?[1-9]\d{0,2}(?:([,. '’])\d{3}(?:\1\d{3})*|(?:,\d\d)+,\d{3})$/;
const UNFINISHED = /^[-+]?(?:\d+(?:[,. '’]\d{3})*[,. '’]\d{0,2}|\d*)$/;

const tidy = (text: string) => text.normalize("NFKC").replace(/[−–—]/, "-").trim();

export function parseWholeNumber(typed: string): number | undefined {
  const text = tidy(typed);
  const isGrouped = GROUPED.test(text) && (GROUPS_WITH_DOTS || !text.includes("."));
  return isGrouped || /^[-+]?\d+$/.test(text) ? Number(text.replace(/[^-\d]/g, "")) : undefined;
}

/** Whether more digits could still make this a whole number, as with "-" or "1,5". */
export function isUnfinished(typed: string): boolean {
  return UNFINISHED.test(tidy(typed)) && (GROUPS_WITH_DOTS || !typed.includes("."));
}
