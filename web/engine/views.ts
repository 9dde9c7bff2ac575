// Generated from the engine's types by web/build/view_types.py. To update it, run `npm run types`.

export type AnyItem = Item | HealthBar | DicePool | ChoiceCard | Track | Chip | Combatant | Portrait | Rating | Board | RoomMap;

/**
 * What an entry's page says about the active character.
 *
 * `values` sets the page's roller, with one mapping for each of its checks. `rolls` has the sheet's
 * action for each check, which the roller runs so that the character pays as they would on the sheet.
 */
export interface Advice {
  text: string;
  problems: string[];
  buttons: Button[];
  values: Record<string, number>[];
  rolls: Button[];
}

export interface BandChance {
  label: string;
  low: number | null;
  high: number | null;
  chance: Chance;
}

/**
 * A block with no items, buttons, note or search is not drawn. A `wide` one spans a printed page.
 *
 * `layout` sets its items one under another, two abreast on a phone, three abreast, or like words in a line.
 * `search` labels a field that narrows the block's items, and those of the blocks after it, by name.
 * The page scrolls to one that `is_urgent` when it appears or its items change, so that nobody misses it.
 */
export interface Block {
  title?: string;
  note?: string;
  layout?: "rows" | "tiles" | "small-tiles" | "line";
  items?: AnyItem[];
  buttons?: Button[];
  is_folded?: boolean;
  is_wide?: boolean;
  search?: string;
  is_urgent?: boolean;
}

/**
 * A map. Squares go by name, such as "C4". `detail` says how far whoever acts can still move.
 *
 * `reachable` has the length of the way to each square that they can get to, and a way to one that is
 * `risky` draws an attack. The page adds `member` and `to` to `move` and `place`, `squares` to `paint` and
 * `erase`, and `center` to `mark`.
 */
export interface Board {
  label: string;
  value?: string;
  detail?: string;
  warning?: string;
  link?: string;
  is_dim?: boolean;
  is_homebrew?: boolean;
  is_starter_kit?: boolean;
  chosen?: boolean;
  meter?: [number, number];
  sources?: string[];
  tap?: Button;
  less?: Button;
  more?: Button;
  buttons?: Button[];
  control?: Partial<Control>;
  lines?: number;
  kind: "map";
  width: number;
  height: number;
  move: Button;
  place: Button;
  paint: Button;
  erase: Button;
  mark: Button;
  walls?: string[];
  tokens?: Token[];
  reachable?: Record<string, string>;
  risky?: string[];
  area?: string[];
}

/** `unsettled` has the ids of the steps that have something open. `finish` chooses the rest. */
export interface BuilderView {
  game: string;
  id: string;
  name: string;
  values: Record<string, number>;
  problems: ShownProblem[];
  undo: string | null;
  redo: string | null;
  subtitle: string;
  emblem: string;
  status: AnyItem[];
  chips: AnyItem[];
  tabs: TabName[];
  tab: string;
  blocks: Block[];
  question: string;
  help: string;
  terms: AnyItem[];
  unsettled: string[];
  finish: Button | null;
}

/**
 * Does an action at once, or with `asks` opens its form, which hides the controls that `args` fix.
 *
 * An action that starts with `@` is the page's own, such as `@tab`. `hint` is a second, smaller line.
 * A button on a number pad sends the typed number as the argument that `number` names.
 */
export interface Button {
  label: string;
  action: string;
  args?: Record<string, number | string>;
  asks?: boolean;
  hint?: string;
  is_primary?: boolean;
  number?: string;
}

export interface Chance {
  fraction: string;
  value: number;
  percent: string;
}

/** A condition or another effect. `turns` is how many it has left, and `detail` says what it does. */
export interface Chip {
  label: string;
  value?: string;
  detail?: string;
  warning?: string;
  link?: string;
  is_dim?: boolean;
  is_homebrew?: boolean;
  is_starter_kit?: boolean;
  chosen?: boolean;
  meter?: [number, number];
  sources?: string[];
  tap?: Button;
  less?: Button;
  more?: Button;
  buttons?: Button[];
  control?: Partial<Control>;
  lines?: number;
  kind: "chip";
  turns?: number;
}

/**
 * One option in a builder. `detail` says what it is, and `changes` what choosing it would do.
 *
 * `tap` chooses it, or `less` and `more` step its `value`. `buttons` are fixes for its `warning`.
 */
export interface ChoiceCard {
  label: string;
  value?: string;
  detail?: string;
  warning?: string;
  link?: string;
  is_dim?: boolean;
  is_homebrew?: boolean;
  is_starter_kit?: boolean;
  chosen?: boolean;
  meter?: [number, number];
  sources?: string[];
  tap?: Button;
  less?: Button;
  more?: Button;
  buttons?: Button[];
  control?: Partial<Control>;
  lines?: number;
  kind: "card";
  emblem?: string;
  cost?: string;
  changes?: string[];
  is_found_by_detail?: boolean;
}

/** A member's row on the GM screen. `tap` opens its sheet. One that `is_in_order` keeps to one height. */
export interface Combatant {
  label: string;
  value?: string;
  detail?: string;
  warning?: string;
  link?: string;
  is_dim?: boolean;
  is_homebrew?: boolean;
  is_starter_kit?: boolean;
  chosen?: boolean;
  meter?: [number, number];
  sources?: string[];
  tap?: Button;
  less?: Button;
  more?: Button;
  buttons?: Button[];
  control?: Partial<Control>;
  lines?: number;
  kind: "combatant";
  member: string;
  side: "party" | "foe";
  health: HealthBar;
  emblem?: string;
  is_turn?: boolean;
  is_in_order?: boolean;
  chips?: Chip[];
  add_condition?: Button;
}

/** What was asked and the dice that fell. Sent again with the same save, it gives the same result. */
export interface Command {
  command_id: string;
  actor: string;
  action: string;
  args: Record<string, unknown>;
  allow: boolean;
  dice: Throw[];
  rerolls: number[];
  amends: number | null;
}

export interface Contest {
  win: Chance;
  tie: Chance;
  loss: Chance;
  cut_off: CutOff | null;
  warnings: WarningView[];
}

/**
 * A stepper with `first` may be left blank, and steps from blank to that.
 *
 * `at_most` names the control whose value is this one's maximum. A text's `maximum` is its length.
 * A control that `is_extra` waits under "More options". A choice with `option_notes` shows its options side
 * by side, each with its note, and with `submits` a tap on one of them also confirms the form. With
 * `search`, which labels a field that narrows them, they are a list instead.
 */
export interface Control {
  id: string;
  label: string;
  kind: "stepper" | "switch" | "choice" | "line" | "text" | "document";
  value: number | string | null;
  minimum: number;
  maximum: number;
  first: number | null;
  signed: boolean;
  at_most: string | null;
  options: [string, string][];
  is_extra: boolean;
  option_notes: string[];
  submits: boolean;
  search: string;
}

export interface CutOff {
  bound: number;
  note: string;
}

/** `count` is how many faces it takes at least. A die that explodes or is rolled again takes more. */
export interface DiceField {
  id: string;
  label: string;
  purpose: string;
  member: string;
  count: number;
  sides: number;
}

/**
 * Something to roll. `value` is its dice, such as "3d6". `tap` rolls it, and `options` opens its form.
 *
 * `odds` is the chance of what `tap` does, such as "62%", and `goal` what that is against, such as "DC 10".
 * `meter` is the dice that are left and the pool's full size, for a pool that drains.
 */
export interface DicePool {
  label: string;
  value?: string;
  detail?: string;
  warning?: string;
  link?: string;
  is_dim?: boolean;
  is_homebrew?: boolean;
  is_starter_kit?: boolean;
  chosen?: boolean;
  meter?: [number, number];
  sources?: string[];
  tap?: Button;
  less?: Button;
  more?: Button;
  buttons?: Button[];
  control?: Partial<Control>;
  lines?: number;
  kind: "pool";
  odds?: string;
  goal?: string;
  options?: Button;
  pin?: Button;
  is_pinned?: boolean;
}

export interface DiceRow {
  label: string;
  dice: ShownDie[];
}

/** `repeated` marks a command that had been applied already, and so changed nothing this time. */
export interface Done {
  save: Save;
  label: string;
  notes: string[];
  quiet: boolean;
  assumed: Record<string, number | string | null>;
  result: Result | null;
  events: Record<string, unknown>[];
  command?: Command;
  repeated?: boolean;
}

export interface FormView {
  goal: string;
  working: string;
  chances: LabelledChance[];
  title: string;
  button: string;
  notes: string[];
  warnings: string[];
  objections: ShownProblem[];
  link: string;
  rolls_dice: boolean;
  throws: DiceField[];
  controls: Control[];
  is_rated?: boolean;
  has_job?: boolean;
  allow_label?: string;
}

/** `prompts` wait for the GM's answer, and `blocks` hold the options. */
export interface GmView {
  prompts: AnyItem[];
  blocks: Block[];
  is_secret: boolean;
}

/** A tap opens `pad`. `warning` is the word for a `state` of low or down, such as "Fallen". */
export interface HealthBar {
  label: string;
  value?: string;
  detail?: string;
  warning?: string;
  link?: string;
  is_dim?: boolean;
  is_homebrew?: boolean;
  is_starter_kit?: boolean;
  chosen?: boolean;
  meter?: [number, number];
  sources?: string[];
  tap?: Button;
  less?: Button;
  more?: Button;
  buttons?: Button[];
  control?: Partial<Control>;
  lines?: number;
  kind: "health";
  state?: "well" | "low" | "down";
  pad?: NumberPad;
}

/**
 * One row or tile. Set only what it needs. `components.py` has the richer kinds of item.
 *
 * - `tap` makes the whole of it a button, and with `chosen` one of a pick list.
 * - `less` and `more` put a stepper round `value`.
 * - `meter` is (current, maximum).
 * - `control` is a field in place, whose new value goes to `tap` under the control's id.
 * - `sources` unfold to explain `value`. `link` is an entry's address, such as `skills/dodge`.
 * - `is_homebrew` follows from `link`; set it only on an item with none.
 * - `is_starter_kit` marks it as ours, in a list that offers entries.
 * - `lines` are blank ones to write on, in print.
 */
export interface Item {
  label: string;
  value?: string;
  detail?: string;
  warning?: string;
  link?: string;
  is_dim?: boolean;
  is_homebrew?: boolean;
  is_starter_kit?: boolean;
  chosen?: boolean;
  meter?: [number, number];
  sources?: string[];
  tap?: Button;
  less?: Button;
  more?: Button;
  buttons?: Button[];
  control?: Partial<Control>;
  lines?: number;
}

/** A job `is_unknown` once the engine has restarted or has dropped it, and must then be started again. */
export interface JobAnswer {
  progress: JobProgress | null;
  is_done: boolean;
  is_unknown?: boolean;
}

/**
 * What a job has to show so far. `fraction` runs from 0 to 1, and `notes` explain how it works.
 *
 * A form's job ends with a `result`, which the page adds to the arguments of the form's command.
 */
export interface JobProgress {
  text: string;
  detail: string;
  fraction: number;
  notes?: string[];
  values?: Record<string, number>;
  result?: Record<string, number | string>;
}

/** `patch` leads to this version's state from the next one in the list, or from the current state. */
export interface KeptState {
  id: string;
  patch: Record<string, unknown>;
}

export interface LabelledChance {
  fraction: string;
  value: number;
  percent: string;
  label: string;
}

/**
 * The last of `versions` is the current one.
 *
 * `received` holds the states that came from other copies, and `past` this copy's own latest states.
 */
export interface Lineage {
  versions: Version[];
  received?: KeptState[];
  past?: KeptState[];
  handed_back?: boolean;
}

/** `seats` has a view for each of the table's `players` whose character is seated. */
export interface LiveViews {
  shared: SharedView;
  seats: Record<string, SeatView>;
  gm: GmView;
}

/** A sign for something in a room. `words` says the same to a screen reader, or in the legend. */
export interface MapMark {
  sign: string;
  words: string;
  tone: "danger" | "rest" | "treasure" | "spent";
}

/** `points` are those of an SVG polyline, where each room's square is 1 by 1. */
export interface MapPassage {
  points: string;
  is_secret?: boolean;
}

/** `column` and `row` count from 1. `about` is all that the drawing says of it, in words. */
export interface MapRoom {
  id: string;
  label: string;
  column: number;
  row: number;
  about: string;
  state?: "here" | "visited" | "unvisited" | "plain";
  marks?: MapMark[];
  tap?: Button;
}

export interface Mean {
  fraction: string;
  value: number;
}

/** A sentence on what one side did, or for `both`, on what the two sides' changes add up to. */
export interface MergeChange {
  side: "mine" | "incoming" | "both";
  text: string;
}

export interface MergeConflict {
  id: string;
  text: string;
  options: MergeOption[];
}

export interface MergeDone {
  changes: MergeChange[];
  conflicts: MergeConflict[];
  questions: MergeConflict[];
  warnings: string[];
  headings: Record<string, string>;
  has_ancestor: boolean;
  has_news: boolean;
  journal_lines: number;
  save: Save;
  label: string;
}

export interface MergeOption {
  id: string;
  text: string;
}

/** What a step merged: the character's key in the lineages, its version before, and the other copy's. */
export interface Merged {
  member: string;
  before: string;
  incoming: string;
  replaces?: boolean;
}

/**
 * Takes a number and then one of `buttons`, such as Damage or Heal. It opens without asking the engine.
 *
 * The values of `controls`, such as a type of damage, go to the first button. A button that `asks` opens its
 * whole form with the number filled in.
 */
export interface NumberPad {
  title: string;
  buttons: Button[];
  controls?: Partial<Control>[];
  maximum?: number;
}

/** The answer to an action that the rules object to. Nothing was done. */
export interface Objected {
  objections: ShownProblem[];
}

export interface Odds {
  notation: string;
  reading: string;
  minimum: number | null;
  maximum: number | null;
  mean: Mean;
  spread: number;
  distribution: TotalChance[];
  test: TargetChance | null;
  cut_off: CutOff | null;
  target: Target | null;
  bands: BandChance[] | null;
  warnings: WarningView[];
}

/** What a roll is trying for, how its dice were worked out, and its chances. */
export interface Outlook {
  goal: string;
  working: string;
  chances: LabelledChance[];
}

/**
 * `dice` faces of 1 to `sides`, `fixed` dice that show `fixed_face`, and `constant`, added together.
 *
 * The roll draws these faces before any other, so a request's `drawn` hands them back. `steps` says what
 * each step of a control adds to `dice`, `fixed` or `constant`. The sum no longer holds once a control in
 * `held` is moved, or when there is no die at all.
 */
export interface PlainSum {
  title: string;
  dice: number;
  sides: number;
  constant?: number;
  fixed?: number;
  fixed_face?: number;
  fixed_mark?: string;
  steps?: Record<string, Record<string, number>>;
  held?: string[];
}

/** Where the page lets a player choose a photo. The photo is kept beside the character, in the save. */
export interface Portrait {
  label: string;
  value?: string;
  detail?: string;
  warning?: string;
  link?: string;
  is_dim?: boolean;
  is_homebrew?: boolean;
  is_starter_kit?: boolean;
  chosen?: boolean;
  meter?: [number, number];
  sources?: string[];
  tap?: Button;
  less?: Button;
  more?: Button;
  buttons?: Button[];
  control?: Partial<Control>;
  lines?: number;
  kind: "portrait";
}

/** A closed roller shows the controls that `main_controls` names, and the chance at `main_chance`. */
export interface Preview {
  goal: string;
  working: string;
  chances: LabelledChance[];
  checks: string[];
  controls: Control[];
  warning: string;
  button: string;
  sum: PlainSum | null;
  odds: Odds | null;
  main_controls: string[];
  main_chance: number;
}

/** Where the page rates the table's fight as it is, or as it would be `after` a button's command. */
export interface Rating {
  label: string;
  value?: string;
  detail?: string;
  warning?: string;
  link?: string;
  is_dim?: boolean;
  is_homebrew?: boolean;
  is_starter_kit?: boolean;
  chosen?: boolean;
  meter?: [number, number];
  sources?: string[];
  tap?: Button;
  less?: Button;
  more?: Button;
  buttons?: Button[];
  control?: Partial<Control>;
  lines?: number;
  kind: "rating";
  after?: Button;
}

/** `count` is how many rolls the text makes, and `parts` holds each different one. */
export interface Reading {
  notation: string;
  reading: string;
  warnings: WarningView[];
  target: Target | null;
  count: number;
  parts: ReadingPart[];
}

export interface ReadingPart {
  text: string;
  notation: string;
  reading: string;
  times: number;
  target: Target | null;
}

/** `text` is the whole result on one line. `resume` is the request that would give it again. */
export interface Result {
  title: string;
  detail: string;
  rows: DiceRow[];
  total: number;
  verdict: Verdict | null;
  text: string;
  outcome: string;
  hint: string;
  resume: Record<string, unknown> | null;
  warnings: RollWarning[];
}

/** A doubt about what was typed. Each of `rewrites` is a roll that the player may have meant. */
export interface RollWarning {
  message: string;
  rewrites?: string[];
}

/** `spaces` are the empty squares where a tap adds a room. `detail` says how to use the map. */
export interface RoomMap {
  label: string;
  value?: string;
  detail?: string;
  warning?: string;
  link?: string;
  is_dim?: boolean;
  is_homebrew?: boolean;
  is_starter_kit?: boolean;
  chosen?: boolean;
  meter?: [number, number];
  sources?: string[];
  tap?: Button;
  less?: Button;
  more?: Button;
  buttons?: Button[];
  control?: Partial<Control>;
  lines?: number;
  kind: "rooms";
  columns: number;
  rows: number;
  rooms: MapRoom[];
  passages?: MapPassage[];
  spaces?: MapRoom[];
  legend?: MapMark[];
}

/** `character` is the game's character or table, encoded. `commands` are the ids of the latest ones. */
export interface Save {
  rollbook: "character" | "table";
  format: number;
  game: string;
  id: string;
  revision: number;
  character: Record<string, unknown>;
  undo: Step[];
  redo: Step[];
  journal: string[];
  commands: string[];
  seen?: Record<string, unknown>;
  lineages?: Record<string, Lineage>;
  journal_sources?: string[][];
  live?: Record<string, unknown>;
  portrait?: string;
}

export interface ScreenView {
  game: string;
  id: string;
  name: string;
  values: Record<string, number>;
  problems: ShownProblem[];
  undo: string | null;
  redo: string | null;
  subtitle: string;
  emblem: string;
  status: AnyItem[];
  chips: AnyItem[];
  tabs: TabName[];
  tab: string;
  blocks: Block[];
}

/** `buttons` has one for a row, such as Attack. `end_turn` is there during the member's own turn. */
export interface SeatView {
  buttons: Record<string, Button>;
  prompts: AnyItem[];
  actions: Block[];
  end_turn?: Button;
  copy: TableCopy;
  own_device_actions: string[];
}

/** `rows` and `log` are keyed, and `order` lists the rows, so that a turn changes little of this. */
export interface SharedView {
  name: string;
  round: number;
  heading: string;
  order: string[];
  rows: Record<string, Combatant>;
  board?: Board;
  rooms: Block[];
  log: Record<string, Told>;
}

/**
 * `reroll` is the number to add to the request's `rerolls` when the player taps this die.
 *
 * `note` is shown under the face, in place of its mark.
 */
export interface ShownDie {
  face: number;
  counts?: boolean;
  marks?: string[];
  was?: number;
  reroll?: number;
  verb?: string;
  note?: string;
}

/** A problem in words, with the address of the rule that it breaks, such as `rules/mastery`. */
export interface ShownProblem {
  text: string;
  link: string;
  code: string;
}

/** One command that can be undone. `patch` takes the state after it back to the state before it. */
export interface Step {
  id: string;
  label: string;
  patch: Record<string, unknown>;
  revision?: number;
  actor?: string;
  amends?: string;
  command?: Record<string, unknown>;
  line?: number;
  other_line?: string;
  merged?: Merged;
  version?: string;
  turns?: number;
}

export interface TabName {
  id: string;
  name: string;
}

/** A player's character as the table holds it, with the latest versions of its lineage. */
export interface TableCopy {
  character: Record<string, unknown>;
  versions: Version[];
}

export interface Target {
  label: string;
  dc: number;
  comparison: string;
  bands: number[];
  is_typed: boolean;
}

export interface TargetChance {
  dc: number;
  comparison: string;
  label: string;
  chance: Chance;
}

/** Faces that one member rolled for one purpose, such as `attack`, `defence` or `damage`. */
export interface Throw {
  purpose: string;
  member?: string;
  sides: number;
  faces: number[];
}

/**
 * A member on the map. `mark` is the letters on it, and `about` says who it is and how it stands.
 *
 * `button` is that of its row, such as Attack.
 */
export interface Token {
  member: string;
  label: string;
  mark: string;
  square: string;
  side: "party" | "foe";
  about: string;
  is_turn?: boolean;
  is_down?: boolean;
  button?: Button;
}

/**
 * One command as the players are told of it. `step` is the id of its undo step.
 *
 * `members` are the players whose characters it concerns, and `version` is the one that it gave them.
 * `payers` names, by a die's `reroll` number, who may tap that die. `resume` never leaves the GM's device.
 */
export interface Told {
  number?: number;
  step: string;
  label: string;
  text: string;
  actor?: string;
  members?: string[];
  version?: string;
  has_dice?: boolean;
  is_secret?: boolean;
  result?: Record<string, unknown>;
  payers?: Record<string, string>;
  resume?: Record<string, unknown>;
  replaces?: string;
  undoes?: string;
}

export interface TotalChance {
  total: number;
  chance: number;
  at_least: number;
}

/** A row of boxes or a clock. `meter` is how many parts are filled, and how many there are. */
export interface Track {
  label: string;
  value?: string;
  detail?: string;
  warning?: string;
  link?: string;
  is_dim?: boolean;
  is_homebrew?: boolean;
  is_starter_kit?: boolean;
  chosen?: boolean;
  meter?: [number, number];
  sources?: string[];
  tap?: Button;
  less?: Button;
  more?: Button;
  buttons?: Button[];
  control?: Partial<Control>;
  lines?: number;
  kind: "track";
  shape?: "track" | "clock";
}

/**
 * An undo or a redo, made `at` a version, of the step that first made the version `step`.
 *
 * `count` is 1 for the step's first undo, 2 for the redo after that, and so on. 0 is the step itself.
 */
export interface Turn {
  at: string;
  step: string;
  count: number;
  changed: string[];
  values?: Record<string, unknown>[];
}

export interface Verdict {
  kind: "success" | "failure" | "tie";
  text: string;
  tone?: "success" | "failure" | "tie";
}

/**
 * Without `parents`, it follows the version before it in the list.
 *
 * With `since`, it also stands for the earlier commands of the same page load, from that number on.
 */
export interface Version {
  id: string;
  parents?: string[];
  since?: number;
  replaces?: boolean;
  turns?: Turn[];
  lacks_turns?: boolean;
}

/** A doubt about a roll that was accepted. Each of `rewrites` is a roll that may have been meant. */
export interface WarningView {
  message: string;
  rewrites: string[];
}
