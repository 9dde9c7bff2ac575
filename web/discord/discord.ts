/** Posts rolls to the Discord webhooks on this device. It is the only way into the code that posts, which is one chunk. */
import { actionDone, rerollDone } from "../characters/actions";
import { nameOf } from "../characters/saves";
import { store } from "../characters/store";
import type { Resume } from "../engine/messages";
import type { Done } from "../engine/views";
import { freshId } from "../ids";
import { readersGame } from "../page/readers-game";
import { lineWithOutcome, type LoggedRoll } from "../rolls/history";
import { rolls } from "../rolls/log";
import { escapedLine } from "./markdown";
import { withFollowUp, withHeldLinesFreed, withLine, withoutBackoff } from "./queue";
import { queues } from "./queues";
import { webhooksChanged } from "./webhooks";

export { openDialog } from "./dialog";

/** How long dice that were rolled before the engine was up wait for its verdict. After that, their total is posted alone. */
const VERDICT_WAIT_MS = 20_000;
const STEP_EVENTS: Record<string, string> = { "step-undone": "Undone", "step-redone": "Redone" };

/** Posts one line of plain text. It does nothing if the save has no webhook. */
export function postLine(saveId: string, text: string): void {
  const key = freshId();
  queues.change(saveId, (queue) => withLine(queue, { key, text: escapedLine(text) }));
}

function rollWords({ save, label, notes, result }: Done): string {
  if (result) return [lineWithOutcome(result), ...notes].join(" ");
  // Without a result, only the log's line is sure to show the dice.
  const logged = save.journal.at(-1);
  return logged?.startsWith(label) ? logged : [`${label}.`, ...notes].join(" ");
}

function postAction(done: Done): void {
  const { save, command, result, events } = done;
  // A live table's text can hold secret rolls and hidden foes, so the table posts its public wording with `postLine`.
  if (!command || (save.rollbook === "table" && "live" in save && save.live)) return;
  const key = command.command_id;
  for (const { type, command_id: step } of events) {
    const word = STEP_EVENTS[String(type)];
    if (word) queues.change(save.id, (queue) => withFollowUp(queue, String(step), key, (earlier) => `${word}: ${earlier}`));
  }
  if (!result && !command.dice.length) return;
  // At a table, the words of a member's roll already name them.
  const who = save.rollbook === "character" ? `${nameOf(save)}: ` : command.actor ? "" : "GM: ";
  const again = command.amends === null ? "" : "Re-roll: ";
  queues.change(save.id, (queue) => withLine(queue, { key, text: escapedLine(again + who + rollWords(done)) }));
}

const trayLine = (saveId: string, { result }: LoggedRoll, lead = "") => {
  const save = store.find(saveId);
  return escapedLine(`${lead}${save ? `${nameOf(save)}: ` : ""}${lineWithOutcome(result)}`);
};

function postTrayRoll(roll: LoggedRoll, game: string): void {
  const rerolls = (roll.result.resume as Resume | null)?.rerolls?.length;
  // A re-roll goes where its roll went, whoever is active by now.
  if (rerolls) return queues.changeAll((queue, saveId) => withFollowUp(queue, roll.id, `${roll.id} ${rerolls}`, () => trayLine(saveId, roll, "Re-roll: ")));
  const save = store.active(game);
  const heldUntil = roll.replay && Date.now() + VERDICT_WAIT_MS;
  if (save) queues.change(save.id, (queue) => withLine(queue, { key: roll.id, text: trayLine(save.id, roll), heldUntil }));
  if (heldUntil) postVerdicts();
}

/** Posts rolls that no save made, such as those of a rules page, for this tab's active character. */
export function postTrayRolls(made: LoggedRoll[]): void {
  // Dice on the GM screen are the GM's, even if a character is active in that tab.
  if (document.querySelector("rb-gm")) return;
  const pageGame = readersGame();
  void store.loaded.then(() => {
    for (const roll of made) if (roll.request.op !== "character.do") postTrayRoll(roll, roll.request.game ?? pageGame);
  });
}

/** Any tab's engine may be the one that judges an early roll. */
function postVerdicts(): void {
  queues.changeAll((queue, saveId) =>
    withHeldLinesFreed(queue, (key) => {
      const roll = rolls.history.current(key);
      return roll && !roll.replay ? trayLine(saveId, roll) : undefined;
    }),
  );
}

actionDone.listen(postAction);
rerollDone.listen(postAction);
webhooksChanged.listen(() => void queues.followWebhooks());
addEventListener("online", () => queues.changeAll(withoutBackoff));
void store.loaded.then(() => {
  rolls.history.changed.listen(postVerdicts);
  postVerdicts();
  return queues.followWebhooks();
});
