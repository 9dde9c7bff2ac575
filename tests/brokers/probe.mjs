// node tests/brokers/probe.mjs RELAY [--busy] TRIAL...: uses a broker in each named way, and prints what happened as JSON.
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import mqtt from "mqtt";
import WebSocket from "ws";

const { values, positionals } = parseArgs({ options: { busy: { type: "boolean" } }, allowPositionals: true });
const [relay, ...names] = positionals;
const newTopic = () => `rollbook/${randomBytes(16).toString("hex")}`;
const event = (emitter, name) => new Promise((resolve) => emitter.once(name, resolve));

const clients = [];

async function connect(options = {}) {
  const client = await mqtt.connectAsync(relay, { protocolVersion: 4, keepalive: 30, reconnectPeriod: 0, ...options }, false);
  clients.push(client);
  client.on("error", () => {});
  client.inbox = [];
  client.on("message", (_, payload) => client.inbox.push(payload));
  client.closed = event(client, "close");
  return client;
}

/** A socket that has sent the shortest CONNECT. It is lighter than MQTT.js, and sends exactly what it is given. */
async function bareClient() {
  const socket = new WebSocket(relay, "mqtt").on("open", () => socket.send(Buffer.from("100c00044d5154540402001e0000", "hex")));
  await once(socket, "message");
  return socket;
}

const isAccepted = (options) => connect(options).then(() => true, () => false);
const isGranted = (client, topic) => Promise.race([client.subscribeAsync(topic).then(() => true, () => false), client.closed.then(() => false)]);

async function listening(topic) {
  const client = await connect();
  await client.subscribeAsync(topic);
  return client;
}

/** Waits until the broker has passed on all that this client sent, or has dropped it. Says whether it is still connected. */
async function settle(client) {
  const topic = newTopic();
  const witness = await listening(topic);
  client.publish(topic, "done", () => {});
  return Promise.race([event(witness, "message").then(() => true), client.closed.then(() => false)]);
}

/** What a subscriber receives of these payloads. */
async function deliver(payloads, options = {}, topic = newTopic()) {
  const [reader, writer] = await Promise.all([listening(topic), connect()]);
  for (const payload of payloads) writer.publish(topic, payload, options, () => {});
  const isConnected = await settle(writer);
  const end = randomBytes(8);
  (await connect()).publish(topic, end);
  while (!reader.inbox.at(-1)?.equals(end)) await event(reader, "message");
  const received = reader.inbox.slice(0, -1);
  return { received: received.length, isIntact: received.every((each, at) => each.equals(payloads[at])), isConnected };
}

const payloads = (count, bytes) => Array.from({ length: count }, () => randomBytes(bytes));
// A PUBLISH of this size has 4 bytes of header, 2 for the topic's length, and 41 of topic.
const FULL_PAYLOAD = 256 * 1024 - 47;

const TRIALS = {
  burst: () => deliver(payloads(600, 1500)),
  large: () => deliver(payloads(12, 200_000)),
  full: () => deliver(payloads(1, FULL_PAYLOAD)),
  oneByteOver: () => deliver(payloads(1, FULL_PAYLOAD + 1)),
  oversized: () => deliver(payloads(1, 300_000)),
  flood: () => deliver(payloads(8000, 1)),
  async byteFlood() {
    const [client, topic, payload] = [await connect(), newTopic(), randomBytes(200_000)];
    for (let count = 0; count < 200; count++) client.publish(topic, payload, () => {});
    return { isConnected: await settle(client) };
  },
  async qos() {
    const client = await connect();
    client.publish(newTopic(), "x", { qos: 1 }, () => {});
    return settle(client);
  },
  async will() {
    const topic = newTopic();
    const [reader, leaver] = await Promise.all([listening(topic), connect({ will: { topic, payload: "gone" } })]);
    leaver.stream.destroy();
    await event(reader, "message");
    return String(reader.inbox[0]);
  },
  async retained() {
    const topic = newTopic();
    await deliver(payloads(1, 10), { retain: true }, topic);
    const late = await listening(topic);
    (await connect()).publish(topic, "live");
    while (String(late.inbox.at(-1)) !== "live") await event(late, "message");
    return late.inbox.length - 1;
  },
  async filters() {
    const filters = ["#", "+/+", "+/#", "rollbook/#", "rollbook/+", "rollbook/+/#", `+/${"a".repeat(32)}`, "$SYS/#", "$SYS/broker/uptime", "$share/all/rollbook/+", "$share/all/#", "other", `${newTopic()}/more`, "rollbook/short", `rollbook/${"A".repeat(32)}`];
    const granted = await Promise.all(filters.map(async (filter) => isGranted(await connect(), filter)));
    return filters.filter((_, at) => granted[at]);
  },
  async otherTopic() {
    const client = await connect();
    client.publish("other", "x");
    return settle(client);
  },
  async subscriptions() {
    const client = await connect();
    const topics = Array.from({ length: 70 }, newTopic);
    const granted = await Promise.all(topics.map((topic) => isGranted(client, topic)));
    await client.unsubscribeAsync(topics[0]);
    return { granted: granted.filter(Boolean).length, afterLeavingOne: await isGranted(client, newTopic()) };
  },
  sessions: async () => ({
    kept: await isAccepted({ clean: false, clientId: "kept" }),
    neverTimesOut: await isAccepted({ keepalive: 0 }),
    longKeepalive: await isAccepted({ keepalive: 121 }),
    otherWill: await isAccepted({ will: { topic: "other", payload: "x" } }),
    retainedWill: await isAccepted({ will: { topic: newTopic(), payload: "x", retain: true } }),
  }),
  /** A phone that has stopped reading is sent 30 MB, by several clients so that each keeps within its own rate. */
  async sleeper() {
    const topic = newTopic();
    const will = newTopic();
    const [witness, phone] = await Promise.all([listening(will), connect({ will: { topic: will, payload: "gone" } })]);
    await phone.subscribeAsync(topic);
    phone.stream.unpipe().pause();
    const payload = randomBytes(200_000);
    const others = [];
    for (let round = 0; round < 3; round++) {
      const writer = await connect();
      for (let count = 0; count < 50; count++) writer.publish(topic, payload);
      others.push(await settle(writer));
    }
    if (!witness.inbox.length) await event(witness, "message");
    return { others, will: String(witness.inbox[0]) };
  },
  /** Thousands of messages at once, most of them for nobody, as when many tables lose their network together. */
  async unheard() {
    const [heard, unheard] = [newTopic(), newTopic()];
    const [reader, ...writers] = await Promise.all([listening(heard), ...Array.from({ length: 8 }, bareClient)]);
    const packets = (topic, count) => Array(count).fill(Buffer.from(`\x30\x2b\x00\x29${topic}`));
    // While the broker reads the first burst, the others gather. The second keeps it waiting on deliveries.
    const bursts = [packets(unheard, 1900), packets(heard, 200), ...Array(5).fill(packets(unheard, 1900)), packets(heard, 1)].map((each) => Buffer.concat(each));
    writers.forEach((writer, at) => writer.send(bursts[at]));
    while (reader.connected && reader.inbox.length < 201) await Promise.race([event(reader, "message"), reader.closed]);
    for (const writer of writers) writer.terminate();
    return reader.inbox.length;
  },
  async connections() {
    const open = () => bareClient().then(() => 1, () => 0);
    let count = 0;
    for (let batch = 0; batch < 21; batch++) for (const opened of await Promise.all(Array.from({ length: 100 }, open))) count += opened;
    return count;
  },
};

// A quiet Mosquitto 2.0.11 pauses for 0.1 s after each 4 kB that it sends, unless other traffic wakes it.
if (values.busy) {
  const [client, topic] = [await mqtt.connectAsync(relay), newTopic()];
  setInterval(() => client.publish(topic, ""), 1);
}

const results = {};
for (const name of names) {
  results[name] = await Promise.race([TRIALS[name](), sleep(60_000, "no answer")]);
  for (const client of clients.splice(0)) client.end(true);
}
process.stdout.write(JSON.stringify(results), () => process.exit());
