import { Signal } from "./signal";

const FORMAT = 1;

/**
 * A list kept in localStorage as `{format, items}`. Each change starts from what is stored, so tabs add to
 * each other's work. What it cannot read it leaves alone, and carries on in memory.
 */
export class StoredList<Item> {
  readonly changed = new Signal();
  items: Item[] = [];
  isSaved = true;

  constructor(
    private readonly key: string,
    private readonly isItem: (item: Partial<Item>) => boolean,
  ) {
    this.items = this.read() ?? [];
    addEventListener("storage", (event) => {
      if (event.key !== key && event.key !== null) return;
      this.refresh();
      this.changed.send();
    });
  }

  /** Reads what is stored now. A tab that was asleep has not heard of the others' changes. */
  refresh(): Item[] {
    if (this.isSaved) this.items = this.read() ?? this.items;
    return this.items;
  }

  update(change: (items: Item[]) => Item[]): void {
    const stored = this.read();
    this.items = change(this.isSaved && stored ? stored : this.items);
    this.isSaved = stored !== undefined && this.write();
    this.changed.send();
  }

  private read(): Item[] | undefined {
    try {
      const text = localStorage.getItem(this.key);
      if (text === null) return [];
      const { format, items } = JSON.parse(text) as { format: number; items: Item[] };
      return format === FORMAT && items.every(this.isItem) ? items : undefined;
    } catch {
      return undefined;
    }
  }

  private write(): boolean {
    try {
      localStorage.setItem(this.key, JSON.stringify({ format: FORMAT, items: this.items }));
      return true;
    } catch {
      return false;
    }
  }
}
