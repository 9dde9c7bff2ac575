/** Draws earlier rolls under a heading for each day. */
import { html, nothing } from "lit";
import { rollText, undoneNote, type LoggedRoll } from "./history";
import { drawDice, drawHeadline } from "./result";

const MOST_DICE_LISTED = 30;

const dateOf = (at: number) => new Date(at).toLocaleDateString([], { weekday: "long", year: "numeric", month: "long", day: "numeric" });
const timeOf = (at: number) => new Date(at).toLocaleTimeString([], { hour: "numeric", minute: "2-digit" });

function dayName(date: string): string {
  const yesterday = new Date();
  yesterday.setDate(yesterday.getDate() - 1);
  return date === dateOf(Date.now()) ? `Today, ${date}` : date === dateOf(yesterday.getTime()) ? `Yesterday, ${date}` : date;
}

function byDay(rolls: LoggedRoll[]): [string, LoggedRoll[]][] {
  const days = new Map<string, LoggedRoll[]>();
  for (const roll of rolls) {
    const date = dateOf(roll.at);
    days.set(date, [...(days.get(date) ?? []), roll]);
  }
  return [...days];
}

/** Oldest first, as text to paste elsewhere. */
export function historyText(rolls: LoggedRoll[]): string {
  return byDay([...rolls].reverse())
    .map(([date, made]) => [date, ...made.map(rollText)].join("\n"))
    .join("\n\n");
}

function drawRoll(roll: LoggedRoll, reopen: (roll: LoggedRoll) => void) {
  const { at, result, replay, step, isUndone } = roll;
  const undone = undoneNote(roll);
  // At a table, a member may still re-roll or undo after others have acted. The engine says when it is too late.
  const canReopen = step && !isUndone;
  return html`<li>
    <div class="rb-result__head">${drawHeadline(result, roll.owner)}<time>${timeOf(at)}</time></div>
    ${undone ? html`<p class="rb-warning">${undone}</p>` : nothing}
    ${result.rows.every(({ dice }) => dice.length <= MOST_DICE_LISTED) ? drawDice(result) : nothing}
    ${replay ? html`<p class="rb-small">This is only the total so far. The rest follows when the dice engine has loaded.</p>` : nothing}
    ${canReopen ? html`<div class="rb-actions"><button type="button" class="rb-button rb-button--quiet" @click=${() => reopen(roll)}>Back to this roll</button></div>` : nothing}
  </li>`;
}

export function drawDays(rolls: LoggedRoll[], reopen: (roll: LoggedRoll) => void) {
  return html`<div class="rb-history">${byDay(rolls).map(([date, made]) => html`<h3>${dayName(date)}</h3><ol>${made.map((roll) => drawRoll(roll, reopen))}</ol>`)}</div>`;
}
