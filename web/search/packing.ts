/** Unpacks the index that `site/search_packing.py` has packed. */
import type { Document, SearchIndex } from "./index-format";

/** Each field has one value for each record, which is 0 where the record lacks it. */
type Columns = Record<string, unknown[]>;

/** A document's `sections` is a count: it takes that many of the next sections. */
export interface PackedIndex {
  games: SearchIndex["games"];
  documents: Columns;
  sections: Columns;
}

function recordsOf(columns: Columns, shortened: string): Record<string, unknown>[] {
  const fields = Object.entries(columns);
  return (columns.asks ?? []).map((_, at) => {
    const record = Object.fromEntries(fields.flatMap(([field, values]) => (values[at] ? [[field, values[at]] as const] : [])));
    const { name = "", asks, [shortened]: address } = record as Partial<Record<string, string>>;
    if (asks) record.asks = asks.split("|");
    if (address) record[shortened] = address.replaceAll("*", () => name.toLowerCase().replaceAll(" ", "-"));
    return record;
  });
}

export function unpacked({ games, ...columns }: PackedIndex): SearchIndex {
  const sections = recordsOf(columns.sections, "id");
  let next = 0;
  const documents = recordsOf(columns.documents, "url").map((each) => ({ ...each, sections: sections.slice(next, (next += Number(each.sections ?? 0))) }));
  return { games, documents: documents as unknown as Document[] };
}
