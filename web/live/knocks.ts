/** The GM's prompt for a device that asks to join. */
import { html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { showError } from "../characters/actions";
import type { Host } from "./host";
import { codeOf } from "./keys";
import type { Seat } from "./seat";

/** A way to let the device in. With a `member`, it is handed one of the table's characters. */
interface Way {
  label: string;
  member?: string;
}

function waysIn(host: Host, { stored: { key, name, member, wantsCharacter } }: Seat): { asks: string; note?: string; ways: Way[] } {
  const rows = host.views?.shared.rows ?? {};
  const usual = [{ label: "Let in" }];
  if (wantsCharacter) {
    const ways = host.unplayed.map((row) => ({ label: `Give ${row.label}`, member: row.member }));
    return { asks: `Player ${codeOf(key)} asks for a character.`, note: ways.length ? "" : "Seat one on the Party tab, and you can give it to them.", ways };
  }
  if (!member) return { asks: `Screen ${codeOf(key)} asks to watch.`, ways: usual };
  const asks = `${name} asks to join.`;
  if (Object.hasOwn(rows, member)) {
    const isFree = host.unplayed.some((row) => row.member === member);
    const seated = rows[member]?.label;
    return { asks, note: isFree ? `They would play ${seated}, who is at the table already.` : `Another device plays ${seated} now, and would lose its seat.`, ways: usual };
  }
  if (!Object.values(rows).some(({ label }) => label === name)) return { asks, ways: usual };
  const twin = host.unplayed.find(({ label }) => label === name);
  const second = { label: `Seat a second ${name}` };
  return { asks, note: `There is a ${name} at the table already.`, ways: twin ? [{ label: `Give them the table's ${name}`, member: twin.member }, second] : [second] };
}

export function drawKnock(host: Host, seat: Seat) {
  const { asks, note, ways } = waysIn(host, seat);
  const { name } = seat.stored;
  const admit = (member?: string) => Promise.resolve().then(() => host.admit(seat, member)).catch(showError);
  return keyed(seat, html`<li>
    <p>
      <strong>${asks}</strong> <span>${note}</span>
      ${seat.otherRules ? html`<span class="rb-warning">They have other rules: ${seat.otherRules}.</span>` : nothing}
    </p>
    <div class="rb-actions">
      ${ways.map(({ label, member }, at) => html`<button type="button" class="rb-button ${at ? "" : "rb-button--primary"}" aria-label="${label}: ${name}" @click=${() => admit(member)}>${label}</button>`)}
      <button type="button" class="rb-button" aria-label="Decline: ${name}" @click=${() => host.decline(seat)}>Decline</button>
    </div>
  </li>`);
}
