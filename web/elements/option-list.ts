import { html, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import type { Control } from "../engine/views";
import { PageElement } from "./page-element";

/** A shorter list needs no field to search it. */
const MOST_UNSEARCHED = 6;

/** A long choice as a list that scrolls, with each option's note, and a field that narrows it by name or note. */
@customElement("rb-option-list")
export class OptionList extends PageElement {
  @property({ attribute: false }) control!: Control;
  @state() private query = "";

  protected override firstUpdated(): void {
    requestAnimationFrame(() => this.querySelector("[aria-pressed='true']")?.scrollIntoView({ block: "nearest" }));
  }

  private get found(): { key: string; name: string; note: string }[] {
    const words = this.query.toLowerCase().split(/\s+/);
    const all = this.control.options.map(([key, name], at) => ({ key, name, note: this.control.option_notes[at] ?? "" }));
    const holds = (text: string) => words.every((word) => text.toLowerCase().includes(word));
    const named = all.filter(({ name }) => holds(name));
    return [...named, ...all.filter((each) => !named.includes(each) && holds(`${each.name} ${each.note}`))];
  }

  override render() {
    const { label, search, value, options } = this.control;
    const { found } = this;
    return html`${options.length > MOST_UNSEARCHED
        ? html`<input type="search" aria-label=${search} placeholder=${search} autocomplete="off" enterkeyhint="search" @input=${this.narrow} @keydown=${this.keepOpenOnEnter} />`
        : nothing}
      <div role="group" aria-label=${label}>
        ${found.map(({ key, name, note }) => html`<button type="button" aria-pressed=${key === value} @click=${() => this.choose(key)}><b>${name}</b> <small>${note}</small></button>`)}
        ${found.length ? nothing : html`<p role="status">Nothing here matches “${this.query.trim()}”.</p>`}
      </div>`;
  }

  /** The form never confirms a choice that the search has hidden. */
  private narrow({ target }: Event): void {
    this.query = (target as HTMLInputElement).value;
    const { found } = this;
    if (found[0] && this.query.trim()) this.choose(found[0].key);
    this.querySelector("div")?.scrollTo(0, 0);
  }

  /** Enter puts a phone's keyboard away, so that the list and the rest of the form can be seen. */
  private keepOpenOnEnter(event: KeyboardEvent): void {
    if (event.key !== "Enter") return;
    event.preventDefault();
    this.querySelector<HTMLElement>("[aria-pressed='true']")?.focus();
  }

  private choose(key: string): void {
    if (key !== this.control.value) this.dispatchEvent(new CustomEvent("choose", { detail: key }));
  }
}
