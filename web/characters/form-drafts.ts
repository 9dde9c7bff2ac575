/** Keeps a form in which a name or notes were written until it is confirmed or cancelled, for as long as the tab is open. */
import type { Values } from "../engine/messages";
import type { Button } from "../engine/views";
import { getInTab, setInTab } from "./preferences";

const KEY = "form-drafts";
const MOST_DRAFTS = 20;

const drafts = new Map(JSON.parse(getInTab(KEY) ?? "[]") as [string, Values][]);
const keyOf = (saveId: string, { action, args }: Button) => JSON.stringify([saveId, action, args ?? {}]);
const storeDrafts = () => setInTab(KEY, JSON.stringify([...drafts].slice(-MOST_DRAFTS)));

export const draftOf = (saveId: string, button: Button) => drafts.get(keyOf(saveId, button));

export function keepDraft(saveId: string, button: Button, values: Values): void {
  drafts.set(keyOf(saveId, button), values);
  storeDrafts();
}

export function dropDraft(saveId: string, button: Button): void {
  if (drafts.delete(keyOf(saveId, button))) storeDrafts();
}
