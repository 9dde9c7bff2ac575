import { html, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { siteRoot } from "../config";
import { PageElement } from "../elements/page-element";
import type { Block, Item, Save } from "../engine/views";
import { search } from "../search/client";
import { entryUrl } from "./links";

/** A field that finds items in its blocks, folded ones included: by their name, by their block's, by a ware's description, or failing that by the site's search. */
@customElement("rb-block-search")
export class BlockSearch extends PageElement {
  @property({ attribute: false }) save?: Save;
  @property({ attribute: false }) blocks: Block[] = [];
  @property({ attribute: false }) draw?: (save: Save, blocks: Block[]) => unknown;
  @state() private query = "";
  /** The pages that the site's search found for a query that is no item's name, best first. */
  @state() private searched?: { query: string; pages: string[] };

  override render() {
    if (!this.save) return nothing;
    const label = this.blocks[0]?.search;
    const query = this.query.trim();
    return html`<input type="search" class="rb-find" aria-label=${label ?? nothing} placeholder=${label ?? nothing} autocomplete="off" enterkeyhint="search"
        @input=${({ target }: Event) => this.find((target as HTMLInputElement).value)} @focus=${this.makeRoom} />
      <div class="rb-matches ${query ? "rb-matches--narrowed" : ""}">${this.draw?.(this.save, query ? [this.found(this.save.game, query)] : this.blocks)}</div>`;
  }

  /** A phone's keyboard would cover the results. */
  private makeRoom({ target }: Event): void {
    if (matchMedia("(pointer: coarse)").matches) (target as Element).scrollIntoView({ block: "start" });
  }

  private get items(): Item[] {
    return this.blocks.flatMap(({ items = [] }) => items);
  }

  private named(query: string): Item[] {
    const words = query.toLowerCase().split(/\s+/);
    const fits = (name = "") => words.every((word) => name.toLowerCase().includes(word));
    const named = this.items.filter(({ label }) => fits(label));
    const described = this.items.filter((item) => "is_found_by_detail" in item && item.is_found_by_detail && fits(item.detail));
    return [...(named.length ? named : this.blocks.flatMap(({ title, items = [] }) => (fits(title) ? items : []))), ...described];
  }

  private async find(typed: string): Promise<void> {
    const query = (this.query = typed).trim();
    if (!this.save || this.named(query).length) return;
    const hits = (await search(query, this.save.game)) ?? [];
    this.searched = { query, pages: hits.map(({ url }) => siteRoot.href + url.replace(/#.*/, "")) };
  }

  private found(game: string, query: string): Block {
    const named = this.named(query);
    const pages = this.searched?.query === query ? this.searched.pages : [];
    const related = pages.flatMap((page) => this.items.filter(({ link }) => link && entryUrl(game, link) === page));
    const items = [...new Map((named.length ? named : related).map((item) => [`${item.label} ${item.value} ${item.link}`, item])).values()];
    return { items, note: named.length ? "" : `Nothing here is called “${query}”.${items.length ? " These may be what you mean." : ""}` };
  }
}
