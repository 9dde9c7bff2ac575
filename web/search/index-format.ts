/** What `site/search_index.py` gathers, as it is once unpacked. Empty fields are left out. */

/** A sentence or a stat. A table row is a pair: how it is shown, and the words that stand in the row. */
export type Passage = string | [shown: string, answer: string];

/** What stands under one heading. The top of a page has no id and no name. */
export interface Section {
  id?: string;
  name?: string;
  asks?: string[];
  lines?: Passage[];
  /** Examples and notes. */
  asides?: Passage[];
  /** The site adds this heading to many pages, as it does "Chances". */
  isGenerated?: boolean;
}

/** A page, a ruling or a table setting. */
export interface Document {
  url: string;
  name: string;
  type: "rule" | "entry" | "term" | "draft" | "kit" | "page" | "ruling" | "setting";
  /** What a result calls it, such as "Boon". */
  kind: string;
  /** A game's id. The site's own pages have none. */
  game?: string;
  aliases?: string[];
  asks?: string[];
  summary?: string;
  flavour?: string;
  sections?: Section[];
}

/** A word of the pages, and what players type in its place. */
export type Synonyms = Record<string, string[]>;

export interface SearchIndex {
  games: Record<string, { name: string; aliases: string[]; synonyms: Synonyms }>;
  documents: Document[];
}
