/** What every page loads. The engine and the tool pages are fetched only when they are wanted. */
import { activeId } from "./characters/preferences";
import { startDiscord } from "./discord/webhooks";
import { currentGame, engine } from "./engine/client";
import { startIfCached, startOnIntent } from "./engine/preload";
import type { Request } from "./engine/messages";
import type { PlainSum } from "./engine/views";
import { startLive } from "./live/loader";
import { UpdatePrompt } from "./offline/prompt";
import { updates } from "./offline/updates";
import { copyText } from "./page/clipboard";
import { ignoreSecondTaps } from "./page/double-tap";
import "./page/list-filter";
import { startMenu } from "./page/menu";
import { pageShown, startNavigation } from "./page/navigation";
import { LinkPreview } from "./page/link-preview";
import { queuedTaps } from "./page/queued-taps";
import { pointShortcutsAtReadersGame } from "./page/readers-game";
import { rolls } from "./rolls/log";
import { replayEarlyRoll } from "./rolls/roll-taps";
import "./rolls/roller";
import { Tray } from "./rolls/tray";
import { openSearch, startSearch } from "./search/box";

const tray = document.body.appendChild(new Tray());
document.body.append(new LinkPreview(), new UpdatePrompt());

const LAZY_ELEMENTS: Record<string, () => Promise<unknown>> = {
  "rb-roll-page": () => import("./roll-page/roll-page"),
  "rb-builder": () => import("./characters/builder"),
  "rb-sheet": () => import("./characters/sheet"),
  "rb-gm": () => import("./gm/gm-screen"),
  "rb-not-found": () => import("./page/not-found"),
  "rb-offline": () => import("./offline/offline-page"),
};

/** What the build's plain buttons do. A roller's own button has an empty `data-roll`. */
const BUTTONS: Record<string, (button: HTMLElement) => unknown> = {
  "[data-roll]:not([data-roll=''])": ({ dataset: { roll, request, sum } }) =>
    rolls.roll(request ? (JSON.parse(request) as Request) : { op: "roll", text: roll }, sum ? (JSON.parse(sum) as PlainSum) : undefined),
  "[data-copy-link]": () => copyText(location.href.split("#")[0] ?? "", "Link copied"),
  "[data-open-search]": openSearch,
  "[data-open-history]": () => tray.toggleHistory(),
  "[data-print]": () => print(),
};

document.addEventListener("click", ({ target }) => {
  for (const [selector, act] of Object.entries(BUTTONS)) {
    const button = (target as Element).closest<HTMLElement>(selector);
    if (button) act(button);
  }
});

let isFirstPage = true;
function enterPage(): void {
  if (!updates.checkPageVersion()) return;
  if (isFirstPage) rolls.resume();
  else tray.close();
  isFirstPage = false;
  pointShortcutsAtReadersGame();
  for (const [name, load] of Object.entries(LAZY_ELEMENTS)) {
    const element = document.querySelector(name);
    if (element) load().catch(() => (element.textContent = "This part of the page did not load. Reload to try again."));
  }
  if (document.querySelector("rb-roll-page, rb-builder, rb-gm")) engine.warmUp();
  // Only a reader with a character pays for the advice, and the page is whole without it.
  if (document.querySelector("rb-advice") && activeId(currentGame() ?? "") && !engine.isDeferredBySaveData) import("./characters/advice").catch(() => undefined);
  startIfCached().catch(() => undefined);
}

startDiscord();
startLive();
pageShown.listen(enterPage);
ignoreSecondTaps();
startNavigation();
startMenu();
startSearch();
startOnIntent();
void replayEarlyRoll();
const lostTaps = queuedTaps.takeLost();
if (lostTaps) rolls.showNotice(`The page was closed before the rules had loaded, so this was not done: ${lostTaps}.`);
// Last of all, so that it takes nothing from the first paint. The site is whole without it.
addEventListener("load", () => void updates.register().catch(() => undefined));
