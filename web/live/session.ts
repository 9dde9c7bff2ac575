/**
 * A live table on this device, as its GM or from a seat. Every tab knows of it, and one tab at a time runs it.
 * A page on plain http has no Web Locks, so the tab that runs it writes its own id to localStorage.
 */
import { getStored, removeStored, setStored } from "../characters/preferences";
import { store } from "../characters/store";
import { config } from "../config";
import { engine } from "../engine/client";
import { freshId } from "../ids";
import { messageOf, type Device } from "./device";
import { relayUrl } from "./invitation";
import { liveChanged } from "./loader";
import { Relay, type RelayListener } from "./relay";

const TAB = freshId();
const ANSWER_MS = 400;
const tabs = new BroadcastChannel("rollbook.live");

/** Two devices play together only with the same rules and the same engine, which the names of their files tell. */
export function rulesVersion(game: string): string {
  const digests = [config.games[game], config.runtime.gameCode[game], config.runtime.liveCode, config.runtime.library].map((file) => /[0-9a-f]{12}/.exec(file ?? "")?.[0].slice(0, 4));
  return `${config.gameNames[game]} ${config.release} (${digests.join("-")})`;
}

export abstract class Session<Stored> {
  /** Why it cannot run here, if it cannot. */
  failure = "";
  protected relay?: Relay;
  private isRunning = false;
  private readonly leaderKey: string;
  private heardOfLeader = false;
  private readonly onTabMessage = ({ data }: MessageEvent<{ asks?: string; runs?: string }>) => {
    if (data.asks === this.key && this.isRunning) tabs.postMessage({ runs: this.key });
    if (data.runs === this.key) this.heardOfLeader = true;
  };

  constructor(readonly key: string, public stored: Stored) {
    this.leaderKey = `leader.${key}`;
    tabs.addEventListener("message", this.onTabMessage);
  }

  abstract get game(): string;
  abstract get saveId(): string | undefined;
  abstract get relayAddress(): string;
  /** Makes this tab's end of the table. Gives what hears the broker, and the topic of the broker's will. */
  protected abstract begin(device: Device<Stored>): { listener: RelayListener; willTopic?: string; start(): void };
  protected abstract finish(): void;

  get runsHere(): boolean {
    return this.isRunning;
  }

  get brokerHost(): string {
    return this.relayAddress.startsWith("/") ? location.host : new URL(this.relayAddress).host;
  }

  /** Takes over from whichever tab runs it now. Call it once the store has loaded. */
  run(): void {
    if (this.isRunning) return;
    this.reread();
    try {
      const url = relayUrl(this.relayAddress, new URL(location.href));
      setStored(this.leaderKey, TAB);
      this.isRunning = true;
      const end = this.begin(this.device());
      const { listener } = end;
      const connected = () => (this.prepareEngine(), listener.connected());
      this.relay = new Relay(url, { receive: (topic, bytes) => listener.receive(topic, bytes), connected, disconnected: () => listener.disconnected() }, end.willTopic);
      end.start();
    } catch (error) {
      this.failure = messageOf(error);
    }
    liveChanged.send();
  }

  async runUnlessAnotherTabDoes(): Promise<void> {
    if (this.isRunning) return;
    if (getStored(this.leaderKey)) {
      this.heardOfLeader = false;
      tabs.postMessage({ asks: this.key });
      await new Promise((resolve) => setTimeout(resolve, ANSWER_MS));
    }
    if (!getStored(this.leaderKey) || !this.heardOfLeader) if (getStored(this.key)) this.run();
  }

  /** Called when another tab has written to storage. */
  followOtherTabs(): void {
    if (this.isRunning && (getStored(this.leaderKey) ?? TAB) !== TAB) this.stop();
    if (!this.isRunning) this.reread();
  }

  get hasLeader(): boolean {
    return Boolean(getStored(this.leaderKey));
  }

  wake(): void {
    this.relay?.wake();
  }

  /** Lets another tab take over. */
  release(): void {
    if (!this.isRunning) return;
    this.stop();
    if (getStored(this.leaderKey) === TAB) removeStored(this.leaderKey);
  }

  /** Removes its keys from this device. */
  forget(): void {
    this.stop();
    tabs.removeEventListener("message", this.onTabMessage);
    removeStored(this.key);
    removeStored(this.leaderKey);
  }

  /** The engine's code is fetched while there is a signal, since it is needed most when there has been none. */
  private prepareEngine(): void {
    if (!this.saveId) return;
    if (engine.state === "failed") engine.start();
    engine.ask({ op: "live.ready-made", game: this.game }).catch(() => undefined);
  }

  private stop(): void {
    if (this.isRunning) this.finish();
    this.isRunning = false;
    this.relay?.close();
    this.relay = undefined;
    liveChanged.send();
  }

  private reread(): void {
    const text = getStored(this.key);
    if (text) this.stored = JSON.parse(text) as Stored;
  }

  private device(): Device<Stored> {
    return {
      rules: rulesVersion(this.game),
      now: () => Date.now(),
      publish: (topic, bytes) => this.relay?.publish(topic, bytes),
      listen: (topics) => this.relay?.listen(topics),
      keep: (stored) => {
        // A tab that the browser froze may wake up before it hears that another has taken over.
        this.followOtherTabs();
        if (this.isRunning) setStored(this.key, JSON.stringify(stored));
      },
      save: () => store.find(this.saveId),
      change: (change) => store.change(this.saveId ?? "", change),
      ask: (request) => engine.ask(request),
      redraw: () => liveChanged.send(),
    };
  }
}
