// node scenarios.mjs: runs each scenario that a line of input names. It asks the test for the engine's answers, a line each.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { stdin } from "node:process";
import { createInterface } from "node:readline";
import { altered, live, Room } from "./network.mjs";

const creditsOf = ({ resources }) => resources?.credits ?? 0;
const atTable = (room, player) => room.gm.save.character.members[player.save.id].character;
const earn = (player, amount) => player.end.enqueue("Earn", { action: "earn", args: { amount } });
const sentTo = (room, player) => room.seen.filter(({ topic }) => topic === player.topics[0]);
const opened = (player, { bytes }) => live.unpack(live.channelsOf(player.end.stored.secret).toPlayer, bytes);

function assertAllEqual(room, guests) {
  const { shared, seats } = room.gm.end.views;
  for (const { end, save } of guests) {
    assert.deepEqual([end.connection, end.stored.state, end.stored.queue], ["connected", "seated", []]);
    assert.deepEqual(end.view, { shared, ...(save && { seat: seats[save.id] }) });
    if (save) assert.deepEqual(save.character, room.gm.save.character.members[save.id].character);
  }
}

/** A message that a seated player's own keys have sealed. */
function forged(room, player, question) {
  const { toGm } = live.channelsOf(player.end.stored.secret);
  const stamp = [player.end.stored.epoch, (player.end.count += 1)];
  room.deliver({ topic: toGm.topic, bytes: live.pack(toGm, { ...question, stamp, rules: "Rules 1" }) });
}

const scenarios = {
  /** Each gain of credits is counted, so one that was lost or done twice shows in the totals. */
  async "a bad network"(room, gm) {
    const players = [await room.seat("wren"), await room.seat("slag")];
    const guests = [...players, await room.seat()];
    const expected = new Map(players.map((each) => [each, creditsOf(each.save.character)]));
    const gain = (player, amount) => (expected.set(player, expected.get(player) + amount), amount);
    await gm.do("add-foes", { block: "foes/tunnel-rat", count: 2 });
    await gm.do("start-fight");
    room.faults = { drop: 0.25, repeat: 0.2, replay: 0.1, alter: 0.05, delayMs: 1200 };
    const steps = [
      ...Array(4).fill((player, amount) => player.end.stored.queue.length < 15 && earn(player, gain(player, amount))),
      (player, amount) => player.do("earn", { amount: gain(player, amount) }),
      (player, amount) => gm.do("award", { who: player.save.id, credits: gain(player, amount) }),
      (player) => player.end.stored.queue.length < 15 && player.end.enqueue("Roll", { action: "roll-dice" }),
      () => gm.do("next-turn"),
      () => room.pick(room.devices).reload(),
      () => room.pick(room.devices).setOnline(false),
      ...Array(2).fill(() => room.devices.filter(({ isOnline }) => !isOnline).forEach((each) => each.setOnline(true))),
    ];
    for (let step = 1; step <= 60; step++) {
      await room.pick(steps)(room.pick(players), step);
      await room.pass(room.random() * 3000);
    }
    for (const device of room.devices) device.setOnline(true);
    room.faults = { drop: 0, repeat: 0, replay: 0, alter: 0, delayMs: 0 };
    await room.pass(30_000);
    assertAllEqual(room, guests);
    for (const player of players) assert.equal(creditsOf(player.save.character), expected.get(player));
    assert.deepEqual(players.flatMap(({ answers }) => answers.filter(({ error }) => error)), []);
  },

  async "the GM goes away for ten minutes"(room, gm) {
    const wren = await room.seat("wren");
    const before = creditsOf(wren.save.character);
    gm.setOnline(false);
    earn(wren, 1);
    await room.pass(8000);
    assert.equal(wren.end.connection, "gm-away");
    await wren.do("earn", { amount: 10 });
    await gm.do("award", { credits: 100 });
    await room.pass(600_000);
    gm.isOnline = true;
    gm.reload();
    await room.pass(2000);
    assertAllEqual(room, [wren]);
    assert.equal(creditsOf(wren.save.character), before + 111);
  },

  async "the GM's page closes between storing the table and the seat"(room, gm) {
    const wren = await room.seat("wren");
    const before = creditsOf(wren.save.character);
    gm.losesWrites = true;
    earn(wren, 5);
    wren.isOnline = false;
    await room.pass(500);
    gm.losesWrites = false;
    gm.reload();
    wren.setOnline(true);
    await room.pass(5000);
    assertAllEqual(room, [wren]);
    assert.equal(creditsOf(wren.save.character), before + 5);
  },

  async "two GM tabs both run for a moment"(room, gm) {
    const wren = await room.seat("wren");
    const before = creditsOf(wren.save.character);
    const second = room.secondTab(gm);
    earn(wren, 5);
    await room.pass(2000);
    gm.end.stop();
    room.gm = second;
    earn(wren, 50);
    await room.pass(6000);
    assertAllEqual(room, [wren]);
    assert.equal(creditsOf(wren.save.character), before + 55);
  },

  async "the broker sees no name or roll"(room, gm) {
    const wren = await room.seat("wren");
    wren.end.enqueue("Roll", { action: "roll-dice" });
    await room.pass(1000);
    assert.match(JSON.stringify(wren.end.view), /Wren rolls 2d6/);
    for (const { topic, bytes } of room.seen) {
      assert.match(topic, /^rollbook\/[0-9a-f]{32}$/);
      assert.doesNotMatch(Buffer.from(bytes).toString("latin1"), new RegExp(`Wren|rolls|stamp|${wren.save.id}|${gm.save.id}`));
    }
  },

  async "another player with the invitation cannot read a seat's messages"(room) {
    const [wren, slag] = [await room.seat("wren"), await room.seat("slag")];
    assert.ok(sentTo(room, wren).every((each) => opened(wren, each) && !opened(slag, each)));
    const door = live.doorOf(room.invitation.secret);
    const knock = live.unseal(door, room.seen.find(({ topic }) => topic === door.topic).bytes);
    assert.doesNotMatch(Buffer.from(knock).toString("latin1"), /Wren/);
    assert.equal(live.unpack(live.channelsOf(slag.end.stored.secret).toGm, knock.subarray(32)), undefined);
  },

  async "nothing is sent or done before the GM lets a player in"(room, gm) {
    const wren = await room.knock("wren");
    const before = gm.save;
    forged(room, wren, { kind: "copy", id: "copy 1", copy: wren.save });
    forged(room, wren, { kind: "hello", wantsWhole: true });
    await room.pass(6000);
    assert.equal(gm.save, before);
    assert.ok(sentTo(room, wren).every((each) => !opened(wren, each).view));
    gm.end.decline(wren.seat);
    await room.pass(500);
    assert.equal(wren.end.stored.state, "declined");
  },

  async "a screen that watches can do nothing"(room, gm) {
    const [wren, screen] = [await room.seat("wren"), await room.seat()];
    const before = gm.save;
    forged(room, screen, { kind: "do", number: 1, command: { action: "damage", args: { member: wren.save.id, amount: 1 } } });
    forged(room, screen, { kind: "copy", id: "copy 1", copy: wren.save });
    await room.pass(1000);
    assert.equal(gm.save, before);
    assert.deepEqual(Object.keys(screen.end.view), ["shared"]);
  },

  async "replayed, altered and oversized messages change nothing"(room, gm) {
    const wren = await room.seat("wren");
    earn(wren, 1);
    earn(wren, 2);
    await room.pass(2000);
    const before = JSON.stringify([gm.save, wren.save, wren.end.view, gm.end.seats.length]);
    const { toGm } = live.channelsOf(wren.end.stored.secret);
    const huge = { kind: "do", number: 3, command: { action: "earn", args: { amount: 1 } }, stamp: [2 ** 40, 1], rules: "Rules 1" };
    for (const isReloaded of [false, true]) {
      if (isReloaded) room.devices.forEach((each) => each.reload());
      for (const { topic, bytes } of [...room.seen]) for (const sent of [bytes, altered(bytes, room.random), bytes.subarray(1), new Uint8Array()]) room.deliver({ topic, bytes: sent });
      room.deliver({ topic: toGm.topic, bytes: live.seal(toGm, new Uint8Array(live.MOST_SEALED_BYTES)) });
      // It is small on the wire, and two megabytes when unpacked.
      room.deliver({ topic: toGm.topic, bytes: live.seal(toGm, (await import("fflate")).deflateSync(Buffer.from(JSON.stringify({ ...huge, padding: "x".repeat(2e6) })))) });
      await room.pass(6000);
      assert.equal(JSON.stringify([gm.save, wren.save, wren.end.view, gm.end.seats.length]), before);
    }
    assert.throws(() => wren.end.enqueue("Huge", { action: "write", args: { text: room.id(500_000) } }), /too large to send/);
  },

  async "a flood is dropped, and holds nobody else up"(room, gm) {
    const [wren, slag] = [await room.seat("wren"), await room.seat("slag")];
    const [before, answered] = [gm.save, sentTo(room, wren).length];
    for (let count = 0; count < 500; count++) forged(room, wren, { kind: "hello", wantsWhole: true });
    for (let count = 0; count < 50; count++) forged(room, wren, { kind: "do", number: 1, command: { action: "earn", args: { amount: 1 } } });
    await room.pass(0);
    assert.ok(sentTo(room, wren).length - answered <= 24);
    assert.equal(gm.save, before);
    earn(slag, 1);
    await room.pass(0);
    assert.equal(creditsOf(atTable(room, slag)), creditsOf(before.character.members[slag.save.id].character) + 1);
  },

  async "a removed player can read nothing new, and cannot knock again"(room, gm) {
    const [wren, slag] = [await room.seat("wren"), await room.seat("slag")];
    const { invitation } = room;
    const earlier = sentTo(room, wren).length;
    wren.isOnline = false;
    gm.end.remove(wren.seat);
    await gm.do("award", { credits: 1 });
    const before = gm.save.character;
    wren.setOnline(true);
    forged(room, wren, { kind: "do", number: 1, command: { action: "earn", args: { amount: 1 } } });
    await room.pass(6000);
    const since = sentTo(room, wren).slice(earlier).map((each) => opened(wren, each));
    assert.ok(since.length && since.every(({ state, view, answer }) => state === "removed" && !view && !answer));
    assert.equal(wren.end.stored.state, "removed");
    assert.deepEqual(gm.save.character, before);
    assert.equal((await room.knock("moth", { invitation })).seat, undefined);
    assertAllEqual(room, [slag]);
  },

  async "a character who is taken off the table is sent nothing until that is undone"(room, gm) {
    const wren = await room.seat("wren");
    await gm.do("leave", { member: wren.save.id });
    await wren.do("earn", { amount: 1 });
    await room.pass(6000);
    assert.deepEqual([wren.end.stored.state, opened(wren, sentTo(room, wren).at(-1)).view, gm.save.character.members], ["unseated", undefined, undefined]);
    await gm.do("undo");
    await room.pass(6000);
    assertAllEqual(room, [wren]);
  },

  async "other rules are named and not mixed"(room, gm) {
    const wren = await room.seat("wren");
    const before = gm.save;
    wren.rules = "Rules 2";
    earn(wren.reload(), 1);
    await room.pass(6000);
    assert.deepEqual([wren.end.stored.state, wren.end.gmRules, wren.seat.otherRules, gm.save], ["other-rules", "Rules 1", "Rules 2", before]);
    gm.rules = "Rules 2";
    gm.reload();
    await room.pass(6000);
    assertAllEqual(room, [wren]);
    assert.notEqual(gm.save, before);
  },

  async "the GM hands over a character that the table seated by itself"(room, gm) {
    await gm.do("run-labyrinth", { labyrinth: "labyrinths/old-pump-house" });
    const player = await room.knock("slag");
    const { member } = gm.end.unplayed.find(({ label }) => label === "Slag");
    await gm.do("damage", { member, amount: 4 });
    gm.end.admit(player.seat, member);
    await room.pass(8000);
    await player.do("damage", { amount: 1 });
    await gm.do("damage", { member, amount: 2 });
    await room.pass(4000);
    assertAllEqual(room, [player]);
    assert.deepEqual([player.save.id, player.end.view.shared.order.length, player.end.view.shared.rows[member].health.value], [member, 4, "11/18"]);
  },

  async "a sheet catches up by itself once its engine can answer"(room, gm) {
    const wren = await room.seat("wren");
    wren.hasNoEngine = true;
    await gm.do("award", { credits: 7 });
    await room.pass(1000);
    assert.equal(wren.end.copy.failure, "No signal.");
    wren.hasNoEngine = false;
    await room.pass(5000);
    assertAllEqual(room, [wren]);
    assert.equal(wren.end.copy.failure, "");
  },

  async "seats and those waiting are limited"(room, gm) {
    for (let count = 0; count < live.MOST_SEATS; count++) await room.seat();
    const waiting = [];
    for (let count = 0; count < 9; count++) waiting.push(await room.knock());
    assert.deepEqual(waiting.map(({ end }) => end.stored.state), [...Array(8).fill("waiting"), "full"]);
    assert.throws(() => gm.end.admit(waiting[0].seat), /has 12 seats/);
  },

  /** Two real browsers saved this in a fight. A foe's attack waits for the player, who has also queued a tap. */
  async "a table that was saved in format 2 resumes"(room) {
    const [gm, wren] = room.resume(JSON.parse(readFileSync(new URL("../fixtures/live-table-format-2.json", import.meta.url), "utf8")));
    await room.pass(6000);
    assertAllEqual(room, [wren]);
    assert.equal(gm.save.journal.filter((line) => line.startsWith("Wren takes a flash action")).length, 1);
    assert.deepEqual([wren.end.view.shared.order.length, gm.save.live.hidden], [2, ["foe-2"]]);
    const [{ action, args }] = wren.end.view.seat.prompts[0].buttons;
    wren.end.enqueue("Defend", { action, args });
    await room.pass(1000);
    assert.match(gm.save.journal.at(-1), /^Tunnel rat 1: Bite/);
  },

  async "ending the table delivers the last change"(room, gm) {
    const wren = await room.seat("wren");
    await gm.do("award", { credits: 7 });
    await room.settle();
    room.inFlight = [];
    await gm.end.end();
    await room.pass(500);
    assert.equal(wren.end.stored.state, "ended");
    assert.deepEqual(wren.save.character, atTable(room, wren));
  },
};

const lines = createInterface({ input: stdin })[Symbol.asyncIterator]();
let turn = Promise.resolve();

function ask(request) {
  const answered = turn.then(async () => {
    console.log(JSON.stringify({ request }));
    const { value, error } = JSON.parse((await lines.next()).value);
    if (error) throw new Error(error.message);
    return value;
  });
  turn = answered.catch(() => undefined);
  return answered;
}

for (let line; !(line = await lines.next()).done; ) {
  const [name, seed] = JSON.parse(line.value);
  const room = new Room(seed, ask);
  const failure = await room.open().then((gm) => scenarios[name](room, gm)).then(() => "", (error) => error.stack.replace(/data:text\S+/g, "").slice(0, 4000));
  await room.settle();
  console.log(JSON.stringify({ failure }));
}
