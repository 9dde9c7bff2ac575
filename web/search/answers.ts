/** Chooses the sentence, stat or table row of a page that answers the query. */
import { ANSWER_WORDS } from "./english";
import type { Document, Passage, Section } from "./index-format";
import { coverage, total, type Match } from "./matches";
import type { QueryWord } from "./query";
import { isName } from "./ranking";
import { indexOfPhrase, shownText } from "./text-index";
import { isNumber, proseWords, termOf, termsOf } from "./words";

/** With no passage, the answer is the page's summary. */
export interface Answer {
  section?: Section;
  passage?: Passage;
}

// What a word of the query counts for, beside 1 for a word in the passage itself.
const IN_THE_NAME = 0.1;
const IN_THE_HEADING = 0.6;
const AS_A_LABEL = 0.7;
const IN_AN_ASIDE = 0.5;
// What a passage gains for holding the sort of thing that was asked for. An everyday word weighs about 3.
const LIKELY_WORD = 1.5;
const A_NUMBER = 0.8;
const NUMBER_IN_RANGE = 3;
const LEAST_SCORE = 0.7;

/** Whether "6 to 9" or "10 or more" in the text takes in the number. */
function isInRange(number: number, text: string): boolean {
  const ranges = [...text.matchAll(/(\d+)(?:(?: to |–)(\d+)| or more| and up)/g)];
  return ranges.some(([, from, to]) => number >= Number(from) && number <= Number(to ?? Infinity));
}

/** Gives what a passage gains from the form of the question, as "3 weeks" does from "how long". */
export function expectation(question: string): (text: string) => number {
  const typed = proseWords(question).map(termOf);
  const asked = ANSWER_WORDS.filter(([opening = ""]) => indexOfPhrase(typed, proseWords(opening).map(termOf)) >= 0);
  const likely = new Set(asked.flatMap((group) => group.slice(1).map(termOf)));
  const wantsNumber = /\bhow (many|much|long|far)\b/i.test(question);
  const numbers = typed.filter(isNumber).map(Number);
  return (text) =>
    (likely.size && termsOf(text).some((term) => likely.has(term)) ? LIKELY_WORD : 0) +
    (wantsNumber && /\d/.test(text) ? A_NUMBER : 0) +
    (numbers.some((number) => isInRange(number, text)) ? NUMBER_IN_RANGE : 0);
}

export function chooseAnswer(query: QueryWord[], document: Document, matches: Match[], expected: (text: string) => number, weigh: (term: string) => number): Answer {
  const names = matches.filter((match) => isName(match) && (match.field.role === "name" || coverage(match, weigh) === 1));
  // The name found the page, so the other words find the sentence.
  const shares = query.map((_, at) => (document.type !== "ruling" && names.some(({ earned }) => earned[at]) ? IN_THE_NAME : 1));
  const worth = (earned: number[]) => total(earned.map((each, at) => each * (shares[at] ?? 0)));
  const byPassage = new Map(matches.map((match) => [match.field.passage, match]));

  const scoreOf = (passage: Passage | undefined, headings: Match[]) => {
    const [text, match] = [passage ? shownText(passage) : "", byPassage.get(passage)];
    const own = match?.earned ?? query.map(() => 0);
    const words = own.map((each, at) => each + Math.max(0, ...headings.map(({ earned }) => (earned[at] ?? 0) * IN_THE_HEADING * (each ? 0.5 : 1))));
    const label = termsOf(/^([\p{L} ]{1,16}): /u.exec(text)?.[1] ?? "");
    const isLabelled = typeof passage === "string" && match?.met.some(([term]) => label.includes(term));
    return worth(words) + (isLabelled ? AS_A_LABEL * worth(own) : 0) + expected(text);
  };

  let best: Answer = {};
  let most = document.summary ? Math.max(LEAST_SCORE, scoreOf(document.summary, [])) : -1;
  const offer = (score: number, answer: Answer) => {
    if (score > most) [most, best] = [score, answer];
  };
  for (const section of document.sections ?? []) {
    const headings = matches.filter(({ field }) => field.section === section && field.role !== "line" && field.role !== "aside");
    for (const passage of section.lines ?? []) offer(scoreOf(passage, headings), { section, passage });
    if (!section.lines) offer(scoreOf(undefined, headings), { section });
    for (const passage of section.asides ?? []) offer(IN_AN_ASIDE * scoreOf(passage, headings), { section, passage });
  }
  return best;
}
