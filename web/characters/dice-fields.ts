/** A form's fields for real dice. The engine says which throws there are, and reads what is typed. */
import { html, nothing } from "lit";
import { repeat } from "lit/directives/repeat.js";
import type { DiceField } from "../engine/views";

export function drawDiceFields(fields: DiceField[]) {
  if (!fields.length) return nothing;
  return html`<fieldset class="rb-real-dice">
    <legend><b>Real dice?</b> Type their faces. Whatever you leave blank is rolled for you.</legend>
    <div class="rb-controls">
      ${repeat(
        fields,
        // What was typed for one member's dice must not pass to another's.
        ({ id, member, sides }) => [id, member, sides].join(),
        ({ id, label }) => html`<label>${label}<input data-throw=${id} inputmode="decimal" autocomplete="off" maxlength="400" /></label>`,
      )}
    </div>
  </fieldset>`;
}

/** The text of each field that is not blank, by the field's id. */
export function typedThrows(form: HTMLFormElement): Record<string, string> {
  const fields = [...form.querySelectorAll<HTMLInputElement>("[data-throw]")].filter(({ value }) => value.trim());
  return Object.fromEntries(fields.map(({ dataset, value }) => [dataset.throw ?? "", value]));
}
