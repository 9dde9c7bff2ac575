import { html, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import type { Control } from "../engine/views";
import { PageElement } from "./page-element";

/** A shorter list needs no field to search it. */
const MOST_UNSEARCHED = 6;
/** The engine's option for something that is not in the list yet. Choosing it changes the form, so a search never does. */
const NEW = "new";

/** A long choice as a list that scrolls, with each option's note, and a field that narrows it by name or note. */
@customElement("rb-option-list")
export class OptionList extends PageElement {
  @property({ attribute: false }) control!: Control;
  @state() private query = "";

  protected override firstUpdated(): void {
    requestAnimationFrame(() => this.querySelector("[aria-pressed='true']")?.scrollIntoView({ block: "nearest" }));
  }

  private get rows(): { key: string; name: string; note: string }[] {
    return this.control.options.map(([key, name], at) => ({ key, name, note: this.control.option_notes[at] ?? "" }));
  }

  /** Those whose names match come before those whose notes do. */
  private get found() {
    const words = this.query.toLowerCase().split(/\s+/);
    const holds = (text: string) => words.every((word) => text.toLowerCase().includes(word));
    const listed = this.rows.filter(({ key }) => key !== NEW);
    return [...new Set([...listed.filter(({ name }) => holds(name)), ...listed.filter(({ name, note }) => holds(`${name} ${note}`))])];
  }

  override render() {
    const { label, search, value, options } = this.control;
    const { found, rows } = this;
    const shown = this.query.trim() ? [...found, ...rows.filter(({ key }) => key === NEW)] : rows;
    return html`${options.length > MOST_UNSEARCHED
        ? html`<input type="search" aria-label=${search} placeholder=${search} autocomplete="off" enterkeyhint="search" @input=${this.narrow} @keydown=${this.keepOpenOnEnter} />`
        : nothing}
      <div role="group" aria-label=${label}>
        ${found.length ? nothing : html`<p role="status">Nothing here matches “${this.query.trim()}”.</p>`}
        ${shown.map(({ key, name, note }) => html`<button type="button" aria-pressed=${key === value} @click=${() => this.choose(key)}><b>${name}</b> <small>${note}</small></button>`)}
      </div>`;
  }

  /** The best match becomes the choice, so that the form does not confirm one that the search has hidden. */
  private narrow({ target }: Event): void {
    this.query = (target as HTMLInputElement).value;
    const { found } = this;
    if (found[0] && this.query.trim()) this.choose(found[0].key);
    this.querySelector("div")?.scrollTo(0, 0);
  }

  /** With a keyboard, Enter confirms a match. On a phone it puts the keyboard away, so that the form can be seen. */
  private keepOpenOnEnter(event: KeyboardEvent): void {
    if (event.key !== "Enter" || (this.found.length && matchMedia("(pointer: fine)").matches)) return;
    event.preventDefault();
    this.querySelector<HTMLElement>("[aria-pressed='true']")?.focus();
  }

  private choose(key: string): void {
    if (key !== this.control.value) this.dispatchEvent(new CustomEvent("choose", { detail: key }));
  }
}
