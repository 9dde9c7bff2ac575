/** Finds the documents whose name is the whole query, or nearly so. */
import { distance } from "fastest-levenshtein";
import type { Document } from "./index-format";
import { words } from "./words";

// Ranks, best first, and what is added to them. The additions together come to less than one step.
export const [EXACT, EXACT_WITHOUT_THE, PREFIX, LATER_WORD, ONE_TYPO, TWO_TYPOS] = [0, 1, 2, 3, 4, 5];
const [ALIAS, OTHER_GAME, NOT_AN_ENTRY] = [0.1, 0.45, 0.22];

/** A name with no spaces or hyphens, so that `kalisudo` is exact. */
interface Spelling {
  whole: string;
  withoutThe: string;
  laterWords: string[];
}

function spell(parts: string[]): Spelling {
  const from = (at: number) => parts.slice(at).join("");
  return { whole: from(0), withoutThe: from(parts.length > 1 && parts[0] === "the" ? 1 : 0), laterWords: parts.slice(1).map((_, at) => from(at + 1)) };
}

/** The edit distance between two words, with swapped letters counted as one typo. More than two gives Infinity. */
export function typoCount(typed: string, meant: string): number {
  const edits = Math.abs(typed.length - meant.length) > 2 ? Infinity : distance(typed, meant);
  if (edits !== 2) return edits < 2 ? edits : Infinity;
  return [...typed].sort().join("") === [...meant].sort().join("") ? 1 : 2;
}

function closeness(typed: Spelling, name: Spelling, isLoose: boolean): number {
  if (typed.whole === name.whole) return EXACT;
  const [query, whole] = [typed.withoutThe, name.withoutThe];
  if (query === whole) return EXACT_WITHOUT_THE;
  if (!isLoose) return Infinity;
  const unread = (1 - query.length / whole.length) / 10;
  if (whole.startsWith(query)) return PREFIX + unread;
  if (name.laterWords.some((rest) => rest.startsWith(query))) return LATER_WORD + unread;
  const count = typoCount(query, whole);
  return count === 1 && query.length >= 3 ? ONE_TYPO : count === 2 && query.length >= 4 ? TWO_TYPOS : Infinity;
}

const isRuling = ({ type }: Document) => type === "ruling" || type === "setting";

export interface Named {
  document: Document;
  rank: number;
  /** The query is the document's own name, and not an alias or a near miss. */
  isItsName: boolean;
}

export class Names {
  private readonly named: { document: Document; names: Spelling[] }[];

  constructor(documents: Document[]) {
    this.named = documents.map((document) => ({ document, names: [document.name, ...(document.aliases ?? [])].map((name) => spell(words(name))) }));
  }

  /** Best first. Unless `isLoose`, a name that is unfinished or misspelled does not count. */
  find(query: string, game: string, isLoose: boolean): Named[] {
    const typed = spell(words(query));
    const found = [];
    for (const { document, names } of this.named) {
      const ranks = names.map((name, at) => closeness(typed, name, isLoose && !isRuling(document)) + (at ? ALIAS : 0));
      const best = Math.min(...ranks);
      const isEntry = document.type !== "page" && !isRuling(document);
      const rank = best + (document.game === game ? 0 : OTHER_GAME) + (isEntry ? 0 : NOT_AN_ENTRY);
      if (best < Infinity) found.push({ document, rank, isItsName: ranks[0] === EXACT || ranks[0] === EXACT_WITHOUT_THE });
    }
    return found.sort((first, second) => first.rank - second.rank);
  }
}
