/** Scores how well one document answers a query. */
import type { Document } from "./index-format";
import { total, type Match } from "./matches";
import type { QueryWord } from "./query";
import { indexOfPhrase, shownText, type Field } from "./text-index";
import { BM25, COMPLETENESS_POWER, FIELD, FIT, FIT_POWER, NAME_BY_TYPE, PAGE_BY_TYPE, SECOND_FIT, SUBJECT, TOGETHER } from "./weights";
import { meaningful, proseWords } from "./words";

const isName = ({ field }: Match): boolean => field.role === "name" || field.role === "alias";

/** BM25F: each word counts wherever it stands, with less for each repeat and for a long page. */
function bm25Score(query: QueryWord[], matches: Match[], length: number): number {
  const dilution = 1 - BM25.b + (BM25.b * length) / BM25.usualLength;
  const askDilution = 1 - BM25.askB + (BM25.askB * length) / BM25.usualLength;
  return total(
    query.map((_, at) => {
      let [best, count] = [0, 0];
      for (const { field, earned } of matches) {
        const worth = earned[at] ?? 0;
        best = Math.max(best, worth);
        count += (worth * FIELD[field.role]) / (field.role === "line" || field.role === "aside" ? dilution : field.role === "ask" ? askDilution : 1);
      }
      return best && (best * count) / (count + BM25.k1 * best);
    }),
  );
}

/** The best score of any one sentence or ask, read together with the page's name and the heading above it. */
function proximityScore(query: QueryWord[], matches: Match[]): number {
  const titles = matches.filter(({ field }) => field.role === "name" || field.role === "heading" || (field.role === "kind" && !field.section));
  let best = 0;
  for (const { field, earned } of matches) {
    const above = titles.filter((title) => !title.field.section || title.field.section === field.section);
    const trust = field.role === "aside" || field.role === "flavour" ? TOGETHER.inAside : 1;
    const words = total(earned.map((worth, at) => above.reduce((most, title) => Math.max(most, title.earned[at] ?? 0), worth * trust)));
    best = Math.max(best, words + TOGETHER.sideBySide * trust * adjacencyScore(query, field.terms, earned));
  }
  return best;
}

/** The weight of the neighbouring words of the query that are neighbours here too. */
function adjacencyScore(query: QueryWord[], terms: string[], earned: number[]): number {
  let sum = 0;
  for (let at = 1; at < query.length; at++) {
    const [first, second] = [earned[at - 1], earned[at]];
    if (first && second && indexOfPhrase(terms, [query[at - 1]?.term ?? "", query[at]?.term ?? ""]) >= 0) sum += first + second;
  }
  return sum;
}

/** How likely a name in the query is to be its subject: more so if it is long, spelled exactly, or comes first. */
function subjectFactor(query: QueryWord[], { terms, passage = "" }: Field): number {
  const name = shownText(passage);
  const at = indexOfPhrase(query.map(({ word }) => word), meaningful(proseWords(name)));
  // "taunting" asks for Taunt, and not for the state of being Taunted.
  if (at < 0 && /^\w+ed$/.test(name)) return SUBJECT.onlyAState;
  return 1 + (terms.length > 1 ? SUBJECT.severalWords : 0) + (at >= 0 ? SUBJECT.asSpelled : 0) + (at === 0 ? SUBJECT.comesFirst : 0);
}

/** Scores a query that contains a whole name, or that nearly matches a whole ask or heading. */
function wholeFieldScore(query: QueryWord[], matches: Match[]): number {
  let [name, phrase] = [0, 0];
  for (const match of matches) {
    const { role, document } = match.field;
    const worth = (FIT[role] ?? 0) * total(match.earned);
    if (!worth) continue;
    const covered = match.covered;
    // A ruling's name is a sentence about the rule, and several words of a real name are seldom typed by chance.
    if (isName(match) && document.type !== "ruling") {
      const subject = covered === 1 ? subjectFactor(query, match.field) : 1;
      name = Math.max(name, worth * covered ** FIT_POWER.name * subject * (NAME_BY_TYPE[document.type] ?? 1));
    } else phrase = Math.max(phrase, worth * covered ** FIT_POWER.phrase);
  }
  return Math.max(name, phrase) + SECOND_FIT * Math.min(name, phrase);
}

export function score(query: QueryWord[], document: Document, matches: Match[], length: number): number {
  const found = total(query.map((_, at) => matches.reduce((most, { earned }) => Math.max(most, earned[at] ?? 0), 0)));
  const completeness = (found / total(query.map(({ weight }) => weight))) ** COMPLETENESS_POWER;
  return PAGE_BY_TYPE[document.type] * completeness * (bm25Score(query, matches, length) + TOGETHER.share * proximityScore(query, matches) + wholeFieldScore(query, matches));
}
