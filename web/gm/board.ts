import { html, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import { styleMap } from "lit/directives/style-map.js";
import { press } from "../characters/action-form";
import { addComponent } from "../characters/components/index";
import { drawChoices } from "../elements/controls";
import { PageElement } from "../elements/page-element";
import type { Board, Save, Token } from "../engine/views";
import { pendingWork } from "../page/pending-work";

const TOOLS = {
  move: ["Move", "Drag a token, or tap it and then a square."],
  place: ["Place", "Put a token anywhere. This is free, as for a push."],
  walls: ["Walls", "Drag to paint walls. Start on a wall to erase."],
  area: ["Area", "Tap the center of an area to see who is in it."],
} as const;
const ARROWS: Record<string, [number, number]> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const FIRST_LETTER = "A".charCodeAt(0);

type Tool = keyof typeof TOOLS;

const letterOf = (column: number) => String.fromCharCode(FIRST_LETTER + column);
const placeOf = (square: string): [number, number] => [square.charCodeAt(0) - FIRST_LETTER, Number(square.slice(1)) - 1];
const at = (square: string) => styleMap({ "--x": String(placeOf(square)[0]), "--y": String(placeOf(square)[1]) });

/** The map. It only turns taps, drags and keys into squares; the engine decides what a move costs and who is where. */
@customElement("rb-board")
export class BoardElement extends PageElement {
  @property({ attribute: false }) save!: Save;
  @property({ attribute: false }) board!: Board;
  /** At a live table, the one member whose token this device may move. It is empty on a screen that only watches. */
  @property({ attribute: false }) mover?: string;
  @state() private tool: Tool = "move";
  /** The member whose token has been picked up. */
  @state() private held?: string;
  /** The square under the finger, or the keyboard's. */
  @state() private cursor?: string;
  /** The squares that a finger has crossed since it came down. */
  @state() private stroke: string[] = [];
  /** What has been sent to the engine and is not in `board` yet. */
  @state() private sent?: { member?: string; squares: string[] };

  /** On a phone the whole map then fits above a result. */
  protected override firstUpdated(): void {
    if (!this.closest(".rb-tracker")) this.closest(".rb-blocks")?.scrollIntoView({ block: "start" });
  }

  override render() {
    const { width, height, detail, warning, walls = [], tokens = [], reachable = {}, risky = [], area = [] } = this.board;
    const cells = (kind: string, squares: string[]) => repeat(squares, String, (square) => html`<i class="rb-board__${kind}" style=${at(square)}></i>`);
    const numbers = (count: number) => Array.from({ length: count }, (_, index) => index);
    const picked = tokens.find(({ member }) => member === this.held);
    const showsReach = this.tool === "move" && tokens.some(({ member, is_turn }) => is_turn && (this.held ?? member) === member);
    const advice = this.mover === undefined ? TOOLS[this.tool][1] : this.mover && "Drag your token, or tap it and then a square.";
    return html`${this.mover === undefined ? drawChoices("Map tool", Object.entries(TOOLS).map(([id, [name]]) => [id, name]), this.tool, (tool) => this.use(tool as Tool)) : nothing}
      <div class="rb-board__top">
        <p class="rb-board__says"><b>${picked && !picked.is_turn ? "" : detail}</b> <span id="rb-board-says" role="status">${this.describe() || advice}</span></p>
        ${picked?.button && !this.stroke.length ? html`<button type="button" class="rb-button" @click=${() => this.pressButtonOf(picked)}>${picked.button.label}</button>` : nothing}
      </div>
      ${warning ? html`<p class="rb-warning">${warning}</p>` : nothing}
      <div class="rb-board__scroll">
        <div class="rb-board__frame" style=${styleMap({ "--columns": String(width), "--rows": String(height) })}>
          <div class="rb-board__letters" aria-hidden="true">${numbers(width).map((column) => html`<span>${letterOf(column)}</span>`)}</div>
          <div class="rb-board__numbers" aria-hidden="true">${numbers(height).map((row) => html`<span>${row + 1}</span>`)}</div>
          <div class="rb-board" role="application" tabindex="0" data-tool=${this.tool} aria-describedby="rb-board-says"
            aria-label="Map. The arrow keys choose a square. Enter picks up a token and puts it down, and Escape lets go."
            @pointerdown=${this.onDown} @pointermove=${this.onMove} @pointerup=${this.onUp} @pointercancel=${() => (this.stroke = [])} @keydown=${this.onKey}>
            ${showsReach ? html`${cells("reachable", Object.keys(reachable))}${cells("risky", risky)}` : nothing} ${cells("area", area)} ${cells("wall", walls)}
            ${this.tool === "walls" ? cells("stroke", this.stroke.length ? this.stroke : (this.sent?.squares ?? [])) : nothing}
            ${repeat(tokens, ({ member }) => member, (token) => this.drawToken(token))} ${cells("cursor", this.cursor ? [this.cursor] : [])}
          </div>
        </div>
      </div>
      <p class="rb-small">Circles are the party, and diamonds are foes. Dots show where whoever acts can go${risky.length ? ", and a ! marks a square whose way draws an attack" : ""}.</p>`;
  }

  private drawToken({ member, label, mark, side, square, is_turn, is_down }: Token) {
    const isHeld = member === this.held;
    const shown = (isHeld && this.canMove(member) && this.stroke.at(-1)) || (this.sent?.member === member && this.sent.squares[0]) || square;
    return html`<span class="rb-token rb-token--${side}" title=${label} data-square=${square} ?data-turn=${is_turn} ?data-down=${is_down} ?data-held=${isHeld} style=${at(shown)}>
      <b>${mark}</b>
    </span>`;
  }

  private pressButtonOf({ button }: Token): void {
    this.held = this.cursor = undefined;
    if (button) press(this.save.id, button);
  }

  private canMove(member: string): boolean {
    return (this.mover ?? member) === member;
  }

  private tokenOn(square?: string): Token | undefined {
    return this.board.tokens?.find((token) => token.square === square);
  }

  private describe(): string {
    const { cursor, board } = this;
    const held = board.tokens?.find(({ member }) => member === this.held);
    const token = this.tokenOn(cursor);
    if (!cursor || token) return token ? `${token.about}${token === held && this.canMove(token.member) ? " Now choose a square." : ""}` : "";
    const way = this.tool === "move" && held?.is_turn ? (board.reachable?.[cursor] ?? (board.reachable && "too far")) : "";
    const facts = [board.walls?.includes(cursor) ? "wall" : way, way && board.risky?.includes(cursor) && "draws an attack", board.area?.includes(cursor) && "in the area"];
    return `${held && this.canMove(held.member) ? `${held.label} to ` : ""}${[cursor, ...facts].filter(Boolean).join(", ")}.`;
  }

  private use(tool: Tool): void {
    this.tool = tool;
    this.held = this.cursor = undefined;
  }

  private square(column: number, row: number): string {
    const within = (index: number, count: number) => Math.max(0, Math.min(count - 1, Math.floor(index)));
    return `${letterOf(within(column, this.board.width))}${within(row, this.board.height) + 1}`;
  }

  private squareUnder({ currentTarget, clientX, clientY }: PointerEvent): string {
    const { left, top, width, height } = (currentTarget as Element).getBoundingClientRect();
    return this.square(((clientX - left) / width) * this.board.width, ((clientY - top) / height) * this.board.height);
  }

  private onDown(event: PointerEvent): void {
    if (event.button || !event.isPrimary) return;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    this.stroke = [(this.cursor = this.squareUnder(event))];
  }

  private onMove(event: PointerEvent): void {
    const [first, last, square] = [this.stroke[0], this.stroke.at(-1), this.squareUnder(event)];
    if (!last || last === square || !event.isPrimary) return;
    if (this.tool === "move" || this.tool === "place") this.held = this.tokenOn(first)?.member;
    // A quick finger skips squares, which would leave gaps in a wall.
    const [[fromX, fromY], [toX, toY]] = [placeOf(last), placeOf(square)];
    const steps = Math.max(Math.abs(toX - fromX), Math.abs(toY - fromY));
    const between = Array.from({ length: steps }, (_, step) => this.square(fromX + 0.5 + ((toX - fromX) * (step + 1)) / steps, fromY + 0.5 + ((toY - fromY) * (step + 1)) / steps));
    this.stroke = [...this.stroke, ...between];
    this.cursor = square;
  }

  private onUp(event: PointerEvent): void {
    const { stroke } = this;
    if (!stroke.length || !event.isPrimary) return;
    this.stroke = [];
    this.act(stroke);
    if (!this.held) this.cursor = undefined;
  }

  private onKey(event: KeyboardEvent): void {
    const { tokens = [] } = this.board;
    const start = (tokens.find(({ is_turn }) => is_turn) ?? tokens[0])?.square ?? "A1";
    const [square, step] = [this.cursor ?? start, ARROWS[event.key]];
    if (step) this.cursor = this.square(placeOf(square)[0] + step[0], placeOf(square)[1] + step[1]);
    else if (event.key === "Enter" || event.key === " ") this.act([(this.cursor = square)]);
    else if (event.key === "Escape" && this.held) this.held = undefined;
    else return;
    event.preventDefault();
    void this.updateComplete.then(() => this.querySelector(".rb-board__cursor")?.scrollIntoView({ block: "nearest", inline: "nearest" }));
  }

  /** Uses the tool on the squares of a drag, or on the one square of a tap. */
  private act(squares: string[]): void {
    const { board, held, save } = this;
    const [first = "", last = ""] = [squares[0], squares.at(-1)];
    const token = this.tokenOn(last);
    if (this.tool === "area") return press(save.id, board.mark, { center: last });
    if (this.tool === "walls") {
      press(save.id, board.walls?.includes(first) ? board.erase : board.paint, { squares: [...new Set(squares)].join(" ") });
      return this.showUntilDrawn({ squares });
    }
    // Tapping a token picks it up, and putting one back where it was lets go of it.
    if (token && (squares.length === 1 || token.member === held)) return void (this.held = token.member === held ? undefined : token.member);
    if (!held) return;
    this.held = undefined;
    if (!this.canMove(held)) return;
    press(save.id, this.tool === "move" ? board.move : board.place, { member: held, to: last });
    this.showUntilDrawn({ member: held, squares: [last] });
  }

  private showUntilDrawn(sent: BoardElement["sent"]): void {
    this.sent = sent;
    const stop = pendingWork.finished.listen(() => ((this.sent = undefined), stop()));
  }
}

addComponent("map", (save, board: Board) => html`<li class="rb-board-item"><rb-board .save=${save} .board=${board}></rb-board></li>`);
