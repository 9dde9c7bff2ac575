/** Finds the component for each kind of item that the engine sends. */
import { html } from "lit";
import type { Block, Chip, ChoiceCard, DicePool, HealthBar, Item, Save, Track } from "../../engine/views";
import { drawChip } from "./chip";
import { drawChoiceCard } from "./choice-card";
import { drawDicePool } from "./dice-pool";
import { drawHealthBar } from "./health-bar";
import { drawPortraitField } from "./portrait";
import { drawRow, drawTile } from "./row";
import { drawTrack } from "./track";

export type Layout = NonNullable<Block["layout"]>;
/** Draws an item as an `li`. */
type Component = (save: Save, item: never, layout: Layout) => unknown;

const components: Record<string, Component> = {
  health: (save, item: HealthBar) => html`<li class="rb-health-item">${drawHealthBar(save, item)}</li>`,
  pool: (save, item: DicePool, layout) => drawDicePool(save, item, layout),
  card: (save, item: ChoiceCard) => drawChoiceCard(save, item),
  track: (save, item: Track) => drawTrack(save, item),
  portrait: drawPortraitField,
  chip: (save, item: Chip) => drawChip(save, item),
};

/** Lets a screen bring a component that the other screens need not load, such as the GM's combatant. */
export function addComponent(kind: string, component: Component): void {
  components[kind] = component;
}

export function drawItem(save: Save, item: Item & { kind?: string }, layout: Layout = "rows") {
  const component = components[item.kind ?? ""];
  if (component) return component(save, item as never, layout);
  return layout === "rows" || item.control ? drawRow(save, item) : drawTile(save, item);
}
