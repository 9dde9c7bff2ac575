/** The GM's end of a live table. It lets players in, hands their commands to the engine, and sends each their view. */
import { bytesToHex } from "@noble/hashes/utils.js";
import type { Combatant, Done, LiveViews, Save } from "../engine/views";
import { messageOf, type Device } from "./device";
import { channelsOf, doorOf, hintTopicOf, newPrivateKey, newSecret, PUBLIC_KEY_BYTES, publicKeyOf, seatSecret, unseal, type Channel } from "./keys";
import { MOST_SEALED_BYTES, nextEpoch, pack, unpack, type Answer, type ClosedState, type Command, type SeatState, type ToGm, type View } from "./messages";
import { RateLimit } from "./rate-limit";
import { Seat, type StoredSeat } from "./seat";

export const MOST_SEATS = 12;
const MOST_WAITING = 8;
/** These are remembered so that a player who was away is told on their return. */
const MOST_CLOSED = 24;
const LONGEST_NAME = 120;

export interface StoredHost {
  format: 1;
  table: string;
  game: string;
  relay: string;
  /** The site that the invitation leads to. */
  site: string;
  privateKey: string;
  /** The current invitation's. */
  secret: string;
  epoch: number;
  seats: StoredSeat[];
}

export interface HostDevice extends Device<StoredHost> {
  /** Shows the GM what a player has done. */
  show(done: Done): void;
}

export const newHost = ({ id, game }: Save, relay: string, site: string): StoredHost => ({ format: 1, table: id, game, relay, site, privateKey: newPrivateKey(), secret: newSecret(), epoch: 0, seats: [] });

/** Views need no history, but do need each player's versions. */
const forViews = (save: Save) => ({
  ...{ ...save, undo: [], redo: [], journal: [], commands: undefined, journal_sources: undefined },
  lineages: Object.fromEntries(Object.entries(save.lineages ?? {}).map(([key, { versions }]) => [key, { versions: versions.slice(-20) }])),
});

export class Host {
  readonly publicKey: string;
  readonly hintTopic: string;
  seats: Seat[];
  views?: LiveViews;
  failure = "";

  private door: Channel;
  private count = 0;
  private queue: Promise<unknown> = Promise.resolve();
  private drawing?: { save: Save; views: Promise<LiveViews> };
  private lastSent?: LiveViews;
  private isStopped = false;
  private readonly knocks = new RateLimit(2, 10);

  constructor(readonly stored: StoredHost, private readonly device: HostDevice) {
    stored.epoch = nextEpoch(stored.epoch, device.now());
    this.publicKey = publicKeyOf(stored.privateKey);
    this.hintTopic = hintTopicOf(this.publicKey);
    this.door = doorOf(stored.secret);
    this.seats = stored.seats.map((each) => new Seat(each));
  }

  start(): void {
    this.seatsChanged();
  }

  /** Another tab has taken over, or the page is closing. */
  stop(): void {
    this.isStopped = true;
  }

  /** Settles when all that has been asked so far is done. */
  get idle(): Promise<unknown> {
    return this.queue;
  }

  connected(): void {
    this.device.publish(this.hintTopic, Uint8Array.of(1));
    this.tableChanged();
  }

  // What the GM does.

  /** The party's characters that no device plays. */
  get unplayed(): Combatant[] {
    const isPlayed = (member: string) => this.seats.some(({ isLetIn, stored }) => isLetIn && stored.member === member);
    return Object.values(this.views?.shared.rows ?? {}).filter(({ side, member }) => side === "party" && !isPlayed(member));
  }

  /**
   * `handedOver` is one of the table's characters, which the player gets in place of their own.
   * A character has one seat, so a second device that is let in for it takes the first one's place.
   */
  admit(seat: Seat, handedOver?: string): void {
    const member = handedOver ?? seat.stored.member;
    const earlier = this.seats.filter((other) => other.isLetIn && member && other.stored.member === member);
    if (seat.stored.state !== "waiting") return;
    if (this.seats.filter(({ isLetIn }) => isLetIn).length - earlier.length >= MOST_SEATS) throw new Error(`A live table has ${MOST_SEATS} seats. Remove someone first.`);
    for (const other of earlier) this.close(other, "removed");
    Object.assign(seat.stored, { member, state: member && !handedOver ? "admitted" : "seated" });
    this.seatsChanged();
    this.send(seat);
  }

  decline(seat: Seat): void {
    this.close(seat, "declined");
    this.seatsChanged();
  }

  /** The invitation is renewed too, since the player has the old one. */
  remove(seat: Seat): void {
    this.close(seat, "removed");
    this.renew();
  }

  /** Those who are in keep their seats. */
  renew(): void {
    for (const seat of this.seats) if (seat.stored.state === "waiting") this.close(seat, "declined");
    this.door = doorOf((this.stored.secret = newSecret()));
    this.seatsChanged();
  }

  /** Each player's last message carries their whole view, since they cannot ask for it afterwards. */
  end(): Promise<void> {
    return this.enqueue(async () => {
      await this.draw();
      for (const seat of this.seats.filter(({ isOpen }) => isOpen)) {
        seat.forgetView();
        this.send(seat, undefined, "ended");
      }
      this.stop();
    });
  }

  // The table.

  /** Starts on the views of a save that is about to be stored. */
  prepare(save: Save): Promise<LiveViews> {
    if (this.drawing?.save !== save) this.drawing = { save, views: this.device.ask<LiveViews>({ op: "live.views", game: save.game, save: forViews(save) }) };
    this.drawing.views.catch(() => undefined);
    return this.drawing.views;
  }

  tableChanged(): void {
    void this.enqueue(() => this.broadcast());
  }

  private async draw(): Promise<void> {
    const { device } = this;
    const players = this.seats.flatMap(({ isLetIn, stored }) => (isLetIn && stored.member ? [stored.member] : []));
    const live = device.save()?.live;
    try {
      if (!live || JSON.stringify(live.players ?? []) !== JSON.stringify(players)) await device.change((save) => device.ask<{ save: Save }>({ op: "live.start", game: save.game, save, players }));
      const save = device.save();
      if (save) this.views = await this.prepare(save);
      this.failure = "";
    } catch (error) {
      this.failure = messageOf(error);
      this.drawing = undefined;
      device.redraw();
    }
  }

  /** The player who asked is answered first, and then those whose sheets have to be redrawn. */
  private async broadcast(asker?: Seat, answer?: Answer): Promise<void> {
    await this.draw();
    if (asker) this.send(asker, answer);
    const [before, now] = [this.lastSent, (this.lastSent = this.views)];
    if (before === now) return;
    const headIn = (views: LiveViews | undefined, { stored }: Seat) => views?.seats[stored.member ?? ""]?.copy.versions.at(-1)?.id;
    const isChanged = (seat: Seat) => Number(headIn(before, seat) !== headIn(now, seat));
    const others = this.seats.filter((seat) => seat !== asker && seat.isLetIn && seat.isHere(this.device.now()));
    for (const seat of others.sort((one, other) => isChanged(other) - isChanged(one))) this.send(seat);
    this.device.redraw();
  }

  // Messages.

  receive(topic: string, bytes: Uint8Array): void {
    if (this.isStopped || bytes.length > MOST_SEALED_BYTES) return;
    if (topic === this.door.topic) return this.receiveKnock(bytes);
    const seat = this.seats.find(({ channels }) => channels.toGm.topic === topic);
    const message = seat && unpack<ToGm>(seat.channels.toGm, bytes);
    if (seat && message) this.hear(seat, message);
  }

  /** A knock is sealed for the door. Inside are the player's public key, and a message that only the GM can read. */
  private receiveKnock(bytes: Uint8Array): void {
    try {
      const opened = unseal(this.door, bytes);
      const key = bytesToHex(opened.subarray(0, PUBLIC_KEY_BYTES));
      const known = this.seats.find(({ stored }) => stored.key === key);
      if (!known && !this.knocks.allows(this.device.now())) return;
      const secret = known?.stored.secret ?? seatSecret(this.stored.privateKey, key, this.stored.secret);
      const message = unpack<ToGm>(channelsOf(secret).toGm, opened.subarray(PUBLIC_KEY_BYTES));
      if (message?.kind !== "knock" || !/^[a-z0-9-]{0,40}$/.test(message.member ?? "")) return;
      const name = String(message.name).slice(0, LONGEST_NAME);
      const wish = { member: message.member ? String(message.member) : undefined, wantsCharacter: Boolean(message.wantsCharacter) };
      this.hear(known ?? this.addSeat({ key, secret, name, ...wish, state: "waiting", heard: [0, 0], applied: 0 }), message);
    } catch {
      // It was not sealed with this invitation, or its key is not one.
    }
  }

  private addSeat(stored: StoredSeat): Seat {
    const waiting = this.seats.filter((each) => each.stored.state === "waiting");
    const gone = waiting.find((each) => !each.isHere(this.device.now()));
    if (waiting.length >= MOST_WAITING && !gone) return new Seat({ ...stored, state: "full" });
    const seat = new Seat(stored);
    this.seats = [...this.seats.filter((each) => waiting.length < MOST_WAITING || each !== gone), seat];
    this.seatsChanged();
    return seat;
  }

  private hear(seat: Seat, message: ToGm): void {
    const { device } = this;
    const [wasHere, hadRules] = [seat.isHere(device.now()), seat.otherRules];
    if (!seat.accepts(message.stamp, device.now())) return;
    seat.otherRules = message.rules === device.rules ? "" : String(message.rules).slice(0, LONGEST_NAME);
    // The views may have failed only because the engine's code could not be fetched.
    if (this.failure && message.kind === "hello") this.tableChanged();
    if (!wasHere || hadRules !== seat.otherRules) device.redraw();
    if (message.kind === "leave" && seat.isOpen) {
      this.close(seat, "ended");
      return this.seatsChanged();
    }
    if (message.kind === "hello" && message.wantsWhole) seat.forgetView();
    if (!seat.isLetIn || seat.otherRules || !seat.stored.member) return this.send(seat);
    if (message.kind === "plan") seat.wantedForm = message;
    if (seat.busy.has(message.kind)) this.send(seat);
    else if (message.kind === "plan") this.work(seat, "plan", () => this.plan(seat));
    else if (message.kind === "copy") this.work(seat, "copy", () => this.merge(seat, message.id, message.copy));
    else if (message.kind === "do" && message.number === seat.stored.applied + 1) this.work(seat, "do", () => this.perform(seat, message.number, message.command));
    else this.send(seat, message.kind === "do" && message.number === seat.stored.applied ? seat.stored.answer : undefined);
  }

  private work(seat: Seat, kind: string, task: () => Promise<void>): void {
    seat.busy.add(kind);
    void this.enqueue(async () => seat.isLetIn && task()).finally(() => kind === "plan" || seat.busy.delete(kind));
  }

  private requestFor({ stored, run }: Seat, save: Save) {
    return { game: save.game, save, member: stored.member, run };
  }

  private async plan(seat: Seat): Promise<void> {
    const [save, { id = "", command } = {}] = [this.device.save(), seat.wantedForm];
    // A newer request may now queue behind this one.
    seat.busy.delete("plan");
    const asked = save && this.device.ask({ op: "live.plan", ...this.requestFor(seat, { ...save, journal: [], lineages: undefined, journal_sources: undefined }), command });
    this.send(seat, await answerTo(id, asked));
  }

  /** If the page closes between storing the table and the seat, the command's id still keeps it from being done twice. */
  private async perform(seat: Seat, number: number, command: Command): Promise<void> {
    const { device } = this;
    const done = device.change((save) => device.ask<Partial<Done> & { reply: unknown }>({ op: "live.do", ...this.requestFor(seat, save), command, command_id: `${seat.run}.${number}` }));
    const answer = await answerTo(number, done.then(({ reply }) => reply));
    Object.assign(seat.stored, { applied: number, answer });
    this.keep();
    await this.broadcast(seat, answer);
    await done.then((each) => each.save && device.show(each as Done), () => undefined);
  }

  private async merge(seat: Seat, id: string, copy: Save): Promise<void> {
    const { device } = this;
    const admits = seat.stored.state === "admitted";
    const done = device.change((save) => device.ask<{ save?: Save; reply: unknown }>({ op: "live.seat", ...this.requestFor(seat, save), copy, admits }));
    const answer = await answerTo(id, done.then(({ reply }) => reply));
    await this.draw();
    if (seat.stored.state === "admitted" && !answer.error) seat.stored.state = "seated";
    this.keep();
    await this.broadcast(seat, answer);
  }

  stateOf({ stored: { state, member }, otherRules, isOpen }: Seat): SeatState {
    if (isOpen && otherRules) return "other-rules";
    const isTakenOff = state === "seated" && member && this.views && !Object.hasOwn(this.views.seats, member);
    return isTakenOff ? "unseated" : state;
  }

  private viewFor(seat: Seat): View | undefined {
    const { member } = seat.stored;
    if (!this.views || this.stateOf(seat) !== "seated") return undefined;
    return { shared: this.views.shared, ...(member && { seat: this.views.seats[member] }) };
  }

  private send(seat: Seat, answer?: Answer, state = this.stateOf(seat)): void {
    if (this.isStopped) return;
    const stamp: [number, number] = [this.stored.epoch, (this.count += 1)];
    const view = this.viewFor(seat);
    const { toPlayer } = seat.channels;
    const message = { stamp, state, rules: this.device.rules, member: seat.stored.member, applied: seat.stored.applied };
    try {
      this.device.publish(toPlayer.topic, pack(toPlayer, { ...message, view: view && seat.update(view, stamp.join(".")), answer: seat.isOpen ? answer : undefined }));
    } catch (error) {
      this.failure = messageOf(error);
    }
  }

  private close(seat: Seat, state: ClosedState): void {
    Object.assign(seat.stored, { state, answer: undefined });
    this.send(seat);
  }

  private seatsChanged(): void {
    const closed = this.seats.filter(({ isOpen }) => !isOpen).slice(0, -MOST_CLOSED);
    this.seats = this.seats.filter((seat) => !closed.includes(seat));
    this.keep();
    this.device.listen([this.door.topic, ...this.seats.map(({ channels }) => channels.toGm.topic)]);
    this.device.redraw();
    this.tableChanged();
  }

  private keep(): void {
    this.stored.seats = this.seats.map(({ stored }) => stored);
    if (!this.isStopped) this.device.keep(this.stored);
  }

  private enqueue(work: () => Promise<unknown>): Promise<void> {
    const done = this.queue.then(async () => void (this.isStopped || (await work())));
    this.queue = done.catch(() => undefined);
    return done;
  }
}

const answerTo = (id: Answer["id"], work: Promise<unknown> = Promise.reject(new Error("The GM has deleted the table."))): Promise<Answer> =>
  work.then((value) => ({ id, value }), (error: unknown) => ({ id, error: messageOf(error) }));
