/** Looks a query's words up, and gathers what was found by document. */
import type { Document } from "./index-format";
import type { QueryWord } from "./query";
import type { Field, Role, TextIndex } from "./text-index";

export interface Match {
  field: Field;
  /** For each word of the query, how much of its weight this field earns. */
  earned: number[];
  /** How much of the field the query covers, from 0 to 1. Only titles, asks and summaries are measured. */
  covered: number;
  /** The field's terms that were met, each with the strength of the reading that met it. */
  met: [term: string, strength: number][];
}

const MEASURED = new Set<Role>(["name", "alias", "ask", "heading", "summary"]);

export function findMatches(text: TextIndex, query: QueryWord[], weigh: (term: string) => number): Map<Document, Match[]> {
  const byField = new Map<Field, Match>();
  const byDocument = new Map<Document, Match[]>();
  const matchOf = (field: Field) => {
    let match = byField.get(field);
    if (!match) {
      byField.set(field, (match = { field, earned: query.map(() => 0), covered: 0, met: [] }));
      if (!byDocument.get(field.document)?.push(match)) byDocument.set(field.document, [match]);
    }
    return match;
  };
  query.forEach(({ term, weight, readings }, at) => {
    for (const { phrase, strength, game } of readings) {
      // A rare word does not make its common synonym worth more.
      const rarity = phrase.reduce((sum, each) => sum + text.rarity(each), 0);
      const worth = weight * strength * Math.min(1, rarity / text.rarity(term));
      const met = phrase.map((each): [string, number] => [each, strength]);
      for (const field of text.find(phrase)) {
        if (game && game !== field.document.game) continue;
        const match = matchOf(field);
        match.earned[at] = Math.max(match.earned[at] ?? 0, worth);
        match.met.push(...met);
      }
    }
  });
  for (const match of byField.values()) if (MEASURED.has(match.field.role)) match.covered = coverage(match, weigh);
  return byDocument;
}

export const total = (numbers: number[]): number => numbers.reduce((sum, each) => sum + each, 0);

function coverage({ field, met }: Match, weigh: (term: string) => number): number {
  let [covered, whole] = [0, 0];
  for (const term of field.terms) {
    const weight = weigh(term);
    whole += weight;
    covered += weight * met.reduce((best, [each, strength]) => (each === term ? Math.max(best, strength) : best), 0);
  }
  return covered / whole;
}
