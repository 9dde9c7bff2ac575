import { html, nothing } from "lit";
import { customElement, state } from "lit/decorators.js";
import { PageElement } from "../elements/page-element";
import { updates } from "./updates";

const MESSAGES = {
  ready: "A new version is ready.",
  applying: "Updating…",
  held: "The update is waiting, because it would lose unsaved changes. Tap Update once they are saved, or export them and reload the page.",
};

/** Offers a new version once it is all on the device. */
@customElement("rb-update")
export class UpdatePrompt extends PageElement {
  @state() private isDismissed = false;

  protected override redrawOn = [updates.changed];

  override render() {
    if (updates.state === "current" || this.isDismissed) return nothing;
    const isApplying = updates.state === "applying";
    return html`<div class="rb-update" role="alert">
      <p>${MESSAGES[updates.state]}</p>
      <button type="button" class="rb-button" ?disabled=${isApplying} @click=${() => updates.apply()}>Update</button>
      <button type="button" class="rb-button rb-button--quiet" ?disabled=${isApplying} @click=${() => (this.isDismissed = true)}>Later</button>
    </div>`;
  }
}
