/** The little that the page reads in a save. A stored save keeps its old format until its next action, so this holds for every format. */
import type { Save } from "../engine/views";

export type Kind = Save["rollbook"];

export const nameOf = (save: Save) => (typeof save.character?.name === "string" && save.character.name) || (save.rollbook === "table" ? "Table" : "Unnamed");

export const settingsOf = ({ character }: Save) => (character.settings ?? {}) as Record<string, string>;

/**
 * All that a screen or a form needs: the state, and the steps that name the Undo and Redo buttons.
 * The rest can be long, and in an old format the engine would migrate every step for each request.
 */
export const withoutHistory = (save: Save) => ({ ...save, journal: [], commands: undefined, undo: save.undo?.slice(-1), redo: save.redo?.slice(-1) });

/** What goes into a share link. It leaves out the undo steps, the journal and the command ids, so that the link fits a QR code. */
export const sharedCopy = (save: Save): object => ({ ...save, undo: undefined, redo: undefined, journal: undefined, commands: undefined, seen: undefined });
