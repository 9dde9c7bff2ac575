/** Runs an action on a stored character or table, and shows the result in the tray. */
import { engine, refusalOf } from "../engine/client";
import type { Request } from "../engine/messages";
import type { Result } from "../engine/views";
import { rolls } from "../rolls/log";
import { freshId, store } from "./store";
import type { Done, Kind, Save } from "./views";

/** A `character.do` or `table.do` request. `character` is the id of the stored save to act on. */
export interface ActionRequest extends Partial<Request> {
  character: string;
  action: string;
}

function send(request: ActionRequest): Promise<Done> {
  // Made outside `store.change`, so that its retries send the same id and the engine can tell a repeat.
  const command = { ...request, command_id: freshId() };
  return store.change(request.character, (save) => engine.ask<Done>({ ...command, op: `${save.rollbook}.do`, game: save.game, save }));
}

const withNotes = ({ result, notes }: Done): Result | undefined =>
  result ? { ...result, outcome: [result.outcome, ...notes].join(" ").trim(), text: [result.text, ...notes].join(" ") } : undefined;

/** Runs the action and shows its roll or a notice. Rejects if the engine refuses. If the answer has `objections`, nothing was done. */
export async function performAction(request: ActionRequest): Promise<Done> {
  const done = await send(request);
  const result = withNotes(done);
  if (result) rolls.record({ op: "character.do", character: request.character }, result);
  else if (done.save && !done.quiet) {
    const isUndoOrRedo = request.action === "undo" || request.action === "redo";
    rolls.showNotice([`${done.label}.`, ...done.notes].join(" "), isUndoOrRedo ? undefined : undoHandler(request.character, done.save.revision));
  }
  return done;
}

/** Sends a roll's `resume` request with one more die re-rolled, and returns the result that replaces the earlier one. */
export async function sendReroll(resume: Request): Promise<Result | undefined> {
  return withNotes(await send(resume as unknown as ActionRequest));
}

/** Returns a click handler that undoes the last action, unless the save has changed since `revision`. */
export function undoHandler(id: string, revision: number): () => void {
  return () => {
    if (store.find(id)?.revision === revision) performAction({ character: id, action: "undo" }).catch(showError);
    else rolls.showNotice("More has happened since. Use the Undo button at the top.");
  };
}

export async function createSave(game: string, options: object, kind: Kind = "character"): Promise<Save> {
  const { save } = await engine.ask<{ save: Save }>({ op: `${kind}.new`, game, ...options });
  const added = await store.add(save);
  store.activate(added);
  return added;
}

export function showError(error: unknown): void {
  rolls.showNotice(refusalOf(error).message);
}
