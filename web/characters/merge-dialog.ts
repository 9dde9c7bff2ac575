/** Asks what to do with another copy of a save that is already on this device. */
import { html, nothing } from "lit";
import { customElement, state } from "lit/decorators.js";
import { PageElement } from "../elements/page-element";
import type { Save } from "../engine/views";
import { nameOf } from "./saves";
import { store } from "./store";

type Choice = "both" | "replace" | "skip";

@customElement("rb-merge-dialog")
class MergeDialog extends PageElement {
  @state() private question?: { incoming: Save; answer: (choice: Choice) => void };

  ask(incoming: Save): Promise<Choice> {
    return new Promise((answer) => (this.question = { incoming, answer }));
  }

  protected override updated(): void {
    const dialog = this.querySelector("dialog");
    if (dialog && !dialog.open) dialog.showModal();
  }

  override render() {
    if (!this.question) return nothing;
    return html`<dialog class="rb-dialog md-typeset" @close=${() => this.choose("skip")}>
      <form>
        <p role="alert">You already have another version of <strong>${nameOf(this.question.incoming)}</strong>.</p>
        <div class="rb-actions">
          <button type="button" class="rb-button" @click=${() => this.choose("both")}>Keep both</button>
          <button type="button" class="rb-button" @click=${() => this.choose("replace")}>Replace mine</button>
          <button type="button" class="rb-button rb-button--quiet" @click=${() => this.choose("skip")}>Skip</button>
        </div>
      </form>
    </dialog>`;
  }

  private choose(choice: Choice): void {
    this.question?.answer(choice);
    this.question = undefined;
  }
}

const dialog = document.body.appendChild(new MergeDialog());

/** Asks what to do with `incoming`, and stores the outcome. Resolves with the save to show, or undefined if it was skipped. */
export async function reconcile(stored: Save, incoming: Save): Promise<Save | undefined> {
  const choice = await dialog.ask(incoming);
  if (choice === "skip") return undefined;
  if (choice === "both") return store.add(incoming);
  // A copy of the replaced save goes to Deleted, where it can be restored.
  await store.add(stored, true);
  // A share link has no journal, so the stored journal is kept. The stored `commands` are not:
  // they would make the engine skip commands whose effects the new version lacks.
  const save = { ...incoming, journal: incoming.journal.length ? incoming.journal : stored.journal };
  await store.change(stored.id, () => Promise.resolve({ save }));
  return save;
}
