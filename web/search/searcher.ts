/** Ranks a rulebook: names first, by how nearly they match, and only then the text. */
import { distance } from "fastest-levenshtein";
import MiniSearch from "minisearch";

export interface Section {
  id: string;
  name: string;
  text: string;
}

export interface Entry {
  url: string;
  name: string;
  aliases: string[];
  kind: string;
  game: string;
  gameId: string;
  summary: string;
  text: string;
  sections: Section[];
  isEntry?: boolean;
}

export interface Hit {
  /** From the site's root, with the anchor of the section or ruling that answers. */
  url: string;
  title: string;
  /** The heading that the answer stands under, or "". */
  section: string;
  kind: string;
  game: string;
  /** The sentence, stat or table row that answers, in the words that the page shows. */
  answer: string;
  /** False if the reader asked for the page as a whole, which then opens at its top. */
  opensAtAnswer: boolean;
}

// Ranks, best first, and what is added to them. The additions together come to less than one step.
const [EXACT, BUT_FOR_THE, PREFIX, LATER_WORD, ONE_SLIP, TWO_SLIPS] = [0, 1, 2, 3, 4, 5];
const [ALIAS, OTHER_GAME, NOT_AN_ENTRY] = [0.1, 0.22, 0.45];

const MOST_HITS = 40;
const MOST_QUERY_LENGTH = 100;
const FILLERS = new Set("a an and are can do does how i in is it much my of on the to what when work works".split(" "));

/** Lower-case words with no accents or apostrophes. */
function words(text: string): string[] {
  const bare = text.normalize("NFKD").replace(/[\p{M}'’‘`]/gu, "").toLowerCase();
  return bare.match(/[\p{L}\p{N}]+/gu) ?? [];
}

const withoutThe = (parts: string[]) => (parts.length > 1 && parts[0] === "the" ? parts.slice(1) : parts);

/** Lower is better; Infinity is no match. Spaces and hyphens do not count, so `kalisudo` is exact. */
function closeness(typed: string[], name: string[]): number {
  if (typed.join("") === name.join("")) return EXACT;
  const [query, whole] = [withoutThe(typed).join(""), withoutThe(name).join("")];
  if (query === whole) return BUT_FOR_THE;
  const slips = Math.abs(query.length - whole.length) > 2 ? Infinity : distance(query, whole);
  const unread = (1 - query.length / whole.length) / 10;
  if (whole.startsWith(query)) return PREFIX + unread;
  if (name.some((_, at) => name.slice(at).join("").startsWith(query))) return LATER_WORD + unread;
  const isSlip = slips === 1 ? query.length >= 3 : slips === 2 && query.length >= 4;
  if (!isSlip) return Infinity;
  // Two letters that changed places are one slip of the thumb.
  const isShuffled = [...query].sort().join("") === [...whole].sort().join("");
  return slips === 1 || isShuffled ? ONE_SLIP : TWO_SLIPS;
}

export class Searcher {
  private readonly names: string[][][];
  private readonly text = new MiniSearch({
    fields: ["name", "headings", "summary", "text"],
    tokenize: words,
    processTerm: (word) => (FILLERS.has(word) ? null : word),
  });

  constructor(private readonly entries: Entry[]) {
    this.names = entries.map(({ name, aliases }) => [name, ...aliases].map(words));
    this.text.addAll(
      entries.map(({ name, aliases, summary, text, sections }, id) => ({
        id,
        name: [name, ...aliases].join(" "),
        headings: sections.map((section) => section.name).join(" "),
        summary,
        text: [text, ...sections.map((section) => section.text)].join(" "),
      })),
    );
  }

  /** Among equally good matches, those of `game` come first. */
  search(query: string, game: string): Hit[] {
    const typed = words(query.slice(0, MOST_QUERY_LENGTH));
    if (!typed.length) return [];
    const named = this.byName(typed, game);
    const written = this.byText(typed, game, false);
    // A word that the text really holds is likelier than a name with two slips in it.
    const [near, far] = [named.filter(({ rank }) => rank < TWO_SLIPS), named.filter(({ rank }) => rank >= TWO_SLIPS)];
    const found = [...near.map(({ id }) => id), ...written, ...far.map(({ id }) => id)];
    const ids = [...new Set(found.length ? found : this.byText(typed, game, true))].slice(0, MOST_HITS);
    return ids.flatMap((id) => this.entries[id] ?? []).map((entry) => {
      const section = sectionFor(entry, typed);
      const { url, name: title, kind, game, summary: answer } = entry;
      return { url: section ? `${url}#${section.id}` : url, title, section: section?.name ?? "", kind, game, answer, opensAtAnswer: false };
    });
  }

  private byName(typed: string[], game: string): { id: number; rank: number }[] {
    const rankOf = (names: string[][], id: number) => {
      const entry = this.entries[id];
      const best = Math.min(...names.map((name, at) => closeness(typed, name) + (at ? ALIAS : 0)));
      return best + (entry?.gameId === game ? 0 : OTHER_GAME) + (entry?.isEntry ? 0 : NOT_AN_ENTRY);
    };
    return this.names
      .map((names, id) => ({ id, rank: rankOf(names, id) }))
      .filter(({ rank }) => rank < Infinity)
      .sort((first, second) => first.rank - second.rank);
  }

  private byText(typed: string[], game: string, isLoose: boolean): number[] {
    const boostDocument = (id: number) => (this.entries[id]?.gameId === game ? 2 : 1);
    const options = { boostDocument, boost: { name: 6, headings: 4, summary: 3 }, prefix: (word: string) => word.length > 2, fuzzy: isLoose && 0.3 };
    const all = this.text.search(typed.join(" "), { ...options, combineWith: "AND" });
    return (all.length || !isLoose ? all : this.text.search(typed.join(" "), options)).map(({ id }) => id as number);
  }
}

/** The heading that holds every word typed, unless the entry's own name does. */
function sectionFor(entry: Entry, typed: string[]): Section | undefined {
  const wanted = typed.filter((word) => !FILLERS.has(word));
  const holdsAll = (text: string) => wanted.every((word) => words(text).some((each) => each.startsWith(word)));
  return holdsAll(entry.name) ? undefined : entry.sections.find(({ name }) => holdsAll(name));
}
