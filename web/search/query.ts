/** Reads a question: which words matter, how much, and what else each may stand for. */
import SearchableMap from "minisearch/SearchableMap";
import { PREFIXED, SYNONYMS, WEAK_WORDS } from "./english";
import type { SearchIndex } from "./index-format";
import { typoCount } from "./names";
import { indexOfPhrase, type TextIndex } from "./text-index";
import { NUMBER_SHARE, READING, WEAK_WORD } from "./weights";
import { isFiller, isNumber, meaningful, proseWords, termOf, termsOf } from "./words";

/** One way to take a typed word. `strength` is 1 for the word itself. `game` limits it to that game's pages. */
export interface Reading {
  phrase: string[];
  strength: number;
  game?: string;
}

export interface QueryWord {
  word: string;
  term: string;
  weight: number;
  isWeak: boolean;
  readings: Reading[];
}

const MOST_WORDS = 16;
const MOST_GUESSES = 6;
const SURE_LENGTH = 6;
const WEAK_TERMS = new Set([...WEAK_WORDS].map(termOf));

export class QueryReader {
  /** By the typed phrase's terms, fillers included. */
  private readonly synonyms = new Map<string, Reading[]>();
  private readonly spellings = new SearchableMap<true>();

  constructor(
    private readonly text: TextIndex,
    games: SearchIndex["games"],
  ) {
    for (const word of text.spellings) this.spellings.set(word, true);
    for (const group of SYNONYMS) for (const meant of group) this.addSynonyms(meant, group, READING.synonym);
    for (const [game, { synonyms }] of Object.entries(games)) {
      for (const [meant, typed] of Object.entries(synonyms)) this.addSynonyms(meant, typed, READING.gameSynonym, game);
    }
  }

  isKnown(word: string): boolean {
    return isFiller(word) || WEAK_WORDS.has(word) || this.text.has(termOf(word)) || this.synonyms.has(termOf(word));
  }

  /** What a term counts for, in a query or in a name. */
  weigh(term: string): number {
    return WEAK_TERMS.has(term) ? WEAK_WORD : this.text.rarity(term) * (isNumber(term) ? NUMBER_SHARE : 1);
  }

  read(query: string): QueryWord[] {
    const typed = proseWords(query).map((word, at, all) => this.corrected(word, at === all.length - 1));
    const kept = new Set(meaningful(typed));
    const terms = typed.map(termOf);
    const read = typed.map((word, at) => {
      const term = termOf(word);
      const readings = [{ phrase: [term], strength: 1 }, ...this.splits(word), ...this.guesses(word, at === typed.length - 1)];
      return { word, term, weight: this.weigh(term), isWeak: WEAK_TERMS.has(term), readings };
    });
    for (let start = 0; start < typed.length; start++) {
      for (let end = start + 1; end <= Math.min(start + 3, typed.length); end++) {
        const readings = [...(this.synonyms.get(terms.slice(start, end).join(" ")) ?? [])];
        // "lock pick" for "lockpick".
        if (end === start + 2) readings.push({ phrase: [termOf(typed.slice(start, end).join(""))], strength: 1 });
        for (const each of read.slice(start, end)) each.readings.push(...readings);
      }
    }
    return read.filter(({ word, term }, at) => kept.has(word) && terms.indexOf(term) === at).slice(0, MOST_WORDS);
  }

  private addSynonyms(meant: string, typed: string[], strength: number, game?: string): void {
    const phrase = termsOf(meant);
    for (const each of typed) {
      const spelled = proseWords(each);
      const key = spelled.map(termOf).join(" ");
      for (const word of spelled) this.spellings.set(word, true);
      // "get out" must not find every "get".
      const isWhole = phrase.length === proseWords(meant).length || game;
      if (isWhole && indexOfPhrase(phrase, [key]) < 0) this.synonyms.set(key, [...(this.synonyms.get(key) ?? []), { phrase, strength, game }]);
    }
  }

  /** A long word that is one typo from just one known word is taken as that word. */
  private corrected(word: string, isLast: boolean): string {
    if (word.length < SURE_LENGTH || this.isKnown(word) || /\d/.test(word) || (isLast && this.spellings.atPrefix(word).size)) return word;
    const near = [...this.spellings.fuzzyGet(word, 2).keys()].filter((each) => typoCount(word, each) === 1);
    return new Set(near.map(termOf)).size === 1 ? (near[0] ?? word) : word;
  }

  /** "shroudclaw" for "shroud claw", and "overencumbered" for "encumbered". */
  private splits(word: string): Reading[] {
    const halves = [...word].map((_, at) => [word.slice(0, at), word.slice(at)]);
    const pairs = halves.filter((pair) => pair.every((half) => half.length > 2 && this.spellings.has(half))).map((pair) => pair.map(termOf));
    const root = this.isKnown(word) ? undefined : PREFIXED.exec(word)?.[1];
    const roots = root && this.isKnown(root) ? [[termOf(root)], ...(this.synonyms.get(termOf(root)) ?? []).flatMap(({ phrase, game }) => (game ? [] : [phrase]))] : [];
    return [...pairs, ...roots].map((phrase) => ({ phrase, strength: READING.typo }));
  }

  /** What an unknown word may have been meant for. Only the last word of a query can be unfinished. */
  private guesses(word: string, isLast: boolean): Reading[] {
    if (this.isKnown(word) || /\d/.test(word)) return [];
    const longer = word.length >= (isLast ? 2 : 4) ? [...this.spellings.atPrefix(word).keys()] : [];
    const near = word.length < 4 ? [] : [...this.spellings.fuzzyGet(word, 2).keys()].filter((each) => each[0] === word[0] || word.length > 6);
    const oneTypo = near.filter((each) => typoCount(word, each) === 1);
    const guessed = [...longer, ...(oneTypo.length || word.length < 7 ? oneTypo : near)].map(termOf);
    // The commonest word is the likeliest, although a rare one would score more.
    const terms = [...new Set(guessed)].sort((first, second) => this.text.rarity(first) - this.text.rarity(second)).slice(0, MOST_GUESSES);
    return terms.flatMap((term) => {
      const strength = (READING.typo * this.text.rarity(terms[0] ?? term)) / this.text.rarity(term);
      const readings = [{ phrase: [term], strength: 1 }, ...(this.synonyms.get(term) ?? [])];
      return readings.map((reading) => ({ ...reading, strength: reading.strength * strength }));
    });
  }
}
