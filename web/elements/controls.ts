/** Draws the controls that the engine lists, and the odds that go with them. */
import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { repeat } from "lit/directives/repeat.js";
import type { Value, Values } from "../engine/messages";
import type { Control, Outlook } from "../engine/views";
import "./option-list";
import "./stepper";
import "./text-field";

const CONTROL_DEFAULTS: Control = {
  id: "", label: "", kind: "stepper", value: null, minimum: 0, maximum: 1, first: null, signed: false, at_most: null, options: [], is_extra: false, option_notes: [], submits: false, search: "",
};

/** A control on a screen leaves out the fields that stand at their defaults. */
export const wholeControl = (control: Partial<Control>): Control => ({ ...CONTROL_DEFAULTS, ...control });

/** Every option at once, each with its note, such as its odds. */
function drawSideBySide({ label, options, option_notes, value, submits }: Control, set: (value: Value) => void) {
  return html`<div class="rb-wide rb-side-by-side" role="group" aria-label=${label}>
    <span aria-hidden="true">${label}</span>
    ${options.map(
      ([key, name], at) => html`<button type="button" aria-pressed=${submits ? nothing : key === value} @click=${() => set(key)}>
        <span>${name}</span> ${option_notes[at] ? html`<b>${option_notes[at]}</b>` : nothing}
      </button>`,
    )}
  </div>`;
}

export function drawControl(control: Control, set: (value: Value) => void, pauseMs = 0) {
  const changed = (event: CustomEvent<Value>) => set(event.detail);
  if (control.kind === "stepper") return html`<rb-stepper .control=${control} @step=${changed}></rb-stepper>`;
  if (control.kind === "switch") {
    return html`<label class="rb-check ${control.label.length > 18 ? "rb-wide" : ""}">
      <input type="checkbox" .checked=${live(Boolean(control.value))} @change=${() => set(control.value ? 0 : 1)} />${control.label}
    </label>`;
  }
  if (control.kind === "choice" && control.search) return html`<rb-option-list class="rb-wide" .control=${control} @choose=${changed}></rb-option-list>`;
  if (control.kind === "choice" && control.option_notes.length) return drawSideBySide(control, set);
  if (control.kind === "choice") {
    return html`<label class=${control.options.some(([, name]) => name.length > 12) ? "rb-wide" : ""}>${control.label}
      <select @change=${(event: Event) => set((event.target as HTMLSelectElement).value)}>
        ${control.options.map(([key, name]) => html`<option value=${key} .selected=${live(key === control.value)}>${name}</option>`)}
      </select>
    </label>`;
  }
  return html`<rb-text-field class="rb-wide" .control=${control} .pauseMs=${pauseMs} @write=${changed}></rb-text-field>`;
}

/** Applies `pending`, the values that the player has set, to the controls without waiting for the engine. */
export function withValues(controls: Control[], pending: Values): Control[] {
  const apply = (control: Control): Control => {
    const limit = controls.find(({ id }) => id === control.at_most);
    const maximum = limit ? Number(apply(limit).value) : control.maximum;
    const value = control.id in pending ? (pending[control.id] ?? null) : control.value;
    if (control.kind === "choice") return { ...control, value: String(value) };
    return { ...control, maximum, value: typeof value === "number" ? Math.max(control.minimum, Math.min(maximum, value)) : value };
  };
  return controls.map(apply);
}

/** `pending` holds what the player has set and the engine has not yet answered. */
export function drawControls(controls: Control[], pending: Values, set: (id: string, value: Value) => void, isShown: (control: Control) => boolean = () => true) {
  const shown = withValues(controls, pending).filter(isShown);
  if (!shown.length) return nothing;
  return html`<div class="rb-controls">
    ${repeat(shown, ({ id }) => id, (control) => drawControl(control, (value) => set(control.id, value)))}
  </div>`;
}

/**
 * The player's values, with any choice that is no longer offered replaced by the engine's. Numbers stay as they
 * were set, so one that is held down by another's limit comes back when the limit does.
 */
export function withValidChoices(values: Values, controls: Control[] = []): Values {
  const answered = controls.filter(({ id, kind }) => id in values && kind === "choice");
  return { ...values, ...Object.fromEntries(answered.map(({ id, value }) => [id, value])) };
}

export function drawOutlook({ goal, working, chances }: Outlook, isStale: boolean) {
  if (!goal && !chances.length) return nothing;
  return html`<div class="rb-outlook" aria-live="polite" aria-busy=${isStale}>
    <p><b>${goal}</b><small>${working}</small></p>
    ${chances.map(({ percent, label, fraction }) => html`<p title=${fraction.length < 40 ? fraction : nothing}><b>${percent}</b><small>${label}</small></p>`)}
  </div>`;
}

/** A row of choices of which one is on. */
export function drawChoices<Key>(label: string, choices: [Key, string][], chosen: Key, choose: (key: Key) => void) {
  return html`<div class="rb-choices" role="group" aria-label=${label}>
    ${choices.map(([key, name]) => html`<button type="button" aria-pressed=${key === chosen} @click=${() => choose(key)}>${name}</button>`)}
  </div>`;
}
