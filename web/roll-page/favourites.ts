import { html, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { hasGame } from "../config";
import { PageElement } from "../elements/page-element";
import { StoredList } from "../stored-list";

const MOST_FAVOURITES = 100;
const LONGEST_NAME = 60;

/** A favourite is the query of a roll's address, so it opens for as long as links do. */
export interface Favourite {
  name: string;
  query: string;
  /** The game whose own roller it sets. Typed dice have none, nor do pools saved when only one game had a Roll page. */
  game?: string;
}

const favourites = new StoredList<Favourite>(
  "rollbook.favourites",
  ({ name, query }) => typeof name === "string" && typeof query === "string",
);

const isSameRoll = (first: Favourite, second: Favourite) => first.query === second.query && first.game === second.game;
const isSame = (first: Favourite, second: Favourite) => first.name === second.name && isSameRoll(first, second);

/** Saved rolls. Emits `pick` or `roll` with one of them. */
@customElement("rb-favourites")
export class Favourites extends PageElement {
  /** What the page is set to, with a name to fall back on. */
  @property({ attribute: false }) current!: Favourite;
  /** Why the current roll cannot be saved, or nothing if it can. */
  @property({ attribute: false }) findProblem!: () => Promise<string>;
  /** What a favorite rolls: its typed dice, or the game whose roller it sets. */
  @property({ attribute: false }) describe!: (favourite: Favourite) => string;
  @state() private removed?: { favourite: Favourite; at: number };
  /** What came of the last tap on Save, which is shown for as long as the page is set to that roll. */
  @state() private saveStatus?: { about: Favourite; text: string; isProblem?: boolean };

  protected override redrawOn = [favourites.changed];

  override render() {
    const rows = favourites.items.map((each) => (!each.game || hasGame(each.game) ? this.drawRow(each) : nothing));
    // The note takes the removed row's place, so that a second tap does not remove the next one.
    if (this.removed) rows.splice(this.removed.at, 0, this.drawRemoved(this.removed.favourite, this.removed.at));
    const saveStatus = this.saveStatus && isSameRoll(this.saveStatus.about, this.current) ? this.saveStatus : undefined;
    return html`<h2>Favorites</h2>
      <form class="rb-line" @submit=${this.save}>
        <label>Name this roll<input name="name" autocomplete="off" maxlength=${LONGEST_NAME} placeholder=${this.current.name} /></label>
        <button class="rb-button">Save</button>
      </form>
      <p class="rb-favourites__news ${saveStatus?.isProblem ? "rb-error" : "rb-small"}" role="status">${saveStatus?.text}</p>
      ${favourites.isSaved ? nothing : html`<p class="rb-error">Not saved: this browser's storage is full or blocked.</p>`}
      <ul class="rb-favourites">${rows}</ul>`;
  }

  private drawRow(favourite: Favourite) {
    const words = this.describe(favourite);
    const about = words === favourite.name ? "" : words;
    return html`<li>
      <button type="button" class="rb-button rb-button--quiet" aria-label=${favourite.name} aria-description=${about || nothing} @click=${() => this.emit("pick", favourite)}>
        ${favourite.name} ${about ? html`<small>${about}</small>` : nothing}
      </button>
      <button type="button" class="rb-button" aria-label="Roll ${favourite.name}" @click=${() => this.emit("roll", favourite)}>Roll</button>
      <button type="button" class="rb-close" aria-label="Remove ${favourite.name}" @click=${() => this.drop(favourite)}></button>
    </li>`;
  }

  private drawRemoved(favourite: Favourite, at: number) {
    return html`<li>
      <span role="status">Removed ${favourite.name}.</span>
      <button type="button" class="rb-button" @click=${() => this.insert(favourite, at)}>Undo</button>
    </li>`;
  }

  private async save(event: Event): Promise<void> {
    event.preventDefault();
    const form = event.target as HTMLFormElement;
    const typed = (new FormData(form).get("name") as string).trim();
    const about = { ...this.current, name: typed || this.current.name.slice(0, LONGEST_NAME) };
    this.saveStatus = { about, text: "Checking the roll…" };
    const problem = await this.findProblem();
    const duplicate = favourites.items.find((each) => (typed ? isSame : isSameRoll)(each, about));
    if (problem) {
      this.saveStatus = { about, text: `Not saved. ${problem}`, isProblem: true };
    } else if (!duplicate && favourites.items.length >= MOST_FAVOURITES) {
      this.saveStatus = { about, text: `Not saved. There is room for ${MOST_FAVOURITES} favorites, so remove one first.`, isProblem: true };
    } else {
      if (!duplicate) this.insert(about, MOST_FAVOURITES);
      this.saveStatus = favourites.isSaved ? { about, text: `Saved as ${(duplicate ?? about).name}.` } : undefined;
      form.reset();
    }
    await this.updateComplete;
    this.querySelector(".rb-favourites__news")?.scrollIntoView({ block: "nearest" });
  }

  private insert(favourite: Favourite, at: number): void {
    favourites.update((all) => (all.some((each) => isSame(each, favourite)) ? all : [...all.slice(0, at), favourite, ...all.slice(at)]));
    this.removed = undefined;
  }

  private drop(favourite: Favourite): void {
    this.removed = { favourite, at: favourites.items.indexOf(favourite) };
    this.saveStatus = undefined;
    favourites.update((all) => all.filter((each) => !isSame(each, favourite)));
  }
}
