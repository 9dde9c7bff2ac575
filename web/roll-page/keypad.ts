/** Keys for dice notation, which a phone's own keyboard spreads over three screens. */
import { html, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { PageElement } from "../elements/page-element";

interface Key {
  face: string;
  /** The words under the face. */
  caption?: string;
  /** What a screen reader says, where the face and caption do not serve. */
  name?: string;
  types?: string;
  does?: "delete" | "clear" | "turn" | "keyboard";
}

const digits = (faces: string): Key[] => [...faces].map((face) => ({ face }));
const DIE: Key = { face: "d", caption: "die" };
const DELETE: Key = { face: "⌫", name: "Delete", does: "delete" };

const COMMON_KEYS: Key[] = [
  ...digits("789"), DIE, { face: "d6" }, DELETE,
  ...digits("456"), { face: "+", name: "Plus" }, { face: "d20" }, { face: "Clear", does: "clear" },
  ...digits("123"), { face: "−", name: "Minus", types: "-" }, { face: "kh", caption: "keep high" }, { face: "kl", caption: "keep low" },
  ...digits("0"), { face: "vs", caption: "target", types: " vs " }, { face: "!", caption: "explode" }, { face: "dl", caption: "drop low" },
  { face: "More", name: "More keys", does: "turn" }, { face: "ABC", caption: "keyboard", does: "keyboard" },
];

const RARER_KEYS: Key[] = [
  { face: "(", name: "Open parenthesis" }, { face: ")", name: "Close parenthesis" }, { face: "×", caption: "times", types: "*" },
  { face: "÷", caption: "divide", types: "/" }, { face: "d%", caption: "1 to 100" }, DELETE,
  { face: "{", caption: "group" }, { face: "}", caption: "end group" }, { face: ",", caption: "comma", types: ", " },
  { face: ";", caption: "next roll", types: "; " }, { face: "#", caption: "repeat" }, { face: "dF", caption: "Fate die" },
  { face: "ro", caption: "re-roll" }, { face: "cs≥", caption: "count hits", types: "cs>=" }, { face: "f", caption: "failures" },
  { face: "!!", caption: "compound" }, { face: "dh", caption: "drop high" }, { face: "≤", caption: "at most", types: "<=" },
  { face: "min", caption: "raise to" }, { face: "max", caption: "cap at" }, { face: "d8" }, { face: "d10" },
  { face: "Back", name: "Back to the numbers", does: "turn" }, { face: "d12" },
];

/** Edits at the caret, or at the end of a field that does not have the focus. */
function edit(field: HTMLInputElement, { face, types = face, does }: Key): void {
  const isFocused = document.activeElement === field;
  const end = (isFocused ? field.selectionEnd : null) ?? field.value.length;
  const start = (isFocused ? field.selectionStart : null) ?? end;
  if (does === "clear") field.value = "";
  else if (does === "delete") field.setRangeText("", start === end ? Math.max(0, start - 1) : start, end, "end");
  else field.setRangeText(types, start, end, "end");
  if (field.selectionEnd === field.value.length) field.scrollLeft = field.scrollWidth;
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

/** Types into `field`, or into a number box that has the focus. Emits `keyboard` when the player would rather use the phone's own. */
@customElement("rb-keypad")
export class Keypad extends PageElement {
  @property({ attribute: false }) field!: () => HTMLInputElement | undefined;
  @state() private showsRarerKeys = false;

  override render() {
    return html`<div class="rb-keypad" role="group" aria-label="Dice keypad" @mousedown=${(event: Event) => event.preventDefault()}>
      ${(this.showsRarerKeys ? RARER_KEYS : COMMON_KEYS).map((key) => this.drawKey(key))}
    </div>`;
  }

  private drawKey(key: Key) {
    const kind = key.does ? "rb-keypad__command" : /^\d$/.test(key.face) ? "rb-keypad__digit" : "";
    // More, ABC and the rarer keys switch the keypad, so a second tap would land on a different key.
    const repeats = key.does === "delete" || (!key.does && !this.showsRarerKeys);
    return html`<button type="button" class=${kind} ?data-repeats=${repeats} aria-label=${key.name ?? nothing} @click=${() => this.press(key)}>
      ${key.face} ${key.caption ? html`<small>${key.caption}</small>` : nothing}
    </button>`;
  }

  private press(key: Key): void {
    if (key.does === "keyboard") return this.emit("keyboard", null);
    const focused = document.activeElement;
    const isForNumbers = key.does === "delete" || key.does === "clear" || /^[\d-]$/.test(key.types ?? key.face);
    const field = isForNumbers && focused instanceof HTMLInputElement && focused.matches("rb-stepper input") ? focused : this.field();
    // Another box would hold the phone's keyboard open over these keys.
    if (focused instanceof HTMLInputElement && focused !== field) focused.blur();
    if (field && key.does !== "turn") edit(field, key);
    // Like a Shift key, the rarer keys last for one press, since a number nearly always follows.
    if (key.does !== "delete") this.showsRarerKeys = key.does === "turn" && !this.showsRarerKeys;
  }
}
