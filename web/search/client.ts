/** Asks the search worker, which is started by the first question. */
import { config, siteRoot } from "../config";
import type { Hit } from "./searcher";
import type { Answer, Query } from "./worker";

let worker: Worker | undefined;
const waiting: ((hits?: Hit[]) => void)[] = [];

function start(): Worker {
  const started = new Worker(new URL(config.search, siteRoot), { name: "search" });
  started.onmessage = ({ data }: MessageEvent<Answer>) => waiting.shift()?.(data.hits);
  started.onerror = (event) => {
    event.preventDefault();
    worker = undefined;
    for (const answer of waiting.splice(0)) answer();
  };
  return started;
}

/** Gives nothing if the worker or the index could not be fetched. The next question tries again. */
export function search(text: string, game: string): Promise<Hit[] | undefined> {
  (worker ??= start()).postMessage({ indexUrl: siteRoot.href + config.searchIndex, text, game } satisfies Query);
  return new Promise((resolve) => waiting.push(resolve));
}
