/** The live tables that this device hosts or has a seat at, and which of them this tab shows. */
import { activeId, getInTab, getStored, setInTab, setStored, storedKeys } from "../characters/preferences";
import { store } from "../characters/store";
import { hasGame } from "../config";
import { currentGame } from "../engine/client";
import type { Save } from "../engine/views";
import { currentQuery, pageShown, setAddress } from "../page/navigation";
import { newGuest, type Player, type StoredGuest } from "./guest";
import { GuestSession, handedOver } from "./guest-session";
import { newHost, type StoredHost } from "./host";
import { HostSession } from "./host-session";
import type { Invitation } from "./invitation";
import { HOSTS, liveChanged, SEATS } from "./loader";

export type AnySession = HostSession | GuestSession;

const SHOWN = "live.shown";

const sessions = new Map<string, AnySession>();

export const hostOf = (tableId?: string) => sessions.get(HOSTS + tableId) as HostSession | undefined;
export const seatOf = (characterId?: string) => sessions.get(SEATS + characterId) as GuestSession | undefined;
export const seats = () => [...sessions.values()].filter((each) => each instanceof GuestSession);

/** The one that this tab has had on screen, or else its active character's or table's, or else any. */
export function shownSession(): AnySession | undefined {
  const game = currentGame() ?? "";
  return sessions.get(getInTab(SHOWN) ?? "") ?? seatOf(activeId(game)) ?? hostOf(activeId(game, "table")) ?? [...sessions.values()].at(-1);
}

/** For the session whose screen is open. It then runs in this tab whenever this tab is the one in use. */
export function show(session: AnySession): void {
  if (getInTab(SHOWN) === session.key && shownOnce.has(session)) return;
  setInTab(SHOWN, session.key);
  shownOnce.add(session);
  if (!document.hidden) session.run();
  liveChanged.send();
}

const shownOnce = new WeakSet<AnySession>();

function add<Added extends AnySession>(session: Added): Added {
  setStored(session.key, JSON.stringify(session.stored));
  if (getStored(session.key) === undefined) throw new Error("This browser's storage is full or blocked, and a live table needs it.");
  sessions.set(session.key, session);
  show(session);
  return session;
}

export const startHosting = (table: Save, relay: string, site: string) => hostOf(table.id) ?? add(new HostSession(HOSTS + table.id, newHost(table, relay, site)));

/** A character sits at one table at a time. With no character, the device only watches. */
export const join = (invitation: Invitation, player: Player) => addSeat(newGuest(invitation, player));

function addSeat(stored: StoredGuest): GuestSession {
  const key = SEATS + (stored.member ?? `${stored.wantsCharacter ? "ask" : "watch"}-${stored.invitation.gmKey.slice(0, 8)}`);
  (sessions.get(key) as GuestSession | undefined)?.leave();
  return add(new GuestSession(key, stored));
}

handedOver.listen(([session, member]) => {
  session.forget();
  sessions.delete(session.key);
  const [save, query] = [store.find(member), currentQuery()];
  if (save) store.activate(save);
  if (query.has("live")) setAddress({ search: `?live&id=${member}` });
  addSeat({ ...session.stored, member, state: "admitted" });
});

export async function end(session: AnySession): Promise<void> {
  if (session instanceof HostSession) await session.end();
  else session.leave();
  sessions.delete(session.key);
  liveChanged.send();
}

function read(key: string): AnySession | undefined {
  try {
    const stored = JSON.parse(getStored(key) ?? "") as StoredHost | StoredGuest;
    const session = "table" in stored ? new HostSession(key, stored) : new GuestSession(key, stored);
    return stored.format === 1 && hasGame(session.game) ? session : undefined;
  } catch {
    return undefined;
  }
}

/** Takes in what other tabs have started, ended or taken over. */
function followStorage(): void {
  const keys = [HOSTS, SEATS].flatMap((prefix) => storedKeys(prefix).map((id) => prefix + id));
  for (const [key, session] of sessions) {
    session.followOtherTabs();
    if (keys.includes(key)) continue;
    session.forget();
    sessions.delete(key);
  }
  for (const key of keys) {
    const session = sessions.has(key) ? undefined : read(key);
    if (session) sessions.set(key, session);
  }
  liveChanged.send();
}

/** A table or a character that has been deleted leaves its live table too. */
function endDeleted(): void {
  for (const session of sessions.values()) if (session.saveId && !store.hasFailedRead && !store.find(session.saveId) && session.runsHere) void end(session);
}

function resume(): void {
  const shown = shownSession();
  if (document.hidden) return;
  if (shown && shownOnce.has(shown)) shown.run();
  for (const session of sessions.values()) void session.runUnlessAnotherTabDoes();
}

function wake(): void {
  resume();
  if (!document.hidden) for (const session of sessions.values()) session.wake();
}

export const sessionsLoaded = store.loaded.then(() => {
  followStorage();
  // The screen that is open may claim its session first.
  setTimeout(resume);
  addEventListener("storage", ({ key, newValue }) => {
    if (key !== null && !key.includes("live.")) return;
    followStorage();
    if (newValue === null) for (const session of sessions.values()) if (!session.hasLeader) session.run();
  });
  store.changed.listen(endDeleted);
  pageShown.listen(() => liveChanged.send());
  addEventListener("pointerdown", () => shownSession()?.runsHere || resume(), { capture: true });
  for (const name of ["online", "pageshow"]) addEventListener(name, wake);
  document.addEventListener("visibilitychange", wake);
  addEventListener("pagehide", () => sessions.forEach((session) => session.release()));
});
