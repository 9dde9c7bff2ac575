/** A form's fields for real dice. The engine says which throws there are, and reads what is typed. */
import { html, nothing } from "lit";
import { repeat } from "lit/directives/repeat.js";
import type { DiceField } from "../engine/views";

/** Someone who typed real dice in the last form finds the fields open in the next. */
let usesRealDice = false;

export function drawDiceFields(fields: DiceField[], isOnlyPart: boolean) {
  if (!fields.length) return nothing;
  return html`<details class="rb-more rb-real-dice" ?open=${usesRealDice || isOnlyPart}>
    <summary><b>Real dice?</b></summary>
    <p class="rb-small">Type their faces. Whatever you leave blank is rolled for you.</p>
    <div class="rb-controls">
      ${repeat(
        fields,
        // What was typed for one member's dice must not pass to another's.
        ({ id, member, sides }) => [id, member, sides].join(),
        ({ id, label }) => html`<label>${label}<input data-throw=${id} inputmode="decimal" autocomplete="off" maxlength="400" /></label>`,
      )}
    </div>
  </details>`;
}

/** The text of each field that is not blank, by the field's id. */
export function typedThrows(form: HTMLFormElement): Record<string, string> {
  const offered = [...form.querySelectorAll<HTMLInputElement>("[data-throw]")];
  const fields = offered.filter(({ value }) => value.trim());
  if (offered.length) usesRealDice = fields.length > 0;
  return Object.fromEntries(fields.map(({ dataset, value }) => [dataset.throw ?? "", value]));
}
