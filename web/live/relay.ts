/** The connection to an MQTT broker. Nothing is stored there, and nothing is resent here: both ends do that themselves. */
import mqtt, { type MqttClient } from "mqtt";
import { freshId } from "../ids";

const KEEPALIVE_SECONDS = 30;
const RECONNECT_MS = 2000;
/** After a sleep or a change of network, a socket that has been silent for this long is taken for dead. */
const SILENT_MS = 12_000;

export interface RelayListener {
  receive(topic: string, bytes: Uint8Array): void;
  connected(): void;
  disconnected(): void;
}

export class Relay {
  private readonly client: MqttClient;
  private topics: string[] = [];
  private heardAt = Date.now();

  /** The broker publishes to `willTopic` if this device vanishes. */
  constructor(url: URL, listener: RelayListener, willTopic?: string) {
    this.client = mqtt.connect(url.href, {
      clientId: freshId(),
      keepalive: KEEPALIVE_SECONDS,
      reconnectPeriod: RECONNECT_MS,
      reconnectOnConnackError: true,
      connectTimeout: 8000,
      queueQoSZero: false,
      resubscribe: false,
      // Its other timers run in a worker made from a blob, which the site's Content-Security-Policy forbids.
      timerVariant: "native",
      ...(willTopic && { will: { topic: willTopic, payload: "0" } }),
    });
    this.client.on("connect", () => this.client.subscribe(this.topics, (error) => error || listener.connected()));
    this.client.on("packetreceive", () => (this.heardAt = Date.now()));
    this.client.on("message", (topic, bytes) => listener.receive(topic, bytes));
    this.client.on("close", () => listener.disconnected());
    // Each error is followed by a close.
    this.client.on("error", () => undefined);
  }

  publish(topic: string, bytes: Uint8Array): void {
    if (this.client.connected) this.client.publish(topic, bytes as Buffer);
  }

  listen(topics: string[]): void {
    const [added, dropped] = [topics.filter((each) => !this.topics.includes(each)), this.topics.filter((each) => !topics.includes(each))];
    this.topics = topics;
    if (!this.client.connected) return;
    if (dropped.length) this.client.unsubscribe(dropped);
    if (added.length) this.client.subscribe(added);
  }

  wake(): void {
    if (this.client.connected && Date.now() - this.heardAt > SILENT_MS) this.client.stream.destroy();
  }

  /** What has been published is still delivered. */
  close(): void {
    this.client.removeAllListeners("close").removeAllListeners("message").end(!this.client.connected);
  }
}
