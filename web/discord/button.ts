import { html } from "lit";
import { withDiscord } from "./webhooks";

/** Opens the dialog for a save's webhook. */
export function drawDiscordButton(saveId: string) {
  return html`<div class="rb-actions">
    <button type="button" class="rb-button rb-button--quiet" @click=${() => withDiscord((discord) => discord.openDialog(saveId))}>Post rolls to Discord</button>
  </div>`;
}
