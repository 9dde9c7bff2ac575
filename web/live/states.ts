/** The state of a connection in words. */
import { engine } from "../engine/client";
import type { GuestSession } from "./guest-session";
import type { HostSession } from "./host-session";
import { codeOf } from "./keys";
import type { Seat } from "./seat";
import { rulesVersion } from "./session";

/** `tone` colors the dot. */
export interface State {
  tone: "good" | "waiting" | "bad" | "off";
  title: string;
  detail: string;
}

const ELSEWHERE: State = { tone: "off", title: "Live in another tab", detail: "One tab at a time keeps the connection." };
const SHEET_WORKS = "Your sheet still works, and merges afterwards.";
const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? "" : "s"}`;

export function hostState(session: HostSession): State {
  const { host, isLinked, failure, brokerHost } = session;
  if (failure || host?.failure) return { tone: "bad", title: "The live table has stopped", detail: failure || (host?.failure ?? "") };
  if (!host) return ELSEWHERE;
  if (isLinked === undefined) return { tone: "waiting", title: "Connecting…", detail: `Reaching ${brokerHost}.` };
  if (!isLinked) return { tone: "bad", title: "No connection", detail: `${brokerHost} cannot be reached. Play on, and the players will catch up.` };
  const letIn = host.seats.filter(({ isLetIn }) => isLetIn);
  const missing = letIn.filter((seat) => !seat.isHere(Date.now()) || seat.otherRules);
  const title = `Live${host.views?.gm.is_secret ? ", rolling in secret" : ""}`;
  if (!letIn.length) return { tone: "good", title, detail: "Nobody has joined yet." };
  const detail = missing.length ? `Not connected: ${missing.map((seat) => seatName(session, seat)).join(", ")}.` : `${counted(letIn.length, "device")} connected.`;
  return { tone: missing.length ? "waiting" : "good", title, detail };
}

export const seatName = ({ host }: HostSession, { isLetIn, stored: { member, name } }: Seat) => (isLetIn && member && host?.views?.shared.rows[member]?.label) || name;

export function seatState(session: HostSession, seat: Seat): string {
  const state = session.host?.stateOf(seat);
  if (state === "other-rules") return `Has ${seat.otherRules}, and you have ${rulesVersion(session.game)}. Whoever is behind must update.`;
  if (state === "unseated") return "Their character is off the table, so they are sent nothing.";
  return `${seat.isHere(Date.now()) ? "Connected" : "Not connected"}${seat.stored.member ? "" : ", and only watches"}`;
}

export function guestState(session: GuestSession): State {
  const { guest, stored, view, failure, brokerHost } = session;
  const kept = stored.member ? "Your character keeps everything that reached this device." : "";
  const sheet = stored.member && stored.view ? SHEET_WORKS : "";
  if (stored.state === "ended") return { tone: "off", title: "The GM has ended the live table", detail: kept };
  if (stored.state === "removed") return { tone: "off", title: "This device is no longer at the table", detail: `The GM removed it, or let another in for it. ${kept}` };
  if (stored.state === "declined") return { tone: "off", title: "The GM did not let you in", detail: "Ask them for a new invitation." };
  if (stored.state === "full") return { tone: "off", title: "Too many are waiting to join", detail: "Open the invitation again in a moment." };
  if (failure) return { tone: "bad", title: "The live table has stopped", detail: failure };
  if (!guest) return ELSEWHERE;
  if (guest.connection === "no-broker") return { tone: "bad", title: "No connection", detail: `${brokerHost} cannot be reached. ${sheet}` };
  if (guest.connection === "reaching") return { tone: "waiting", title: "Connecting…", detail: `Reaching the GM through ${brokerHost}.` };
  if (guest.connection === "gm-away" && stored.state === "waiting") return { tone: "bad", title: "No answer from the GM", detail: "Their screen may be closed, or this invitation may have been renewed." };
  if (guest.connection === "gm-away") return { tone: "bad", title: "The GM is away", detail: sheet || "This shows the table as it last was." };
  if (stored.state === "other-rules") {
    return { tone: "bad", title: "The GM has other rules", detail: `They have ${guest.gmRules}, and you have ${rulesVersion(session.game)}. Whoever is behind must reload, or tap Update.` };
  }
  if (stored.state === "waiting") return { tone: "waiting", title: "Waiting for the GM to let you in", detail: `${stored.member ? "" : `They see this device as ${codeOf(stored.publicKey)}. `}Keep this page open.` };
  if (stored.state === "unseated") return { tone: "waiting", title: "The GM has taken your character off the table", detail: "You are back in if they put it back." };
  if (guest.copy.failure) return { tone: "bad", title: "Your sheet has not merged with the table", detail: guest.copy.failure };
  if (!view) return { tone: "waiting", title: "Taking your seat…", detail: "" };
  if (guest.copy.isComparing && !engine.hasAnswered) return { tone: "waiting", title: "Live, but your sheet is behind", detail: "It catches up when the rules have loaded." };
  const heading = view.seat?.end_turn ? "Your turn" : view.shared.heading;
  return { tone: "good", title: `Live · ${heading}`, detail: Object.values(view.shared.log).at(-1)?.text ?? "" };
}
