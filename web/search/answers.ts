/** Chooses the sentence, stat or table row of a page that answers the query. */
import { ANSWER_WORDS } from "./english";
import type { Document, Passage, Section } from "./index-format";
import { total, type Match } from "./matches";
import type { QueryWord } from "./query";
import { indexOfPhrase, shownText } from "./text-index";
import { isNumber, proseWords, termOf, termsOf } from "./words";

/** With no passage, the answer is the page's summary. */
export interface Answer {
  section?: Section;
  passage?: Passage;
}

// What a word of the query counts for, beside 1 for a word in the passage itself.
const WEAK = 0.3;
const ANOTHER_NAME = 0.5;
const IN_THE_HEADING = 0.6;
const AS_A_LABEL = 0.8;
const IN_AN_ASIDE = 0.5;
const IN_THE_SUMMARY = 1.15;
// What a passage gains for holding the sort of thing that was asked for. An everyday word weighs about 3.
const LIKELY_WORD = 1.5;
const A_NUMBER = 0.8;
const NUMBER_IN_RANGE = 3;
// A section gives its rule first, and its exceptions later.
const EACH_LINE_DOWN = 0.96;
const LEAST_SCORE = 0.9;
const WHOLE_NAME = 0.7;
// Every row of a table repeats its columns' names, so a word found only there does not pick out a row.
const IN_A_COLUMN_NAME = 0.3;

/** Whether "6 to 9" or "10 or more" in the text takes in the number. */
function isInRange(number: number, text: string): boolean {
  const ranges = [...text.matchAll(/(\d+)(?:(?: to |–)(\d+)| or more| and up)/g)];
  return ranges.some(([, from, to]) => number >= Number(from) && number <= Number(to ?? Infinity));
}

type Expectation = (text: string, isRow: boolean) => number;

/** Returns a function that scores a passage for the kind of answer asked for, such as "3 weeks" for "how long". */
export function expectation(question: string): Expectation {
  const typed = proseWords(question).map(termOf);
  const asked = ANSWER_WORDS.filter(([opening = ""]) => indexOfPhrase(typed, proseWords(opening).map(termOf)) >= 0);
  const likely = new Set(asked.flatMap((group) => group.slice(1).map(termOf)));
  const wantsNumber = /\bhow (many|much|long|far)\b/i.test(question);
  const numbers = typed.filter(isNumber).map(Number);
  return (text, isRow) =>
    (likely.size && termsOf(text).some((term) => likely.has(term)) ? LIKELY_WORD : 0) +
    (wantsNumber && !isRow && /\d/.test(text) ? A_NUMBER : 0) +
    (numbers.some((number) => isInRange(number, text)) ? NUMBER_IN_RANGE : 0);
}

/** The label of a stat, such as "Cost". */
const labelOf = (passage?: Passage) => (typeof passage === "string" ? termsOf(/^([\p{L} ]{1,16}): /u.exec(passage)?.[1] ?? "") : []);

/** How much each query word counts in choosing a passage. Words in the page's name count least, and those in few sentences most. */
function wordShares(query: QueryWord[], document: Document, matches: Match[]): number[] {
  const names = document.summary ? matches.filter((match) => match.field.role === "name" || (match.field.role === "alias" && match.covered === 1)) : [];
  return query.map(({ term, isWeak }, at) => {
    const name = names.find(({ earned }) => earned[at]);
    // "0 hp" says all of the name "Zero Resolve" in other words.
    if (name?.field.role === "name" && (name.field.terms.includes(term) || (name.field.terms.length > 1 && name.covered >= WHOLE_NAME))) return 0;
    const lines = matches.filter(({ field, earned }) => field.role === "line" && earned[at]).length;
    return (isWeak ? WEAK : name ? ANOTHER_NAME : 1) / (1 + Math.log(1 + lines) / 4);
  });
}

export function chooseAnswer(query: QueryWord[], document: Document, matches: Match[], expected: Expectation): Answer {
  const share = wordShares(query, document, matches);
  const byPassage = new Map(matches.map((match) => [match.field.passage, match.earned]));

  const scoreOf = (passage: Passage | undefined, headings: Match[]) => {
    const [earned, label] = [byPassage.get(passage), labelOf(passage)];
    const cells = Array.isArray(passage) ? termsOf(passage[1]) : undefined;
    const words = query.map(({ readings }, at) => {
      const isLabel = readings.some(({ phrase }) => phrase.every((term) => label.includes(term)));
      const isColumn = cells && !readings.some(({ phrase }) => indexOfPhrase(cells, phrase) >= 0);
      const own = (earned?.[at] ?? 0) * (isLabel ? 1 + AS_A_LABEL : isColumn ? IN_A_COLUMN_NAME : 1);
      const above = IN_THE_HEADING * Math.max(0, ...headings.map((heading) => (heading.earned[at] ?? 0) * (heading.field.role === "ask" ? 2 * heading.covered ** 2 : 1)));
      return (own + above) * (share[at] ?? 0);
    });
    return total(words) + (passage ? expected(shownText(passage), Boolean(cells)) : 0);
  };

  let best: Answer = {};
  // The entry's own asks are answered by its top, as a section's are by that section.
  const asks = matches.filter(({ field }) => field.role === "ask" && !field.section);
  let most = document.summary ? Math.max(LEAST_SCORE, IN_THE_SUMMARY * scoreOf(document.summary, asks)) : -1;
  const offer = (score: number, answer: Answer) => {
    if (score > most) [most, best] = [score, answer];
  };
  for (const section of document.sections ?? []) {
    const headings = section.id ? matches.filter(({ field }) => field.section === section && field.role !== "line" && field.role !== "aside") : asks;
    section.lines?.forEach((passage, at) => offer(scoreOf(passage, headings) * EACH_LINE_DOWN ** Math.min(at, 4), { section, passage }));
    if (!section.lines && section.id) offer(scoreOf(undefined, headings), { section });
    for (const passage of section.asides ?? []) offer(IN_AN_ASIDE * scoreOf(passage, headings), { section, passage });
  }
  return best;
}
