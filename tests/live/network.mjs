// The page's own Host and Guest, on a network and a clock that the tests control. The engine is the test's Python.
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const contents = ["host", "guest", "keys", "messages"].map((name) => `export * from "./${name}";`).join("");
const resolveDir = fileURLToPath(new URL("../../web/live", import.meta.url));
const { outputFiles } = await build({ stdin: { contents, resolveDir }, bundle: true, format: "esm", write: false });
export const live = await import(`data:text/javascript;base64,${Buffer.from(outputFiles[0].contents).toString("base64")}`);

const GAME = "death-shatter";
const TICK_MS = 250;

/** One browser. `reload` throws away all but its save and what it has kept. */
class Device {
  rules = "Rules 1";
  isOnline = true;
  topics = [];
  answers = [];

  constructor(room, save, stored) {
    Object.assign(this, { room, save, kept: JSON.stringify(stored) });
    room.devices.push(this);
  }

  reload() {
    this.end?.stop();
    const { room } = this;
    const stored = JSON.parse(this.kept);
    const end = new (stored.table ? live.Host : live.Guest)(stored, {
      rules: this.rules,
      now: () => room.now,
      publish: (topic, bytes) => this.isOnline && room.publish(topic, bytes),
      listen: (topics) => (this.topics = topics),
      keep: (kept) => this.losesWrites || (this.kept = JSON.stringify(kept)),
      save: () => this.save,
      change: (change) => this.change(change),
      ask: (request) => (this.hasNoEngine ? Promise.reject(new Error("No signal.")) : room.ask(request)),
      answered: (_, answer) => this.answers.push(answer),
      adopt: (member, copy) => (this.writing = this.adopt(member, copy)),
      redraw() {},
      show() {},
      viewChanged() {},
    });
    this.end = end;
    end.start();
    this.setOnline(this.isOnline);
    return this;
  }

  async adopt(member, copy) {
    ({ save: this.save } = await this.room.ask({ op: "live.adopt", game: GAME, member, copy }));
    this.kept = JSON.stringify({ ...this.end.stored, member, state: "admitted" });
    this.reload();
  }

  setOnline(isOnline) {
    this.isOnline = isOnline;
    if (isOnline) this.end.connected();
    else this.end.disconnected?.();
  }

  change(change) {
    const done = (this.writing ?? Promise.resolve()).then(async () => {
      const answer = await change(this.save);
      if (!answer.save) return answer;
      this.save = answer.save;
      if (this.end.copy) this.end.copy.compare();
      else this.end.tableChanged();
      return answer;
    });
    this.writing = done.catch(() => undefined);
    return done;
  }

  /** An action on this device's own save. */
  do(action, args) {
    return this.change((save) => this.room.ask({ op: `${save.rollbook}.do`, game: GAME, save, action, args, allow: true, command_id: `${this.room.id(8)}.1` }));
  }

  get seat() {
    return this.room.gm.end.seats.find(({ stored }) => stored.key === this.end.stored.publicKey);
  }
}

export class Room {
  now = 1_800_000_000_000;
  devices = [];
  /** Every message that was ever published, as the broker saw it. */
  seen = [];
  inFlight = [];
  /** The chance of each mishap, and the longest delay. */
  faults = { drop: 0, repeat: 0, replay: 0, alter: 0, delayMs: 0 };

  constructor(seed, ask) {
    this.ask = ask;
    // Park and Miller's generator.
    let state = seed * 7919 + 1;
    this.random = () => (state = (state * 48271) % 2147483647) / 2147483647;
    crypto.getRandomValues = (bytes) => bytes.map((_, at) => (bytes[at] = this.random() * 256)) && bytes;
  }

  id(length) {
    return Array.from({ length }, () => Math.floor(this.random() * 16).toString(16)).join("");
  }

  pick(items) {
    return items[Math.floor(this.random() * items.length)];
  }

  async open() {
    const { save } = await this.ask({ op: "table.new", game: GAME });
    this.gm = new Device(this, save, live.newHost(save, "/relay", "")).reload();
    await this.pass(0);
    return this.gm;
  }

  /** The GM's device and the players', as a fixture holds them. */
  resume(devices) {
    this.devices.splice(0).forEach(({ end }) => end.stop());
    const resumed = devices.map(({ save, stored }) => new Device(this, save, stored).reload());
    [this.gm] = resumed;
    return resumed;
  }

  get invitation() {
    return { game: GAME, secret: this.gm.end.stored.secret, gmKey: this.gm.end.publicKey, relay: "/relay" };
  }

  /** With no ready-made character, the device only watches. */
  async knock(readyMade, { invitation = this.invitation, rules = "Rules 1" } = {}) {
    const { save } = readyMade ? await this.ask({ op: "character.new", game: GAME, ready_made: readyMade }) : {};
    const device = Object.assign(new Device(this, save, live.newGuest(invitation, { name: save?.character.name ?? "A screen", member: save?.id })), { rules }).reload();
    await this.pass(500);
    return device;
  }

  async seat(readyMade) {
    const device = await this.knock(readyMade);
    this.gm.end.admit(device.seat);
    await this.pass(1500);
    return device;
  }

  /** Another tab of the same browser: it shares the save and what has been kept. */
  secondTab(first) {
    const tab = new Device(this, first.save, JSON.parse(first.kept));
    Object.defineProperty(tab, "save", { get: () => first.save });
    tab.change = (change) => first.change(change);
    return tab.reload();
  }

  publish(topic, bytes) {
    const { random, faults } = this;
    const post = (message) => this.inFlight.push({ ...message, at: this.now + random() * faults.delayMs });
    this.seen.push({ topic, bytes });
    if (random() < faults.replay) post(this.pick(this.seen));
    if (random() < faults.drop) return;
    post({ topic, bytes: random() < faults.alter ? altered(bytes, random) : bytes });
    if (random() < faults.repeat) post({ topic, bytes });
  }

  deliver({ topic, bytes }) {
    for (const device of this.devices) if (device.isOnline && device.topics.includes(topic)) device.end.receive(topic, bytes);
  }

  async settle() {
    const work = () => this.devices.flatMap(({ end, writing }) => [end.idle, end.copy?.idle, writing]);
    for (let before = [], now = work(); now.some((each, at) => each !== before[at]); [before, now] = [now, work()]) await Promise.all(now);
  }

  async pass(ms) {
    for (const until = this.now + ms; ; this.now += TICK_MS) {
      await this.settle();
      for (let due; (due = this.inFlight.filter(({ at }) => at <= this.now)).length; await this.settle()) {
        this.inFlight = this.inFlight.filter((each) => !due.includes(each));
        for (const message of due.sort((one, other) => one.at - other.at)) this.deliver(message);
      }
      if (this.now >= until) return;
      for (const { end } of this.devices) end.tick?.();
    }
  }
}

export function altered(bytes, random) {
  const copy = bytes.slice();
  copy[Math.floor(random() * copy.length)] ^= 1;
  return copy;
}
