import { setQuery } from "./navigation";

/** Filters a list that is already in the page. Each field's name is a `data-` attribute of the items. */
class ListFilter extends HTMLElement {
  private form!: HTMLFormElement;

  connectedCallback(): void {
    const form = this.querySelector("form");
    if (!form) return;
    this.form = form;
    for (const [name, value] of new URLSearchParams(location.search)) {
      const field = form.elements.namedItem(name);
      if (field instanceof HTMLInputElement) field.checked = field.value === value;
      if (field instanceof HTMLSelectElement && [...field.options].some((option) => option.value === value)) field.value = value;
    }
    form.onchange = () => setQuery(this.filter());
    // The fields are cleared only after the event.
    form.onreset = () => setTimeout(() => setQuery(this.filter()));
    this.filter();
  }

  private filter(): URLSearchParams {
    const chosen = [...new FormData(this.form)].filter(([, value]) => value) as [string, string][];
    const items = [...this.querySelectorAll<HTMLElement>("li")];
    for (const item of items) item.hidden = !chosen.every(([name, value]) => item.dataset[name]?.split(" ").includes(value));
    for (const section of this.querySelectorAll("section")) section.hidden = !section.querySelector("li:not([hidden])");
    const shown = items.filter((item) => !item.hidden).length;
    const count = this.querySelector("[role=status]");
    if (count) count.textContent = shown ? `${shown} of ${items.length} shown` : "Nothing fits all of these";
    this.querySelector("[type=reset]")?.toggleAttribute("hidden", !chosen.length);
    return new URLSearchParams(chosen);
  }
}

customElements.define("rb-finder", ListFilter);
