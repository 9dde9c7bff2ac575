import { html, type LitElement } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { config, siteRoot } from "../config";
import { drawChoices } from "../elements/controls";
import { PageElement } from "../elements/page-element";
import type { Values } from "../engine/messages";
import type { Odds } from "../engine/views";
import { copyText } from "../page/clipboard";
import { go, setQuery } from "../page/navigation";
import type { Setup } from "../rolls/roller";
import { MODES, readQuery, shareableQuery, writeQuery, type Mode, type Setting } from "./address";
import "./chart";
import "./favourites";
import type { Favourite } from "./favourites";
import { findProblem, nameOf, rollSetting } from "./settings";
import { closeTray } from "./text-rolls";

/** The child elements whose state is restored with the page's. Each is drawn by the page or by one earlier in the list. */
const PARTS = ["rb-roller", "rb-text-rolls", "rb-chart"];

type Part = LitElement & { pageState?: unknown };

interface PageState {
  setting: Setting;
  parts: Record<string, unknown>;
}

/** What each game's page was last set to, so that looking up a rule does not cost the player their roll. */
const lastSettings = new Map<string, Setting>();

const drawOdds = (odds: Odds | null, isStale?: boolean) =>
  html`<rb-chart .series=${odds ? [{ odds, place: 0 }] : []} aria-busy=${Boolean(isStale)}></rb-chart>`;

const gameLinks = () => [...document.querySelectorAll<HTMLAnchorElement>("a[data-rolls-for]")];

/** A game's Roll page, or /roll/. The roll on show is in the address. */
@customElement("rb-roll-page")
export class RollPage extends PageElement {
  @property() game = "";
  @property({ type: Object }) setup!: Setup;
  @state() private setting!: Setting;

  override connectedCallback(): void {
    super.connectedCallback();
    const last = location.search ? undefined : lastSettings.get(this.game);
    if (last) this.change(last);
    else this.setting = readQuery(location.search, this.setup.views);
  }

  get pageState(): PageState {
    return { setting: this.setting, parts: Object.fromEntries(PARTS.map((tag) => [tag, this.querySelector<Part>(tag)?.pageState])) };
  }

  set pageState({ setting, parts }: PageState) {
    this.change(setting);
    void this.restoreParts(parts);
  }

  private async restoreParts(parts: PageState["parts"]): Promise<void> {
    await this.updateComplete;
    for (const tag of PARTS) {
      const part = this.querySelector<Part>(tag);
      if (part && parts[tag] !== undefined) part.pageState = parts[tag];
      await part?.updateComplete;
    }
  }

  override render() {
    const { setting } = this;
    const query = writeQuery(setting).toString();
    const link = Object.assign(new URL(location.href), { search: shareableQuery(query), hash: "" }).href;
    const current: Favourite = { name: nameOf(setting, this.setup), query, game: setting.mode === "pool" ? this.game : undefined };
    return html`${drawChoices("Kind of roll", Object.entries(MODES) as [Mode, string][], setting.mode, (mode) => this.chooseMode(mode))}
      ${setting.mode === "pool"
        ? html`<rb-roller .setup=${this.setup} .values=${setting.pool} .check=${setting.check} .isOpen=${true} .drawOdds=${drawOdds}
            @set=${({ detail }: CustomEvent<Values>) => this.change({ pool: detail })}
            @check=${({ detail }: CustomEvent<number>) => this.change({ check: detail })}></rb-roller>`
        : html`<rb-text-rolls .setting=${setting} @set=${({ detail }: CustomEvent<Partial<Setting>>) => this.change(detail)}></rb-text-rolls>`}
      <div class="rb-actions">
        <button type="button" class="rb-button rb-button--quiet" @click=${() => copyText(link, "Link copied")}>Copy link</button>
        <a class="rb-button rb-button--quiet" href=${new URL(config.diceHelp, siteRoot).href}>Dice notation</a>
      </div>
      <rb-favourites .current=${current} .findProblem=${() => findProblem(setting, this)}
        .describe=${(favourite: Favourite) => this.linkTo(this.gameOf(favourite))?.textContent ?? nameOf(readQuery(favourite.query), this.setup)}
        @pick=${({ detail }: CustomEvent<Favourite>) => this.pick(detail)}
        @roll=${({ detail }: CustomEvent<Favourite>) => this.roll(detail)}></rb-favourites>`;
  }

  /** Typed dice go along to another game, and each game's own roller stays as it was left. */
  protected override updated(): void {
    lastSettings.set(this.game, this.setting);
    for (const link of gameLinks()) {
      const { pool, check } = lastSettings.get(link.dataset.rollsFor ?? "") ?? readQuery("");
      link.search = writeQuery({ ...this.setting, pool, check }).toString() || "mode=pool";
    }
  }

  private change(changes: Partial<Setting>): void {
    this.setting = { ...this.setting, ...changes };
    setQuery(writeQuery(this.setting));
  }

  private chooseMode(mode: Mode): void {
    closeTray();
    this.change({ mode });
  }

  private linkTo(game?: string): HTMLAnchorElement | undefined {
    return gameLinks().find((link) => link.dataset.rollsFor === game);
  }

  /** Typed dice belong to no game. A pool saved without a game is from /roll/, which shows the first. */
  private gameOf({ query, game }: Favourite): string | undefined {
    return readQuery(query).mode === "pool" ? (game ?? Object.keys(config.games)[0]) : undefined;
  }

  private pick(favourite: Favourite): void {
    const game = this.gameOf(favourite) ?? this.game;
    if (game !== this.game) return void go(new URL(`${game}/roll/?${favourite.query || "mode=pool"}`, siteRoot));
    const { pool, check, ...typed } = readQuery(favourite.query, this.setup.views);
    this.change(typed.mode === "pool" ? { mode: "pool", pool, check } : typed);
    scrollTo({ top: 0 });
  }

  private roll(favourite: Favourite): void {
    const setting = readQuery(favourite.query);
    const [text = ""] = setting.texts;
    // As a comment, the name shows in the result and in History.
    const canName = setting.mode === "dice" && favourite.name !== nameOf(setting, this.setup) && !/[#;]/.test(text + favourite.name);
    rollSetting(canName ? { ...setting, texts: [`${text} # ${favourite.name}`] } : setting, { ...this.setup.request, game: this.gameOf(favourite) });
  }
}
