/** Answers a query: whole names first, and then the pages whose words fit it best. */
import { chooseAnswer, expectation, type Answer } from "./answers";
import type { Document, SearchIndex } from "./index-format";
import { findMatches } from "./matches";
import { Names, TWO_TYPOS, type Named } from "./names";
import { unpacked, type PackedIndex } from "./packing";
import { QueryReader } from "./query";
import { score } from "./ranking";
import { indexOfPhrase, shownText, TextIndex } from "./text-index";
import { OTHER_GAME_SHARE, READING } from "./weights";
import { isFiller, proseWords, words } from "./words";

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
  /** The answer as a result shows it. A table row has its columns' names. */
  shown: string;
  /** The page's summary, when the answer is some other sentence. */
  context: string;
  /** False if the reader asked for the page as a whole, which then opens at its top. */
  opensAtAnswer: boolean;
}

const MOST_HITS = 30;
const MOST_SET_ASIDE = 2;
const MOST_QUERY_LENGTH = 200;
/** A page that scores less than this share of the best is left out. */
const LEAST_SHARE = 0.15;
/** Two typos turn a shorter word into too many others. */
const SURE_LENGTH = 7;

export class Searcher {
  private readonly names: Names;
  private readonly text: TextIndex;
  private readonly reader: QueryReader;
  private readonly index: SearchIndex;

  constructor(packed: PackedIndex) {
    const index = (this.index = unpacked(packed));
    this.names = new Names(index.documents);
    this.text = new TextIndex(index.documents);
    this.reader = new QueryReader(this.text, index.games);
  }

  /** `game` is the reader's, whose pages are preferred unless the query names another. */
  search(query: string, game: string): Hit[] {
    const typed = query.slice(0, MOST_QUERY_LENGTH);
    if (!words(typed).length) return [];
    const named = this.namedGame(typed);
    const hits = named
      ? [...this.exactNameMatches(typed, game), ...this.rank(named.rest, named.game).filter(([document]) => document.game === named.game)]
      : [];
    const all = [...hits, ...this.rank(hits.length && named ? named.rest : typed, game)];
    const firsts = all.filter(([document], at) => all.findIndex(([other]) => other === document) === at);
    return firsts.slice(0, MOST_HITS).map(([document, answer]) => this.hit(document, answer));
  }

  /** The game that the query names, and the query without that name. */
  private namedGame(query: string): { game: string; rest: string } | undefined {
    const typed = proseWords(query);
    for (const [game, { name, aliases }] of Object.entries(this.index.games)) {
      for (const phrase of [...aliases, name].map(words)) {
        const at = indexOfPhrase(typed, phrase);
        // One letter is a name only as it is written: "q*", and not the "q" of an unfinished "quick".
        if (at < 0 || (phrase.join("").length === 1 && !query.toLowerCase().includes(name.toLowerCase()))) continue;
        const rest = [...typed.slice(0, at), ...typed.slice(at + phrase.length)];
        return { game, rest: rest.every(isFiller) ? game : rest.join(" ") };
      }
    }
    return undefined;
  }

  private exactNameMatches(query: string, game: string): [Document, Answer][] {
    return this.names.find(query, game, false).map(({ document }) => [document, {}]);
  }

  private rank(query: string, game: string): [Document, Answer][] {
    const typed = proseWords(query);
    // A word that the pages really hold is neither unfinished nor a typo.
    const isLoose = typed.every(isFiller) || typed.some((word) => word.length === 1 || !this.reader.isKnown(word));
    const named = this.names.find(query, game, isLoose).slice(0, MOST_HITS);
    const found = this.byText(query, game);
    const [best] = found;
    // "healing" is another game's word for one of its pages, and the reader's own game may answer it in full.
    const isAnsweredHere = best?.document.game === game && best.isAboutAll;
    const isSure = ({ document, rank, isItsName }: Named) =>
      rank < (query.length < SURE_LENGTH ? TWO_TYPOS : Infinity) && (isItsName || !isAnsweredHere || (document.game ?? game) === game);
    const whole = (sure: boolean) => named.filter((each) => isSure(each) === sure).map(({ document }): [Document, Answer] => [document, {}]);
    const answered = found.map(({ document, answer }): [Document, Answer] => [document, answer]);
    return [...whole(true), ...answered.slice(0, 1), ...whole(false).slice(0, isAnsweredHere ? MOST_SET_ASIDE : 0), ...answered.slice(1), ...whole(false)];
  }

  /** `isAboutAll` says that the page's names, asks, headings or summary hold every word of the query. */
  private byText(text: string, game: string): { document: Document; answer: Answer; isAboutAll: boolean }[] {
    const query = this.reader.read(text);
    const weigh = (term: string) => this.reader.weigh(term);
    const scored = [...findMatches(this.text, query, weigh)].map(([document, matches]) => {
      const share = (document.game ?? game) === game ? 1 : OTHER_GAME_SHARE;
      return { document, matches, score: share * score(query, document, matches, this.text.lengths.get(document) ?? 0) };
    });
    scored.sort((first, second) => second.score - first.score);
    const least = (scored[0]?.score ?? 0) * LEAST_SHARE;
    const expected = expectation(text);
    return scored
      .slice(0, MOST_HITS)
      .filter((each) => each.score >= least)
      .map(({ document, matches }) => ({
        document,
        answer: chooseAnswer(query, document, matches, expected),
        isAboutAll: query.every(({ weight }, at) => matches.some(({ earned, covered }) => covered && (earned[at] ?? 0) >= weight * READING.gameSynonym)),
      }));
  }

  private hit({ url, name, kind, game, summary, sections }: Document, { section, passage }: Answer): Hit {
    // A ruling has no summary, so its first sentence stands in.
    const said = passage ?? summary ?? sections?.[0]?.lines?.[0] ?? "";
    return {
      url: section?.id ? `${url}#${section.id}` : url,
      title: name,
      section: section?.name ?? "",
      kind,
      // On a site of one game, its name would tell no result from another.
      game: Object.keys(this.index.games).length > 1 ? (this.index.games[game ?? ""]?.name ?? "") : "",
      answer: typeof said === "string" ? said : said[1],
      shown: shownText(said),
      context: passage === undefined ? "" : (summary ?? ""),
      opensAtAnswer: passage !== undefined,
    };
  }
}
