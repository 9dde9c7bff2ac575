/** Runs an action on a stored character or table, and shows the result in the tray. */
import { engine, refusalOf } from "../engine/client";
import type { Request, Resume } from "../engine/messages";
import type { Done, Objected, Save } from "../engine/views";
import { nextCommandId } from "../ids";
import { hasSeat, loadLive } from "../live/loader";
import { pendingWork } from "../page/pending-work";
import { lineWithOutcome, type ActionRoll } from "../rolls/history";
import { rolls } from "../rolls/log";
import { Signal } from "../signal";
import { drawFirstTabWhenIdle } from "./first-tab";
import { nameOf, type Kind } from "./saves";
import { store } from "./store";

/** A `character.do` or `table.do` request. `character` is the id of the stored save to act on, and `label` names the tap while it waits for a live table. */
export interface ActionRequest extends Partial<Request> {
  character: string;
  action: string;
}

type Answer = Done | (Objected & { save?: undefined });

/** Tells of each action that this browser tab has done. */
export const actionDone = new Signal<Done>();
/** Tells of each re-roll that this browser tab has made from the tray. */
export const rerollDone = new Signal<Done>();

/** The save whose result or notice is in the tray. */
let inTray: Save | undefined;

rolls.announced.listen(() => (inTray = undefined));

/** Takes another save's result off the screen, where a tap on it would act on that save. */
export function putAwayOthersResult(shown: Save): void {
  if (inTray && inTray.id !== shown.id) rolls.putAway();
}

/** `check` may throw to refuse the save as it is stored at that moment. */
function send(request: ActionRequest, check?: (save: Save) => void): Promise<Answer> {
  // Made outside `store.change`, so that its retries send the same id and the engine can tell a repeat.
  const command = { ...request, command_id: nextCommandId() };
  return store.change(request.character, (save) => {
    check?.(save);
    return engine.ask<Answer>({ ...command, op: `${save.rollbook}.do`, game: save.game, save });
  });
}

function rollOf({ result, notes, command }: Done): ActionRoll | undefined {
  if (!result) return undefined;
  const outcome = [result.outcome, ...notes].join(" ").trim();
  return { result: { ...result, outcome, text: [result.text, ...notes].join(" ") }, step: command?.command_id, spoken: [lineWithOutcome(result), ...notes].join(" ") };
}

/** Runs the action and shows its roll or a notice. Rejects if the engine refuses. If the answer has `objections`, nothing was done. */
export async function performAction(request: ActionRequest): Promise<Answer> {
  const atTable = hasSeat(request.character) ? await sendToLiveTable(request) : undefined;
  const done = atTable ?? (await send(request));
  if (!atTable && !("objections" in done)) showDone(request, done);
  return done;
}

/** Gives nothing if the character's own device should do it. The table's log brings the result. */
const sendToLiveTable = (request: ActionRequest) => pendingWork.track(loadLive().then((live) => live.perform(request)));

/** Shows what an action did. A changed roll takes the place of the one in the history with the id `replaces`. */
export function showDone(request: ActionRequest, done: Done, replaces?: string): void {
  drawFirstTabWhenIdle(request.character);
  for (const { type, command_id: step } of done.events) {
    if (type === "step-undone") rolls.history.undo(String(step));
    if (type === "step-redone") rolls.history.redo(String(step));
  }
  const roll = rollOf(done);
  if (roll && replaces) rolls.history.amend(replaces, roll);
  else if (roll) rolls.record({ op: "character.do", character: request.character }, roll, done.save.rollbook === "character" ? nameOf(done.save) : undefined);
  else if (!done.quiet) {
    const step = request.action === "undo" || request.action === "redo" ? undefined : done.command?.command_id;
    rolls.showNotice([`${done.label}.`, ...done.notes].join(" "), step ? () => undoStep(request.character, step) : undefined);
  }
  if (roll || !done.quiet) inTray = done.save;
  // Its Undo would be taken for this step's. A sheet's roll stays, since its dice may yet be re-rolled.
  else if (inTray?.id === done.save.id && (rolls.notice || done.save.rollbook === "table")) rolls.putAway();
  actionDone.send(done);
}

/** Sends a roll's `resume` request with one more die re-rolled, and returns the roll that replaces the one made by `step`. */
export async function sendReroll(resume: Resume, step?: string): Promise<ActionRoll | undefined> {
  if (resume.op === "live.do") {
    const args = { step, die: resume.rerolls.at(-1) };
    if (await sendToLiveTable({ character: resume.character ?? "", action: "reroll", args, label: "A re-roll" })) return undefined;
    throw new Error("That roll was made at a live table, so it stands.");
  }
  const done = await send(resume as Resume & ActionRequest, ({ rollbook, undo }) => {
    // `resume` names its step by revision, which an imported version of the save may have given to another step.
    if (step && !undo.some(({ id }) => id === step)) throw new Error(`The ${rollbook} has changed since that roll, so the roll stands.`);
  });
  if ("objections" in done) return undefined;
  rerollDone.send(done);
  return rollOf(done);
}

/** Undoes one step by its id. The engine refuses if later steps depend on it. */
function undoStep(id: string, step?: string): void {
  performAction({ character: id, action: "undo", args: { step }, label: "Undo" }).catch(showError);
}

/** Undoes the step that made a roll. A roll from an earlier release names no step, so it must be the save's last change. */
export function undoRoll(id: string, { result, step }: ActionRoll): void {
  if (step || store.find(id)?.revision === result.resume?.amends) undoStep(id, step);
  else rolls.showNotice("More has happened since. Use the Undo button at the top.");
}

export async function createSave(game: string, options: object, kind: Kind = "character"): Promise<Save> {
  const { save } = await engine.ask<{ save: Save }>({ op: `${kind}.new`, game, ...options });
  return store.add(save);
}

export function showError(error: unknown): void {
  rolls.showNotice(refusalOf(error).message);
}
