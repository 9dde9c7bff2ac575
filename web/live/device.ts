/** All that the two ends of a live table need of the browser, so that tests can run them without one. */
import type { Request } from "../engine/messages";
import type { Save } from "../engine/views";

export interface Device<Stored> {
  /** Names this site's version of the game's rules. */
  rules: string;
  now(): number;
  publish(topic: string, bytes: Uint8Array): void;
  /** Listens to these topics, and to no others. */
  listen(topics: string[]): void;
  /** Stores what must outlast a reload. */
  keep(stored: Stored): void;
  /** The table, or the player's character. */
  save(): Save | undefined;
  change<Answer extends { save?: Save }>(change: (save: Save) => Promise<Answer>): Promise<Answer>;
  ask<Answer>(request: Request): Promise<Answer>;
  redraw(): void;
}

export const messageOf = (error: unknown) => (error instanceof Error ? error.message : String(error));
