import { html, nothing } from "lit";
import { customElement } from "lit/decorators.js";
import { PageElement } from "../elements/page-element";
import { exportAll } from "./files";
import { store } from "./store";

/** Warns of changes that could not be stored. It stays under the header on every page, however far that is scrolled. */
@customElement("rb-not-saved")
class NotSaved extends PageElement {
  protected override redrawOn = [store.changed];

  constructor() {
    super();
    // Whatever else sticks under the header moves down by this much.
    new ResizeObserver(() => document.documentElement.style.setProperty("--rb-unsaved-height", `${this.offsetHeight}px`)).observe(this);
  }

  override render() {
    if (!store.hasUnsaved) return nothing;
    return html`<div class="rb-not-saved" role="alert">
      <p><strong>Not saved.</strong> This browser's storage is full or blocked, so closing the page loses your changes.</p>
      <button type="button" class="rb-button" @click=${exportAll}>Export</button>
      <button type="button" class="rb-button rb-button--quiet" @click=${() => store.refresh()}>Retry</button>
    </div>`;
  }
}

document.querySelector(".md-header")?.after(new NotSaved());
