/** Holds the search index, so that building it never delays a keystroke. Queries are answered in order. */
import { Searcher, type Hit } from "./searcher";

export interface Query {
  indexUrl: string;
  text: string;
  game: string;
}

/** `hits` is missing if the index could not be fetched. */
export interface Answer {
  hits?: Hit[];
}

let searcher: Promise<Searcher> | undefined;

async function load(indexUrl: string): Promise<Searcher> {
  return new Searcher((await (await fetch(indexUrl)).json()) as ConstructorParameters<typeof Searcher>[0]);
}

self.onmessage = async ({ data: { indexUrl, text, game } }: MessageEvent<Query>) => {
  try {
    self.postMessage({ hits: (await (searcher ??= load(indexUrl))).search(text, game) } satisfies Answer);
  } catch {
    searcher = undefined;
    self.postMessage({} satisfies Answer);
  }
};
