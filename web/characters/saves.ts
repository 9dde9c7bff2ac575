/** The little that the page reads in a save. A stored save keeps its old format until its next action, so this holds for every format. */
import type { Save, Version } from "../engine/views";

export type Kind = Save["rollbook"];

export const nameOf = (save: Save) => (typeof save.character?.name === "string" && save.character.name) || (save.rollbook === "table" ? "Table" : "Unnamed");

export const settingsOf = ({ character }: Save) => (character.settings ?? {}) as Record<string, string>;

/**
 * All that a screen or a form needs: the state, and the steps that name the Undo and Redo buttons.
 * The rest can be long, and in an old format the engine would migrate every step for each request.
 */
export const withoutHistory = (save: Save) => ({ ...save, portrait: undefined, journal: [], commands: undefined, lineages: undefined, journal_sources: undefined, live: save.live && { ...save.live, told: undefined }, undo: save.undo?.slice(-1), redo: save.redo?.slice(-1) });

const VERSIONS_IN_A_LINK = 30;
const STATES_IN_A_LINK = 3;
const TURNS_IN_A_LINK = 12;
/** In characters, before they are compressed. A link that comes out too long is made again with the next of these. */
export const JOURNAL_ROOMS = [1_500, 800, 300];

/** How many of the journal's last lines a link carries. Only a hand-back has any, since they are news to its player. */
function linesInLink({ journal, lineages }: Save, room: number): number {
  if (!lineages?.[""]?.handed_back) return 0;
  return journal.length - 1 - journal.findLastIndex((line) => (room -= line.length) < 0);
}

/** Only the latest undos and redos are listed. A version that undid a merge keeps its list, since no merge would notice that gone. */
function versionsInLink(versions: Version[]): Version[] {
  let room = TURNS_IN_A_LINK;
  const shortened = (version: Version) =>
    version.turns && (room -= version.turns.length) < 0 && version.turns.every(({ count }) => count > 0) ? { ...version, turns: undefined, lacks_turns: true } : version;
  return versions.slice(-VERSIONS_IN_A_LINK).reverse().map(shortened).reverse();
}

/** What goes into a share link: the state, and just enough of its lineage to merge it. It has to fit a QR code. */
export function sharedCopy(save: Save, journalRoom = 1_500): object {
  const { rollbook, format, game, id, revision, character } = save;
  const lines = linesInLink(save, journalRoom);
  const lineages = Object.entries(save.lineages ?? {})
    .filter(([key]) => rollbook === "character" || Object.hasOwn(character.members ?? {}, key))
    .map(([key, { versions, received, handed_back }]) => [key, { versions: versionsInLink(versions), received: received?.slice(-STATES_IN_A_LINK), handed_back }] as const);
  return {
    ...{ rollbook, format, game, id, revision, character },
    ...(lineages.length > 0 && { lineages: Object.fromEntries(lineages) }),
    ...(lines > 0 && { journal: save.journal.slice(-lines), journal_sources: save.journal_sources?.slice(-lines) }),
  };
}
