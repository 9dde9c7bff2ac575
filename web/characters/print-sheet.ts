import { html, nothing } from "lit";
import { customElement, property } from "lit/decorators.js";
import { PageElement } from "../elements/page-element";
import { EngineQuery } from "../elements/engine-query";
import type { Block, Item, Save, ScreenView } from "../engine/views";
import { portraitOf } from "./identity";
import { withoutHistory } from "./saves";

const LONG_DETAIL = 14;

function drawItem({ label, value, detail, lines, kind }: Item & { kind?: string }, portrait?: string) {
  if (kind === "portrait") return html`<div class="rb-paper__portrait">${portrait ? html`<img src=${portrait} alt="Portrait" />` : nothing}</div>`;
  const isProse = Boolean(lines) || (value === undefined && Boolean(detail)) || (detail?.length ?? 0) > LONG_DETAIL;
  if (!isProse) return html`<div class="rb-paper__number"><span>${label} <small>${detail}</small></span><b>${value}</b></div>`;
  const blank = Array.from({ length: lines ?? 0 }, (_, at) => html`<div class="rb-paper__line">${at ? "" : label}</div>`);
  return html`${detail ? html`<p><strong>${label}${value ? ` ${value}` : ""}</strong> ${detail}</p>` : nothing}${blank}`;
}

export const printRequest = (game: string, save?: Save) => ({ op: "character.view", game, screen: "print", save: save && withoutHistory(save) });

export function drawPaper({ name, subtitle, blocks }: ScreenView, save?: Save) {
  const portrait = save && portraitOf(save.id);
  const drawBlock = ({ title, note, items }: Block) => html`<section><h2>${title}</h2>${note ? html`<p>${note}</p>` : nothing}${items?.map((item) => drawItem(item, portrait))}</section>`;
  return html`<div class="rb-paper">
    <p class="rb-paper__name"><strong>${name || "Name"}</strong><span>${subtitle}</span></p>
    <div class="rb-paper__columns">${blocks.filter((block) => !block.is_wide).map(drawBlock)}</div>
    ${blocks.filter((block) => block.is_wide).map(drawBlock)}
  </div>`;
}

/** A filled or a blank sheet, laid out for A4 and Letter. Emits `go`. */
@customElement("rb-paper")
export class PrintSheet extends PageElement {
  @property() game = "";
  @property({ attribute: false }) save?: Save;

  private readonly screen = new EngineQuery<ScreenView>(this);

  protected override willUpdate(): void {
    void this.screen.ask(printRequest(this.game, this.save));
  }

  override render() {
    const screen = this.screen.answer;
    return html`<div class="rb-actions rb-screen-only">
        <button type="button" class="rb-button" @click=${() => this.emit("go", "library")}>Back</button>
        <button type="button" class="rb-button" ?disabled=${!screen} data-print>Print or save as PDF</button>
      </div>
      ${screen ? drawPaper(screen, this.save) : html`<p>${this.screen.refused?.message ?? "Laying the sheet out…"}</p>`}`;
  }
}
