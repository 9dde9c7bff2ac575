/** The only way into the live table's code, which is one chunk with its styles. `loader.ts` fetches it. */
import type { ActionRequest } from "../characters/actions";
import { engine } from "../engine/client";
import type { Request } from "../engine/messages";
import type { Done, FormView, Objected } from "../engine/views";
import { LiveBar } from "./bar";
import "./invite-panel";
import styles from "./live.css";
import { liveChanged } from "./loader";
import { hostOf, seatOf, sessionsLoaded, show, shownSession } from "./sessions";
import "./table-view";

export { sessionsLoaded };

document.head.append(Object.assign(document.createElement("style"), { textContent: styles }));
(document.querySelector("rb-not-saved") ?? document.querySelector(".md-header"))?.after(new LiveBar());

/** Says that a table's GM screen or a character's sheet is open in this tab. */
export function showing(saveId: string): void {
  const session = hostOf(saveId) ?? seatOf(saveId);
  if (session) show(session);
}

/** Gives nothing if the character's own device should do it. */
export async function perform(request: ActionRequest): Promise<Done | Objected | undefined> {
  const seat = seatOf(request.character);
  return (await seat?.takes(request.action, request.args as object)) ? seat?.perform(request) : undefined;
}

export async function plan(characterId: string, request: Request, signal?: AbortSignal): Promise<FormView> {
  const [seat, action, args] = [seatOf(characterId), String(request.action), request.args as object];
  const isTables = await seat?.takes(action, args);
  signal?.throwIfAborted();
  return seat && isTables ? seat.plan(action, args) : engine.ask(request, signal);
}

/** It changes whenever a form that the table drew may have gone out of date. */
export function formVersion(characterId: string): string {
  const seat = seatOf(characterId);
  return `${seat?.guest?.isPlaying} ${seat?.stored.view?.id}`;
}

let wakeLock: Promise<WakeLockSentinel | undefined> | undefined;

/** The GM's device runs the table and nobody touches a TV, so neither should sleep. Only an https page may ask. */
function keepAwake(): void {
  const session = shownSession();
  const isWanted = !document.hidden && Boolean(session?.runsHere && (!session.saveId || hostOf(session.saveId)));
  if (isWanted) wakeLock ??= navigator.wakeLock?.request().catch(() => undefined);
  else wakeLock = void wakeLock?.then((lock) => lock?.release());
}

liveChanged.listen(keepAwake);
document.addEventListener("visibilitychange", keepAwake);
