// node tests/bench/broker_load.mjs RELAY BROKER_PID TABLES SECONDS: plays tables on a broker, and prints the figures as JSON.
// Real payloads are encrypted, so random bytes are a fair stand-in. The first 9 say what a message is and when it was sent.
import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import mqtt from "mqtt";

const PLAYERS = 6;
const PING_EVERY_MS = 5000;
const TAP_EVERY_MS = 5000;
const BYTES = { ping: 130, pong: 100, tap: 300, view: 1500, will: 100 };
const KINDS = Object.keys(BYTES);
const OPENED_AT_ONCE = 20;
const STRAGGLER_MS = 2000;
const TICKS_PER_SECOND = 100;

const [relay, pid, tables, seconds] = process.argv.slice(2).map((word, at) => (at ? Number(word) : word));
const newTopic = () => `rollbook/${randomBytes(16).toString("hex")}`;
const totals = { sent: 0, delivered: 0, bytes: 0, disconnected: 0 };
const latencies = { pong: [], view: [] };

/** An answer carries the time of the message that it answers, so a latency is the whole way from a player and back. */
function send(client, topic, kind, startedAt = performance.now()) {
  const payload = randomBytes(BYTES[kind]);
  payload.writeUInt8(KINDS.indexOf(kind), 0);
  payload.writeDoubleBE(startedAt, 1);
  totals.sent++;
  client.publish(topic, payload);
}

async function connect(topics, willTopic, onMessage) {
  const will = { topic: willTopic, payload: Buffer.alloc(BYTES.will, KINDS.indexOf("will")) };
  const client = await mqtt.connectAsync(relay, { protocolVersion: 4, keepalive: 30, reconnectPeriod: 0, will }, false);
  client.on("close", () => totals.disconnected++);
  client.on("message", (topic, payload) => {
    const kind = KINDS[payload[0]];
    if (kind === "will") return;
    totals.delivered++;
    totals.bytes += payload.length;
    onMessage(kind, payload.readDoubleBE(1), topic);
  });
  await client.subscribeAsync(topics);
  return client;
}

async function openTable() {
  const everyone = newTopic();
  const seats = Array.from({ length: PLAYERS }, () => ({ up: newTopic(), down: newTopic() }));
  const gm = await connect(seats.map(({ up }) => up), everyone, (kind, startedAt, topic) => {
    for (const { up, down } of seats) {
      if (kind === "tap") send(gm, down, "view", startedAt);
      else if (up === topic) send(gm, down, "pong", startedAt);
    }
  });
  const record = (kind, startedAt) => latencies[kind].push(performance.now() - startedAt);
  return Promise.all(seats.map(async ({ up, down }) => ({ up, client: await connect([down, everyone], up, record) })));
}

/** Tables are not in step, so each action starts at a random point of its period. */
async function repeat(periodMs, action) {
  const first = performance.now() + Math.random() * periodMs;
  for (let count = 0; count < (seconds * 1000) / periodMs; count++) {
    await sleep(Math.max(0, first + count * periodMs - performance.now()));
    action(count);
  }
}

function play(players) {
  const from = ({ client, up }, kind) => send(client, up, kind);
  return [...players.map((player) => repeat(PING_EVERY_MS, () => from(player, "ping"))), repeat(TAP_EVERY_MS, (count) => from(players[count % PLAYERS], "tap"))];
}

function cpuSeconds() {
  const [user, system] = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ")[1].split(" ").slice(11, 13);
  return (Number(user) + Number(system)) / TICKS_PER_SECOND;
}

const megabytes = (field) => (Number(readFileSync(`/proc/${pid}/status`, "utf8").match(`${field}:\\s*(\\d+)`)[1]) * 1024) / 1e6;
const percentiles = (values) => [0.5, 0.95].map((share) => values.sort((a, b) => a - b)[Math.floor(share * values.length)]);

const idleMegabytes = megabytes("VmRSS");
const opened = [];
while (opened.length < tables) opened.push(...(await Promise.all(Array.from({ length: Math.min(OPENED_AT_ONCE, tables - opened.length) }, openTable))));
const [cpuBefore, startedAt] = [cpuSeconds(), performance.now()];
await Promise.all(opened.flatMap(play));
const cpuShare = (cpuSeconds() - cpuBefore) / ((performance.now() - startedAt) / 1000);
await sleep(STRAGGLER_MS);
const figures = { ...totals, ping: percentiles(latencies.pong), tap: percentiles(latencies.view), cpuShare, idleMegabytes, peakMegabytes: megabytes("VmHWM") };
process.stdout.write(JSON.stringify(figures), () => process.exit());
