/** Which game the reader is in. On a page of no game, such as the home page, it is the last one that they read. */
import { activeId } from "../characters/preferences";
import { config, siteRoot } from "../config";
import { currentGame } from "../engine/client";

const KEY = "rollbook.last-game";

export function readersGame(): string {
  const games = Object.keys(config.games);
  let game = currentGame();
  try {
    if (game) localStorage.setItem(KEY, game);
    else game = games.find((each) => each === localStorage.getItem(KEY));
  } catch {
    // With storage blocked, a page of no game belongs to the first.
  }
  return game ?? games[0] ?? "";
}

/** A page of no game is built with the first game's shortcuts. This points them at the reader's own, and shows a GM the one to their table. */
export function pointShortcutsAtReadersGame(): void {
  const [built, wanted] = [Object.keys(config.games)[0], readersGame()].map((game) => `${siteRoot.href}${game}/`) as [string, string];
  for (const link of document.querySelectorAll<HTMLAnchorElement>(".rb-thumb-bar a:not([data-games])")) link.href = link.href.replace(built, wanted);
  for (const link of document.querySelectorAll<HTMLAnchorElement>(".rb-thumb-bar a[data-games]")) {
    const games = link.dataset.games?.split(" ") ?? [];
    link.hidden = !games.includes(readersGame());
    if (!link.hidden) link.href = link.href.replace(`${siteRoot.href}${games[0]}/`, wanted);
  }
  document.querySelector(".rb-thumb-bar [data-for-gms]")?.toggleAttribute("hidden", !activeId(readersGame(), "table"));
}
