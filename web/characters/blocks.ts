/** Draws the engine's blocks. */
import { html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { ref } from "lit/directives/ref.js";
import { repeat } from "lit/directives/repeat.js";
import type { Block, Combatant, Item, Save } from "../engine/views";
import "./block-search";
import { drawItem, type Layout } from "./components/index";
import { drawButtons } from "./components/parts";
import "./not-saved";

const LIST_CLASSES: Record<Layout, string> = { rows: "rb-items", tiles: "rb-tiles", "small-tiles": "rb-tiles rb-tiles--small", line: "rb-conditions" };

/** A new turn then moves one combatant's row, and does not rewrite them all. */
const keyOf = (item: Item, place: number) => (item as Partial<Combatant>).member ?? place;

const reveal = (block?: Element) => void requestAnimationFrame(() => block?.scrollIntoView({ block: "nearest" }));

function drawBlock(save: Save, { title, note, items, buttons, layout = "rows", is_folded, is_wide, is_urgent }: Block) {
  const body = html`${note ? html`<p class="rb-small">${note}</p>` : nothing}
    ${items?.length ? html`<ul class=${LIST_CLASSES[layout]}>${repeat(items, keyOf, (item) => keyed(item.control ? item.label : "", drawItem(save, item, layout)))}</ul>` : nothing}
    ${drawButtons(save, buttons)}`;
  if (is_folded) return html`<details class="rb-fold"><summary>${title}</summary>${body}</details>`;
  const heading = title ? html`<h2>${title}</h2>` : nothing;
  if (is_urgent) return keyed(items?.map(({ label }) => label).join(), html`<section class="rb-block rb-block--urgent" ${ref(reveal)}>${heading}${body}</section>`);
  return html`<section class="rb-block ${is_wide ? "rb-block--wide" : ""}">${heading}${body}</section>`;
}

/** Keyed by title, so that a fold stays open and a field keeps its caret as other blocks come and go. */
function drawEach(save: Save, blocks: Block[]) {
  return repeat(blocks, (block, at) => `${save.id} ${block.title ?? blocks.slice(0, at).filter(({ title }) => !title).length}`, (block) => drawBlock(save, block));
}

export function drawBlocks(save: Save, blocks: Block[]) {
  const at = blocks.findIndex(({ search }) => search);
  return html`${drawEach(save, at < 0 ? blocks : blocks.slice(0, at))}${at < 0 ? nothing : html`<rb-block-search .save=${save} .blocks=${blocks.slice(at)} .draw=${drawEach}></rb-block-search>`}`;
}
