/** The numbers that ranking weighs its evidence by. After changing one, score the questions in `tests/search/`. */
import type { Document } from "./index-format";
import type { Role } from "./text-index";

/** What a word counts for when it is met as something other than itself. */
export const READING = { synonym: 0.7, gameSynonym: 0.9, typo: 0.8 };

/** A word that questions are built from has this weight. An everyday word weighs about 3, and a rare one 5. */
export const WEAK_WORD = 1;
export const NUMBER_SHARE = 0.8;

/** BM25F: what a word counts for in each kind of field, and the usual `k1` and `b`. */
export const FIELD: Record<Role, number> = { name: 2.2, alias: 2, ask: 1.25, heading: 1.5, summary: 1.9, line: 0.5, aside: 0.2, kind: 0.4, flavour: 0.25 };
export const BM25 = { k1: 1.4, b: 0.7, askB: 0.1, usualLength: 80 };

/** For words that stand in one sentence: in all, in an aside, and for two that are side by side. */
export const TOGETHER = { share: 0.5, inAside: 0.7, sideBySide: 0.15 };

/** For a query that covers a whole field. The powers say how quickly that falls away as less of it is covered. */
export const FIT: Partial<Record<Role, number>> = { name: 0.9, alias: 0.58, ask: 0.62, heading: 0.3, summary: 0.3 };
export const FIT_POWER = { name: 3, phrase: 2.5 };
/** When both a name and a phrase fit, the weaker adds this share. */
export const SECOND_FIT = 0.43;

/** What a name gains as the subject of a question, and what is left of it when it only names a state. */
export const SUBJECT = { severalWords: 0.3, asSpelled: 0.15, comesFirst: 0.2, onlyAState: 0.5 };
/** The names of terms and rules are everyday words, which questions about other things also use. */
export const NAME_BY_TYPE: Partial<Record<Document["type"], number>> = { term: 0.55, rule: 0.8 };

/** A question about the rules should find the book's answer before the starter kit's gear or foe. */
export const PAGE_BY_TYPE: Record<Document["type"], number> = { entry: 1, rule: 0.97, term: 0.85, draft: 0.7, kit: 0.7, page: 1.05, ruling: 0.68, setting: 0.6 };
/** How much a page loses for the words of the query that it lacks. */
export const COMPLETENESS_POWER = 0.9;
export const OTHER_GAME_SHARE = 0.28;
