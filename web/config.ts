import type { Runtime } from "./engine/messages";

interface Config {
  engine: string;
  search: string;
  searchIndex: string;
  release: string;
  /** "Rollbook", or nothing on a project's site. */
  app: string;
  /** Stands between a save's name and `.json` in the name of its file. */
  fileSuffix: string;
  /** The address of the page on dice notation. */
  diceHelp: string;
  offline: boolean;
  runtime: Runtime;
  games: Record<string, string>;
  gameNames: Record<string, string>;
}

/** Every script lives in assets/rollbook/, whatever sub-path the site is under. */
export const siteRoot = new URL("../../", import.meta.url);

export const config = JSON.parse(document.getElementById("rb-config")?.textContent ?? "{}") as Config;

/** Sites under one host name share their storage, so it may hold saves and favorites of another site's game. */
export const hasGame = (game: string) => Object.hasOwn(config.games, game);

/** The version of the page on show, which in-place navigation replaces. */
export const pageVersion = () => document.querySelector<HTMLElement>("footer[data-version]")?.dataset.version ?? "";

/** The version that these scripts came with. */
export const version = pageVersion();
