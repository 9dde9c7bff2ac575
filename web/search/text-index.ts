/** Which names, asks, headings and sentences hold each term. */
import type { Document, Passage, Section } from "./index-format";
import { meaningful, proseWords, termOf } from "./words";

export type Role = "name" | "alias" | "ask" | "heading" | "summary" | "line" | "aside" | "kind" | "flavour";

/** One short run of text. */
export interface Field {
  document: Document;
  role: Role;
  terms: string[];
  section?: Section;
  passage?: Passage;
}

export const shownText = (passage: Passage): string => (typeof passage === "string" ? passage : passage[0]);

export class TextIndex {
  /** Every word as it is spelled, for completing and correcting a query. */
  readonly spellings = new Set<string>();
  /** How many terms each document's text and asks have. */
  readonly lengths = new Map<Document, number>();
  private readonly postings = new Map<string, { fields: Field[]; documents: number }>();

  constructor(private readonly documents: Document[]) {
    for (const document of documents) this.add(document);
  }

  has(term: string): boolean {
    return this.postings.has(term);
  }

  /** The fields in which these terms stand side by side. */
  find(phrase: string[]): Field[] {
    const fields = this.postings.get(phrase[0] ?? "")?.fields ?? [];
    return phrase.length === 1 ? fields : fields.filter(({ terms }) => indexOfPhrase(terms, phrase) >= 0);
  }

  /** Inverse document frequency: the rarer a term, the more it says. */
  rarity(term: string): number {
    return Math.log(1 + this.documents.length / (2 + (this.postings.get(term)?.documents ?? 0)));
  }

  private add(document: Document): void {
    let length = 0;
    const add = (role: Role, passages: (Passage | undefined)[] = [], section?: Section) => {
      for (const passage of passages) {
        if (!passage) continue;
        const spelled = meaningful(proseWords(shownText(passage)));
        for (const word of spelled) this.spellings.add(word);
        this.post({ document, role, section, passage, terms: spelled.map(termOf) });
        length += spelled.length;
      }
    };
    add("name", [document.name]);
    add("alias", document.aliases);
    add("ask", document.asks);
    add("summary", [document.summary]);
    add("kind", [document.kind]);
    add("flavour", [document.flavour]);
    for (const section of document.sections ?? []) {
      add(section.isGenerated ? "kind" : "heading", [section.name], section);
      add("ask", section.asks, section);
      add("line", section.lines, section);
      add("aside", section.asides, section);
    }
    this.lengths.set(document, length);
  }

  private post(field: Field): void {
    for (const term of field.terms) {
      let posting = this.postings.get(term);
      if (!posting) this.postings.set(term, (posting = { fields: [], documents: 0 }));
      const last = posting.fields.at(-1);
      if (last?.document !== field.document) posting.documents += 1;
      if (last !== field) posting.fields.push(field);
    }
  }
}

export function indexOfPhrase(terms: string[], phrase: string[]): number {
  return terms.findIndex((_, start) => phrase.every((term, at) => terms[start + at] === term));
}
